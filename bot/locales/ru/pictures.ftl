us = Мы
them = Они
side-0 = Синие
side-1 = Оранжевые
side-2 = Фиолетовые
side-3 = Белые
seat-number = Место { $n }
list = { $first } и { $last }
dealer-initial = С
bite-initial = Б
last-trick-label =
    Пред.
    взятка
away = AFK
left = бот
suit-S = пики
suit-H = червы
suit-D = бубны
suit-C = трефы
card = { $rank ->
    [A] туз
    [K] король
    [Q] дама
    [J] валет
   *[other] { $rank }
} ({ $suit })
sheet-row = Сдача { $n }: { $story }
sheet-won = Победа: { $names }.
sheet-abandoned = Партия прервана.
sheet-unfinished = Партия не окончена.
your-turn = Ваш ход
score = Счёт { $n }
says = { $name } говорит: { $text }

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
    [few] очка
   *[other] очков
}

## Alt text

alt-hand = Ваши карты: { $cards }
alt-playable = Можно положить: { $cards }
alt-turn = Ходит { $name }
alt-ring = { $name }: { $n ->
    [one] { $n } секунда
    [few] { $n } секунды
   *[other] { $n } секунд
} на ход
alt-trump = Козырь — { $suit }
alt-upcard = Открытая карта — { $card }
alt-trick = На столе: { $plays }
alt-winning = Взятку пока берёт { $name }
alt-partners = На вашей стороне: { $names }
alt-score = Счёт: { $scores }
alt-dealer = Сдаёт { $name }
alt-last-trick = Прошлую взятку берёт { $name }: { $plays }

## Beside a seat or a score: about 14 letters at most

note-bid = заказ { $n }
note-passed = пас
note-tricks = { $n ->
    [one] { $n } взятка
    [few] { $n } взятки
   *[other] { $n } взяток
}
note-tricks-of-bid = заказ { $bid }, взято { $n }
note-took-of-bid = взято { $n } из { $bid }
note-tens = { $n ->
    [one] { $n } десятка
    [few] { $n } десятки
   *[other] { $n } десяток
}
note-points = { $n ->
    [one] { $n } очко
    [few] { $n } очка
   *[other] { $n } очков
}
note-bites = Б×{ $n }
note-worth = ±{ $n }
note-from-cards = { $n } за карты
note-from-runs = +{ $n } комбинации
note-from-bella = +{ $n } белла
note-from-last-trick = +{ $n } последняя
note-to-bite = −{ $n } байт
note-to-pot = −{ $n } в висячие
note-from-bite = +{ $n } байт
note-from-pot = +{ $n } висячие
note-third-bite = −{ $n } три байта
note-no-tricks = −{ $n } без взяток

note-target = Игра до { $n }
note-target-and-pot = Игра до { $n } · висит { $pot }
note-contract = { $seat }: заказ { $bid }
note-bids-needed = Заказано { $total }, нужно { $needed }
note-bids-total = Заказано { $total } из { $tricks }
note-hand-of = Сдача { $n } из { $of }
note-deciding-hand = Решающая сдача
note-trump-unset = Козыря пока нет
note-trump-by = Козырь задаёт { $seat }
note-rounds-to-win = До { $n ->
    [one] { $n } победы
    [few] { $n } побед
   *[other] { $n } побед
}
note-pile = На столе { $n ->
    [one] { $n } взятка
    [few] { $n } взятки
   *[other] { $n } взяток
}
note-pile-with-tens = На столе { $n } вз., { $tens ->
    [one] { $tens } десятка
    [few] { $tens } десятки
   *[other] { $tens } десяток
}
note-first-round = Первый круг: эта масть или пас
note-second-round = Второй круг: любая другая масть
note-declarer = Играет { $seat }

run-kind = { $kind ->
    [tierce] терц
    [fifty] полтинник
   *[deberc] деберц
}
note-trump-set = { $seat } ходит не в масть: теперь козырь — { $suit }
note-took-upcard = { $seat } получает открытую карту: { $cards }
note-swapped = { $seat } меняет семёрку на { $cards }
note-run-announced = { $seat } объявляет { run-kind }
note-run-beaten = { $seat }: { run-kind } не в счёт
note-run-shown = { $seat } показывает { run-kind }: { $cards }
note-bella = { $seat } объявляет беллу

note-all-passed = Пересдача: все спасовали
note-all-passed-twice = Пересдача: все спасовали дважды
note-four-sevens = Пересдача: { $seat } держит четыре семёрки
note-bids-too-low = Пересдача: заказано { $total }, а нужно { $needed }
note-bid-made = { $seat }: заказ { $bid } сыгран, взято { $took }
note-bid-failed = { $seat }: заказ { $bid } не сыгран, взято { $took }
note-kaboot = Кабут! { $seat } заказывает { $bid } и берёт все { $took }
note-bids-made = { $n ->
    [0] Ни один заказ не сыгран
    [4] Сыграны все четыре заказа
   *[other] Сыграно заказов: { $n } из 4
}
note-exact-bids = { $n ->
    [0] Ни одного точного заказа
    [one] { $n } точный заказ
    [few] { $n } точных заказа
   *[other] { $n } точных заказов
}
note-tied-bids = Сумма заказов 8: { $seat } на сдаче и теряет { $n }
note-round-drawn = Ничья
note-all-tens = Все десятки у одной стороны!
note-won-on-tens = Победа: { $n ->
    [one] { $n } десятка
    [few] { $n } десятки
   *[other] { $n } десяток
}
note-won-level-on-tens = Десяток поровну, победа по взяткам: { $n }
note-won-on-tricks = Победа: { $n ->
    [one] { $n } взятка
    [few] { $n } взятки
   *[other] { $n } взяток
}
note-won-on-last-trick = Поровну, победа по последней взятке
note-court-piece = Корт Пис! Все взятки у одной стороны
note-gu-court = Гу Корт! { $seat } без взяток на своём козыре
note-deal-made = Играет { $seat }: сыграно, { $n } против { $other }
note-bite = Байт! Играет { $seat }: { $n } против { $other }
note-hanging = Висячий байт! Играет { $seat }: по { $n }
note-pot-holds = Висит { $n ->
    [one] { $n } очко
    [few] { $n } очка
   *[other] { $n } очков
}
note-deberc = Деберц! { $seat } показывает { $cards }
note-reached = { $seat } берёт взятку и набирает { $n }
