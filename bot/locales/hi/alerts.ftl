alert-turn = { $title }: आपकी बारी है।
alert-timed-turn = { $title }: आपकी बारी है। समय: { $time }।
alert-waiting = { $title }: खेल चल रहा है, और आपके पत्ते यहाँ हैं।
alert-away = { $title }: आपको ग़ैरहाज़िर माना गया है। इसे खोलें और “हाज़िर हूँ” दबाएँ।
alert-request = { $title }: { $name } ने सीट माँगी है। जवाब देने के लिए इसे खोलें।
alert-call = { $title }, { $round }: { $minutes } मिनट में चेक-इन करें, नहीं तो विरोधी टीम को वॉकओवर मिलेगा।
alert-window = { $title }, { $round }: आपका मुक़ाबला बाक़ी है। जब खेल सकें, चेक-इन करें।
