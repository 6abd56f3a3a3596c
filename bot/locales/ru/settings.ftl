command-settings = Ваш язык, вид карт и то, как ими ходить
button-settings = Настройки
settings-title = Ваши настройки
settings-about = ✓ — включено, ✗ — выключено. Действуют сразу, за всеми вашими столами.
prefer-language = Язык
language-automatic = как в Discord
language-chosen = Буду говорить с вами по-русски. Сменить язык можно в `/settings`.
prefer-order = Порядок
order-high-first = от старших к младшим
order-low-first = от младших к старшим
order-trumps-first = сначала козыри

prefer-four_colours = Четырёхцветная колода
prefer-text_only = Только текст, без картинок
prefer-in_room = Карты в комнате, не в личке
prefer-turn_pings = Уведомлять о каждом ходе
prefer-confirm_cards = Подтверждать каждую карту
prefer-forced_cards = Автоход, если нет выбора
prefer-no_reminders = Не напоминать о моём ходе
prefer-no_invitations = Не принимать приглашения
prefer-mute_talk = Скрывать реплики

command-setup = Проверить права Baithak и настроить его для этого сервера
command-setup-organisers = Участники с этой ролью могут создавать и вести лиги
command-setup-category = Где создавать комнаты столов
command-setup-language = Язык лобби, комнат и лиг
command-setup-room_minutes = Сколько минут комната остаётся после партии
command-setup-reset = Сначала вернуть настройки по умолчанию
setup-title = Baithak на этом сервере
setup-permitted = ✓ Все нужные права у меня здесь есть.
setup-missing = ✗ Мне не хватает прав: **{ $names }**. Добавьте их моей роли и проверьте этот канал и категорию комнат.
setup-language = **Язык:** { $language }
setup-organisers = **Организаторы лиг:** { $role }
setup-managers = все с правом «Управлять сервером»
setup-category = **Категория комнат:** { $category }
setup-own-category = моя собственная
setup-rooms = **Комнаты остаются:** { $n } мин после партии
setup-about = Чтобы что-то изменить, вызовите `/setup` ещё раз с нужным параметром.
greeting =
    ## Встречайте Baithak
    Тарниб, 400, Дехла Пакад, Корт Пис, Деберц, Клабер и Клабор.
    `/play` открывает стол: с друзьями или с ботами.
    `/rules` учит каждой игре, а `/help` подскажет, что где.
    В `/settings` можно выбрать язык: English, العربية, हिन्दी, اردو, Русский, Українська.
    -# Админам: `/setup` проверяет мои права, задаёт язык сервера и организаторов лиг.
