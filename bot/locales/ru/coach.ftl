button-hint = Совет
hint = 💡 **{ $action }**. { $reason }
hint-used = 💡 { $name } берёт подсказку.
button-review = Разбор
button-see = Показать
review-title = { $title }: разбор
review-where = Сдача { $hand }, { $trick ->
    [0] до розыгрыша
   *[other] взятка { $trick }
}
review-better = Ваш выбор — **{ $played }**, а лучше было **{ $better }**.
review-points = Примерная выгода в очках: { $n }
review-percent = Примерная прибавка к шансам на раунд: { $n }%
review-none = Явных ошибок у вас не было.
review-about = Оценка — по розыгрышу множества возможных раскладов и только по тому, что вам тогда было видно. Спорные решения не в счёт.
refused-no-hints-here = В рейтинговых партиях и в лиге подсказок нет.
refused-coach-busy = Тренер сейчас занят. Попробуйте через несколько секунд.
refused-no-coach = Эта копия Baithak работает без тренера.
refused-nothing-to-review = В этой партии вы не сделали ни одного хода.

note-hint-forced = Другого выбора правила не оставляют.

note-hint-longest-trump = Масти длиннее, чем { $suit } ({ $n }), у вас нет.
note-hint-trump-holding = Если козырь — { $suit }, у вас сразу { $n ->
    [one] { $n } козырь
    [few] { $n } козыря
   *[other] { $n } козырей
}.
note-hint-few-trumps = { $n ->
    [0] У вас нет ни одной карты в мастях, которые можно назначить.
    [one] В лучшей из доступных мастей у вас всего { $n } карта.
    [few] В лучшей из доступных мастей у вас всего { $n } карты.
   *[other] В лучшей из доступных мастей у вас { $n } карт.
}
note-hint-partners-contract = Старший заказ уже у вашего напарника ({ $seat }).
note-hint-honours = Тузов и королей у вас: { $n }.
note-hint-honours-and-trumps = Тузов и королей у вас: { $n }, козырей: { $length }.
note-hint-honours-and-length = Тузов и королей у вас: { $n }, карт в самой длинной масти: { $length }.
note-hint-swap = Открытая карта — козырь старше вашей семёрки.
note-hint-keep = Обмен покажет всем один из ваших козырей.

note-hint-bella = Вам пришли козырные король и дама, а белла идёт в счёт, только если её объявить.
note-hint-master = В этой масти ({ $suit }) карты старше ни у кого нет.
note-hint-lose-the-lead = Лишняя взятка отнимет у вас очки, а карта старше этой ещё не вышла.
note-hint-draw-trumps = Всем, у кого есть козырь, придётся отдать его в эту взятку.
note-hint-partner-may-trump = У напарника ({ $seat }) этой масти ({ $suit }) больше нет, а козырь может быть.
note-hint-make-void = Это ваша последняя карта в масти ({ $suit }), а на следующий заход в неё есть козырь.
note-hint-give-up-a-round = Так можно выбить старшую карту в масти ({ $suit }), где у вас { $n ->
    [one] { $n } карта
    [few] { $n } карты
   *[other] { $n } карт
}.
note-hint-sets-trump = Козырем станут { $suit }, а их у вас { $n }.
note-hint-takes-trick = Ваш ход последний, и эта карта берёт взятку.
note-hint-beats-best = Эта карта бьёт старшую на столе: { $cards }.
note-hint-no-more-tricks = Лишняя взятка отнимет у вас очки, а эта карта её не возьмёт.
note-hint-feed-partner = Взятку пока берёт напарник ({ $seat }), а эта карта пойдёт в счёт тому, кто её заберёт.
note-hint-partner-ahead = Взятку пока берёт напарник ({ $seat }).
note-hint-hold-back = Побить { $cards } можно, но так старшая карта останется на потом.
note-hint-cannot-beat = Побить { $cards } вам нечем.
