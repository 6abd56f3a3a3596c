table-title = { $game } · میز { $n }
room-link = کمرہ
former-player = سابق کھلاڑی
rated = ریٹنگ والا میچ
unrated = ریٹنگ کے بغیر، جب تک ہر سیٹ پر اس سرور کا الگ ممبر نہ ہو۔
time-cap = آخری وقت { $when }
computer = کمپیوٹر { $n }
category-name = Baithak
room-topic = { $game } کی میز۔ اپنے پتے دیکھنے کے لیے ”میرے پتے“ دبائیں۔ میچ کے بعد یہ کمرہ ہٹا دیا جائے گا۔
taking-seat = آپ کو سیٹ دی جا رہی ہے…
see-dms = آپ کی میز آپ کو DM میں بھیج دی ہے۔

## The lobby

empty-seat = *خالی*
as-host = { $name } (میزبان)
lobby-open = **شامل ہوں** یا کوئی سیٹ دبائیں۔ کہیں اور سے: `/join { $code }`
lobby-private = پرائیویٹ میز۔ آپ کے دوست اس سے آئیں: `/join { $code }`
lobby-locked = 🔒 میزبان نے لاک کر دی ہے۔
lobby-one-phone = باقیوں کے نام لکھنے کے لیے **میرے فون پر** دبائیں۔ بچی ہوئی سیٹوں پر کمپیوٹر بیٹھ سکتے ہیں۔
lobby-expires = کھیل شروع نہ ہوا تو بند ہو جائے گی: { $when }۔
lobby-opening = کمرہ کھل رہا ہے…
lobby-playing = { $names } کا میچ جاری ہے۔
lobby-played = یہ میچ { $names } نے کھیلا۔
lobby-by-dm = اس میچ کا کوئی کمرہ نہیں، اس لیے کھیل DM میں ہوگا۔
lobby-expired = کسی نے کھیل شروع نہیں کیا، اس لیے میز بند ہو گئی۔ `/play` سے نئی کھولیں۔
lobby-abandoned = سب نے یہ لابی چھوڑ دی۔
lobby-moderated = موڈریٹر نے یہ لابی بند کر دی۔
lobby-cut-off = مجھے سرور سے نکالے جانے پر یہ لابی بند ہو گئی۔
share-label = آپ کے فون پر باقی لوگ، ہر سطر میں ایک
button-join = شامل ہوں
button-stand = چھوڑیں
button-share = میرے فون پر
button-options = آپشن
button-fill = کمپیوٹر بٹھائیں
button-start = شروع کریں

## Options

otherwise-standard = باقی سب عام (”آپشن“ دیکھیں)
setting = { $name }: { $value }
rules-in-force = لاگو اصول
options-title = { $title }: آپشن
options-pick = پہلے آپشن چنیں، پھر اس کی سیٹنگ۔
options-value = اس کی سیٹنگ
options-more = **مزید**
options-load = پسندیدہ سیٹ اپ لگائیں
options-kick = کسی کھلاڑی کو ہٹائیں
standard-rules = عام اصول
house-rules = اس سرور کے اصول
house-rules-saved = اس سرور میں { $game } کی نئی میزیں انہی آپشنز سے شروع ہوں گی۔
favourite-name = اس سیٹ اپ کا نام
favourite-saved = **{ $name }** کے نام سے محفوظ ہو گیا۔ اسے ”آپشن“ میں چنیں، یا `/play` میں `favourite` سے۔
favourites-title = آپ کے پسندیدہ سیٹ اپ
favourites-none = ابھی آپ کا کوئی پسندیدہ سیٹ اپ نہیں۔ کسی میز کے **آپشن** کھولیں اور **پسندیدہ بنائیں** دبائیں۔
favourites-hint = لابی کے ”آپشن“ میں کوئی چنیں، یا `/play` میں `favourite` سے۔
favourites-forget = کوئی پسندیدہ سیٹ اپ مٹائیں
button-save = پسندیدہ بنائیں
button-house = سرور پر لاگو
button-lock = لاک کریں
button-unlock = لاک کھولیں
button-how-to-play = کیسے کھیلیں
button-table-options = میز کے آپشن

## A turn

ask-bid = آپ کی بولی
ask-trump = رنگ بتائیں
ask-trump-or-pass = رنگ بتائیں یا پاس کریں
ask-swap = اپنا ستّا کھلے پتے سے بدلنا ہے؟
ask-keep = بدلنے کو آپ کے پاس ستّا نہیں: کچھ دبانے کی ضرورت نہیں
ask-lead = پہلی چال آپ کی
ask-follow = آپ کی باری
ask-forced = ایک ہی پتا چل سکتا ہے، وہ خود چلا جا رہا ہے
ask-card = { $action } چلنا ہے؟
ask-high-bid = { $action } کی بولی؟ یہ بہت اونچی بولی ہے۔
action-pass = پاس
action-swap = بدلیں
action-keep = رہنے دیں
action-bella = { $card } بیلا!
reserve = اس کے بعد { $n } سیکنڈ اضافی۔
wait-turn = **{ $name }** کی باری
wait-sheet = اگلی بازی: { $when }۔
wait-pause = ⏸ **وقفہ۔** کھیل دوبارہ شروع ہوگا: { $when }، یا اس سے پہلے اگر کوئی ”وقفہ ختم“ دبائے۔
wait-return = ⏸ **سب غیر حاضر ہیں۔** کوئی واپس نہ آیا تو میز بند ہو جائے گی: { $when }۔
trick-won = سر { $name } نے بنائی۔
timed-out-card = ⏱ { $name } کا وقت ختم ہو گیا، اس لیے ان کی طرف سے { $action } چل دیا گیا۔
timed-out-call = ⏱ { $name } کا وقت ختم ہو گیا، اس لیے ان کی طرف سے کمپیوٹر نے کہا: { $action }۔
unreached = { $name } تک میرا پیغام نہیں پہنچا، اس لیے ان کی طرف سے کمپیوٹر نے چنا: { $action }۔
you-are-away = **آپ کی غیر حاضری لگی ہے**، اور آپ کی جگہ کمپیوٹر کھیل رہا ہے۔
hand-phone-to = فون { $name } کو دیں
cards-covered = ان کے بٹن دبانے تک پتے چھپے رہیں گے
ping-turn = { $mention } آپ کی باری ہے
ping-result = { $mention } میچ ختم ہو گیا۔
ping-away = { $mention } آپ کی غیر حاضری لگی ہے۔ واپس آنے کے لیے ”میرے پتے“ دبائیں۔
ping-request = { $mention } کسی نے سیٹ مانگی ہے۔ جواب دینے کے لیے ”میرے پتے“ دبائیں۔
ping-back = { $mention } کھیل دوبارہ شروع ہو گیا ہے۔
ping-welcome = { $mention } آپ کا کھیل یہاں ہوگا، کیونکہ میرا DM آپ تک نہیں پہنچا یا آپ نے یہی چنا ہے۔ آپ کے پتے صرف آپ کو نظر آتے ہیں۔
button-high-bid = ہاں، بولی { $action }
button-card = { $action } چلیں
button-back = واپس
button-uncover = میں { $name } ہوں: پتے دکھائیں
button-come-back = میں حاضر
button-resume = وقفہ ختم
button-scores = اسکور
button-menu = مینو
button-hand = میرے پتے
button-rules = اصول

## Life at a table

menu-code = متبادل کھلاڑی اس سے خالی سیٹ مانگ سکتے ہیں: `/join { $code }`
no-scores-yet = ابھی کسی بازی کا حساب نہیں ہوا۔
confirm-leave = **یہ میچ چھوڑنا ہے؟** آپ کے پتے کمپیوٹر کھیلے گا۔
confirm-abandon = **یہ میچ منسوخ کرنا ہے؟** سب مان گئے تو ہار جیت کے بغیر ختم ہوگا۔
confirm-concede = **ہار ماننی ہے؟** ساتھی مان گئے تو آپ کی ٹیم میچ ہار جائے گی۔
vote-pause = **{ $name } نے وقفہ مانگا ہے۔**
vote-abandon = **{ $name } نے میچ منسوخ کرنے کو کہا ہے**، ہار جیت کے بغیر۔
vote-concede = **{ $name } کی رائے ہے کہ آپ کی ٹیم ہار مان لے۔**
vote-pause-waiting = وقفے کے لیے باقیوں کی ہاں کا انتظار ہے۔
vote-abandon-waiting = میچ منسوخ کرنے کے لیے باقیوں کی ہاں کا انتظار ہے۔
vote-concede-waiting = ہار ماننے کے لیے آپ کی ٹیم کی ہاں کا انتظار ہے۔
substitute-choose = کس کی سیٹ چاہیے؟ میزبان سے پوچھا جائے گا۔
substitute-asks = **{ $name } نے { $seat } کی سیٹ مانگی ہے۔**
asking = میزبان کے جواب کا انتظار ہے۔
farewell = اب اس میز پر آپ کی سیٹ نہیں۔
farewell-kicked = میزبان نے آپ کو اس میز سے ہٹا دیا۔
button-pause = وقفہ
button-concede = ہار مانیں
button-abandon = میچ منسوخ
button-leave = چھوڑیں
button-yes-leave = ہاں، چھوڑیں
button-yes-abandon = ہاں، منسوخ
button-yes-concede = { $sides ->
    [one] ہاں، ہار مانی
   *[other] { $name } کی ہار مانیں
}
button-agree = ٹھیک ہے
button-play-on = کھیلتے رہیں
button-take-back = واپس لیں
button-approve = منظور
button-decline = نامنظور
button-substitute = سیٹ لیں
button-ask = { $name } کی سیٹ

## The result

winners = 🏆 { $names } کی جیت
ending-conceded = میچ ہار ماننے پر ختم ہوا۔
ending-capped = لیگ کا مقررہ وقت پورا ہو گیا، اس لیے جیت اس کی جو آگے ہے۔
ending-abandoned = کھلاڑیوں نے میچ منسوخ کر دیا۔
ending-deserted = میز پر کوئی نہ رہا، اس لیے میچ ختم ہو گیا۔
ending-moderated = موڈریٹر نے میچ ختم کر دیا۔
ending-cut-off = سرور یا کھلاڑیوں تک میری رسائی نہیں رہی، اس لیے میچ ختم ہو گیا۔ کسی کی ریٹنگ نہیں بدلے گی۔
rematch-waiting = دوبارہ میچ کے لیے { $names } کا انتظار ہے۔
rematch-begun = نیا میچ شروع ہو گیا۔
table-closes = یہ میز بند ہوگی: { $when }۔
record-about = اس میچ کی ہر بانٹ اور ہر چال۔
button-rematch = دوبارہ میچ
button-record = ریکارڈ

## Lists

tables-lobby = کھلی میزیں
tables-playing = کھیل جاری
tables-none = یہاں کوئی میز نہیں کھلی۔ `/play` سے کھولیں۔
tables-more = اور { $n } مزید۔
tables-seats = میزبان { $host } · { $of } میں سے { $n ->
    [one] 1 سیٹ بھری ہے
   *[other] { $n } سیٹیں بھری ہیں
}
tables-vacancy = ایک سیٹ خالی ہے: { $join }
hand-which = کون سی میز؟

## Moderation

table-ended = { $title } ختم کر دی گئی۔
banned = **{ $name }** پر اس سرور کی میزوں کی پابندی لگ گئی۔ `/moderate unban` سے ہٹ سکتی ہے۔
unbanned = **{ $name }** کو یہاں دوبارہ کھیلنے کی اجازت ہے۔
