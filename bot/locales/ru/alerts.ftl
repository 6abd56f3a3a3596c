alert-turn = { $title }: ваш ход.
alert-timed-turn = { $title }: ваш ход. Время на ход: { $time }.
alert-waiting = { $title }: игра идёт, ваши карты здесь.
alert-away = { $title }: вас нет на месте. Откройте и нажмите «Я здесь».
alert-request = { $title }: { $name } просится за стол. Откройте, чтобы ответить.
alert-call = { $title }, { $round }: отметьтесь в течение { $minutes } мин, иначе команде засчитают неявку.
alert-window = { $title }, { $round }: вас ждёт встреча. Отметьтесь, когда сможете играть.
