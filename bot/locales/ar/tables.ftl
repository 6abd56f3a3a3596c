table-title = { $game } · طاولة { $n }
room-link = الغرفة
former-player = لاعب سابق
rated = مصنّفة
unrated = غير مصنّفة، حتى يشغل كلَّ مقعد عضو مختلف من هذا السيرفر.
time-cap = نهاية الوقت { $when }
computer = كمبيوتر { $n }
category-name = Baithak
room-topic = طاولة { $game }. زر «ورقي» يعرض ورقك. يحذف Baithak هذه الغرفة بعد المباراة.
taking-seat = جارٍ حجز مقعدك…
see-dms = أرسلت لك طاولتك على الخاص.

## The lobby

empty-seat = *فارغ*
as-host = { $name } (المضيف)
lobby-open = اضغطوا **انضمام** أو اختاروا مقعدًا. ومن مكان آخر: `/join { $code }`
lobby-private = طاولة خاصة. يدخل أصدقاؤك عبر `/join { $code }`
lobby-locked = 🔒 قفلها المضيف.
lobby-one-phone = زر **مشاركة هاتفي** لإدخال أسماء الباقين. ويمكن للكمبيوتر ملء ما يتبقى.
lobby-expires = تُغلق إن لم يبدأ اللعب: { $when }.
lobby-opening = جارٍ فتح الغرفة…
lobby-playing = على الطاولة الآن: { $names }.
lobby-played = اللاعبون: { $names }.
lobby-by-dm = لا غرفة لهذه المباراة، فاللعب على الخاص.
lobby-expired = لم يبدأ أحد اللعب، فأُغلقت الطاولة. `/play` يفتح غيرها.
lobby-abandoned = غادر الجميع هذه الصالة.
lobby-moderated = أغلق أحد المشرفين هذه الصالة.
lobby-cut-off = أُغلقت هذه الصالة عند إخراجي من السيرفر.
share-label = من معك على الهاتف، اسم في كل سطر
button-join = انضمام
button-stand = مغادرة
button-share = مشاركة هاتفي
button-options = الخيارات
button-fill = إضافة كمبيوتر
button-start = بدء

## Options

otherwise-standard = والباقي كالمعتاد (التفاصيل في «الخيارات»)
setting = { $name }: { $value }
rules-in-force = القواعد المعتمدة
options-title = { $title }: الخيارات
options-pick = الخيار أولًا، ثم قيمته.
options-value = قيمته
options-more = **المزيد**
options-load = استخدام مفضّلة
options-kick = إخراج لاعب
standard-rules = القواعد المعتادة
house-rules = قواعد هذا السيرفر
house-rules-saved = ستبدأ طاولات { $game } الجديدة في هذا السيرفر بهذه الخيارات.
favourite-name = اسم لهذه المفضّلة
favourite-saved = حُفظت باسم **{ $name }**. يمكنك اختيارها من «الخيارات»، أو من `favourite` في `/play`.
favourites-title = مفضّلاتك
favourites-none = لا مفضّلات لديك بعد. للإضافة: **الخيارات** في أي طاولة، ثم **حفظ كمفضّلة**.
favourites-hint = يمكنك اختيار إحداها من «الخيارات» في الصالة، أو من `favourite` في `/play`.
favourites-forget = حذف مفضّلة
button-save = حفظ كمفضّلة
button-house = اعتماد للسيرفر
button-lock = قفل
button-unlock = فتح القفل
button-how-to-play = طريقة اللعب
button-table-options = خيارات الطاولة

## A turn

ask-bid = كم طلبك؟
ask-trump = ما الطرنيب؟
ask-trump-or-pass = طرنيب أم باص؟
ask-swap = تبديل سبعتك بالمكشوفة؟
ask-keep = ليس معك سبعة للتبديل، فلا حاجة للضغط
ask-lead = الافتتاح لك
ask-follow = دورك
ask-forced = ورقتك الوحيدة المتاحة تُلعب عنك
ask-card = لعب { $action }؟
ask-high-bid = طلب { $action }؟ هذا طلب عالٍ جدًا.
action-pass = باص
action-swap = تبديل
action-keep = إبقاء
action-bella = { $card } بيلا!
reserve = ثم وقت احتياطي: { $n ->
    [one] ثانية واحدة
    [two] ثانيتان
    [few] { $n } ثوانٍ
    [many] { $n } ثانية
   *[other] { $n } ثانية
}.
wait-turn = دور **{ $name }**
wait-sheet = التوزيع التالي: { $when }.
wait-pause = ⏸ **استراحة.** يُستأنف اللعب { $when }، أو قبل ذلك إن ضغط أحد «استئناف».
wait-return = ⏸ **الجميع غائبون.** تُغلق الطاولة { $when } إن لم يرجع أحد.
trick-won = اللمّة من نصيب { $name }.
timed-out-card = ⏱ انتهى وقت { $name }، فلُعبت { $action } تلقائيًا.
timed-out-call = ⏱ انتهى وقت { $name }، فاختار الكمبيوتر: { $action }.
unreached = تعذّر وصولي إلى { $name }، فاختار الكمبيوتر: { $action }.
you-are-away = **سُجّل غيابك**، والكمبيوتر يلعب مكانك.
hand-phone-to = مرّروا الهاتف إلى { $name }
cards-covered = يبقى الورق مخفيًا حتى الضغط على الزر
ping-turn = { $mention } دورك
ping-result = { $mention } انتهت المباراة.
ping-away = { $mention } سُجّل غيابك. للرجوع: زر «ورقي».
ping-request = { $mention } هناك من يريد مقعدًا. للرد: زر «ورقي».
ping-back = { $mention } استؤنف اللعب.
ping-welcome = { $mention } لعبك هنا، لتعذّر مراسلتك على الخاص أو لأنك اخترت ذلك. لا يرى ورقك غيرك.
button-high-bid = نعم، أطلب { $action }
button-card = لعب { $action }
button-back = السابق
button-uncover = أنا { $name }: عرض ورقي
button-come-back = رجعت
button-resume = استئناف
button-scores = النقاط
button-menu = القائمة
button-hand = ورقي
button-rules = القواعد

## Life at a table

menu-code = يمكن لبديل أن يستأذن في أخذ مقعد فارغ عبر `/join { $code }`
no-scores-yet = لم تُحسب أي جولة بعد.
confirm-leave = **مغادرة المباراة؟** سيلعب الكمبيوتر بورقك.
confirm-abandon = **إلغاء المباراة؟** تنتهي بلا فائز إن وافق الجميع.
confirm-concede = **الاستسلام؟** يخسر فريقك المباراة إن وافق شركاؤك.
vote-pause = **اقتراح من { $name }: استراحة.**
vote-abandon = **اقتراح من { $name }: إلغاء المباراة** بلا فائز.
vote-concede = **اقتراح من { $name }: استسلام فريقكم.**
vote-pause-waiting = بانتظار موافقة الباقين على الاستراحة.
vote-abandon-waiting = بانتظار موافقة الباقين على الإلغاء.
vote-concede-waiting = بانتظار موافقة فريقك على الاستسلام.
substitute-choose = أي مقعد يناسبك؟ سنستأذن المضيف.
substitute-asks = **استئذان من { $name } لأخذ مقعد { $seat }.**
asking = بانتظار ردّ المضيف.
farewell = لم يعد لك مقعد على هذه الطاولة.
farewell-kicked = أخرجك المضيف من هذه الطاولة.
button-pause = استراحة
button-concede = استسلام
button-abandon = إلغاء المباراة
button-leave = مغادرة
button-yes-leave = نعم، أغادر
button-yes-abandon = نعم، نلغيها
button-yes-concede = { $sides ->
    [1] نعم، أستسلم
   *[other] استسلام فريق { $name }
}
button-agree = أوافق
button-play-on = نكمل اللعب
button-take-back = تراجع
button-approve = قبول
button-decline = رفض
button-substitute = أخذ مقعد
button-ask = مقعد { $name }

## The result

winners = 🏆 الفوز من نصيب { $names }
ending-conceded = انتهت المباراة بالاستسلام.
ending-capped = انتهى الوقت المحدد في الدوري، فالفوز للمتقدّم.
ending-abandoned = ألغى اللاعبون المباراة.
ending-deserted = انتهت المباراة ولا أحد على الطاولة.
ending-moderated = أنهى أحد المشرفين المباراة.
ending-cut-off = انتهت المباراة لتعذّر وصولي إلى السيرفر أو اللاعبين. لا يتغيّر أي تصنيف.
rematch-waiting = مباراة أخرى بانتظار { $names }.
rematch-begun = بدأت المباراة الجديدة.
table-closes = إغلاق الطاولة: { $when }.
record-about = كل توزيع وكل حركة في هذه المباراة.
button-rematch = مباراة أخرى
button-record = السجل

## Lists

tables-lobby = مفتوحة
tables-playing = جارية
tables-none = لا طاولة مفتوحة هنا. `/play` يفتح واحدة.
tables-more = و{ $n } غيرها.
tables-seats = المضيف { $host } · المقاعد المحجوزة { $n } من { $of }
tables-vacancy = مقعد فارغ: { $join }
hand-which = أي طاولة؟

## Moderation

table-ended = تم إنهاء { $title }.
banned = تم حظر **{ $name }** من طاولات هذا السيرفر. `/moderate unban` يرفع الحظر.
unbanned = رُفع الحظر عن **{ $name }**.
