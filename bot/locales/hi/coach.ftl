button-hint = सलाह
hint = 💡 **{ $action }**। { $reason }
hint-used = 💡 { $name } ने सलाह माँगी।
action-bid = बोली { $n }
button-review = रिव्यू
button-see = सबके पत्ते देखें
button-worst-mistake = सबसे बड़ी ग़लती
button-next-mistake = अगली ग़लती
review-title = { $title }: रिव्यू
review-accuracy = सटीकता **{ $percent }%**: आपके { $n } में से { $sound } फ़ैसलों में कोई ग़लती नहीं।
review-where = बाज़ी { $hand }, { $trick ->
    [0] पहली चाल से पहले
   *[other] हाथ { $trick }
}
review-best-play = ⭐ मैच में आपकी सबसे अच्छी चाल: **{ $played }**, जहाँ कई लोग **{ $easier }** चुनते।
review-good-play = ⭐ ख़ूब चुना: **{ $played }**, जहाँ कई लोग **{ $easier }** चुनते।
review-agreed = ✓ आपने **{ $played }** चुना, और कोच की भी यही राय है।
review-close = ✓ आपने **{ $played }** चुना। कोच की पसंद **{ $better }** है, पर फ़र्क़ उन्नीस-बीस का है।
review-better = ⚠️ आपने **{ $played }** चुना, पर **{ $better }** बेहतर रहता।
review-points = अंदाज़न फ़ायदा, अंकों में: { $n }
review-percent = अंदाज़न फ़ायदा, बाज़ी जीतने के चांस में: { $n }%
review-pick = आपकी सबसे अच्छी चाल और ग़लतियाँ
review-about = उस वक़्त आपको जो दिख रहा था, सिर्फ़ उसी के हिसाब से परखा गया है।
refused-no-hints-here = रेटेड या लीग मैच में सलाह नहीं मिलती।
refused-coach-busy = कोच अभी बिज़ी है। कुछ सेकंड बाद फिर कोशिश करें।
refused-no-coach = Baithak की इस कॉपी में कोच नहीं है।
refused-nothing-to-review = उस मैच में आपको कोई फ़ैसला नहीं लेना पड़ा।

odds = { $odds ->
    [2] न के बराबर
    [10] दस में से एक
    [17] छह में से एक
    [25] चार में से एक
    [33] तीन में से एक
    [40] पाँच में से दो
   *[50] आधा-आधा
    [60] पाँच में से तीन
    [67] तीन में से दो
    [75] चार में से तीन
    [83] छह में से पाँच
    [90] दस में से नौ
    [98] लगभग पूरा
}
note-hint-with-figure = { $plan } { $figure }
note-hint-trick-odds = यह हाथ आपकी टीम को मिलने का चांस { odds } है।
note-hint-own-trick-odds = इससे हाथ बनने का चांस { odds } है।
note-hint-goal-odds = यहाँ से { $goal ->
    [make] आपकी टीम की बोली पूरी होने
    [defeat] उनकी बोली तोड़ने
    [own-bid] आपकी अपनी बोली पूरी होने
    [exact] ठीक बोली जितने हाथ बनने
    [stay-ahead] बाइट से बचने
    [bite] विरोधियों को बाइट लगने
   *[round] आपकी टीम के बाज़ी जीतने
} का चांस { odds } है।

note-hint-forced = नियम से आपके पास और कोई चारा नहीं है।
note-hint-contract = { $suit } तुरुप हो तो क़रीब { $tricks } हाथ बनेंगे, और बोली पूरी होने का चांस { odds } है।
note-hint-defend = बचाव में खेलना बेहतर है। { $suit } तुरुप हो तो आपके क़रीब { $tricks } हाथ बनेंगे, और { $n } की बोली पूरी होने का चांस { odds } है।
note-hint-last-pass = पास करने पर पत्ते दोबारा बँटेंगे। { $n } की बोली पूरी होने का चांस { odds } है।
note-hint-lie-in-wait = { $n } की बोली पूरी होने का चांस { odds } है, पर ऐसे पत्तों से उनकी बोली तोड़ने में ज़्यादा फ़ायदा है।
note-hint-partners-contract = बोली अपने साथी { $seat } के पास रहने दें। आपको { $n } बोलना पड़ेगा, और उतने बनने का चांस { odds } है।
note-hint-own-bid = आपके अपने क़रीब { $tricks } हाथ बनेंगे, और बोली पूरी होने का चांस { odds } है।
note-hint-enough-to-win = यह बोली पूरी हुई तो मैच आपका, इसलिए और जोखिम न लें। पूरी होने का चांस { odds } है।
note-hint-throw-in = तब कुल बोली { $n } से कम रहेगी, और पत्ते दोबारा बँटेंगे।
note-hint-exact-bid = इसी बोली के हिसाब से खेलें, तो ठीक इतने हाथ बनने का चांस { odds } है।
note-hint-exact-bid-together = आपके और साथी के मिलाकर क़रीब { $tricks } हाथ बनेंगे, और ठीक बोली जितने बनने का चांस { odds } है।
note-hint-round-trump = { $suit } तुरुप हो तो आपकी टीम के क़रीब { $tricks } हाथ बनेंगे, और बाज़ी जीतने का चांस { odds } है।
note-hint-take-trump = { $suit } तुरुप हो तो आपको पत्तों से क़रीब { $n } अंक मिलेंगे, और बाइट से बचने का चांस { odds } है।
note-hint-wait = रुकना बेहतर है। अभी सबसे अच्छा तुरुप { $suit } बनता है, और उसमें बाइट से बचने का चांस { odds } है।
note-hint-declare = सीक्वेंस बोलने पर ही गिना जाता है।
note-hint-swap = खुला पत्ता आपके सत्ते से बड़ा तुरुप है।
note-hint-keep = सत्ता रहने दें: बदलने से आपका सीक्वेंस टूट जाएगा।

note-hint-bella = अभी बोल दें: बेला के 20 अंक हैं, पर बोलने पर ही मिलते हैं।
note-hint-cash = हाथ बना लें: { $suit } में इससे बड़ा पत्ता किसी के पास नहीं हो सकता।
note-hint-only-a-trump = यह { $suit } का सबसे बड़ा पत्ता है: या तो हाथ बनेगा, या उनका एक तुरुप ख़र्च होगा।
note-hint-draw-trumps = तुरुप निकलवाएँ: अभी { $n } { $n ->
    [one] निकलना बाक़ी है
   *[other] निकलने बाक़ी हैं
}।
note-hint-draw-hidden-trumps = किसी को पता चलने से पहले तुरुप निकलवा लें: { $suit } { $n ->
    [one] का { $n } पत्ता निकलना बाक़ी है
   *[other] के { $n } पत्ते निकलने बाक़ी हैं
}।
note-hint-collect = ढेर के लिए खेलें: लगातार दूसरा हाथ बना तो पूरे { $n } हाथ आपके।
note-hint-not-two-aces = पिछला हाथ आपने इक्के से जीता था। दूसरे इक्के से ढेर नहीं उठेगा, पर इस पत्ते से उठ सकता है।
note-hint-partner-may-trump = यह चलें ताकि साथी को काटने का मौक़ा मिले: { $seat } के पास { $suit } का कोई पत्ता नहीं बचा।
note-hint-force-out = { $cards } निकलवा दें: फिर इस रंग में आपके { $kept } से बड़ा कोई पत्ता नहीं बचेगा।
note-hint-make-void = { $suit } का अपना आख़िरी पत्ता निकाल दें, ताकि अगली बार तुरुप से काट सकें।
note-hint-cost-a-trump = { $seat } के पास { $suit } का कोई पत्ता नहीं बचा: हाथ बनाने के लिए उन्हें तुरुप ख़र्च करने दें।
note-hint-partners-suit = साथी का रंग लौटाएँ: { $seat } ने { $suit } की चाल चली थी।
note-hint-lead-low = छोटा पत्ता चलें, और { $kept } बाद के लिए बचा लें।
note-hint-give-up-the-lead = ऐसा पत्ता चलकर चाल जाने दें जिसकी कमी न खले।
note-hint-lose-the-lead = कोशिश करें कि चाल किसी और के पास जाए: एक और हाथ बना तो आपके अंक कटेंगे।
note-hint-least-harm = आपको और हाथ नहीं चाहिए, और इस पत्ते से फ़ालतू हाथ सबसे कम बनने चाहिए।

note-hint-sets-trump = { $suit } को तुरुप बनाएँ: आपके पास इस रंग { $n ->
    [one] का { $n } पत्ता है
   *[other] के { $n } पत्ते हैं
}।
note-hint-must-trump = तुरुप ही डालना पड़ेगा, और यह वाला { $cards } पर भारी है।
note-hint-trump-for-partner = काट दें: साथी का पत्ता { $cards } पर भारी नहीं पड़ा।
note-hint-trump-it = काट दें: चाल का रंग आपके पास नहीं है, और अभी विरोधी का { $cards } भारी है।
note-hint-takes-trick = हाथ ले लें: किसी विरोधी का पत्ता इस पर भारी नहीं पड़ सकता।
note-hint-bank-points = इसके अंक पक्के कर लें: किसी विरोधी का पत्ता इस पर भारी नहीं पड़ सकता।
note-hint-go-up = बड़ा पत्ता डालें: { $suit } में इससे बड़ा किसी के पास नहीं हो सकता।
note-hint-cover = { $cards } से बड़ा डालें: फिर हाथ बनाने के लिए विरोधी को और बड़ा पत्ता ख़र्च करना पड़ेगा।
note-hint-must-overtake = आपका हर चलने लायक़ पत्ता साथी { $seat } के पत्ते पर भारी है।
note-hint-own-bid-first = यह हाथ ख़ुद लें: आपकी अपनी बोली के लिए अभी { $n } और चाहिए।
note-hint-make-sure = साथी { $seat } के ऊपर डालें: किसी विरोधी का पत्ता अब भी { $cards } पर भारी पड़ सकता है।
note-hint-take-the-lead = साथी { $seat } के ऊपर डालें, ताकि अगली चाल आपकी हो।
note-hint-feed-partner = इस पर अंक डाल दें: अभी तक यह हाथ आपके साथी { $seat } का है।
note-hint-partner-needs-it = यह हाथ साथी { $seat } के लिए छोड़ दें: उनकी बोली के लिए अभी { $n } और चाहिए।
note-hint-partner-ahead = छोड़ दें: अभी तक यह हाथ आपके साथी { $seat } का है।
note-hint-no-more-tricks = नीचे ही रहें: एक और हाथ बना तो आपके अंक कटेंगे।
note-hint-partner-to-come = { $kept } बाद के लिए बचा लें: आपके साथी { $seat } की बारी अभी बाक़ी है।
note-hint-hold-back = यह हाथ जाने दें, और { $kept } आगे के किसी हाथ के लिए बचा लें।
note-hint-shed = आप { $cards } को नहीं हरा सकते, तो वह पत्ता निकाल दें जिससे फ़ालतू हाथ बन सकता है।
note-hint-cannot-beat = आप { $cards } को नहीं हरा सकते, तो सबसे कम काम का पत्ता डाल दें।

note-hint-high-enough = यही पत्ता काफ़ी है, और { $kept } बाद के लिए बच जाएगा।
note-hint-harder-to-beat = बड़ा पत्ता डालें: { $cards } को हराना बहुत आसान है।
note-hint-worth-keeping = आगे चलकर { $kept } इस पत्ते से ज़्यादा काम आएगा।
note-hint-safer-to-keep = { $kept } को पास रखने में कम ख़तरा है।
note-hint-odds-otherwise = आपके चुने पत्ते के बाद यह चांस { odds } है।
