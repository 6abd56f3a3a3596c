us = Ми
them = Вони
side-0 = Сині
side-1 = Оранжеві
side-2 = Фіолетові
side-3 = Білі
seat-number = Місце { $n }
list = { $first } і { $last }
dealer-initial = Р
bite-initial = Б
last-trick-label =
    Попер.
    взятка
away = AFK
left = бот
suit-S = піка
suit-H = чирва
suit-D = бубна
suit-C = трефа
card = { $rank ->
    [A] туз
    [K] король
    [Q] дама
    [J] валет
   *[other] { $rank }
} ({ $suit })
sheet-row = Роздача { $n }: { $story }
sheet-won = Перемога: { $names }.
sheet-abandoned = Партію перервано.
sheet-unfinished = Партію не завершено.
your-turn = Ваш хід
score = Рахунок { $n }
says = { $name } каже: { $text }

## After a large figure: about 6 letters at most

unit-tricks = { $n ->
    [one] взятка
    [few] взятки
   *[other] взяток
}
unit-tens = { $n ->
    [one] десятка
    [few] десятки
   *[other] десяток
}
unit-points = { $n ->
    [one] очко
    [few] очки
   *[other] очок
}

## Alt text

alt-hand = Ваші карти: { $cards }
alt-playable = Можна покласти: { $cards }
alt-turn = Ходить { $name }
alt-ring = { $name } має { $n ->
    [one] { $n } секунду
    [few] { $n } секунди
   *[other] { $n } секунд
} на хід
alt-trump = Козир — { $suit }
alt-upcard = Відкрита карта — { $card }
alt-trick = На столі: { $plays }
alt-winning = Взятку поки бере { $name }
alt-partners = На вашому боці: { $names }
alt-score = Рахунок: { $scores }
alt-dealer = Роздає { $name }
alt-last-trick = Минулу взятку бере { $name }: { $plays }

## Beside a seat or a score: about 14 letters at most

note-bid = замов. { $n }
note-passed = пас
note-tricks = { $n ->
    [one] { $n } взятка
    [few] { $n } взятки
   *[other] { $n } взяток
}
note-tricks-of-bid = замов. { $bid }, взято { $n }
note-took-of-bid = взято { $n } з { $bid }
note-tens = { $n ->
    [one] { $n } десятка
    [few] { $n } десятки
   *[other] { $n } десяток
}
note-points = { $n ->
    [one] { $n } очко
    [few] { $n } очки
   *[other] { $n } очок
}
note-bites = Б×{ $n }
note-worth = ±{ $n }
note-from-cards = { $n } за карти
note-from-runs = +{ $n } комбінації
note-from-bella = +{ $n } белла
note-from-last-trick = +{ $n } остання
note-to-bite = −{ $n } байт
note-to-pot = −{ $n } у висячі
note-from-bite = +{ $n } байт
note-from-pot = +{ $n } висячі
note-third-bite = −{ $n } три байти
note-no-tricks = −{ $n } без взяток

note-target = Гра до { $n }
note-target-and-pot = Гра до { $n } · висить { $pot }
note-contract = { $seat } замовляє { $bid }
note-bids-needed = Замовлено { $total }, треба { $needed }
note-bids-total = Замовлено { $total } із { $tricks }
note-hand-of = Роздача { $n } із { $of }
note-deciding-hand = Вирішальна роздача
note-trump-unset = Козиря ще немає
note-trump-by = Козир задає { $seat }
note-rounds-to-win = До { $n ->
    [one] { $n } перемоги
    [few] { $n } перемог
   *[other] { $n } перемог
}
note-pile = На столі { $n ->
    [one] { $n } взятка
    [few] { $n } взятки
   *[other] { $n } взяток
}
note-pile-with-tens = На столі { $n } вз., { $tens ->
    [one] { $tens } десятка
    [few] { $tens } десятки
   *[other] { $tens } десяток
}
note-first-round = Перше коло: ця масть або пас
note-second-round = Друге коло: будь-яка інша масть
note-declarer = Грає { $seat }

run-kind = { $kind ->
    [tierce] терц
    [fifty] полтинник
   *[deberc] деберц
}
note-trump-set = { $seat } ходить не в масть: тепер козир — { $suit }
note-took-upcard = { $seat } отримує відкриту карту: { $cards }
note-swapped = { $seat } міняє сімку на { $cards }
note-run-announced = { $seat } оголошує { run-kind }
note-run-beaten = { $seat }: { run-kind } не рахується
note-run-shown = { $seat } показує { run-kind }: { $cards }
note-bella = { $seat } оголошує беллу

note-all-passed = Перездача: усі спасували
note-all-passed-twice = Перездача: усі спасували двічі
note-four-sevens = Перездача: { $seat } має чотири сімки
note-bids-too-low = Перездача: замовлено { $total }, а треба { $needed }
note-bid-made = { $seat }: замовлення { $bid } зіграно, взято { $took }
note-bid-failed = { $seat }: замовлення { $bid } не зіграно, взято { $took }
note-kaboot = Кабут! { $seat } замовляє { $bid } і бере всі { $took }
note-bids-made = { $n ->
    [0] Жодного замовлення не зіграно
    [4] Зіграно всі чотири замовлення
   *[other] Зіграно замовлень: { $n } із 4
}
note-exact-bids = { $n ->
    [0] Жодного точного замовлення
    [one] { $n } точне замовлення
    [few] { $n } точні замовлення
   *[other] { $n } точних замовлень
}
note-tied-bids = Сума замовлень 8: { $seat } на роздачі й втрачає { $n }
note-round-drawn = Нічия
note-all-tens = Усі десятки в однієї сторони!
note-won-on-tens = Перемога: { $n ->
    [one] { $n } десятка
    [few] { $n } десятки
   *[other] { $n } десяток
}
note-won-level-on-tens = Десяток порівну, перемога за взятками: { $n }
note-won-on-tricks = Перемога: { $n ->
    [one] { $n } взятка
    [few] { $n } взятки
   *[other] { $n } взяток
}
note-won-on-last-trick = Порівну, перемога за останньою взяткою
note-court-piece = Корт Піс! Усі взятки в однієї сторони
note-gu-court = Гу Корт! { $seat } без взяток на своєму козирі
note-deal-made = Грає { $seat }: зіграно, { $n } проти { $other }
note-bite = Байт! Грає { $seat }: { $n } проти { $other }
note-hanging = Висячий байт! Грає { $seat }: по { $n }
note-pot-holds = Висить { $n ->
    [one] { $n } очко
    [few] { $n } очки
   *[other] { $n } очок
}
note-deberc = Деберц! { $seat } показує { $cards }
note-reached = { $seat } бере взятку й набирає { $n }
