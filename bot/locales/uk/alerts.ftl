alert-turn = { $title }: ваш хід.
alert-timed-turn = { $title }: ваш хід. Час на хід: { $time }.
alert-waiting = { $title }: гра триває, ваші карти тут.
alert-away = { $title }: ви не на місці. Відкрийте й натисніть «Я тут».
alert-request = { $title }: { $name } проситься за стіл. Відкрийте, щоб відповісти.
alert-call = { $title }, { $round }: підтвердьте явку протягом { $minutes } хв, інакше команді зарахують неявку.
alert-window = { $title }, { $round }: на вас чекає зустріч. Підтвердьте явку, коли зможете грати.
