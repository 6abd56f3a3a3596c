button-hint = مشورہ
hint = 💡 **{ $action }**۔ { $reason }
hint-used = 💡 { $name } نے مشورہ لیا۔
action-bid = بولی { $n }
button-review = جائزہ
button-see = سب کے پتے دیکھیں
button-worst-mistake = سب سے بڑی غلطی
button-next-mistake = اگلی غلطی
review-title = { $title }: جائزہ
review-accuracy = درستی **{ $percent }%**: آپ کے { $n } میں سے { $sound } فیصلوں میں کوئی غلطی نہیں۔
review-where = بازی { $hand }، { $trick ->
    [0] کھیل سے پہلے
   *[other] سر { $trick }
}
review-best-play = ⭐ میچ میں آپ کی بہترین چال: **{ $played }**، جہاں بہت سے لوگ **{ $easier }** چنتے۔
review-good-play = ⭐ خوب چنا: **{ $played }**، جہاں بہت سے لوگ **{ $easier }** چنتے۔
review-agreed = ✓ آپ نے **{ $played }** چنا، اور کوچ کی بھی یہی رائے ہے۔
review-close = ✓ آپ نے **{ $played }** چنا۔ کوچ کی پسند **{ $better }** ہے، مگر فرق انیس بیس کا ہے۔
review-better = ⚠️ آپ نے **{ $played }** چنا، جبکہ **{ $better }** بہتر تھا۔
review-points = اندازاً فائدہ، پوائنٹس میں: { $n }
review-percent = بازی جیتنے کے امکان میں اندازاً اضافہ: { $n }%
review-pick = آپ کی بہترین چال اور غلطیاں
review-about = جائزہ صرف اس پر ہے جو اُس وقت آپ کے سامنے تھا۔
refused-no-hints-here = ریٹنگ والے یا لیگ کے میچ میں مشورہ نہیں ملتا۔
refused-coach-busy = کوچ ابھی مصروف ہے۔ چند سیکنڈ بعد دوبارہ کوشش کریں۔
refused-no-coach = بیٹھک کی اس کاپی میں کوچ نہیں ہے۔
refused-nothing-to-review = اس میچ میں آپ کو کوئی فیصلہ نہیں کرنا پڑا۔

odds = { $odds ->
    [2] نہ ہونے کے برابر
    [10] دس میں سے ایک
    [17] چھ میں سے ایک
    [25] چار میں سے ایک
    [33] تین میں سے ایک
    [40] پانچ میں سے دو
   *[50] پچاس فیصد
    [60] پانچ میں سے تین
    [67] تین میں سے دو
    [75] چار میں سے تین
    [83] چھ میں سے پانچ
    [90] دس میں سے نو
    [98] تقریباً سو فیصد
}
note-hint-with-figure = { $plan } { $figure }
note-hint-trick-odds = یہ سر آپ کی ٹیم کو ملنے کا امکان { odds } ہے۔
note-hint-own-trick-odds = اس سے سر بننے کا امکان { odds } ہے۔
note-hint-goal-odds = یہاں سے { $goal ->
    [make] آپ کی ٹیم کی بولی پوری ہونے
    [defeat] ان کی بولی توڑنے
    [own-bid] آپ کی اپنی بولی پوری ہونے
    [exact] ٹھیک بولی جتنی سریں بننے
    [stay-ahead] بائٹ سے بچنے
    [bite] مخالفوں کی بائٹ ہونے
   *[round] آپ کی ٹیم کے بازی جیتنے
} کا امکان { odds } ہے۔

note-hint-forced = اصولوں کے مطابق آپ کے پاس اور کوئی چارہ نہیں۔
note-hint-contract = رنگ { $suit } ہو تو تقریباً { $tricks } سریں بنیں گی، اور بولی پوری ہونے کا امکان { odds } ہے۔
note-hint-defend = دفاع کرنا بہتر ہے۔ رنگ { $suit } ہو تو آپ کی تقریباً { $tricks } سریں بنیں گی، اور { $n } کی بولی پوری ہونے کا امکان { odds } ہے۔
note-hint-last-pass = پاس کرنے پر پتے دوبارہ بٹیں گے۔ { $n } کی بولی پوری ہونے کا امکان { odds } ہے۔
note-hint-lie-in-wait = { $n } کی بولی پوری ہونے کا امکان { odds } ہے، مگر ایسے پتوں سے ان کی بولی توڑنے میں زیادہ فائدہ ہے۔
note-hint-partners-contract = بولی اپنے ساتھی { $seat } کے پاس رہنے دیں۔ آپ کو { $n } کی بولی لگانی پڑے گی، جس کے پورا ہونے کا امکان { odds } ہے۔
note-hint-own-bid = آپ کی اپنی سروں کا اندازہ { $tricks } ہے، اور بولی پوری ہونے کا امکان { odds } ہے۔
note-hint-enough-to-win = یہ بولی پوری ہوئی تو میچ آپ کا، اس لیے مزید خطرہ نہ لیں۔ پوری ہونے کا امکان { odds } ہے۔
note-hint-throw-in = یوں کل بولی { $n } سے کم رہے گی، اور پتے دوبارہ بٹیں گے۔
note-hint-exact-bid = اسی بولی کے حساب سے کھیلیں تو ٹھیک اتنی سریں بننے کا امکان { odds } ہے۔
note-hint-exact-bid-together = آپ کی اور ساتھی کی کل سروں کا اندازہ { $tricks } ہے، اور ٹھیک بولی جتنی بننے کا امکان { odds } ہے۔
note-hint-round-trump = رنگ { $suit } ہو تو آپ کی ٹیم کی تقریباً { $tricks } سریں بنیں گی، اور بازی جیتنے کا امکان { odds } ہے۔
note-hint-take-trump = رنگ { $suit } ہو تو آپ کو پتوں سے تقریباً { $n } پوائنٹ ملیں گے، اور بائٹ سے بچنے کا امکان { odds } ہے۔
note-hint-wait = رکنا بہتر ہے۔ ابھی بہترین رنگ { $suit } بنتا ہے، اور اس میں بائٹ سے بچنے کا امکان { odds } ہے۔
note-hint-declare = لڑی اعلان کرنے پر ہی گنی جاتی ہے۔
note-hint-swap = کھلا پتا آپ کے ستّے سے بڑا رنگ ہے۔
note-hint-keep = ستّا رہنے دیں: بدلنے سے آپ کی لڑی ٹوٹ جائے گی۔

note-hint-bella = ابھی اعلان کر دیں: بیلا کے 20 پوائنٹ ہیں، مگر اعلان کرنے پر ہی ملتے ہیں۔
note-hint-cash = سر بنا لیں: { $suit } کا اس سے بڑا پتا کسی کے پاس نہیں ہو سکتا۔
note-hint-only-a-trump = یہ { $suit } کا سب سے بڑا پتا ہے: یا تو سر بنے گی، یا ان کا ایک رنگ خرچ ہوگا۔
note-hint-draw-trumps = رنگ نکلوائیں: ابھی اس { $n ->
    [one] کا ایک پتا نکلنا باقی ہے
   *[other] کے { $n } پتے نکلنے باقی ہیں
}۔
note-hint-draw-hidden-trumps = کسی کو خبر ہونے سے پہلے رنگ نکلوا لیں: { $suit } { $n ->
    [one] کا ایک پتا نکلنا باقی ہے
   *[other] کے { $n } پتے نکلنے باقی ہیں
}۔
note-hint-collect = ڈھیر کے لیے کھیلیں: لگاتار دوسری سر بنی تو پوری { $n } سریں آپ کی۔
note-hint-not-two-aces = پچھلی سر آپ نے اِکّے سے جیتی تھی۔ دوسرے اِکّے سے ڈھیر نہیں اٹھے گا، مگر اس پتے سے اٹھ سکتا ہے۔
note-hint-partner-may-trump = یہ چلیں تاکہ ساتھی کو کاٹنے کا موقع ملے: { $seat } کے پاس { $suit } کا کوئی پتا نہیں بچا۔
note-hint-force-out = { $cards } نکلوا دیں: پھر اس سوٹ میں آپ کے { $kept } سے بڑا کوئی پتا نہیں بچے گا۔
note-hint-make-void = { $suit } کا اپنا آخری پتا نکال دیں، تاکہ اگلی بار کاٹ سکیں۔
note-hint-cost-a-trump = { $seat } کے پاس { $suit } کا کوئی پتا نہیں بچا: سر بنانے کے لیے انہیں رنگ خرچ کرنے دیں۔
note-hint-partners-suit = ساتھی کا سوٹ واپس چلیں: { $seat } نے { $suit } کی چال چلی تھی۔
note-hint-lead-low = چھوٹا پتا چلیں، اور { $kept } بعد کے لیے بچا لیں۔
note-hint-give-up-the-lead = ایسا پتا چل کر چال جانے دیں جس کی کمی محسوس نہ ہو۔
note-hint-lose-the-lead = کوشش کریں کہ چال کسی اور کے پاس جائے: ایک اور سر بنی تو آپ کے پوائنٹ کٹیں گے۔
note-hint-least-harm = آپ کو مزید سریں نہیں چاہییں، اور امید ہے اس پتے سے فالتو سریں سب سے کم بنیں گی۔

note-hint-sets-trump = { $suit } کو رنگ بنائیں: آپ کے پاس اس { $n ->
    [one] کا ایک پتا ہے
   *[other] کے { $n } پتے ہیں
}۔
note-hint-must-trump = رنگ ہی ڈالنا پڑے گا، اور یہ والا { $cards } پر بھاری ہے۔
note-hint-trump-for-partner = کاٹ دیں: ساتھی کا پتا { $cards } پر بھاری نہیں پڑا۔
note-hint-trump-it = کاٹ دیں: چلا ہوا سوٹ آپ کے پاس نہیں، اور ابھی مخالف کا { $cards } بھاری ہے۔
note-hint-takes-trick = سر لے لیں: کسی مخالف کا پتا اس پر بھاری نہیں پڑ سکتا۔
note-hint-bank-points = اس کے پوائنٹ پکے کر لیں: کسی مخالف کا پتا اس پر بھاری نہیں پڑ سکتا۔
note-hint-go-up = بڑا پتا ڈالیں: { $suit } کا اس سے بڑا پتا کسی کے پاس نہیں ہو سکتا۔
note-hint-cover = { $cards } سے بڑا ڈالیں: پھر سر بنانے کے لیے مخالف کو اور بڑا پتا خرچ کرنا پڑے گا۔
note-hint-must-overtake = آپ کے چلنے کے قابل ہر پتا ساتھی { $seat } کے پتے پر بھاری ہے۔
note-hint-own-bid-first = یہ سر خود لیں: آپ کی اپنی بولی میں ابھی { $n } کی کمی ہے۔
note-hint-make-sure = ساتھی { $seat } کے اوپر ڈالیں: کسی مخالف کا پتا اب بھی { $cards } پر بھاری پڑ سکتا ہے۔
note-hint-take-the-lead = ساتھی { $seat } کے اوپر ڈالیں، تاکہ اگلی چال آپ کی ہو۔
note-hint-feed-partner = اس پر پوائنٹ ڈال دیں: سر اب تک آپ کے ساتھی { $seat } کی ہے۔
note-hint-partner-needs-it = یہ سر ساتھی { $seat } کے لیے چھوڑ دیں: ان کی بولی میں ابھی { $n } کی کمی ہے۔
note-hint-partner-ahead = چھوڑ دیں: سر اب تک آپ کے ساتھی { $seat } کی ہے۔
note-hint-no-more-tricks = نیچے ہی رہیں: ایک اور سر بنی تو آپ کے پوائنٹ کٹیں گے۔
note-hint-partner-to-come = { $kept } بعد کے لیے بچا لیں: آپ کے ساتھی { $seat } کی باری ابھی باقی ہے۔
note-hint-hold-back = یہ سر جانے دیں، اور { $kept } بعد کی کسی سر کے لیے بچا لیں۔
note-hint-shed = آپ { $cards } کو نہیں ہرا سکتے، اس لیے وہ پتا نکال دیں جس سے فالتو سر بن سکتی ہے۔
note-hint-cannot-beat = آپ { $cards } کو نہیں ہرا سکتے، اس لیے سب سے کم کام کا پتا ڈال دیں۔

note-hint-high-enough = یہی پتا کافی ہے، اور { $kept } بعد کے لیے بچ جائے گا۔
note-hint-harder-to-beat = بڑا پتا ڈالیں: { $cards } کو ہرانا بہت آسان ہے۔
note-hint-worth-keeping = آگے چل کر { $kept } اس پتے سے زیادہ کام آئے گا۔
note-hint-safer-to-keep = { $kept } کو پاس رکھنے میں کم خطرہ ہے۔
note-hint-odds-otherwise = آپ کے چنے ہوئے پتے کے بعد یہ امکان { odds } ہے۔
