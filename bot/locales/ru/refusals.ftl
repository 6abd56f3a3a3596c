refused-server-only = Это работает только на сервере.
refused-error = У нас что-то пошло не так. Попробуйте ещё раз.
refused-not-a-member = Этот человек сейчас не состоит на сервере.
refused-bad-argument = Одно из выбранных значений не подошло. Выберите его из списка ещё раз.
refused-command-changed = Эта команда изменилась. Перезапустите Discord и попробуйте снова.
refused-uploads = Discord не даёт мне отправлять здесь файлы. Запросите ещё раз в личке или в другом канале.
refused-restarting = Я перезапускаюсь. Ничего не пропало, таймеры стоят: попробуйте чуть позже.
refused-too-fast = Чуть помедленнее. Попробуйте снова через { $n } с.
refused-unknown-button = Эта кнопка больше не работает. `/hand` вернёт ваш экран.
refused-stale = Игра уже ушла вперёд, так что нажатие ничего не изменило.
refused-table-closed = Этот стол закрыт.
refused-lobby-closed = Это лобби закрыто. `/play` откроет новое.
refused-already-started = Эта партия уже началась.
refused-not-playing = Эта партия сейчас не идёт.
refused-still-playing = В записи видны все карты, поэтому она доступна только после партии.
refused-no-rematch = Реванш за этим столом невозможен.
refused-other-sequel = Кто-то только что выбрал другую следующую партию. Её покажет `/hand`.
refused-too-late-to-undo = Отменять этот ход уже поздно.
refused-no-undo-here = В партии на рейтинг или в лиге перехаживать нельзя.

refused-not-seated = Вы не сидите за этим столом.
refused-not-host = Это может только хозяин стола.
refused-not-your-turn = Сейчас не ваш ход.
refused-not-your-vote = Это решает другая сторона.
refused-not-manager = Для этого нужно право «Управлять сервером».
refused-not-moderator = Для этого нужно право «Управлять сообщениями».
refused-paused = Игра на паузе.
refused-illegal = Сейчас так нельзя.
refused-duty-hold = У вас нет этой карты.
refused-duty-follow = Нужно ходить в масть.
refused-duty-trump = Масти нет, значит, нужно бить козырем.
refused-duty-beat = Нужно перебить старшую карту во взятке.
refused-cannot-concede = Когда сторон больше двух, одна не может закончить партию за всех. Но можно выйти.
refused-no-pauses-left = За партию можно взять не больше { $n ->
    [one] { $n } паузы
    [few] { $n } пауз
   *[other] { $n } пауз
}.

refused-already-seated = Вы уже сидите за этим столом.
refused-seat-taken = Это место занято.
refused-seat-kept = Это место для кого-то держат.
refused-not-invited = Это приглашение не для вас, или на него уже ответили.
refused-invitee-here = Этот участник уже за столом.
refused-invitee-asked = Этого участника уже пригласили за этот стол.
refused-invitee-unavailable = Этого участника пригласить нельзя.
refused-invitee-cannot-see = Этот участник не видит канал, где открыли стол, или это бот.
refused-invite-in-server = Приглашайте с сервера: из лобби или из комнаты стола.
refused-partner-online-only = Напарника можно пригласить только за онлайн-стол на сервере.
refused-nobody-to-call = Никто из свободных не просил звать на эту игру. Попросить можно через `/call-me`.
refused-called-lately = Игроков только что звали. Попробуйте через { $n } мин.
refused-already-waiting = Вы уже в очереди за этот стол.
refused-queue-full = Очередь за этот стол заполнена. Всего мест в ней: { $n }.
refused-full = За этим столом нет мест.
refused-locked = Хозяин закрыл вход за этот стол.
refused-kicked = Хозяин убрал вас из-за этого стола.
refused-banned = Вы в бане за столами этого сервера.
refused-too-many-seated = Игроков за столом больше, чем { $n }. Сначала кто-то должен встать.
refused-too-many-tables = Вы уже сидите за { $n ->
    [one] { $n } столом
    [few] { $n } столами
   *[other] { $n } столами
}. Сначала где-нибудь доиграйте или выйдите. Список: `/hand`.
refused-server-full = На этом сервере уже { $n ->
    [one] { $n } стол
    [few] { $n } стола
   *[other] { $n } столов
}, больше нельзя. Выберите стол в `/tables` или дождитесь, пока где-то доиграют.
refused-bot-full = Извините, все мои столы заняты. Попробуйте через несколько минут.
refused-server-not-allowed = Извините, эта копия Baithak работает только на других серверах.
refused-too-many-names = { $n ->
    [0] Свободных мест нет.
    [one] На вашем телефоне может играть ещё только { $n } человек.
    [few] На вашем телефоне могут играть ещё только { $n } человека.
   *[other] На вашем телефоне могут играть ещё только { $n } человек.
}
refused-name-too-long = Символов в имени — не больше { $limit }. Пишите имена через запятую.
refused-no-vacancy = Партия уже началась, и свободных мест нет.
refused-nobody-to-approve = За этим столом никого нет на месте, так что впустить вас некому.
refused-seen-cards = В этой сдаче вы видели чужие карты. Попроситесь снова в следующей.
refused-not-this-hand = В этой сдаче новичку нельзя занять место. Попроситесь снова в следующей.
refused-declined = Хозяин отказал. Можно попроситься снова в следующей сдаче.
refused-request-pending = Хозяин сначала должен ответить на другую просьбу.
refused-no-such-code = Стола с таким кодом нет. Код действует, только пока стол открыт.
refused-guessing = Слишком много неверных кодов. Попробуйте через { $minutes } мин.
refused-no-tables = Вы не за столом. Открыть стол: `/play`.

refused-no-such-value = { $option }: можно выбрать { $values }.
refused-no-such-favourite = Для этой игры у вас нет шаблона **{ $name }**. Список: `/favourites`.
refused-needs-name = В названии должно быть от 1 до { $limit ->
    [one] { $limit } символа
    [few] { $limit } символов
   *[other] { $limit } символов
}.
refused-too-many-favourites = Можно хранить не больше { $n ->
    [one] { $n } шаблона
    [few] { $n } шаблонов
   *[other] { $n } шаблонов
}. Удалите лишний через `/favourites`.

refused-dms-closed = За этим столом играют в личке, а я не могу вам написать. Разрешите личные сообщения в настройках конфиденциальности этого сервера и попробуйте снова.
refused-dms-failing = За этим столом играют в личке, а Discord сейчас не доставляет сообщения. Попробуйте через минуту.
refused-needs-server = Онлайн-стол открывают на сервере. Здесь можно играть против ботов, на одном телефоне или сесть за стол по коду: `/join`.
refused-not-in-server = Меня нет на этом сервере, поэтому я не могу создать там комнату.
refused-server-unavailable = У Discord сбой на этом сервере. Попробуйте через несколько минут.
refused-permissions = Мне здесь не хватает { $n ->
    [1] права
   *[other] прав
}: **{ $names }**. Администратор сервера может добавить { $n ->
    [1] его
   *[other] их
} моей роли.
permission-read-messages = Просмотр канала
permission-send-messages = Отправлять сообщения
permission-send-messages-in-threads = Отправлять сообщения в ветках
permission-attach-files = Прикреплять файлы
permission-read-message-history = Читать историю сообщений
permission-manage-channels = Управлять каналами
permission-manage-roles = Управлять ролями

refused-no-such-table = Выберите стол этого сервера из списка или вызовите команду в его комнате.
refused-ban-whom = Укажите что-то одно: `member` или `guest`.
refused-pick-from-list = Выберите человека из списка, который появляется при вводе.
