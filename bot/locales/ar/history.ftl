command-leaderboard = أفضل لاعبي السيرفر في لعبة
command-stats = نتائج لاعب وتصنيفه في هذا السيرفر
command-history = المباريات السابقة، للمشاهدة أو التنزيل
command-forget-me = محو معرّفك واسمك من كل ما يحفظه Baithak
command-game = اللعبة
command-member = اللاعب؛ أنت إن تُرك فارغًا

leaderboard-title = { $game }: المتصدّرون
no-ratings-yet = لم تُلعب هنا مباراة مصنّفة بعد.
no-matches-yet = لم تكتمل أي مباراة بعد.
column-rating = تصنيف
column-won = فوز
column-played = لعب
explain-ratings = التصنيف الذي بجانبه ? مؤقت، حتى اللعب ضد { $opponents ->
    [one] خصم واحد
    [two] خصمين مختلفين
    [few] { $opponents } خصوم مختلفين
    [many] { $opponents } خصمًا مختلفًا
   *[other] { $opponents } خصم مختلف
}. ولا يُحسب ضد الخصم نفسه في اليوم أكثر من { $daily ->
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $daily } مباريات
    [many] { $daily } مباراة
   *[other] { $daily } مباراة
}.
alt-graph = تغيّر التصنيف من { $first } إلى { $last }، وكان أعلاه { $best }.
graph-caption = { $n ->
    [one] مباراة مصنّفة واحدة
    [two] آخر مباراتين مصنّفتين
    [few] آخر { $n } مباريات مصنّفة
    [many] آخر { $n } مباراة مصنّفة
   *[other] آخر { $n } مباراة مصنّفة
}

stats-record = الفوز: { $won } من { $played }
stats-rating = التصنيف **{ $n }**
stats-provisional = التصنيف **{ $n }**، مؤقت
stats-accuracy = الدقة **{ $percent }%** في آخر { $n ->
    [one] مباراة
    [two] مباراتين
    [few] { $n } مباريات
    [many] { $n } مباراة
   *[other] { $n } مباراة
}
stats-accuracy-course = الدقة مع الوقت: { $figures }
stats-partner = أفضل شراكة: مع { $name } (الفوز: { $won } من { $played })
stats-against = ضد { $name }: الفوز { $won } من { $played }
button-share-stats = نشر هنا
feat-kaboot = كبّوت: { $n }
feat-bid-made = طلبات ناجحة: { $n }
feat-bid-failed = طلبات فاشلة: { $n }
feat-exact-bid = طلبات مضبوطة: { $n }
feat-all-tens = جولات بكل العشرات: { $n }
feat-won-on-tens = فوز بالعشرات: { $n }
feat-won-on-tricks = فوز باللمّات: { $n }
feat-court-piece = كورت بيس: { $n }
feat-gu-court = غو كورت: { $n }
feat-deal-made = طرنبات ناجحة: { $n }
feat-bite = مرات الوقوع في البايت: { $n }
feat-bit = بايت على الخصم: { $n }
feat-deberc = ديبرتس: { $n }

history-title = مباريات { $name }
history-pick = مشاهدة مباراة خطوة بخطوة
history-won = فوز { $scores }
history-lost = خسارة { $scores }
history-unfinished = بلا نتيجة، { $scores }
history-void = مُبطَلة
history-with = مع { $partners }، ضد { $against }
history-against = ضد { $against }
hand-number = الجولة { $n }
replay-jump = الانتقال إلى جولة
replay-led = افتتاح
replay-won = فوز
replay-empty = انتهت هذه المباراة قبل أي حركة.

confirm-forget =
    {""}**محو بياناتك من كل السيرفرات؟** لا رجوع عن ذلك.
    سيُمحى معرّفك في Discord وأسماؤك ومفضّلاتك، وتُخلى مقاعدك، وتضيع تصنيفاتك. تبقى المباريات السابقة لمن لعبوها معك، وفي مقعدك «لاعب سابق». أما الرسائل التي أُرسلت في Discord فلا تُحذف.
button-forget = نعم، امحُ بياناتي
forgotten = مُحيت بياناتك. وإن لعبت مجددًا فالبداية من الصفر.

refused-no-such-match = لا توجد هنا مباراة منتهية كهذه.
refused-private-match = تلك المباراة خاصة بلاعبيها.
refused-match-is-a-fixture = تلك المباراة هي المواجهة رقم { $n } في دوري. يلزم استخدام `/league void` أو `/league replay`.
