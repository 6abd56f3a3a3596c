command-leaderboard = किसी खेल में इस सर्वर के सबसे अच्छे खिलाड़ी
command-stats = इस सर्वर में किसी खिलाड़ी की हार-जीत और रेटिंग
command-history = पुराने मैच, चाल-दर-चाल देखें या डाउनलोड करें
command-forget-me = Baithak के सारे डेटा से अपनी ID और नाम मिटाएँ
command-game = कौन-सा खेल
command-member = किसका; ख़ाली छोड़ें तो आपका

leaderboard-title = { $game }: लीडरबोर्ड
no-ratings-yet = यहाँ अभी तक कोई रेटेड मैच नहीं हुआ।
no-matches-yet = अभी तक कोई मैच पूरा नहीं हुआ।
column-rating = रेटिंग
column-won = जीते
column-played = खेले
explain-ratings = ? वाली रेटिंग कच्ची है, जब तक { $opponents } अलग-अलग विरोधियों से मैच न हो जाएँ। एक ही विरोधी से दिन में सिर्फ़ { $daily } मैच गिने जाते हैं।
alt-graph = रेटिंग { $first } से { $last } हुई, और सबसे ज़्यादा { $best } रही.
graph-caption = { $n ->
    [one] { $n } रेटेड मैच
   *[other] पिछले { $n } रेटेड मैच
}

stats-record = { $played } में से { $won } में जीत
stats-rating = रेटिंग **{ $n }**
stats-provisional = रेटिंग **{ $n }**, अभी कच्ची
stats-accuracy = पिछले { $n ->
    [one] मैच
   *[other] { $n } मैचों
} में सटीकता **{ $percent }%**
stats-accuracy-course = वक़्त के साथ सटीकता: { $figures }
stats-partner = सबसे अच्छी जोड़ी: { $name } के साथ ({ $played } में से { $won } में जीत)
stats-against = { $name } के ख़िलाफ़: { $played } में से { $won } में जीत
button-share-stats = यहाँ शेयर करें
feat-kaboot = कबूत: { $n }
feat-bid-made = बोलियाँ पूरी कीं: { $n }
feat-bid-failed = बोलियाँ टूटीं: { $n }
feat-exact-bid = सटीक बोलियाँ: { $n }
feat-all-tens = सारे दहलों वाली बाज़ियाँ: { $n }
feat-won-on-tens = दहलों से जीती बाज़ियाँ: { $n }
feat-won-on-tricks = हाथों से जीती बाज़ियाँ: { $n }
feat-court-piece = कोट: { $n }
feat-gu-court = गू कोट: { $n }
feat-deal-made = तुरुप बोलकर बनाई बाज़ियाँ: { $n }
feat-bite = बाइट खाई: { $n }
feat-bit = बाइट दी: { $n }
feat-deberc = डेबर्ट्स: { $n }

history-title = { $name } के मैच
history-pick = कोई मैच चाल-दर-चाल देखें
history-won = जीत { $scores }
history-lost = हार { $scores }
history-unfinished = बेनतीजा, { $scores }
history-void = ख़ारिज
history-with = { $partners } के साथ, { $against } के ख़िलाफ़
history-against = { $against } के ख़िलाफ़
hand-number = बाज़ी { $n }
replay-jump = किसी बाज़ी पर जाएँ
replay-led = पहला
replay-won = जीत
replay-empty = यह मैच कोई चाल चले जाने से पहले ही ख़त्म हो गया।

confirm-forget =
    {""}**हर सर्वर से आपका डेटा मिटा दें?** यह वापस नहीं आएगा।
    आपकी Discord ID, नाम और फ़ेवरेट मिट जाएँगे, और आपकी टेबलें छूट जाएँगी। आपकी रेटिंग भी चली जाएगी। पुराने मैच बाक़ी खिलाड़ियों के लिए बने रहेंगे, और आपकी सीट पर “पुराना खिलाड़ी” लिखा होगा। Discord में पहले भेजे जा चुके मैसेज नहीं मिटेंगे।
button-forget = हाँ, मिटा दें
forgotten = आपका डेटा मिटा दिया गया। दोबारा खेलने पर शुरुआत नए सिरे से होगी।

refused-no-such-match = यहाँ ऐसा कोई पूरा हो चुका मैच नहीं है।
refused-private-match = वह मैच प्राइवेट था, सिर्फ़ उसके खिलाड़ियों के लिए।
refused-match-is-a-fixture = वह मैच एक लीग का मुक़ाबला #{ $n } है। `/league void` या `/league replay` चलाएँ।
