us = لنا
them = لهم
side-0 = أزرق
side-1 = برتقالي
side-2 = بنفسجي
side-3 = أبيض
seat-number = المقعد { $n }
list = { $first } و{ $last }
dealer-initial = م
bite-initial = ب
last-trick-label =
    آخر
    لمّة
away = غياب
left = مغادرة
suit-S = بستوني
suit-H = كُبّة
suit-D = ديناري
suit-C = سباتي
card = { $rank ->
    [A] آس
    [K] شايب
    [Q] بنت
    [J] شاب
   *[other] { $rank }
} { $suit }
sheet-row = الجولة { $n }: { $story }
sheet-won = الفوز من نصيب { $names }.
sheet-abandoned = أُلغيت.
sheet-unfinished = لم تكتمل.
your-turn = دورك
score = النقاط { $n }
says = { $name }: «{ $text }»

## After a large figure: about 6 letters at most

unit-tricks = { $n ->
    [one] لمّة
    [two] لمّة
    [few] لمّات
   *[other] لمّة
}
unit-tens = { $n ->
    [one] عشرة
    [two] عشرات
    [few] عشرات
   *[other] عشرات
}
unit-points = { $n ->
    [one] نقطة
    [two] نقطة
    [few] نقاط
   *[other] نقطة
}

## Alt text

alt-hand = ورقك: { $cards }
alt-playable = يمكنك لعب: { $cards }
alt-turn = دور { $name }
alt-ring = مهلة { $name }: { $n ->
    [one] ثانية واحدة
    [two] ثانيتان
    [few] { $n } ثوانٍ
    [many] { $n } ثانية
   *[other] { $n } ثانية
}
alt-trump = الطرنيب { $suit }
alt-upcard = المكشوفة: { $card }
alt-trick = هذه اللمّة: { $plays }
alt-winning = اللمّة حتى الآن من نصيب { $name }
alt-partners = معك في الفريق { $names }
alt-score = النقاط: { $scores }
alt-dealer = التوزيع عند { $name }
alt-last-trick = آخر لمّة من نصيب { $name }: { $plays }

## Beside a seat or a score: about 14 letters at most

note-bid = طلب { $n }
note-passed = باص
note-tricks = { $n ->
    [one] لمّة واحدة
    [two] لمّتان
    [few] { $n } لمّات
    [many] { $n } لمّة
   *[other] { $n } لمّة
}
note-tricks-of-bid = طلب { $bid }، أخذ { $n }
note-took-of-bid = طلب { $bid }، أخذ { $n }
note-tens = { $n ->
    [0] بلا عشرات
    [one] عشرة واحدة
    [two] عشرتان
    [few] { $n } عشرات
    [many] العشرات: { $n }
   *[other] العشرات: { $n }
}
note-points = { $n ->
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $n } نقاط
    [many] { $n } نقطة
   *[other] { $n } نقطة
}
note-bites = ب×{ $n }
note-worth = ±{ $n }
note-from-cards = { $n } من الورق
note-from-runs = +{ $n } سلاسل
note-from-bella = +{ $n } بيلا
note-from-last-trick = +{ $n } آخر لمّة
note-to-bite = −{ $n } بايت
note-to-pot = −{ $n } للصندوق
note-from-bite = +{ $n } بايت
note-from-pot = +{ $n } صندوق
note-third-bite = −{ $n } ثالث بايت
note-no-tricks = −{ $n } بلا لمّات

## In the bar under the table

note-target = الهدف { $n }
note-target-and-pot = الهدف { $n } · الصندوق { $pot }
note-contract = طلب { $seat }: { $bid }
note-bids-needed = مجموع الطلبات { $total }، ويلزم { $needed }
note-bids-total = الطلبات { $total }، واللمّات { $tricks }
note-hand-of = الجولة { $n } من { $of }
note-deciding-hand = جولة فاصلة
note-trump-unset = لا طرنيب بعد
note-trump-by = طرنيب { $seat }
note-rounds-to-win = الفوز { $n ->
    [one] بجولة واحدة
    [two] بجولتين
    [few] بـ{ $n } جولات
    [many] بـ{ $n } جولة
   *[other] بـ{ $n } جولة
}
note-pile = { $n } في الوسط
note-pile-with-tens = { $n } في الوسط، { $tens ->
    [0] بلا عشرات
    [one] عشرة واحدة
    [two] عشرتان
    [few] { $tens } عشرات
    [many] العشرات: { $tens }
   *[other] العشرات: { $tens }
}
note-first-round = اللفّة الأولى: هذا النوع أو باص
note-second-round = اللفّة الثانية: أي نوع آخر
note-declarer = طرنيب { $seat }

## Said during a hand

run-kind = { $kind ->
    [tierce] تيرس
    [fifty] خمسين
   *[deberc] ديبرتس
}
note-trump-set = لا ورق من النوع مع { $seat }، فصار الطرنيب { $suit }
note-took-upcard = المكشوفة { $cards } من نصيب { $seat }
note-swapped = { $seat }: تبديل السبعة وأخذ { $cards }
note-run-announced = إعلان من { $seat }: { run-kind }
note-run-beaten = سلسلة { run-kind } مع { $seat } لا تُحسب
note-run-shown = { run-kind } مع { $seat }: { $cards }
note-bella = إعلان من { $seat }: بيلا

## On the score sheet

note-all-passed = إعادة توزيع: باص من الأربعة
note-all-passed-twice = إعادة توزيع: باص من الجميع مرتين
note-four-sevens = إعادة توزيع: السبعات الأربع مع { $seat }
note-bids-too-low = إعادة توزيع: مجموع الطلبات { $total }، ويلزم { $needed }
note-bid-made = نجح طلب { $seat }: الطلب { $bid } واللمّات { $took }
note-bid-failed = فشل طلب { $seat }: الطلب { $bid } واللمّات { $took }
note-kaboot = كبّوت! طلب { $seat }: { $bid }، واللمّات { $took } كاملة
note-bids-made = { $n ->
    [0] لم ينجح أي طلب
    [4] نجحت الطلبات الأربعة
    [one] نجح طلب واحد من أربعة
    [two] نجح طلبان من أربعة
    [few] نجحت { $n } طلبات من أربعة
    [many] نجح { $n } من الطلبات
   *[other] نجح { $n } من الطلبات
}
note-exact-bids = { $n ->
    [0] لا طلب مضبوط
    [one] طلب واحد مضبوط
    [two] طلبان مضبوطان
    [few] { $n } طلبات مضبوطة
    [many] { $n } طلبًا مضبوطًا
   *[other] { $n } طلب مضبوط
}
note-tied-bids = مجموع الطلبات 8: خصم { $n } من { $seat } (الموزّع)
note-round-drawn = تعادل
note-all-tens = كل العشرات لفريق واحد!
note-won-on-tens = فوز { $n ->
    [one] بعشرة واحدة
    [two] بعشرتين
    [few] بـ{ $n } عشرات
    [many] بـ{ $n } من العشرات
   *[other] بـ{ $n } من العشرات
}
note-won-level-on-tens = تعادل في العشرات، وفوز { $n ->
    [one] بلمّة واحدة
    [two] بلمّتين
    [few] بـ{ $n } لمّات
    [many] بـ{ $n } لمّة
   *[other] بـ{ $n } لمّة
}
note-won-on-tricks = فوز { $n ->
    [one] بلمّة واحدة
    [two] بلمّتين
    [few] بـ{ $n } لمّات
    [many] بـ{ $n } لمّة
   *[other] بـ{ $n } لمّة
}
note-won-on-last-trick = تعادل حسمته آخر لمّة
note-court-piece = كورت بيس! كل اللمّات لفريق واحد
note-gu-court = غو كورت! الطرنيب من { $seat } ولا لمّة للفريق
note-deal-made = نجحت طرنبة { $seat }: { $n } مقابل { $other }
note-bite = بايت! فشلت طرنبة { $seat }: { $n } مقابل { $other }
note-hanging = معلّقة: انتهت طرنبة { $seat } بالتعادل على { $n }
note-pot-holds = في الصندوق { $n }
note-deberc = ديبرتس! مع { $seat }: { $cards }
note-reached = بلوغ { $n } بلمّة { $seat }
