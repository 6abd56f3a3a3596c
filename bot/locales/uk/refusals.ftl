refused-server-only = Це працює лише на сервері.
refused-error = У нас сталася помилка. Спробуйте ще раз.
refused-not-a-member = Ця людина зараз не є учасником сервера.
refused-bad-argument = Одне з вибраних значень не підійшло. Виберіть його зі списку ще раз.
refused-command-changed = Ця команда змінилася. Перезапустіть Discord і спробуйте знову.
refused-uploads = Discord не дає мені надсилати тут файли. Запитайте ще раз у приватних або в іншому каналі.
refused-restarting = Я перезапускаюся. Нічого не втрачено, таймери стоять: спробуйте за мить.
refused-too-fast = Трохи повільніше. Спробуйте знову через { $n } с.
refused-unknown-button = Ця кнопка вже не працює. `/hand` поверне ваш екран.
refused-stale = Гра вже пішла далі, тож натискання нічого не змінило.
refused-table-closed = Цей стіл закрито.
refused-lobby-closed = Це лобі закрито. `/play` відкриє нове.
refused-already-started = Ця партія вже почалася.
refused-not-playing = Цю партію зараз не грають.
refused-still-playing = У записі видно всі карти, тому він доступний лише після партії.
refused-no-rematch = Реванш за цим столом неможливий.
refused-other-sequel = Хтось щойно обрав іншу наступну партію. Її покаже `/hand`.
refused-too-late-to-undo = Скасовувати цей хід уже пізно.
refused-no-undo-here = У партії на рейтинг чи в лізі скасувати хід не можна.

refused-not-seated = Ви не сидите за цим столом.
refused-not-host = Це може лише господар столу.
refused-not-your-turn = Зараз не ваш хід.
refused-not-your-vote = Це вирішує інша сторона.
refused-not-manager = Для цього потрібен дозвіл «Керувати сервером».
refused-not-moderator = Для цього потрібен дозвіл «Керувати повідомленнями».
refused-paused = Гра на паузі.
refused-illegal = Зараз так не можна.
refused-duty-hold = У вас немає цієї карти.
refused-duty-follow = Треба ходити в масть.
refused-duty-trump = Масті немає, тож треба бити козирем.
refused-duty-beat = Треба перебити найстаршу карту у взятці.
refused-cannot-concede = Коли сторін більше ніж дві, одна не може закінчити партію за всіх. Натомість можна вийти.
refused-no-pauses-left = За партію можна взяти щонайбільше { $n ->
    [one] { $n } паузу
    [few] { $n } паузи
   *[other] { $n } пауз
}.

refused-already-seated = Ви вже сидите за цим столом.
refused-seat-taken = Це місце зайняте.
refused-seat-kept = Це місце для когось тримають.
refused-not-invited = Це запрошення не для вас, або на нього вже відповіли.
refused-invitee-here = Цей учасник уже за столом.
refused-invitee-asked = Цього учасника вже запросили за цей стіл.
refused-invitee-unavailable = Цього учасника запросити не можна.
refused-invitee-cannot-see = Цей учасник не бачить каналу, де відкрили стіл, або це бот.
refused-invite-in-server = Запрошуйте із сервера: з лобі або з кімнати столу.
refused-partner-online-only = Напарника можна запросити лише за онлайн-стіл на сервері.
refused-nobody-to-call = Ніхто з вільних не просив кликати на цю гру. Попросити можна через `/call-me`.
refused-called-lately = Гравців щойно кликали. Спробуйте через { $n } хв.
refused-already-waiting = Ви вже в черзі за цей стіл.
refused-queue-full = Черга за цей стіл заповнена. Усього місць у ній: { $n }.
refused-full = За цим столом немає місць.
refused-locked = Господар закрив вхід за цей стіл.
refused-kicked = Господар прибрав вас з-за цього столу.
refused-banned = Ви маєте бан за столами цього сервера.
refused-too-many-seated = Гравців за столом більше, ніж { $n }. Спершу хтось має встати.
refused-too-many-tables = Ви вже сидите за { $n ->
    [one] { $n } столом
    [few] { $n } столами
   *[other] { $n } столами
}. Спершу десь дограйте або вийдіть. Список: `/hand`.
refused-server-full = На цьому сервері вже { $n ->
    [one] { $n } стіл
    [few] { $n } столи
   *[other] { $n } столів
}, більше не можна. Виберіть стіл у `/tables` або зачекайте, доки якийсь звільниться.
refused-bot-full = Вибачте, усі мої столи зайняті. Спробуйте за кілька хвилин.
refused-server-not-allowed = Вибачте, ця копія Baithak працює лише на інших серверах.
refused-too-many-names = { $n ->
    [0] Вільних місць немає.
    [one] На ваш телефон можна додати ще тільки { $n } людину.
    [few] На ваш телефон можна додати ще тільки { $n } людини.
   *[other] На ваш телефон можна додати ще тільки { $n } людей.
}
refused-name-too-long = Символів в імені — щонайбільше { $limit }. Пишіть імена через кому.
refused-no-vacancy = Партія вже почалася, і вільних місць немає.
refused-nobody-to-approve = За цим столом нікого немає на місці, тож впустити вас нікому.
refused-seen-cards = У цій роздачі ви бачили чужі карти. Попросіться знову в наступній.
refused-not-this-hand = У цій роздачі новачок не може зайняти місце. Попросіться знову в наступній.
refused-declined = Господар відмовив. Можна попроситися знову в наступній роздачі.
refused-request-pending = Господар спершу має відповісти на інше прохання.
refused-no-such-code = Столу з таким кодом немає. Код діє, лише доки стіл відкритий.
refused-guessing = Забагато хибних кодів. Спробуйте за { $minutes } хв.
refused-no-tables = Ви не за столом. Відкрити стіл: `/play`.

refused-no-such-value = { $option }: можна вибрати { $values }.
refused-no-such-favourite = Для цієї гри у вас немає шаблону **{ $name }**. Список: `/favourites`.
refused-needs-name = Назва має містити від 1 до { $limit ->
    [one] { $limit } символу
    [few] { $limit } символів
   *[other] { $limit } символів
}.
refused-too-many-favourites = Можна зберігати щонайбільше { $n ->
    [one] { $n } шаблон
    [few] { $n } шаблони
   *[other] { $n } шаблонів
}. Видаліть зайвий через `/favourites`.

refused-dms-closed = За цим столом грають у приватних, а я не можу вам написати. Дозвольте приватні повідомлення в налаштуваннях конфіденційності цього сервера й спробуйте знову.
refused-dms-failing = За цим столом грають у приватних, а Discord зараз не доставляє повідомлень. Спробуйте за хвилину.
refused-needs-server = Онлайн-стіл відкривають на сервері. Тут можна грати проти ботів, на одному телефоні або сісти за стіл за кодом: `/join`.
refused-not-in-server = Мене немає на цьому сервері, тож я не можу створити там кімнату.
refused-server-unavailable = У Discord збій на цьому сервері. Спробуйте за кілька хвилин.
refused-permissions = Мені тут бракує { $n ->
    [1] дозволу
   *[other] дозволів
}: **{ $names }**. Адміністратор сервера може надати { $n ->
    [1] його
   *[other] їх
} моїй ролі.
permission-read-messages = Переглядати канал
permission-send-messages = Надсилати повідомлення
permission-send-messages-in-threads = Надсилати повідомлення в гілках
permission-attach-files = Прикріплювати файли
permission-read-message-history = Читати історію повідомлень
permission-manage-channels = Керувати каналами
permission-manage-roles = Керувати ролями

refused-no-such-table = Виберіть стіл цього сервера зі списку або викличте команду в його кімнаті.
refused-ban-whom = Укажіть щось одне: `member` або `guest`.
refused-pick-from-list = Виберіть людину зі списку, що з’являється під час введення.
