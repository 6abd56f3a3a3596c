command-leaderboard = Лучшие игроки сервера в выбранной игре
command-stats = Статистика и рейтинг игрока на этом сервере
command-history = Прошлые партии: посмотреть по ходам или скачать
command-forget-me = Стереть ваши ID и имя из всех данных Baithak
command-game = Игра
command-member = Игрок; если не указать — вы

leaderboard-title = { $game }: лучшие игроки
no-ratings-yet = Рейтинговых партий здесь ещё не было.
no-matches-yet = Сыгранных партий пока нет.
column-rating = Рейтинг
column-won = Побед
column-played = Партий
explain-ratings = Рейтинг со знаком ? — предварительный, пока не сыграно с { $opponents ->
    [one] { $opponents } соперником
    [few] { $opponents } разными соперниками
   *[other] { $opponents } разными соперниками
}. С одним и тем же соперником в зачёт идёт не больше { $daily ->
    [one] { $daily } партии
    [few] { $daily } партий
   *[other] { $daily } партий
} в день.
alt-graph = Рейтинг изменился с { $first } до { $last }, максимум — { $best }.
graph-caption = { $n ->
    [1] Одна рейтинговая партия
    [one] За { $n } последнюю рейтинговую партию
    [few] За { $n } последние рейтинговые партии
   *[other] За { $n } последних рейтинговых партий
}

stats-record = Побед: { $won } из { $played }
stats-rating = Рейтинг **{ $n }**
stats-provisional = Рейтинг **{ $n }**, предварительный
stats-accuracy = Точность **{ $percent }%** { $n ->
    [1] в последней партии
    [one] за { $n } последнюю партию
    [few] за { $n } последние партии
   *[other] за { $n } последних партий
}
stats-accuracy-course = Как менялась точность: { $figures }
stats-partner = Лучший напарник: { $name } (побед: { $won } из { $played })
stats-against = Против игрока { $name }: побед { $won } из { $played }
button-share-stats = Показать всем
feat-kaboot = Кабуты: { $n }
feat-bid-made = Сыгранные заказы: { $n }
feat-bid-failed = Несыгранные заказы: { $n }
feat-exact-bid = Точные заказы: { $n }
feat-all-tens = Раунды со всеми десятками: { $n }
feat-won-on-tens = Победы по десяткам: { $n }
feat-won-on-tricks = Победы по взяткам: { $n }
feat-court-piece = Корт Пис: { $n }
feat-gu-court = Гу Корт: { $n }
feat-deal-made = Сыграно на своём козыре: { $n }
feat-bite = Свои байты: { $n }
feat-bit = Байты соперникам: { $n }
feat-deberc = Деберцы: { $n }

history-title = { $name }: партии
history-pick = Посмотреть партию по ходам
history-won = Победа { $scores }
history-lost = Поражение { $scores }
history-unfinished = Без результата, { $scores }
history-void = Аннулирована
history-with = С вами: { $partners }; против: { $against }
history-against = Против: { $against }
hand-number = Сдача { $n }
replay-jump = Перейти к сдаче
replay-led = заход
replay-won = берёт
replay-empty = Эта партия закончилась до первого хода.

confirm-forget =
    {""}**Забыть вас на всех серверах?** Отменить это нельзя.
    Ваши Discord ID, имена и шаблоны будут стёрты, рейтинги пропадут, а вы выйдете из-за всех столов. Прошлые партии останутся у других участников, а на вашем месте будет «Бывший игрок». Уже отправленные в Discord сообщения не удаляются.
button-forget = Да, забыть меня
forgotten = Ваши данные стёрты. Если сядете играть снова, начнёте с чистого листа.

refused-no-such-match = Такой сыгранной партии здесь нет.
refused-private-match = Эта партия доступна только её игрокам.
refused-match-is-a-fixture = Эта партия — встреча лиги #{ $n }. Используйте `/league void` или `/league replay`.
