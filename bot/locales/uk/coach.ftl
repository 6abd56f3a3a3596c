button-hint = Порада
hint = 💡 **{ $action }**. { $reason }
hint-used = 💡 { $name } бере підказку.
button-review = Розбір
button-see = Показати
review-title = { $title }: розбір
review-where = Роздача { $hand }, { $trick ->
    [0] до розіграшу
   *[other] взятка { $trick }
}
review-better = Ваш вибір — **{ $played }**, а краще було **{ $better }**.
review-points = Орієнтовна вигода в очках: { $n }
review-percent = Орієнтовний приріст шансів на раунд: { $n }%
review-none = Явних помилок у вас не було.
review-about = Оцінка спирається лише на те, що ви тоді бачили, і на розіграш багатьох можливих розкладів. Спірні рішення не враховано.
refused-no-hints-here = У рейтингових партіях і в лізі підказок немає.
refused-coach-busy = Тренер зараз зайнятий. Спробуйте за кілька секунд.
refused-no-coach = Ця копія Baithak працює без тренера.
refused-nothing-to-review = У цій партії ви не зробили жодного ходу.

note-hint-forced = Іншого вибору правила не залишають.

note-hint-longest-trump = Довшої масті, ніж { $suit } ({ $n }), у вас немає.
note-hint-trump-holding = Якщо козир — { $suit }, ви одразу маєте { $n ->
    [one] { $n } козир
    [few] { $n } козирі
   *[other] { $n } козирів
}.
note-hint-few-trumps = { $n ->
    [0] У вас немає жодної карти в мастях, які можна призначити.
    [one] У найкращій із доступних мастей у вас лише { $n } карта.
    [few] У найкращій із доступних мастей у вас лише { $n } карти.
   *[other] У найкращій із доступних мастей у вас { $n } карт.
}
note-hint-partners-contract = Найвище замовлення вже у вашого напарника ({ $seat }).
note-hint-honours = Тузів і королів у вас: { $n }.
note-hint-honours-and-trumps = Тузів і королів у вас: { $n }, козирів: { $length }.
note-hint-honours-and-length = Тузів і королів у вас: { $n }, карт у найдовшій масті: { $length }.
note-hint-swap = Відкрита карта — козир, старший за вашу сімку.
note-hint-keep = Обмін покаже всім один із ваших козирів.

note-hint-bella = Вам прийшли козирні король і дама, а белла рахується, лише якщо її оголосити.
note-hint-master = У цій масті ({ $suit }) старшої карти ні в кого немає.
note-hint-lose-the-lead = Зайва взятка коштуватиме вам очок, а старша за цю карта ще не вийшла.
note-hint-draw-trumps = Усім, хто має козир, доведеться віддати його в цю взятку.
note-hint-partner-may-trump = Напарник ({ $seat }) уже не має цієї масті ({ $suit }), а козир може мати.
note-hint-make-void = Це ваша остання карта в масті ({ $suit }), а на наступний хід у неї ви маєте козир.
note-hint-give-up-a-round = Так можна вибити старшу карту в масті ({ $suit }), де у вас { $n ->
    [one] { $n } карта
    [few] { $n } карти
   *[other] { $n } карт
}.
note-hint-sets-trump = Козирем стане { $suit }, а таких карт у вас { $n }.
note-hint-takes-trick = Ваш хід останній, і ця карта бере взятку.
note-hint-beats-best = Ця карта б’є найстаршу на столі: { $cards }.
note-hint-no-more-tricks = Зайва взятка коштуватиме вам очок, а ця карта її не візьме.
note-hint-feed-partner = Взятку поки бере напарник ({ $seat }), а ця карта зарахується тому, хто її забере.
note-hint-partner-ahead = Взятку поки бере напарник ({ $seat }).
note-hint-hold-back = Побити { $cards } можна, але так старша карта лишиться на потім.
note-hint-cannot-beat = Побити { $cards } вам нічим.
