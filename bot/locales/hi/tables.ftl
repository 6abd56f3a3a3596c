table-title = { $game } · टेबल { $n }
room-link = रूम
former-player = पुराना खिलाड़ी
rated = रेटेड
unrated = रेटेड तभी होगा जब हर सीट पर इस सर्वर का अलग मेंबर हो।
time-cap = समय सीमा { $when }
computer = कंप्यूटर { $n }
category-name = Baithak
room-topic = { $game } की टेबल। अपने पत्ते देखने के लिए “मेरे पत्ते” दबाएँ। मैच के बाद यह रूम Baithak की तरफ़ से हटा दिया जाएगा।
taking-seat = आपकी सीट लग रही है…
see-dms = आपकी टेबल DM में भेज दी है।

## The lobby

empty-seat = *ख़ाली*
as-host = { $name } (होस्ट)
lobby-open = **जुड़ें** या कोई सीट दबाएँ। कहीं और से: `/join { $code }`
lobby-private = प्राइवेट टेबल। आपके दोस्त ऐसे जुड़ें: `/join { $code }`
lobby-locked = 🔒 होस्ट ने लॉक किया है।
lobby-one-phone = बाक़ी लोगों के नाम लिखने के लिए **फ़ोन शेयर** दबाएँ। बची सीटों पर कंप्यूटर बैठ सकते हैं।
lobby-expires = खेल शुरू न हुआ तो लॉबी { $when } बंद हो जाएगी।
lobby-opening = रूम खुल रहा है…
lobby-playing = { $names } का मैच चल रहा है।
lobby-played = यह मैच { $names } ने खेला।
lobby-by-dm = इस मैच का कोई रूम नहीं है, इसलिए खेल DM में होगा।
lobby-expired = किसी ने खेल शुरू नहीं किया, इसलिए टेबल बंद हो गई। `/play` से नई खोलें।
lobby-abandoned = सबने यह लॉबी छोड़ दी।
lobby-moderated = मॉडरेटर ने यह लॉबी बंद कर दी।
lobby-cut-off = मुझे सर्वर से हटाए जाने पर यह लॉबी बंद हो गई।
share-label = आपके फ़ोन पर बाक़ी लोग, हर लाइन में एक नाम
button-join = जुड़ें
button-stand = छोड़ें
button-share = फ़ोन शेयर
button-options = ऑप्शन
button-fill = कंप्यूटर बिठाएँ
button-start = शुरू करें

## Options

otherwise-standard = बाक़ी आम नियम (ऑप्शन देखें)
setting = { $name }: { $value }
rules-in-force = लागू नियम
options-title = { $title }: ऑप्शन
options-pick = पहले ऑप्शन चुनें, फिर उसकी वैल्यू।
options-value = इसकी वैल्यू
options-more = **और ऑप्शन**
options-load = सेव किया सेटअप लगाएँ
options-kick = किसी खिलाड़ी को हटाएँ
standard-rules = आम नियम
house-rules = इस सर्वर के नियम
house-rules-saved = इस सर्वर में { $game } की नई टेबलें इन्हीं ऑप्शन के साथ खुलेंगी।
favourite-name = इस सेटअप का नाम
favourite-saved = **{ $name }** नाम से सेव हो गया। इसे “ऑप्शन” में चुनें, या `/play` के `favourite` में।
favourites-title = आपके फ़ेवरेट
favourites-none = अभी आपका कोई फ़ेवरेट नहीं है। किसी टेबल के **ऑप्शन** खोलें और **फ़ेवरेट बनाएँ** दबाएँ।
favourites-hint = इन्हें लॉबी के “ऑप्शन” में चुनें, या `/play` के `favourite` में।
favourites-forget = कोई फ़ेवरेट हटाएँ
button-save = फ़ेवरेट बनाएँ
button-house = सर्वर नियम बनाएँ
button-lock = लॉक
button-unlock = अनलॉक
button-how-to-play = कैसे खेलें
button-table-options = टेबल ऑप्शन

## A turn

ask-bid = आपकी बोली
ask-trump = तुरुप बोलें
ask-trump-or-pass = तुरुप बोलें, या पास करें
ask-swap = अपना सत्ता देकर खुला पत्ता लेना है?
ask-keep = बदलने के लिए आपके पास सत्ता नहीं है: कुछ दबाने की ज़रूरत नहीं
ask-lead = पहली चाल आपकी
ask-follow = आपकी बारी
ask-forced = एक ही पत्ता चल सकता है, इसलिए चाल अपने आप हो रही है
ask-card = { $action } चलें?
ask-high-bid = { $action } की बोली लगाएँ? यह बहुत बड़ी बोली है।
action-pass = पास
action-swap = बदलें
action-keep = रहने दें
action-bella = { $card } बेला!
reserve = इसके बाद { $n } सेकंड रिज़र्व में।
wait-turn = **{ $name }** की बारी
wait-sheet = अगली बाज़ी { $when }।
wait-pause = ⏸ **ब्रेक।** खेल { $when } फिर शुरू होगा, या उससे पहले अगर कोई “जारी रखें” दबाए।
wait-return = ⏸ **सब ग़ैरहाज़िर हैं।** कोई न लौटा तो टेबल { $when } बंद हो जाएगी।
trick-won = हाथ { $name } ने बनाया।
timed-out-card = ⏱ { $name } का समय ख़त्म हुआ, इसलिए उनकी तरफ़ से { $action } चल दिया गया।
timed-out-call = ⏱ { $name } का समय ख़त्म हुआ, इसलिए उनकी तरफ़ से कंप्यूटर ने बोला: { $action }।
unreached = मैं { $name } तक नहीं पहुँच पाया, इसलिए उनकी तरफ़ से कंप्यूटर ने चुना: { $action }।
you-are-away = **आपको ग़ैरहाज़िर माना गया है**, और आपकी जगह कंप्यूटर खेल रहा है।
hand-phone-to = फ़ोन { $name } को दें
cards-covered = उनके टैप करने तक पत्ते छिपे रहेंगे
ping-turn = { $mention } आपकी बारी है
ping-result = { $mention } मैच ख़त्म हो गया।
ping-away = { $mention } आपको ग़ैरहाज़िर माना गया है। लौटने के लिए अपने पत्ते खोलें।
ping-request = { $mention } किसी ने सीट माँगी है। जवाब देने के लिए अपने पत्ते खोलें।
ping-back = { $mention } खेल फिर शुरू हो गया है।
ping-welcome = { $mention } आपका खेल यहीं होगा, क्योंकि मेरा DM आप तक नहीं पहुँचा या आपने यही चुना है। आपके पत्ते सिर्फ़ आपको दिखेंगे।
button-high-bid = हाँ, बोली { $action }
button-card = { $action } चलें
button-back = पीछे
button-uncover = मैं { $name } हूँ: पत्ते दिखाएँ
button-come-back = हाज़िर हूँ
button-resume = जारी रखें
button-scores = स्कोर
button-menu = मेन्यू
button-hand = मेरे पत्ते
button-rules = नियम

## Life at a table

menu-code = कोई और खिलाड़ी ख़ाली सीट ऐसे माँग सकता है: `/join { $code }`
no-scores-yet = अभी किसी बाज़ी का स्कोर नहीं बना।
confirm-leave = **यह मैच छोड़ना है?** आपके पत्ते कंप्यूटर खेलेगा।
confirm-abandon = **यह मैच रद्द करना है?** सब राज़ी हों तो यह बिना हार-जीत के ख़त्म होगा।
confirm-concede = **हार माननी है?** आपके साथी राज़ी हों तो आपकी टीम मैच हार जाएगी।
vote-pause = **{ $name } ने ब्रेक माँगा है।**
vote-abandon = **{ $name } ने मैच रद्द करने को कहा है**, बिना हार-जीत के।
vote-concede = **{ $name } का कहना है कि आपकी टीम हार मान ले।**
vote-pause-waiting = ब्रेक के लिए बाक़ी लोगों की हाँ का इंतज़ार है।
vote-abandon-waiting = मैच रद्द करने के लिए बाक़ी लोगों की हाँ का इंतज़ार है।
vote-concede-waiting = हार मानने के लिए आपकी टीम की हाँ का इंतज़ार है।
substitute-choose = आपको किसकी सीट चाहिए? होस्ट से पूछा जाएगा।
substitute-asks = **{ $name } ने { $seat } की सीट माँगी है।**
asking = होस्ट के जवाब का इंतज़ार है।
farewell = अब इस टेबल पर आपकी सीट नहीं है।
farewell-kicked = होस्ट ने आपको इस टेबल से हटा दिया।
button-pause = ब्रेक
button-concede = हार मानें
button-abandon = मैच रद्द
button-leave = छोड़ें
button-yes-leave = हाँ, छोड़ें
button-yes-abandon = हाँ, रद्द करें
button-yes-concede = { $sides ->
    [one] हाँ, हार मानी
   *[other] { $name } की हार मानें
}
button-agree = मंज़ूर
button-play-on = खेलते रहें
button-take-back = वापस लें
button-approve = आने दें
button-decline = मना करें
button-substitute = सीट लें
button-ask = { $name } की सीट

## The result

winners = 🏆 { $names } की जीत
ending-conceded = एक टीम ने हार मान ली।
ending-capped = लीग की समय सीमा पूरी हो गई, इसलिए जीत आगे चल रही टीम की हुई।
ending-abandoned = खिलाड़ियों ने मैच रद्द कर दिया।
ending-deserted = टेबल पर कोई नहीं बचा, इसलिए मैच ख़त्म हो गया।
ending-moderated = मॉडरेटर ने मैच ख़त्म कर दिया।
ending-cut-off = मैं सर्वर या खिलाड़ियों तक नहीं पहुँच पा रहा था, इसलिए मैच ख़त्म हुआ। किसी की रेटिंग नहीं बदलेगी।
rematch-waiting = रीमैच के लिए { $names } का इंतज़ार है।
rematch-begun = रीमैच शुरू हो गया।
table-closes = यह टेबल { $when } बंद हो जाएगी।
record-about = इस मैच की हर बाज़ी और हर चाल।
button-rematch = रीमैच
button-record = रिकॉर्ड

## Lists

tables-lobby = खुली टेबलें
tables-playing = खेल जारी
tables-none = यहाँ कोई टेबल खुली नहीं है। `/play` से खोलें।
tables-more = इनके अलावा { $n } और।
tables-seats = होस्ट { $host } · { $n }/{ $of } सीटें भरीं
tables-vacancy = एक सीट ख़ाली है: { $join }
hand-which = कौन-सी टेबल?

## Moderation

table-ended = { $title } बंद कर दी गई।
banned = **{ $name }** को इस सर्वर की टेबलों से बैन कर दिया गया। बैन `/moderate unban` से हटेगा।
unbanned = **{ $name }** को यहाँ फिर खेलने की छूट है।
