command-settings = आपकी भाषा, और आपके पत्ते कैसे दिखें और कैसे चलें
button-settings = सेटिंग
settings-title = आपकी सेटिंग
settings-about = ✓ यानी चालू, ✗ यानी बंद। बदलाव आपकी हर टेबल पर तुरंत लागू होते हैं।
prefer-language = भाषा
language-automatic = Discord वाली
language-chosen = मैं आपसे हिंदी में बात करूँगा। इसे `/settings` से बदल सकते हैं।
prefer-order = पत्तों का क्रम
order-high-first = बड़े से छोटा
order-low-first = छोटे से बड़ा
order-trumps-first = पहले तुरुप

prefer-four_colours = 4 कलर की गड्डी
prefer-text_only = सिर्फ़ टेक्स्ट, तस्वीर नहीं
prefer-in_room = पत्ते रूम में, DM में नहीं
prefer-turn_pings = हर बारी पर नोटिफ़िकेशन
prefer-confirm_cards = हर पत्ता कन्फ़र्म करें
prefer-forced_cards = इकलौती चाल अपने आप चले
prefer-no_reminders = मुझे बारी याद न दिलाएँ
prefer-no_invitations = मुझे न्योते न भेजे जाएँ
prefer-mute_talk = रिएक्शन न दिखाएँ

command-setup = Baithak की परमिशन जाँचें, और उसे इस सर्वर के लिए सेट करें
command-setup-organisers = इस रोल वाले मेंबर लीग बना और चला सकते हैं
command-setup-category = टेबलों के रूम कहाँ बनें
command-setup-language = लॉबी, रूम और लीग की भाषा
command-setup-room_minutes = मैच के बाद रूम कितनी देर रहे
command-setup-reset = पहले सब कुछ डिफ़ॉल्ट पर लौटाएँ
setup-title = इस सर्वर में Baithak
setup-permitted = ✓ यहाँ मेरे पास हर ज़रूरी परमिशन है।
setup-missing = ✗ मेरे पास **{ $names }** की परमिशन नहीं है। इसे मेरे रोल में जोड़ें, और इस चैनल और रूम वाली कैटेगरी में भी जाँच लें।
setup-language = **भाषा:** { $language }
setup-organisers = **लीग के आयोजक:** { $role }
setup-managers = जिनके पास Manage Server परमिशन है
setup-category = **रूम कहाँ बनेंगे:** { $category }
setup-own-category = मेरी अपनी कैटेगरी में
setup-rooms = **रूम कब तक रहेंगे:** मैच के बाद { $n } मिनट
setup-about = कुछ बदलना हो तो उस ऑप्शन के साथ `/setup` फिर चलाएँ।
greeting =
    ## Baithak हाज़िर है
    तरनीब, 400, दहला पकड़, कोट पीस, डेबर्ट्स, क्लाबर और क्लाबोर।
    `/play` से टेबल खोलें, दोस्तों या कंप्यूटर के साथ।
    `/rules` से हर खेल सीखें, और `/help` में देखें कि क्या कहाँ है।
    `/settings` में अपनी भाषा चुनें: English, العربية, हिन्दी, اردو, Русский, Українська।
    -# एडमिन: `/setup` से मेरी परमिशन जाँचें, और इस सर्वर की भाषा और लीग के आयोजक तय करें।
