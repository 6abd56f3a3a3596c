refused-server-only = یہ صرف سرور میں چلتا ہے۔
refused-error = ہماری طرف کچھ گڑبڑ ہو گئی۔ دوبارہ کوشش کریں۔
refused-not-a-member = یہ شخص اب اس سرور کا ممبر نہیں۔
refused-bad-argument = آپ کی چنی ہوئی ایک چیز استعمال نہیں ہو سکی۔ اسے فہرست سے پھر چنیں۔
refused-command-changed = یہ کمانڈ بدل گئی ہے۔ Discord بند کر کے پھر کھولیں، اور دوبارہ کوشش کریں۔
refused-uploads = Discord مجھے یہاں فائلیں نہیں بھیجنے دے رہا۔ میرے DM میں یا کسی اور چینل میں پھر مانگیں۔
refused-restarting = بیٹھک ری اسٹارٹ ہو رہی ہے۔ کچھ ضائع نہیں ہوا اور وقت بھی رکا ہوا ہے: ذرا دیر بعد کوشش کریں۔
refused-too-fast = ذرا آہستہ۔ براہِ کرم { $n } سیکنڈ بعد دوبارہ کوشش کریں۔
refused-unknown-button = یہ بٹن اب نہیں چلتا۔ `/hand` سے اپنی اسکرین واپس لائیں۔
refused-stale = کھیل آگے بڑھ چکا ہے، اس لیے اس بٹن سے کچھ نہیں بدلا۔
refused-table-closed = وہ میز بند ہو چکی ہے۔
refused-lobby-closed = وہ لابی بند ہو چکی ہے۔ `/play` سے نئی کھولیں۔
refused-already-started = وہ میچ شروع ہو چکا ہے۔
refused-not-playing = وہ میچ اس وقت نہیں چل رہا۔
refused-still-playing = ریکارڈ میں سب پتے نظر آتے ہیں، اس لیے وہ میچ کے بعد ملے گا۔
refused-no-rematch = اس میز پر دوبارہ میچ نہیں ہو سکتا۔
refused-other-sequel = کسی نے ابھی ابھی کوئی اور اگلا میچ طے کر دیا ہے۔ `/hand` سے دیکھیں۔
refused-too-late-to-undo = اب یہ چال واپس نہیں ہو سکتی۔
refused-no-undo-here = ریٹنگ والے یا لیگ کے میچ میں چال واپس نہیں ہوتی۔

refused-not-seated = اس میز پر آپ کی سیٹ نہیں۔
refused-not-host = یہ اختیار صرف میزبان کو ہے۔
refused-not-your-turn = ابھی آپ کی باری نہیں۔
refused-not-your-vote = یہ فیصلہ دوسری ٹیم کا ہے۔
refused-not-manager = اس کے لیے Manage Server کی اجازت چاہیے۔
refused-not-moderator = اس کے لیے Manage Messages کی اجازت چاہیے۔
refused-paused = میز پر وقفہ ہے۔
refused-illegal = ابھی اس کی اجازت نہیں۔
refused-duty-hold = یہ پتا آپ کے پاس نہیں۔
refused-duty-follow = چلا ہوا سوٹ ہی ڈالنا ہوگا۔
refused-duty-trump = چلا ہوا سوٹ آپ کے پاس نہیں، اس لیے رنگ سے کاٹنا ہوگا۔
refused-duty-beat = سر کے سب سے بڑے پتے سے بڑا ڈالنا ہوگا۔
refused-cannot-concede = دو سے زیادہ ٹیمیں ہوں تو ایک ٹیم سب کا میچ ختم نہیں کر سکتی۔ چاہیں تو میز چھوڑ دیں۔
refused-no-pauses-left = ایک میچ میں { $n } بار ہی وقفہ ہو سکتا ہے۔

refused-already-seated = اس میز پر آپ کی سیٹ پہلے سے ہے۔
refused-seat-taken = یہ سیٹ خالی نہیں۔
refused-seat-kept = وہ سیٹ کسی کے لیے رکھی گئی ہے۔
refused-not-invited = وہ دعوت آپ کے لیے نہیں، یا اس کا جواب دیا جا چکا ہے۔
refused-invitee-here = وہ پہلے ہی اس میز پر ہیں۔
refused-invitee-asked = انہیں اس میز کی دعوت پہلے ہی دی جا چکی ہے۔
refused-invitee-unavailable = انہیں دعوت نہیں دی جا سکتی۔
refused-invitee-cannot-see = انہیں وہ چینل نظر نہیں آتا جہاں یہ میز کھلی تھی، یا وہ کوئی بوٹ ہے۔
refused-invite-in-server = دعوت سرور سے بھیجیں: لابی میں یا میز کے کمرے میں۔
refused-partner-online-only = ساتھی کو صرف سرور کی آن لائن میز پر دعوت دی جا سکتی ہے۔
refused-nobody-to-call = اس کھیل کا بلاوا مانگنے والا کوئی بھی ابھی فارغ نہیں۔ ممبر `/call-me` سے بلاوا مانگ سکتے ہیں۔
refused-called-lately = کھلاڑیوں کو ابھی ابھی بلایا گیا ہے۔ { $n } منٹ بعد پھر کوشش کریں۔
refused-already-waiting = آپ پہلے ہی اس میز کی قطار میں ہیں۔
refused-queue-full = اس میز کی قطار بھر چکی ہے: اس میں { $n } ہی کی جگہ ہے۔
refused-full = وہ میز بھر چکی ہے۔
refused-locked = میزبان نے وہ میز لاک کر دی ہے۔
refused-kicked = میزبان نے آپ کو اس میز سے ہٹا دیا ہے۔
refused-banned = آپ پر اس سرور کی میزوں کی پابندی ہے۔
refused-too-many-seated = { $n } سے زیادہ لوگ بیٹھے ہیں۔ پہلے کسی کو اٹھنا ہوگا۔
refused-too-many-tables = آپ پہلے ہی { $n ->
    [one] ایک میز
   *[other] { $n } میزوں
} پر ہیں۔ پہلے کوئی میچ پورا کریں یا میز چھوڑیں: فہرست `/hand` میں ہے۔
refused-server-full = اس سرور میں { $n ->
    [one] ایک میز کھلی ہے
   *[other] { $n } میزیں کھلی ہیں
}، اور یہی حد ہے۔ `/tables` سے کسی میں شامل ہوں، یا کوئی ختم ہونے پر کوشش کریں۔
refused-bot-full = معذرت، میری سب میزیں مصروف ہیں۔ چند منٹ بعد دوبارہ کوشش کریں۔
refused-server-not-allowed = معذرت، بیٹھک کی یہ کاپی دوسرے سرورز کے لیے مخصوص ہے۔
refused-too-many-names = { $n ->
    [0] کوئی سیٹ خالی نہیں۔
    [one] آپ کے فون پر صرف ایک اور کی جگہ ہے۔
   *[other] آپ کے فون پر صرف { $n } اور کی جگہ ہے۔
}
refused-name-too-long = نام میں زیادہ سے زیادہ { $limit } حروف ہو سکتے ہیں۔ ناموں کے بیچ کوما لگائیں۔
refused-no-vacancy = وہ میچ شروع ہو چکا ہے، اور کوئی سیٹ خالی نہیں۔
refused-nobody-to-approve = اس میز پر سب غیر حاضر ہیں، اس لیے آپ کو اجازت دینے والا کوئی نہیں۔
refused-seen-cards = آپ نے اس بازی میں دوسری سیٹ کے پتے دیکھے ہیں۔ اگلی بازی بٹنے کے بعد دوبارہ پوچھیں۔
refused-not-this-hand = اس بازی میں نئے کھلاڑی کو سیٹ نہیں دی جا سکتی۔ اگلی بازی بٹنے کے بعد دوبارہ پوچھیں۔
refused-declined = میزبان نے منع کر دیا۔ اگلی بازی بٹنے کے بعد دوبارہ پوچھ لیں۔
refused-request-pending = میزبان کو پہلے کسی اور کی درخواست کا جواب دینا ہے۔
refused-no-such-code = اس کوڈ کی کوئی میز نہیں۔ کوڈ اپنی میز کے ساتھ ہی ختم ہو جاتا ہے۔
refused-guessing = بہت بار غلط کوڈ دیا گیا۔ { $minutes } منٹ بعد کوشش کریں۔
refused-no-tables = آپ کسی میز پر نہیں ہیں۔ `/play` سے میز کھولیں۔

refused-no-such-value = { $option } کے لیے ان میں سے چنیں: { $values }۔
refused-no-such-favourite = اس کھیل کے لیے **{ $name }** نام کا آپ کا کوئی پسندیدہ سیٹ اپ نہیں۔ فہرست `/favourites` میں ہے۔
refused-needs-name = 1 سے { $limit } حروف کا نام دیں۔
refused-too-many-favourites = زیادہ سے زیادہ { $n } پسندیدہ سیٹ اپ رکھے جا سکتے ہیں۔ `/favourites` سے کوئی مٹائیں۔

refused-dms-closed = یہ میز DM میں کھیلی جاتی ہے، اور آپ کو میرا DM نہیں جا رہا۔ اس سرور کی Privacy Settings میں ڈائریکٹ میسج کی اجازت دیں، پھر کوشش کریں۔
refused-dms-failing = یہ میز DM میں کھیلی جاتی ہے، اور Discord ابھی DM نہیں پہنچا رہا۔ ایک منٹ بعد پھر کوشش کریں۔
refused-needs-server = آن لائن میز سرور میں کھلتی ہے۔ یہاں کمپیوٹر کے خلاف یا ایک ہی فون پر کھیلیں، یا کوڈ کے ساتھ `/join` کریں۔
refused-not-in-server = میں اس سرور میں شامل نہیں، اس لیے وہاں کمرہ نہیں بن سکتا۔
refused-server-unavailable = Discord کو اس سرور میں مسئلہ ہو رہا ہے۔ چند منٹ بعد پھر کوشش کریں۔
refused-permissions = یہاں میرے پاس یہ { $n ->
    [one] اجازت
   *[other] اجازتیں
} نہیں: **{ $names }**۔ سرور کے ایڈمن { $n ->
    [one] اسے
   *[other] انہیں
} میرے رول میں شامل کر سکتے ہیں۔
permission-read-messages = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-attach-files = Attach Files
permission-read-message-history = Read Message History
permission-manage-channels = Manage Channels
permission-manage-roles = Manage Roles

refused-no-such-table = فہرست سے اس سرور کی کوئی میز چنیں، یا یہ کمانڈ اس کے کمرے میں چلائیں۔
refused-ban-whom = `member` یا `guest` میں سے کوئی ایک دیں۔
refused-pick-from-list = لکھتے وقت جو فہرست آتی ہے، نام اس میں سے چنیں۔
