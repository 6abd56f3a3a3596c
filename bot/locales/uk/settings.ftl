command-settings = Ваша мова, вигляд карт і те, як ними ходити
button-settings = Налаштування
settings-title = Ваші налаштування
settings-about = ✓ — увімкнено, ✗ — вимкнено. Діють одразу, за всіма вашими столами.
prefer-language = Мова
language-automatic = як у Discord
language-chosen = Говоритиму з вами українською. Змінити мову можна в `/settings`.
prefer-order = Порядок
order-high-first = від старших до молодших
order-low-first = від молодших до старших
order-trumps-first = спершу козирі

prefer-four_colours = Чотириколірна колода
prefer-text_only = Лише текст, без зображень
prefer-in_room = Мої карти — в кімнаті
prefer-turn_pings = Сповіщати про кожен хід
prefer-confirm_cards = Підтверджувати кожну карту
prefer-forced_cards = Автохід, коли немає вибору
prefer-no_reminders = Не нагадувати про мій хід
prefer-no_invitations = Не приймати запрошень
prefer-mute_talk = Приховувати репліки

command-setup = Перевірити дозволи Baithak і налаштувати його для цього сервера
command-setup-organisers = Учасники з цією роллю можуть створювати й вести ліги
command-setup-category = Де створювати кімнати столів
command-setup-language = Мова лобі, кімнат і ліг
command-setup-room_minutes = Скільки хвилин кімната лишається після партії
command-setup-reset = Спершу повернути типові налаштування
setup-title = Baithak на цьому сервері
setup-permitted = ✓ Я маю тут усі потрібні дозволи.
setup-missing = ✗ Мені бракує дозволів: **{ $names }**. Надайте їх моїй ролі й перевірте цей канал і категорію кімнат.
setup-language = **Мова:** { $language }
setup-organisers = **Організатори ліг:** { $role }
setup-managers = усі з дозволом «Керувати сервером»
setup-category = **Категорія кімнат:** { $category }
setup-own-category = моя власна
setup-rooms = **Кімнати лишаються:** { $n } хв після партії
setup-about = Щоб щось змінити, викличте `/setup` ще раз із потрібним параметром.
greeting =
    ## Знайомтеся: Baithak
    Тарніб, 400, Дехла Пакад, Корт Піс, Деберц, Клабер і Клабор.
    `/play` відкриває стіл: із друзями або з ботами.
    `/rules` навчає кожної гри, а `/help` підкаже, що де.
    У `/settings` можна вибрати мову: English, العربية, हिन्दी, اردو, Русский, Українська.
    -# Адмінам: `/setup` перевіряє мої дозволи, задає мову сервера й організаторів ліг.
