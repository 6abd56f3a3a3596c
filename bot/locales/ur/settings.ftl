command-settings = آپ کی زبان، اور پتے دکھانے اور چلنے کا طریقہ
button-settings = سیٹنگز
settings-title = آپ کی سیٹنگز
settings-about = ✓ یعنی آن، ✗ یعنی آف۔ یہ آپ کی سب میزوں پر فوراً لاگو ہوتی ہیں۔
prefer-language = زبان
language-automatic = Discord والی
language-chosen = میں آپ سے اردو میں بات کروں گا۔ اسے `/settings` سے بدل سکتے ہیں۔
prefer-order = ترتیب
order-high-first = بڑے سے چھوٹا
order-low-first = چھوٹے سے بڑا
order-trumps-first = پہلے رنگ

## Switches: about 26 letters at most

prefer-four_colours = چار رنگی تاش
prefer-text_only = صرف تحریر، تصویریں نہیں
prefer-in_room = پتے DM کے بجائے کمرے میں
prefer-turn_pings = ہر باری پر اطلاع
prefer-confirm_cards = ہر پتے کی تصدیق
prefer-forced_cards = لازمی پتا خود چل جائے
prefer-no_reminders = مجھے باری یاد نہ دلائیں
prefer-no_invitations = مجھے دعوت نہ بھیجی جائے
prefer-mute_talk = ری ایکشن نہ دکھائیں

## A server

command-setup = بیٹھک کی اجازتیں جانچیں، اور اسے اس سرور کے لیے سیٹ کریں
command-setup-organisers = اس رول والے ممبر لیگ بنا اور چلا سکتے ہیں
command-setup-category = میزوں کے کمرے کہاں بنیں
command-setup-language = لابیوں، کمروں اور لیگوں کی زبان
command-setup-room_minutes = میچ کے بعد کمرہ کتنی دیر رہے
command-setup-reset = پہلے اصل سیٹنگز بحال کریں
setup-title = اس سرور میں بیٹھک
setup-permitted = ✓ یہاں میرے پاس سب ضروری اجازتیں ہیں۔
setup-missing = ✗ میرے پاس **{ $names }** کی اجازت نہیں۔ اسے میرے رول میں شامل کریں، اور یہ چینل اور کمروں کی کیٹیگری بھی دیکھ لیں۔
setup-language = **زبان:** { $language }
setup-organisers = **لیگ کے منتظم:** { $role }
setup-managers = جن کے پاس Manage Server کی اجازت ہے
setup-category = **کمروں کی جگہ:** { $category }
setup-own-category = میری اپنی کیٹیگری
setup-rooms = **کمرے رہیں گے:** میچ کے بعد { $n } منٹ
setup-about = کچھ بدلنا ہو تو اس آپشن کے ساتھ `/setup` دوبارہ چلائیں۔
greeting =
    ## بیٹھک حاضر ہے
    طرنیب، 400، دہلا پکڑ، رنگ، ڈیبرٹس، کلابر اور کلابور۔
    `/play` سے میز کھولیں، دوستوں یا کمپیوٹر کے ساتھ۔
    `/rules` سے ہر کھیل سیکھیں، اور `/help` سے باقی طریقہ۔
    `/settings` میں اپنی زبان چنیں: English، العربية، हिन्दी، اردو، Русский، Українська۔
    -# ایڈمن: `/setup` سے میری اجازتیں جانچیں، اور سرور کی زبان اور لیگ کے منتظم مقرر کریں۔
