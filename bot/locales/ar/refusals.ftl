refused-server-only = هذا يعمل داخل سيرفر فقط.
refused-error = حدث خطأ عندنا. يرجى المحاولة مجددًا.
refused-not-a-member = هذا الشخص ليس عضوًا في هذا السيرفر الآن.
refused-bad-argument = تعذّر استعمال أحد اختياراتك. يرجى اختياره من القائمة مجددًا.
refused-command-changed = تغيّر هذا الأمر. يرجى إعادة تشغيل Discord ثم المحاولة مجددًا.
refused-uploads = لا يسمح لي Discord بإرسال الملفات هنا. يمكن الطلب مجددًا على الخاص أو في قناة أخرى.
refused-restarting = تجري إعادة تشغيلي. لم يضِع شيء، والوقت متوقف. يرجى المحاولة بعد لحظات.
refused-too-fast = على مهلك. حاول مرة أخرى بعد { $n } ث.
refused-unknown-button = لم يعد هذا الزر يعمل. `/hand` يعيد شاشتك.
refused-stale = تغيّر وضع الطاولة، فلم تُحسب هذه الضغطة.
refused-table-closed = أُغلقت تلك الطاولة.
refused-lobby-closed = أُغلقت تلك الصالة. `/play` يفتح غيرها.
refused-already-started = بدأت تلك المباراة بالفعل.
refused-not-playing = تلك المباراة ليست جارية الآن.
refused-still-playing = السجل يكشف كل الورق، فلا يُتاح قبل نهاية المباراة.
refused-no-rematch = لا يمكن لعب مباراة أخرى على هذه الطاولة.
refused-other-sequel = جهّز أحدهم للتو مباراة تالية مختلفة. `/hand` يعرضها.
refused-too-late-to-undo = فات وقت التراجع.
refused-no-undo-here = لا تراجع عن حركة في مباراة مصنّفة أو مباراة دوري.

refused-not-seated = ليس لك مقعد على هذه الطاولة.
refused-not-host = هذا للمضيف فقط.
refused-not-your-turn = ليس دورك.
refused-not-your-vote = القرار في هذا للفريق الآخر.
refused-not-manager = يتطلب ذلك صلاحية Manage Server.
refused-not-moderator = يتطلب ذلك صلاحية Manage Messages.
refused-paused = الطاولة في استراحة.
refused-illegal = هذا غير مسموح الآن.
refused-duty-hold = هذه الورقة ليست معك.
refused-duty-follow = عليك اتباع النوع.
refused-duty-trump = ليس معك من النوع، فعليك القطع بالطرنيب.
refused-duty-beat = عليك لعب ورقة تغلب أقوى ورقة في اللمّة.
refused-cannot-concede = مع أكثر من فريقين، لا يحق لفريق إنهاء المباراة على الباقين. يمكنك المغادرة.
refused-no-pauses-left = لا يُسمح في المباراة بأكثر من { $n ->
    [one] استراحة واحدة
    [two] استراحتين
    [few] { $n } استراحات
    [many] { $n } استراحة
   *[other] { $n } استراحة
}.

refused-already-seated = لك مقعد على هذه الطاولة بالفعل.
refused-seat-taken = هذا المقعد محجوز.
refused-seat-kept = ذلك المقعد محجوز لغيرك.
refused-not-invited = تلك الدعوة ليست لك، أو سبق الرد عليها.
refused-invitee-here = هذا العضو على الطاولة أصلًا.
refused-invitee-asked = سبقت دعوة هذا العضو إلى هذه الطاولة.
refused-invitee-unavailable = لا يمكن دعوة هذا العضو.
refused-invitee-cannot-see = هذا العضو لا يرى القناة التي فُتحت فيها الطاولة، أو هو بوت.
refused-invite-in-server = الدعوة تكون من السيرفر: في الصالة أو في غرفة الطاولة.
refused-partner-online-only = لا يُدعى الشريك إلا إلى طاولة أونلاين داخل سيرفر.
refused-nobody-to-call = لا أحد من المتفرّغين طلب مناداته لهذه اللعبة. يمكن للأعضاء طلب ذلك عبر `/call-me`.
refused-called-lately = نودي اللاعبون قبل قليل. يمكن تكرار النداء بعد { $n } د.
refused-already-waiting = اسمك في طابور هذه الطاولة أصلًا.
refused-queue-full = طابور تلك الطاولة ممتلئ، وحدّه الأقصى { $n }.
refused-full = الطاولة مكتملة.
refused-locked = قفل المضيف تلك الطاولة.
refused-kicked = أخرجك المضيف من تلك الطاولة.
refused-banned = حسابك محظور من طاولات ذلك السيرفر.
refused-too-many-seated = عدد الجالسين أكثر من { $n }. يجب أن يغادر أحدهم أولًا.
refused-too-many-tables = أنت بالفعل على { $n ->
    [one] طاولة
    [two] طاولتين
    [few] { $n } طاولات
    [many] { $n } طاولة
   *[other] { $n } طاولة
}. يلزم إنهاء واحدة أو مغادرتها أولًا، و`/hand` يعرض طاولاتك.
refused-server-full = بلغ السيرفر حدّه من الطاولات المفتوحة، وهو { $n }. يمكنك الانضمام إلى إحداها من `/tables`، أو المحاولة بعد انتهاء واحدة.
refused-bot-full = عذرًا، كل الطاولات عندي مشغولة. يرجى المحاولة بعد دقائق.
refused-server-not-allowed = عذرًا، هذه النسخة من Baithak مخصصة لسيرفرات أخرى.
refused-too-many-names = { $n ->
    [0] لا يوجد مقعد فارغ.
    [one] بقي مكان للاعب واحد فقط على هاتفك.
    [two] بقي مكان للاعبَين فقط على هاتفك.
    [few] بقي مكان لـ{ $n } لاعبين فقط على هاتفك.
    [many] بقي مكان لـ{ $n } لاعبًا فقط على هاتفك.
   *[other] بقي مكان لـ{ $n } لاعب فقط على هاتفك.
}
refused-name-too-long = أقصى عدد لأحرف الاسم { $limit }، وتُكتب فاصلة بين الأسماء.
refused-no-vacancy = بدأت تلك المباراة، ولا مقعد فارغ فيها.
refused-nobody-to-approve = كل من على تلك الطاولة غائب، فلا أحد يوافق على دخولك.
refused-seen-cards = رأيت ورق مقعد آخر في هذه الجولة. يمكنك المحاولة بعد التوزيع التالي.
refused-not-this-hand = لا يمكن إعطاء مقعد لقادم جديد في هذه الجولة. حاول بعد التوزيع التالي.
refused-declined = رفض المضيف. يمكنك المحاولة بعد التوزيع التالي.
refused-request-pending = على المضيف أن يردّ على شخص آخر أولًا.
refused-no-such-code = لا طاولة بهذا الرمز. ينتهي الرمز بانتهاء طاولته.
refused-guessing = رموز خاطئة كثيرة. يرجى المحاولة بعد { $minutes ->
    [one] دقيقة
    [two] دقيقتين
    [few] { $minutes } دقائق
    [many] { $minutes } دقيقة
   *[other] { $minutes } دقيقة
}.
refused-no-tables = لست على أي طاولة. `/play` يفتح واحدة.

refused-no-such-value = القيم المتاحة لخيار { $option }: { $values }.
refused-no-such-favourite = ليس لديك مفضّلة باسم **{ $name }** لهذه اللعبة. `/favourites` يعرض مفضّلاتك.
refused-needs-name = يلزم اسم عدد أحرفه من 1 إلى { $limit }.
refused-too-many-favourites = أقصى عدد للمفضّلات { $n }. يمكنك حذف واحدة عبر `/favourites`.

refused-dms-closed = هذه الطاولة تُلعب على الخاص، ولا أستطيع مراسلتك. يرجى السماح بالرسائل الخاصة من Privacy Settings لهذا السيرفر، ثم المحاولة مجددًا.
refused-dms-failing = هذه الطاولة تُلعب على الخاص، وDiscord لا يوصل رسائلي الآن. يرجى المحاولة بعد دقيقة.
refused-needs-server = طاولة الأونلاين تُفتح من سيرفر. هنا يمكنك اللعب ضد الكمبيوتر، أو على هاتف واحد، أو الانضمام برمز عبر `/join`.
refused-not-in-server = لست عضوًا في ذلك السيرفر، فلا أستطيع إنشاء غرفة فيه.
refused-server-unavailable = يواجه Discord مشكلة في هذا السيرفر. يرجى المحاولة بعد دقائق.
refused-permissions = تنقصني هنا { $n ->
    [one] صلاحية
    [two] صلاحيتان
    [few] صلاحيات
    [many] صلاحيات
   *[other] صلاحيات
}: **{ $names }**. يمكن لإدارة السيرفر إضافة ذلك إلى رتبتي.
permission-read-messages = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-attach-files = Attach Files
permission-read-message-history = Read Message History
permission-manage-channels = Manage Channels
permission-manage-roles = Manage Roles

refused-no-such-table = يرجى اختيار إحدى طاولات السيرفر من القائمة، أو استخدام الأمر في غرفتها.
refused-ban-whom = يلزم تحديد واحد فقط: `member` أو `guest`.
refused-pick-from-list = يرجى اختيار الشخص من القائمة التي تظهر أثناء الكتابة.
