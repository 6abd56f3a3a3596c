command-settings = لغتك، وطريقة عرض ورقك ولعبه
button-settings = الإعدادات
settings-title = إعداداتك
settings-about = ✓ مفعّل و✗ معطّل. يسري التغيير فورًا على كل طاولاتك.
prefer-language = اللغة
language-automatic = مثل Discord
language-chosen = سأكلّمك بالعربية. يمكن تغيير ذلك من `/settings`.
prefer-order = ترتيب الورق
order-high-first = من الكبير إلى الصغير
order-low-first = من الصغير إلى الكبير
order-trumps-first = الطرنيب أولًا

## Switches: about 26 letters at most

prefer-four_colours = ورق بأربعة ألوان
prefer-text_only = نص فقط، بلا صور
prefer-in_room = ورقي في الغرفة لا الخاص
prefer-turn_pings = تنبيهي عند كل دور
prefer-confirm_cards = تأكيد كل ورقة
prefer-forced_cards = لعب الورقة الإجبارية عني
prefer-no_reminders = بلا تذكير بدوري
prefer-no_invitations = منع الدعوات
prefer-mute_talk = كتم التعليقات

## A server

command-setup = فحص صلاحيات Baithak وضبطه لهذا السيرفر
command-setup-organisers = أصحاب هذه الرتبة يمكنهم إنشاء الدوريات وإدارتها
command-setup-category = أين تُنشأ غرف الطاولات
command-setup-language = لغة الصالات والغرف والدوريات
command-setup-room_minutes = مدة بقاء الغرفة بعد مباراتها
command-setup-reset = الرجوع أولًا إلى الإعدادات الافتراضية
setup-title = Baithak في هذا السيرفر
setup-permitted = ✓ لديّ كل الصلاحيات التي أحتاجها هنا.
setup-missing = ✗ ينقصني **{ $names }**. يرجى إضافة ذلك إلى رتبتي، والتحقق من هذه القناة ومن فئة الغرف.
setup-language = **اللغة:** { $language }
setup-organisers = **منظّمو الدوريات:** { $role }
setup-managers = أصحاب صلاحية Manage Server
setup-category = **مكان الغرف:** { $category }
setup-own-category = فئة خاصة بي
setup-rooms = **بقاء الغرف:** { $n ->
    [one] دقيقة واحدة
    [two] دقيقتان
    [few] { $n } دقائق
    [many] { $n } دقيقة
   *[other] { $n } دقيقة
} بعد المباراة
setup-about = لتغيير أي منها: `/setup` مرة أخرى مع الخيار المطلوب.
greeting =
    ## وصل Baithak
    طرنيب، 400، دهلا باكاد، كورت بيس، ديبرتس، كلابر، كلابور.
    `/play` يفتح طاولة، مع الأصدقاء أو الكمبيوتر.
    `/rules` يشرح كل لعبة، و`/help` يدلّك على الباقي.
    `/settings` لاختيار لغتك: English، العربية، हिन्दी، اردو، Русский، Українська.
    -# للإدارة: `/setup` يفحص صلاحياتي، ويحدد لغة السيرفر ومنظّمي الدوريات.
