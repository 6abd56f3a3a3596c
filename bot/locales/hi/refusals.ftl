refused-server-only = यह सिर्फ़ सर्वर में चलता है।
refused-error = हमारी तरफ़ से कुछ गड़बड़ हो गई। फिर कोशिश करें।
refused-not-a-member = यह व्यक्ति अब इस सर्वर का सदस्य नहीं है।
refused-bad-argument = आपकी चुनी हुई एक चीज़ मेरे काम नहीं आई। उसे सूची से फिर चुनें।
refused-command-changed = यह कमांड बदल गई है। Discord बंद करके फिर खोलें, और दोबारा कोशिश करें।
refused-uploads = Discord मुझे यहाँ फ़ाइलें नहीं भेजने दे रहा। मेरे DM में या किसी और चैनल में फिर माँगें।
refused-restarting = बॉट रीस्टार्ट हो रहा है। कुछ खोया नहीं है, और सारे टाइमर रुके हैं: ज़रा देर में फिर कोशिश करें।
refused-too-fast = ज़रा धीरे। कृपया { $n } सेकंड बाद फिर कोशिश करें।
refused-unknown-button = यह बटन अब काम नहीं करता। `/hand` से अपनी स्क्रीन वापस लाएँ।
refused-stale = खेल आगे बढ़ चुका है, इसलिए उस टैप से कुछ नहीं बदला।
refused-table-closed = वह टेबल बंद हो चुकी है।
refused-lobby-closed = वह लॉबी बंद हो चुकी है। `/play` से नई खोलें।
refused-already-started = वह मैच शुरू हो चुका है।
refused-not-playing = वह मैच अभी नहीं चल रहा।
refused-still-playing = रिकॉर्ड में सारे पत्ते दिखते हैं, इसलिए वह मैच ख़त्म होने पर ही मिलेगा।
refused-no-rematch = इस टेबल पर रीमैच नहीं हो सकता।
refused-other-sequel = किसी ने अभी-अभी कोई और अगला मैच तय कर दिया है। `/hand` से देखें।
refused-too-late-to-undo = अब यह चाल वापस नहीं हो सकती।
refused-no-undo-here = रेटेड या लीग मैच में चाल वापस नहीं होती।

refused-not-seated = इस टेबल पर आपकी सीट नहीं है।
refused-not-host = यह सिर्फ़ होस्ट कर सकते हैं।
refused-not-your-turn = अभी आपकी बारी नहीं है।
refused-not-your-vote = यह फ़ैसला दूसरी टीम का है।
refused-not-manager = इसके लिए Manage Server परमिशन चाहिए।
refused-not-moderator = इसके लिए Manage Messages परमिशन चाहिए।
refused-paused = टेबल पर ब्रेक चल रहा है।
refused-illegal = अभी ऐसा नहीं कर सकते।
refused-duty-hold = वह पत्ता आपके पास नहीं है।
refused-duty-follow = जिस रंग की चाल है, वही चलना होगा।
refused-duty-trump = आपके पास चाल का रंग नहीं है, इसलिए तुरुप से काटना होगा।
refused-duty-beat = इस हाथ के सबसे बड़े पत्ते से बड़ा पत्ता चलना होगा।
refused-cannot-concede = दो से ज़्यादा टीमें हों तो एक टीम सबका मैच ख़त्म नहीं कर सकती। चाहें तो टेबल छोड़ दें।
refused-no-pauses-left = एक मैच में { $n } बार ही ब्रेक ले सकते हैं।

refused-already-seated = इस टेबल पर आपकी सीट पहले से है।
refused-seat-taken = उस सीट पर कोई और है।
refused-seat-kept = वह सीट किसी के लिए रोकी गई है।
refused-not-invited = वह न्योता आपके लिए नहीं है, या उसका जवाब दिया जा चुका है।
refused-invitee-here = वे पहले से इस टेबल पर हैं।
refused-invitee-asked = उन्हें इस टेबल का न्योता पहले ही भेजा जा चुका है।
refused-invitee-unavailable = उन्हें न्योता नहीं भेजा जा सकता।
refused-invitee-cannot-see = उन्हें वह चैनल नहीं दिखता जहाँ यह टेबल खुली थी, या वह कोई बॉट है।
refused-invite-in-server = न्योता सर्वर से भेजें: लॉबी में या टेबल के रूम में।
refused-partner-online-only = साथी को न्योता सिर्फ़ सर्वर की ऑनलाइन टेबल पर भेजा जा सकता है।
refused-nobody-to-call = इस खेल का बुलावा माँगने वाला कोई भी अभी ख़ाली नहीं है। सदस्य `/call-me` से बुलावा माँग सकते हैं।
refused-called-lately = खिलाड़ियों को अभी-अभी बुलाया गया है। { $n } मिनट बाद फिर कोशिश करें।
refused-already-waiting = आप पहले से इस टेबल की लाइन में हैं।
refused-queue-full = उस टेबल की लाइन भर चुकी है: उसमें { $n } की ही जगह है।
refused-full = वह टेबल भर चुकी है।
refused-locked = होस्ट ने वह टेबल लॉक कर दी है।
refused-kicked = होस्ट ने आपको उस टेबल से हटा दिया है।
refused-banned = उस सर्वर की टेबलों पर आपको बैन किया गया है।
refused-too-many-seated = { $n } से ज़्यादा लोग बैठे हैं। पहले किसी को उठना होगा।
refused-too-many-tables = आप पहले से { $n } { $n ->
    [one] टेबल
   *[other] टेबलों
} पर हैं। पहले कोई मैच पूरा करें या छोड़ें: लिस्ट `/hand` में है।
refused-server-full = इस सर्वर में { $n } { $n ->
    [one] टेबल खुली है
   *[other] टेबलें खुली हैं
}, और यही लिमिट है। `/tables` में से किसी से जुड़ें, या कोई बंद होने पर फिर कोशिश करें।
refused-bot-full = माफ़ कीजिए, मेरी सारी टेबलें अभी भरी हैं। कुछ मिनट बाद फिर कोशिश करें।
refused-server-not-allowed = माफ़ कीजिए, Baithak की यह कॉपी दूसरे सर्वरों के लिए है।
refused-too-many-names = { $n ->
    [0] कोई सीट ख़ाली नहीं है।
    [one] आपके फ़ोन पर सिर्फ़ { $n } और खिलाड़ी की जगह है।
   *[other] आपके फ़ोन पर सिर्फ़ { $n } और खिलाड़ियों की जगह है।
}
refused-name-too-long = नाम में ज़्यादा से ज़्यादा { $limit } अक्षर हो सकते हैं। नामों के बीच कॉमा लगाएँ।
refused-no-vacancy = वह मैच शुरू हो चुका है, और कोई सीट ख़ाली नहीं है।
refused-nobody-to-approve = उस टेबल पर सब ग़ैरहाज़िर हैं, इसलिए आपको मंज़ूरी देने वाला कोई नहीं है।
refused-seen-cards = इस बाज़ी में आपने दूसरी सीट के पत्ते देख लिए हैं। अगली बाज़ी बँटने के बाद फिर पूछें।
refused-not-this-hand = इस बाज़ी में नए खिलाड़ी को सीट नहीं दी जा सकती। अगली बाज़ी बँटने के बाद फिर पूछें।
refused-declined = होस्ट ने मना कर दिया। अगली बाज़ी बँटने के बाद फिर पूछें।
refused-request-pending = होस्ट को पहले किसी और को जवाब देना है।
refused-no-such-code = इस कोड की कोई टेबल नहीं है। टेबल बंद होते ही उसका कोड भी ख़त्म हो जाता है।
refused-guessing = बहुत बार ग़लत कोड डाला गया। { $minutes } मिनट बाद फिर कोशिश करें।
refused-no-tables = आप किसी टेबल पर नहीं हैं। `/play` से टेबल खोलें।

refused-no-such-value = { $option } के लिए इनमें से चुनें: { $values }।
refused-no-such-favourite = उस खेल के लिए **{ $name }** नाम का आपका कोई फ़ेवरेट नहीं है। लिस्ट `/favourites` में है।
refused-needs-name = 1 से { $limit } अक्षरों का नाम दें।
refused-too-many-favourites = { $n } से ज़्यादा फ़ेवरेट नहीं रख सकते। `/favourites` से कोई एक हटाएँ।

refused-dms-closed = यह टेबल DM में खेली जाती है, और मेरा DM आप तक नहीं पहुँच रहा। इस सर्वर की Privacy Settings में DM चालू करें, फिर कोशिश करें।
refused-dms-failing = यह टेबल DM में खेली जाती है, और Discord अभी DM नहीं पहुँचा रहा। एक मिनट बाद फिर कोशिश करें।
refused-needs-server = ऑनलाइन टेबल किसी सर्वर में ही खुलती है। यहाँ कंप्यूटर से खेलें, एक ही फ़ोन पर खेलें, या कोड के साथ `/join` चलाएँ।
refused-not-in-server = मैं उस सर्वर में नहीं हूँ, इसलिए वहाँ रूम नहीं बन सकता।
refused-server-unavailable = Discord को इस सर्वर में दिक़्क़त हो रही है। कुछ मिनट बाद फिर कोशिश करें।
refused-permissions = यहाँ मेरे पास { $n ->
    [one] यह परमिशन नहीं है
   *[other] ये परमिशन नहीं हैं
}: **{ $names }**। सर्वर के एडमिन { $n ->
    [one] इसे
   *[other] इन्हें
} मेरे रोल में जोड़ सकते हैं।
permission-read-messages = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-attach-files = Attach Files
permission-read-message-history = Read Message History
permission-manage-channels = Manage Channels
permission-manage-roles = Manage Roles

refused-no-such-table = लिस्ट से इस सर्वर की कोई टेबल चुनें, या यह कमांड उसके रूम में चलाएँ।
refused-ban-whom = `member` या `guest` में से कोई एक दें।
refused-pick-from-list = टाइप करते वक़्त जो लिस्ट आती है, उसी में से नाम चुनें।
