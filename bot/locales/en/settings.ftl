# /settings, /setup, and the greeting in a new server.

command-settings = Your language, and how your cards are shown and played
button-settings = Settings
settings-title = Your settings
settings-about = ✓ is on and ✗ is off. They apply at once, at all your tables.
prefer-language = Language
language-automatic = as Discord
language-chosen = I will speak English to you. `/settings` changes that.
prefer-order = Sort
order-high-first = high to low
order-low-first = low to high
order-trumps-first = trumps first

## Switches: about 26 letters at most

prefer-four_colours = Four-colour pack
prefer-text_only = Text only, no pictures
prefer-in_room = Hand in the room, not DM
prefer-turn_pings = Notify me on every turn
prefer-confirm_cards = Confirm each card
prefer-forced_cards = Play forced cards for me
prefer-no_reminders = Don’t remind me of my turn
prefer-no_invitations = Don’t let people invite me
prefer-mute_talk = Mute reactions

## A server

command-setup = Check Baithak’s permissions, and set it up for this server
command-setup-organisers = Members with this role can create and run leagues
command-setup-category = Where to make the tables’ rooms
command-setup-language = The language of lobbies, rooms and leagues
command-setup-room_minutes = How long a room stays after its match
command-setup-reset = Go back to the defaults first
setup-title = Baithak in this server
setup-permitted = ✓ I have every permission that I need here.
setup-missing = ✗ I am missing **{ $names }**. Add that to my role, and check this channel and the rooms’ category.
setup-language = **Language:** { $language }
setup-organisers = **League organisers:** { $role }
setup-managers = those with Manage Server
setup-category = **Rooms go in:** { $category }
setup-own-category = a category of my own
setup-rooms = **Rooms stay:** { $n } min after a match
setup-about = To change one, run `/setup` again with that option.
greeting =
    ## Baithak is here
    Tarneeb, 400, Dehla Pakad, Court Piece, Deberc, Klabber and Klabor.
    `/play` opens a table, with friends or computers.
    `/rules` teaches each game, and `/help` shows the way round.
    `/settings` sets your language: English, العربية, हिन्दी, اردو, Русский, Українська.
    -# Admins: `/setup` checks my permissions, and sets this server’s language and league organisers.
