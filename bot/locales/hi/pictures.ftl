# Alt text gets its full stops from the code, so `alt-` and `sheet-` lines never end in a danda.

us = हम
them = वे
side-0 = नीली टीम
side-1 = नारंगी टीम
side-2 = बैंगनी टीम
side-3 = सफ़ेद टीम
seat-number = सीट { $n }
list = { $first } और { $last }
dealer-initial = डी
bite-initial = बा
last-trick-label =
    पिछला
    हाथ
away = ग़ैरहाज़िर
left = छोड़ दिया
suit-S = हुकुम ♠
suit-H = पान
suit-D = ईंट
suit-C = चिड़ी
card = { $suit } { $rank ->
    [A] का इक्का
    [K] का बादशाह
    [Q] की बेगम
    [J] का ग़ुलाम
   *[other] का { $rank }
}
sheet-row = बाज़ी { $n }: { $story }
sheet-won = { $names } की जीत.
sheet-abandoned = मैच रद्द.
sheet-unfinished = मैच अधूरा.
your-turn = आपकी बारी
score = स्कोर { $n }
says = { $name } ने कहा: { $text }

## After a large figure: about 6 letters at most

unit-tricks = { $n ->
    [one] हाथ
   *[other] हाथ
}
unit-tens = { $n ->
    [1] दहला
   *[other] दहले
}
unit-points = { $n ->
    [one] अंक
   *[other] अंक
}

## Alt text

alt-hand = आपके पत्ते: { $cards }
alt-playable = चलने लायक़ पत्ते: { $cards }
alt-turn = { $name } की बारी है
alt-ring = { $name } के पास चाल के लिए { $n ->
    [one] { $n } सेकंड है
   *[other] { $n } सेकंड हैं
}
alt-trump = तुरुप { $suit } है
alt-upcard = खुला पत्ता { $card } है
alt-trick = इस हाथ में: { $plays }
alt-winning = अभी तक यह हाथ { $name } का है
alt-partners = आपकी टीम में: { $names }
alt-score = स्कोर: { $scores }
alt-dealer = { $name } ने पत्ते बाँटे
alt-last-trick = पिछला हाथ { $name } ने बनाया: { $plays }

## Beside a seat or a score

note-bid = बोली { $n }
note-passed = पास
note-tricks = { $n } हाथ
note-tricks-of-bid = बोली { $bid }, बने { $n }
note-took-of-bid = बोली { $bid }, बने { $n }
note-tens = { $n } { $n ->
    [0] दहले
    [one] दहला
   *[other] दहले
}
note-points = { $n } अंक
note-bites = बा×{ $n }
note-worth = ±{ $n }
note-from-cards = { $n } पत्तों से
note-from-runs = +{ $n } सीक्वेंस
note-from-bella = +{ $n } बेला
note-from-last-trick = +{ $n } आख़िरी हाथ
note-to-bite = −{ $n } बाइट
note-to-pot = −{ $n } पॉट में
note-from-bite = +{ $n } बाइट
note-from-pot = +{ $n } पॉट
note-third-bite = −{ $n } तीसरी बाइट
note-no-tricks = −{ $n } हाथ नहीं

## In the bar under the table

note-target = टारगेट { $n }
note-target-and-pot = टारगेट { $n } · पॉट { $pot }
note-contract = { $seat } की बोली { $bid }
note-bids-needed = कुल बोली { $total }; चाहिए { $needed }
note-bids-total = कुल बोली { $total }, हाथ { $tricks }
note-hand-of = बाज़ी { $n }/{ $of }
note-deciding-hand = फ़ैसले की बाज़ी
note-trump-unset = तुरुप अभी नहीं बना
note-trump-by = { $seat } का तुरुप
note-rounds-to-win = जीत के लिए { $n } { $n ->
    [one] बाज़ी
   *[other] बाज़ियाँ
}
note-pile = बीच में { $n } हाथ
note-pile-with-tens = बीच में { $n } हाथ, { $tens } { $tens ->
    [0] दहले
    [one] दहला
   *[other] दहले
}
note-first-round = पहला दौर: यही रंग या पास
note-second-round = दूसरा दौर: कोई और रंग
note-declarer = { $seat } ने तुरुप बोला

## Said during a hand

run-kind = { $kind ->
    [tierce] टियर्स
    [fifty] फ़िफ़्टी
   *[deberc] डेबर्ट्स
}
note-trump-set = { $seat } ने चाल का रंग न होने पर { $suit } को तुरुप बनाया
note-took-upcard = खुला पत्ता { $cards } { $seat } को मिला
note-swapped = { $seat } ने सत्ता देकर { $cards } लिया
note-run-announced = { $seat } ने बोला: { run-kind }
note-run-beaten = { $seat } के { run-kind } के अंक नहीं मिलेंगे
note-run-shown = { $seat } ने { run-kind } दिखाया: { $cards }
note-bella = { $seat } ने बोला: बेला

## On the score sheet

note-all-passed = बाज़ी रद्द: चारों ने पास किया
note-all-passed-twice = बाज़ी रद्द: सबने दो बार पास किया
note-four-sevens = बाज़ी रद्द: { $seat } के पास चारों सत्ते थे
note-bids-too-low = बाज़ी रद्द: कुल बोली { $total }, चाहिए थी { $needed }
note-bid-made = { $seat } की { $bid } की बोली पूरी, { $took } हाथ बने
note-bid-failed = { $seat } की { $bid } की बोली टूटी, { $took ->
    [0] कोई हाथ नहीं बना
    [one] { $took } हाथ बना
   *[other] { $took } हाथ बने
}
note-kaboot = कबूत! { $seat } ने { $bid } बोलकर पूरे { $took } हाथ बनाए
note-bids-made = { $n ->
    [0] किसी की बोली पूरी नहीं हुई
    [4] चारों की बोली पूरी हुई
   *[other] चार में से { $n } की बोली पूरी हुई
}
note-exact-bids = { $n ->
    [0] कोई बोली सटीक नहीं रही
    [one] { $n } बोली सटीक रही
   *[other] { $n } बोलियाँ सटीक रहीं
}
note-tied-bids = कुल बोली 8: डीलर { $seat } के { $n } अंक कटे
note-round-drawn = ड्रॉ
note-all-tens = सारे दहले एक ही टीम के!
note-won-on-tens = { $n } { $n ->
    [one] दहले
   *[other] दहलों
} से जीत
note-won-level-on-tens = दहले बराबर, { $n } हाथ बनाकर जीत
note-won-on-tricks = { $n } हाथ बनाकर जीत
note-won-on-last-trick = बराबरी, सबसे बाद के हाथ से जीत
note-court-piece = कोट! सारे हाथ एक ही टीम के
note-gu-court = गू कोट! { $seat } ने तुरुप चुना, एक भी हाथ नहीं बना
note-deal-made = { $seat } ने तुरुप बोलकर बाज़ी बनाई, { $n }–{ $other }
note-bite = बाइट! { $seat } ने तुरुप बोलकर बाज़ी गँवाई, { $n }–{ $other }
note-hanging = लटकी बाज़ी: { $seat } ने तुरुप बोला, { $n } पर बराबरी
note-pot-holds = पॉट में { $n } अंक
note-deberc = डेबर्ट्स! { $seat } ने दिखाए { $cards }
note-reached = { $seat } ने हाथ बनाकर { $n } पूरे किए
