button-hint = تلميح
hint = 💡 **{ $action }**. { $reason }
hint-used = 💡 استعانة بتلميح: { $name }.
action-bid = طلب { $n }
button-review = مراجعة
button-see = كشف كل الورق
button-worst-mistake = أكبر خطأ
button-next-mistake = الخطأ التالي
review-title = { $title }: مراجعة
review-accuracy = الدقة **{ $percent }%**: قراراتك السليمة { $sound } من { $n }.
review-where = الجولة { $hand }، { $trick ->
    [0] قبل اللعب
   *[other] اللمّة { $trick }
}
review-best-play = ⭐ أجمل لعبة لك في المباراة: **{ $played }**، وكثيرون كانوا سيختارون **{ $easier }**.
review-good-play = ⭐ اختيار موفّق: **{ $played }**، وكثيرون كانوا سيختارون **{ $easier }**.
review-agreed = ✓ اخترت **{ $played }**، والمدرّب يوافقك.
review-close = ✓ اخترت **{ $played }**. المدرّب يفضّل **{ $better }**، لكن الفرق بسيط.
review-better = ⚠️ اخترت **{ $played }**، وكان الأفضل **{ $better }**.
review-points = المكسب التقديري بالنقاط: { $n }
review-percent = الزيادة التقديرية في فرصتك بالجولة: { $n }%
review-pick = أجمل لعبة لك وأخطاؤك
review-about = التقييم مبني على ما كان ظاهرًا لك وقتها فقط.
refused-no-hints-here = لا تلميحات في المباريات المصنّفة ولا في الدوري.
refused-coach-busy = المدرّب مشغول الآن. يرجى المحاولة بعد ثوانٍ.
refused-no-coach = هذه النسخة من Baithak تعمل بلا مدرّب.
refused-nothing-to-review = لم يكن أمامك أي قرار في تلك المباراة.

odds = { $odds ->
    [2] شبه معدومة
    [10] واحد من عشرة
    [17] واحد من ستة
    [25] واحد من أربعة
    [33] واحد من ثلاثة
    [40] اثنان من خمسة
   *[50] خمسون بالمئة
    [60] ثلاثة من خمسة
    [67] اثنان من ثلاثة
    [75] ثلاثة من أربعة
    [83] خمسة من ستة
    [90] تسعة من عشرة
    [98] شبه مؤكدة
}
note-hint-with-figure = { $plan } { $figure }
note-hint-trick-odds = فرصة فريقك في هذه اللمّة { odds }.
note-hint-own-trick-odds = فرصتها في أخذ اللمّة { odds }.
note-hint-goal-odds = من هنا، فرصة { $goal ->
    [make] نجاح طلب فريقك
    [defeat] إسقاط طلبهم
    [own-bid] نجاح طلبك
    [exact] تحقيق طلبك بالضبط
    [stay-ahead] النجاة من البايت
    [bite] وقوع الخصم في البايت
   *[round] فوز فريقك بالجولة
} { odds }.

note-hint-forced = لا تترك لك القواعد خيارًا آخر.
note-hint-contract = بطرنيب { $suit } لمّاتكم نحو { $tricks }، وفرصة نجاح الطلب { odds }.
note-hint-defend = الدفاع أفضل. بطرنيب { $suit } لمّاتكم نحو { $tricks }، أما طلب { $n } ففرصته { odds }.
note-hint-last-pass = بعد هذا الباس يُعاد التوزيع. أما طلب { $n } ففرصته { odds }.
note-hint-lie-in-wait = فرصة طلب { $n } { odds }، لكن إسقاط طلب الخصم بورق كهذا أربح.
note-hint-partners-contract = الأفضل ترك الطلب لشريكك { $seat }. سيلزمك طلب { $n }، وفرصة نجاحه { odds }.
note-hint-own-bid = لمّاتك وحدك نحو { $tricks }، وفرصة نجاح الطلب { odds }.
note-hint-enough-to-win = نجاح هذا الطلب يكفي للفوز بالمباراة، فلا داعي للمخاطرة. وفرصته { odds }.
note-hint-throw-in = هكذا يبقى مجموع الطلبات أقل من { $n }، فيُعاد التوزيع.
note-hint-exact-bid = باللعب على هذا الطلب، فرصة تحقيقه بالضبط { odds }.
note-hint-exact-bid-together = لمّاتك مع شريكك نحو { $tricks }، وفرصة تحقيق طلبكما بالضبط { odds }.
note-hint-round-trump = بطرنيب { $suit } لمّات فريقك نحو { $tricks }، وفرصة الفوز بالجولة { odds }.
note-hint-take-trump = بطرنيب { $suit } نقاطك من الورق نحو { $n }، وفرصة النجاة من البايت { odds }.
note-hint-wait = الانتظار أفضل. أحسن طرنيب متاح هو ال{ $suit }، وبه فرصة النجاة من البايت { odds }.
note-hint-declare = لا تُحسب السلسلة إلا بإعلانها.
note-hint-swap = المكشوفة طرنيب أعلى من سبعتك.
note-hint-keep = الأفضل إبقاء السبعة: تبديلها يكسر سلسلتك.

note-hint-bella = الآن وقت الإعلان: للبيلا 20 نقطة، ولا تُحسب إلا بإعلانها.
note-hint-cash = وقت الأكل بها: لا يمكن أن يكون مع غيرك ورقة { $suit } أعلى منها.
note-hint-only-a-trump = هذه أعلى ورقة { $suit }: إما أن تأكل أو تكلّف الخصم ورقة طرنيب.
note-hint-draw-trumps = وقت سحب الطرنيب: { $n ->
    [one] بقيت منه ورقة واحدة لم تظهر
    [two] بقيت منه ورقتان لم تظهرا
    [few] بقيت منه { $n } أوراق لم تظهر
    [many] بقيت منه { $n } ورقة لم تظهر
   *[other] بقيت منه { $n } ورقة لم تظهر
}.
note-hint-draw-hidden-trumps = وقت سحب الطرنيب قبل أن يعرفوه: بقيت من ال{ $suit } { $n ->
    [one] ورقة واحدة لم تظهر
    [two] ورقتان لم تظهرا
    [few] { $n } أوراق لم تظهر
    [many] { $n } ورقة لم تظهر
   *[other] { $n } ورقة لم تظهر
}.
note-hint-collect = الهدف الكومة: لمّة ثانية على التوالي تجمع لك { $n ->
    [one] لمّة واحدة
    [two] اللمّتين
    [few] { $n } لمّات
    [many] { $n } لمّة
   *[other] { $n } لمّة
}.
note-hint-not-two-aces = أخذت اللمّة السابقة بآس. آس آخر لا يجمع الكومة، أما هذه الورقة فقد تجمعها.
note-hint-partner-may-trump = فرصة قطع لشريكك: لم يبقَ { $suit } مع { $seat }.
note-hint-force-out = الهدف إخراج { $cards }: بعدها لا شيء في النوع يغلب ورقتك { $kept }.
note-hint-make-void = بالتخلص من آخر ورقة { $suit } معك يمكنك القطع في المرة القادمة.
note-hint-cost-a-trump = لم يبقَ { $suit } مع { $seat }، فأخذ اللمّة يكلّف الخصم طرنيبًا.
note-hint-partners-suit = ردٌّ على نوع شريكك: سبق افتتاح ال{ $suit } من { $seat }.
note-hint-lead-low = الأفضل الافتتاح بورقة صغيرة، وإبقاء { $kept } لما بعد.
note-hint-give-up-the-lead = الأفضل تسليم اللعب بورقة لا حاجة لك بها.
note-hint-lose-the-lead = الهدف تسليم اللعب لغيرك: أي لمّة أخرى تكلّفك نقاطًا.
note-hint-least-harm = لا حاجة لك بلمّات أخرى، والأرجح أن هذه الورقة أقلّها جلبًا للّمّات.

note-hint-sets-trump = ليكن الطرنيب { $suit }: معك منه { $n }.
note-hint-must-trump = لا بد من لعب طرنيب، وهذا يغلب { $cards }.
note-hint-trump-for-partner = وقت القطع: ورقة شريكك لم تغلب { $cards }.
note-hint-trump-it = وقت القطع: ليس معك من النوع المطلوب، واللمّة حتى الآن للخصم بورقة { $cards }.
note-hint-takes-trick = اللمّة لك: لا خصم يقدر أن يغلب هذه الورقة.
note-hint-bank-points = نقاطها مضمونة الآن: لا خصم يقدر أن يغلب هذه الورقة.
note-hint-go-up = وقت الكبيرة: لا يمكن أن يكون مع غيرك ورقة { $suit } أعلى منها.
note-hint-cover = الأفضل التعلية على { $cards }: فلا يأخذ الخصم اللمّة إلا بصرف ورقة أقوى.
note-hint-must-overtake = كل ما يمكنك لعبه يعلو على ورقة شريكك { $seat }.
note-hint-own-bid-first = طلبك أولى بهذه اللمّة: ما زال ينقصه { $n }.
note-hint-make-sure = الأفضل التعلية على شريكك { $seat }: قد يغلب أحد الخصوم { $cards }.
note-hint-take-the-lead = الأفضل التعلية على شريكك { $seat }، ليكون الافتتاح التالي لك.
note-hint-feed-partner = وقت رمي النقاط: اللمّة حتى الآن لشريكك { $seat }.
note-hint-partner-needs-it = الأفضل تركها: طلب شريكك { $seat } ما زال ينقصه { $n }.
note-hint-partner-ahead = الأفضل تركها: اللمّة حتى الآن لشريكك { $seat }.
note-hint-no-more-tricks = الأفضل عدم أخذها: أي لمّة أخرى تكلّفك نقاطًا.
note-hint-partner-to-come = الأفضل إبقاء { $kept } لما بعد: دور شريكك { $seat } لم يأتِ بعد.
note-hint-hold-back = الأفضل تفويت هذه اللمّة، وإبقاء { $kept } للمّة لاحقة.
note-hint-shed = لا يمكنك التغلب على { $cards }، فالأفضل التخلص من ورقة قد تأخذ لمّة زائدة.
note-hint-cannot-beat = لا يمكنك التغلب على { $cards }، فالأفضل رمي أقل أوراقك نفعًا.

note-hint-high-enough = هذه الورقة تكفي، وتُبقي { $kept } لما بعد.
note-hint-harder-to-beat = الأفضل ورقة أعلى: فالتعلية على { $cards } سهلة.
note-hint-worth-keeping = { $kept } أنفع لك لاحقًا من هذه الورقة.
note-hint-safer-to-keep = إبقاء { $kept } في يدك أسلم.
note-hint-odds-otherwise = وبعد الورقة التي اخترتها: { odds }.
