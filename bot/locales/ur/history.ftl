command-leaderboard = کسی کھیل میں اس سرور کے بہترین کھلاڑی
command-stats = اس سرور میں کسی کھلاڑی کی کارکردگی اور ریٹنگ
command-history = پچھلے میچ، چال بہ چال دیکھیں یا ڈاؤن لوڈ کریں
command-forget-me = بیٹھک کے سارے ریکارڈ سے اپنی آئی ڈی اور نام مٹائیں
command-game = کھیل
command-member = کس کا؛ خالی چھوڑیں تو آپ کا

leaderboard-title = { $game }: لیڈر بورڈ
no-ratings-yet = یہاں ابھی ریٹنگ والا کوئی میچ نہیں ہوا۔
no-matches-yet = ابھی کوئی میچ مکمل نہیں ہوا۔
column-rating = ریٹنگ
column-won = جیتے
column-played = کھیلے
explain-ratings = جس ریٹنگ پر ? ہو وہ عارضی ہے، جب تک { $opponents } مختلف مخالفوں سے میچ نہ ہو جائے۔ ایک ہی مخالف سے دن میں صرف { $daily } میچ گنے جاتے ہیں۔
alt-graph = ریٹنگ { $first } سے { $last } ہوئی، اور زیادہ سے زیادہ { $best } رہی۔
graph-caption = { $n ->
    [one] ریٹنگ والا ایک میچ
   *[other] ریٹنگ والے آخری { $n } میچ
}

stats-record = { $played } میں سے { $won } { $won ->
    [one] جیتا
   *[other] جیتے
}
stats-rating = ریٹنگ **{ $n }**
stats-provisional = ریٹنگ **{ $n }**، عارضی
stats-accuracy = پچھلے { $n ->
    [one] میچ
   *[other] { $n } میچوں
} میں درستی **{ $percent }%**
stats-accuracy-course = وقت کے ساتھ درستی: { $figures }
stats-partner = بہترین ساتھی: { $name } ({ $played } میں سے { $won } { $won ->
    [one] جیتا
   *[other] جیتے
})
stats-against = { $name } کے خلاف: { $played } میں سے { $won } میں جیت
button-share-stats = یہاں شیئر کریں
feat-kaboot = کبوت: { $n }
feat-bid-made = پوری ہوئی بولیاں: { $n }
feat-bid-failed = ٹوٹی بولیاں: { $n }
feat-exact-bid = ٹھیک بولیاں: { $n }
feat-all-tens = سارے دہلوں والی بازیاں: { $n }
feat-won-on-tens = دہلوں پر جیتی بازیاں: { $n }
feat-won-on-tricks = سروں پر جیتی بازیاں: { $n }
feat-court-piece = کوٹ: { $n }
feat-gu-court = گون کوٹ: { $n }
feat-deal-made = رنگ بتا کر جیتی بازیاں: { $n }
feat-bite = بائٹ کھائی: { $n }
feat-bit = بائٹ دی: { $n }
feat-deberc = ڈیبرٹس: { $n }

history-title = { $name } کے میچ
history-pick = کوئی میچ چال بہ چال دیکھیں
history-won = جیت { $scores }
history-lost = ہار { $scores }
history-unfinished = بے نتیجہ، { $scores }
history-void = کالعدم
history-with = { $partners } کے ساتھ، { $against } کے خلاف
history-against = { $against } کے خلاف
hand-number = بازی { $n }
replay-jump = کسی بازی پر جائیں
replay-led = پہلا
replay-won = جیت
replay-empty = یہ میچ پہلی چال سے پہلے ہی ختم ہو گیا۔

confirm-forget =
    {""}**ہر سرور سے آپ کا ڈیٹا مٹا دیں؟** یہ واپس نہیں ہو سکے گا۔
    آپ کی Discord آئی ڈی، نام اور پسندیدہ سیٹ اپ مٹ جائیں گے، اور آپ کی سیٹیں خالی ہو جائیں گی۔ ریٹنگ ختم ہو جائے گی۔ پچھلے میچ باقی کھلاڑیوں کے لیے رہیں گے، اور آپ کی سیٹ پر ”سابق کھلاڑی“ لکھا ہوگا۔ Discord میں بھیجے جا چکے پیغام نہیں مٹیں گے۔
button-forget = ہاں، مٹا دیں
forgotten = آپ کا ڈیٹا مٹا دیا گیا۔ دوبارہ کھیلنے پر سب نئے سرے سے شروع ہوگا۔

refused-no-such-match = یہاں ایسا کوئی مکمل میچ نہیں۔
refused-private-match = وہ میچ صرف اس کے کھلاڑی دیکھ سکتے ہیں۔
refused-match-is-a-fixture = وہ میچ لیگ کا مقابلہ نمبر { $n } ہے۔ `/league void` یا `/league replay` استعمال کریں۔
