button-hint = सलाह
hint = 💡 **{ $action }**। { $reason }
hint-used = 💡 { $name } ने सलाह माँगी।
button-review = रिव्यू
button-see = देखें
review-title = { $title }: रिव्यू
review-where = बाज़ी { $hand }, { $trick ->
    [0] पहली चाल से पहले
   *[other] हाथ { $trick }
}
review-better = आपने **{ $played }** चुना, पर **{ $better }** बेहतर रहता।
review-points = अंदाज़न फ़ायदा, अंकों में: { $n }
review-percent = अंदाज़न फ़ायदा, बाज़ी जीतने के चांस में: { $n }%
review-none = आपके किसी फ़ैसले में कोई साफ़ ग़लती नहीं थी।
review-about = उस वक़्त आपको जो दिख रहा था, सिर्फ़ उसी के हिसाब से कई मुमकिन बाज़ियाँ खेलकर परखा गया है। उन्नीस-बीस के फ़र्क़ छोड़ दिए गए हैं।
refused-no-hints-here = रेटेड या लीग मैच में सलाह नहीं मिलती।
refused-coach-busy = कोच अभी बिज़ी है। कुछ सेकंड बाद फिर कोशिश करें।
refused-no-coach = Baithak की इस कॉपी में कोच नहीं है।
refused-nothing-to-review = उस मैच में आपने कोई चाल नहीं चली।

note-hint-forced = नियम से आपके पास और कोई चारा नहीं है।

note-hint-longest-trump = आपके पास { $suit } { $n ->
        [one] का { $n } पत्ता है
       *[other] के { $n } पत्ते हैं
    }, इससे लंबा कोई रंग नहीं।
note-hint-trump-holding = { $suit } तुरुप हो, तो शुरू से आपके पास तुरुप { $n ->
        [0] का कोई पत्ता नहीं है
        [one] का { $n } पत्ता है
       *[other] के { $n } पत्ते हैं
    }।
note-hint-few-trumps = { $n ->
        [0] जो भी रंग बोला जा सकता है, उसका एक भी पत्ता आपके पास नहीं है।
        [one] जो रंग बोले जा सकते हैं, उनमें सबसे अच्छे का भी आपके पास सिर्फ़ { $n } पत्ता है।
       *[other] जो भी रंग बोला जा सकता है, उसके { $n } से ज़्यादा पत्ते आपके पास नहीं हैं।
    }
note-hint-partners-contract = सबसे बड़ी बोली पहले ही आपके साथी { $seat } की है।
note-hint-honours = आपके पास इक्के-बादशाह: { $n }।
note-hint-honours-and-trumps = आपके पास इक्के-बादशाह: { $n }, और तुरुप: { $length }।
note-hint-honours-and-length = आपके पास इक्के-बादशाह: { $n }, और सबसे लंबे रंग के पत्ते: { $length }।
note-hint-swap = खुला पत्ता आपके सत्ते से बड़ा तुरुप है।
note-hint-keep = बदलने पर आपका एक तुरुप सबको दिख जाएगा।

note-hint-bella = आपको तुरुप के बादशाह और बेगम मिले हैं, और बेला बोलने पर ही गिनी जाती है।
note-hint-master = { $suit } में इससे बड़ा पत्ता किसी और के पास नहीं हो सकता।
note-hint-lose-the-lead = एक और हाथ बना तो आपके अंक कटेंगे, और इससे बड़ा पत्ता अभी निकला नहीं है।
note-hint-draw-trumps = जिसके पास भी तुरुप है, उसे इस हाथ में एक डालना पड़ेगा।
note-hint-partner-may-trump = आपके साथी { $seat } के पास { $suit } का कोई पत्ता नहीं बचा, और तुरुप हो सकता है।
note-hint-make-void = यह आपका { $suit } का आख़िरी पत्ता है, और अगली बार काटने के लिए आपके पास तुरुप है।
note-hint-give-up-a-round = इससे { $suit } का कोई बड़ा पत्ता निकल सकता है, और आपके पास इस रंग { $n ->
        [one] का { $n } पत्ता है
       *[other] के { $n } पत्ते हैं
    }।
note-hint-sets-trump = इससे तुरुप { $suit } का हो जाएगा, और आपके पास इस रंग { $n ->
        [one] का { $n } पत्ता है
       *[other] के { $n } पत्ते हैं
    }।
note-hint-takes-trick = आख़िरी चाल आपकी है, और इससे हाथ बन जाएगा।
note-hint-beats-best = यह अब तक के सबसे बड़े पत्ते { $cards } पर भारी है।
note-hint-no-more-tricks = एक और हाथ बना तो आपके अंक कटेंगे, और इस पत्ते से हाथ नहीं बन सकता।
note-hint-feed-partner = अभी तक यह हाथ आपके साथी { $seat } का है, और जिसका हाथ बनेगा, यह पत्ता उसी के खाते में जाएगा।
note-hint-partner-ahead = अभी तक यह हाथ आपके साथी { $seat } का है।
note-hint-hold-back = आपके पास { $cards } से भारी पत्ता है, पर इस चाल से वह बाद के लिए बचा रहेगा।
note-hint-cannot-beat = आपका कोई भी चलने लायक़ पत्ता { $cards } पर भारी नहीं पड़ता।
