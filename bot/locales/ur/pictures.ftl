us = ہم
them = وہ
side-0 = نیلی
side-1 = نارنجی
side-2 = جامنی
side-3 = سفید
seat-number = سیٹ { $n }
list = { $first } اور { $last }
dealer-initial = ڈ
bite-initial = ب
last-trick-label =
    پچھلی
    سر
away = غیر حاضر
left = رخصت
suit-S = حکم
suit-H = پان
suit-D = اینٹ
suit-C = چڑیا
card = { $suit } { $rank ->
    [A] کا اِکّا
    [K] کا بادشاہ
    [Q] کی بیگم
    [J] کا غلام
   *[other] { $rank }
}
sheet-row = بازی { $n }: { $story }
sheet-won = جیت { $names } کی ہوئی۔
sheet-abandoned = میچ منسوخ ہوا۔
sheet-unfinished = میچ مکمل نہیں ہوا۔
your-turn = آپ کی باری
score = اسکور { $n }
says = { $name } نے کہا: { $text }

## After a large figure: about 6 letters at most

unit-tricks = { $n ->
    [one] سر
   *[other] سریں
}
unit-tens = { $n ->
    [one] دہلا
   *[other] دہلے
}
unit-points = { $n ->
    [one] پوائنٹ
   *[other] پوائنٹ
}

## Alt text

alt-hand = آپ کے پتے: { $cards }
alt-playable = یہ پتے چلے جا سکتے ہیں: { $cards }
alt-turn = { $name } کی باری ہے
alt-ring = { $name } کے پاس چال کے لیے { $n ->
    [one] 1 سیکنڈ ہے
   *[other] { $n } سیکنڈ ہیں
}
alt-trump = رنگ { $suit } ہے
alt-upcard = کھلا پتا: { $card }
alt-trick = یہ سر: { $plays }
alt-winning = اب تک یہ سر { $name } کی ہے
alt-partners = آپ کے ساتھ: { $names }
alt-score = اسکور: { $scores }
alt-dealer = پتے { $name } نے بانٹے
alt-last-trick = پچھلی سر { $name } نے بنائی: { $plays }

## Beside a seat or a score: about 14 letters at most

note-bid = بولی { $n }
note-passed = پاس
note-tricks = { $n ->
    [one] 1 سر
   *[other] { $n } سریں
}
note-tricks-of-bid = بولی { $bid }، سر { $n }
note-took-of-bid = بولی { $bid }، سر { $n }
note-tens = { $n ->
    [one] 1 دہلا
   *[other] { $n } دہلے
}
note-points = { $n } پوائنٹ
note-bites = ب×{ $n }
note-worth = ±{ $n }
note-from-cards = { $n } پتوں سے
note-from-runs = +{ $n } لڑیاں
note-from-bella = +{ $n } بیلا
note-from-last-trick = +{ $n } آخری سر
note-to-bite = −{ $n } بائٹ
note-to-pot = −{ $n } پاٹ میں
note-from-bite = +{ $n } بائٹ
note-from-pot = +{ $n } پاٹ
note-third-bite = −{ $n } تیسری بائٹ
note-no-tricks = −{ $n } بغیر سر

## In the bar under the table

note-target = ہدف { $n }
note-target-and-pot = ہدف { $n } · پاٹ { $pot }
note-contract = { $seat } کی بولی { $bid }
note-bids-needed = کل بولی { $total }، درکار { $needed }
note-bids-total = کل بولی { $total }، سریں { $tricks }
note-hand-of = { $of } میں سے بازی { $n }
note-deciding-hand = فیصلہ کن بازی
note-trump-unset = رنگ ابھی نہیں بنا
note-trump-by = { $seat } کا رنگ
note-rounds-to-win = جیت { $n } بازیوں پر
note-pile = بیچ میں { $n }
note-pile-with-tens = بیچ میں { $n ->
    [one] 1 سر
   *[other] { $n } سریں
}، { $tens ->
    [one] 1 دہلا
   *[other] { $tens } دہلے
}
note-first-round = پہلا دور: یہی سوٹ یا پاس
note-second-round = دوسرا دور: کوئی اور سوٹ
note-declarer = { $seat } کا رنگ

## Said during a hand

run-kind = { $kind ->
    [tierce] ٹیئرس
    [fifty] ففٹی
   *[deberc] ڈیبرٹس
}
note-trump-set = { $seat } کے پاس چلا ہوا سوٹ نہیں تھا، رنگ { $suit } ہو گیا
note-took-upcard = { $seat } کو کھلا پتا ملا: { $cards }
note-swapped = { $seat } نے ستّے کے بدلے { $cards } لیا
note-run-announced = { $seat } نے { run-kind } کا اعلان کیا
note-run-beaten = { $seat } کی { run-kind } نہیں گنی جائے گی
note-run-shown = { $seat } نے { run-kind } دکھائی: { $cards }
note-bella = { $seat } نے بیلا کا اعلان کیا

## On the score sheet

note-all-passed = دوبارہ بانٹ: چاروں نے پاس کیا
note-all-passed-twice = دوبارہ بانٹ: سب نے دو بار پاس کیا
note-four-sevens = دوبارہ بانٹ: چاروں ستّے { $seat } کے پاس تھے
note-bids-too-low = دوبارہ بانٹ: کل بولی { $total }، درکار { $needed }
note-bid-made = { $seat } کی { $bid } کی بولی پوری، { $took } سریں بنیں
note-bid-failed = { $seat } کی { $bid } کی بولی ٹوٹی، { $took ->
    [0] کوئی سر نہیں بنی
    [one] 1 سر بنی
   *[other] { $took } سریں بنیں
}
note-kaboot = کبوت! { $seat } کی بولی { $bid }، اور پوری { $took } سریں بنیں
note-bids-made = { $n ->
    [0] کسی کی بولی پوری نہیں ہوئی
    [4] چاروں بولیاں پوری ہوئیں
    [one] چار میں سے ایک بولی پوری ہوئی
   *[other] چار میں سے { $n } بولیاں پوری ہوئیں
}
note-exact-bids = { $n ->
    [0] کوئی بولی ٹھیک نہیں نکلی
    [one] ایک بولی ٹھیک نکلی
   *[other] { $n } بولیاں ٹھیک نکلیں
}
note-tied-bids = کل بولی 8: ڈیلر { $seat } کے { $n } کٹے
note-round-drawn = بازی برابر
note-all-tens = سارے دہلے ایک ہی ٹیم کے!
note-won-on-tens = { $n ->
    [one] 1 دہلے
   *[other] { $n } دہلوں
} کے ساتھ جیت
note-won-level-on-tens = دہلے برابر، { $n } سروں کے ساتھ جیت
note-won-on-tricks = { $n } سروں کے ساتھ جیت
note-won-on-last-trick = برابری، فیصلہ آخری سر پر
note-court-piece = کوٹ! ساری سریں ایک ہی ٹیم کی
note-gu-court = گون کوٹ! رنگ { $seat } کا، اور ایک بھی سر نہیں بنی
note-deal-made = { $seat } نے رنگ بتا کر بازی جیتی، { $other } کے مقابلے میں { $n }
note-bite = بائٹ! { $seat } نے رنگ بتا کر بازی ہاری، { $other } کے مقابلے میں { $n }
note-hanging = لٹکی بازی: رنگ { $seat } کا، اور { $n } پر برابری
note-pot-holds = پاٹ میں { $n }
note-deberc = ڈیبرٹس! { $seat } نے دکھائے: { $cards }
note-reached = { $seat } کی سر سے { $n } پورے ہوئے
