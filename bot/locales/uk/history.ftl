command-leaderboard = Найкращі гравці сервера в обраній грі
command-stats = Статистика й рейтинг гравця на цьому сервері
command-history = Минулі партії: переглянути хід за ходом або завантажити
command-forget-me = Стерти ваші ID та ім’я з усіх даних Baithak
command-game = Гра
command-member = Гравець; якщо не вказати — ви

leaderboard-title = { $game }: найкращі гравці
no-ratings-yet = Рейтингових партій тут ще не було.
no-matches-yet = Зіграних партій поки немає.
column-rating = Рейтинг
column-won = Виграно
column-played = Партій
explain-ratings = Рейтинг зі знаком ? — орієнтовний, доки не зіграно з { $opponents ->
    [one] { $opponents } суперником
    [few] { $opponents } різними суперниками
   *[other] { $opponents } різними суперниками
}. З тим самим суперником зараховується щонайбільше { $daily ->
    [one] { $daily } партія
    [few] { $daily } партії
   *[other] { $daily } партій
} на день.
alt-graph = Рейтинг змінився з { $first } до { $last }, найвищий — { $best }.
graph-caption = { $n ->
    [1] Одна рейтингова партія
    [one] За { $n } останню рейтингову партію
    [few] За { $n } останні рейтингові партії
   *[other] За { $n } останніх рейтингових партій
}

stats-record = Перемог: { $won } із { $played }
stats-rating = Рейтинг **{ $n }**
stats-provisional = Рейтинг **{ $n }**, орієнтовний
stats-accuracy = Точність **{ $percent }%** { $n ->
    [1] в останній партії
    [one] за { $n } останню партію
    [few] за { $n } останні партії
   *[other] за { $n } останніх партій
}
stats-accuracy-course = Як змінювалася точність: { $figures }
stats-partner = Найкращий напарник: { $name } (перемог: { $won } із { $played })
stats-against = Проти гравця { $name }: перемог { $won } із { $played }
button-share-stats = Показати всім
feat-kaboot = Кабути: { $n }
feat-bid-made = Зіграні замовлення: { $n }
feat-bid-failed = Незіграні замовлення: { $n }
feat-exact-bid = Точні замовлення: { $n }
feat-all-tens = Раунди з усіма десятками: { $n }
feat-won-on-tens = Перемоги за десятками: { $n }
feat-won-on-tricks = Перемоги за взятками: { $n }
feat-court-piece = Корт Піс: { $n }
feat-gu-court = Гу Корт: { $n }
feat-deal-made = Зіграно на своєму козирі: { $n }
feat-bite = Власні байти: { $n }
feat-bit = Байти суперникам: { $n }
feat-deberc = Деберци: { $n }

history-title = { $name }: партії
history-pick = Переглянути партію хід за ходом
history-won = Перемога { $scores }
history-lost = Поразка { $scores }
history-unfinished = Без результату, { $scores }
history-void = Анульовано
history-with = З вами: { $partners }; проти: { $against }
history-against = Проти: { $against }
hand-number = Роздача { $n }
replay-jump = Перейти до роздачі
replay-led = захід
replay-won = бере
replay-empty = Ця партія скінчилася до першого ходу.

confirm-forget =
    {""}**Забути вас на всіх серверах?** Скасувати це неможливо.
    Ваші Discord ID, імена й шаблони буде стерто, рейтинги зникнуть, а ви вийдете з-за всіх столів. Минулі партії залишаться в інших учасників, а на вашому місці буде «Колишній гравець». Уже надіслані в Discord повідомлення не видаляються.
button-forget = Так, забути мене
forgotten = Ваші дані стерто. Якщо сядете грати знову, почнете з чистого аркуша.

refused-no-such-match = Такої зіграної партії тут немає.
refused-private-match = Ця партія доступна лише її гравцям.
refused-match-is-a-fixture = Ця партія — зустріч ліги #{ $n }. Скористайтеся `/league void` або `/league replay`.
