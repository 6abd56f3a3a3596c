# Lobbies, tables and their buttons.

table-title = { $game } · table { $n }
room-link = Room
former-player = Former player
rated = Rated
unrated = Unrated, until a different member of this server is in every seat.
time-cap = time cap { $when }
computer = Computer { $n }
category-name = Baithak
room-topic = A table of { $game }. Tap “My hand” to see your cards. Baithak removes this room after the match.
taking-seat = Taking your seat…
see-dms = Your table is in your DMs with me.

## The lobby

empty-seat = *empty*
as-host = { $name } (host)
lobby-open = Tap **Join**, or a seat. From elsewhere: `/join { $code }`
lobby-private = Private. Your friends come in with `/join { $code }`
lobby-locked = 🔒 Locked by the host.
lobby-one-phone = Tap **Share my phone** to name the others. Computers can take the rest.
lobby-expires = Closes { $when } unless it starts.
lobby-opening = Opening the room…
lobby-playing = { $names } are playing.
lobby-played = Played by { $names }.
lobby-by-dm = There is no room for this match, so it is played by DM.
lobby-expired = Nobody started this table, so it has closed. `/play` opens another.
lobby-abandoned = Everyone left this lobby.
lobby-moderated = A moderator closed this lobby.
lobby-cut-off = This lobby closed when I was removed from the server.
share-label = The others on your phone, one to a line
button-join = Join
button-stand = Leave
button-share = Share my phone
button-options = Options
button-fill = Add computers
button-start = Start

## Options

otherwise-standard = the rest as standard (see Options)
setting = { $name }: { $value }
rules-in-force = Rules in force
options-title = { $title }: options
options-pick = Pick an option, then its value.
options-value = Its value
options-more = **More**
options-load = Use a saved setup
options-kick = Remove a player
standard-rules = Standard rules
house-rules = This server’s house rules
house-rules-saved = New tables of { $game } in this server will start with these options.
favourite-name = A name for this setup
favourite-saved = Saved as **{ $name }**. Pick it under Options, or as `favourite` in `/play`.
favourites-title = Your favourites
favourites-none = You have no favourites yet. Open a table’s **Options** and tap **Save as favourite**.
favourites-hint = Pick one under a lobby’s Options, or as `favourite` in `/play`.
favourites-forget = Delete a favourite
button-save = Save as favourite
button-house = Make house rules
button-lock = Lock
button-unlock = Unlock
button-how-to-play = How to play
button-table-options = Table options

## A turn

ask-bid = Your bid
ask-trump = Name trump
ask-trump-or-pass = Name trump, or pass
ask-swap = Swap your seven for the upcard?
ask-keep = You have no seven to swap: no need to tap
ask-lead = Your lead
ask-follow = Your turn
ask-forced = Your only card is being played for you
ask-card = Play { $action }?
ask-high-bid = Bid { $action }? That is a very high bid.
action-pass = Pass
action-swap = Swap
action-keep = Keep
action-bella = { $card } Bella!
reserve = Then { $n } s in reserve.
wait-turn = **{ $name }** to play
wait-sheet = Next deal { $when }.
wait-pause = ⏸ **Paused.** Play resumes { $when }, or sooner if anyone taps Resume.
wait-return = ⏸ **Everyone is away.** The table closes { $when } unless someone comes back.
trick-won = { $name } won the trick.
timed-out-card = ⏱ { $name } ran out of time, so { $action } was played for them.
timed-out-call = ⏱ { $name } ran out of time, so the computer called for them: { $action }.
unreached = I could not reach { $name }, so the computer chose for them: { $action }.
you-are-away = **You are marked away**, and the computer is playing for you.
hand-phone-to = Hand the phone to { $name }
cards-covered = Their cards stay hidden until they tap
ping-turn = { $mention } it is your turn
ping-result = { $mention } the match is over.
ping-away = { $mention } you are marked away. Open your hand to come back.
ping-request = { $mention } someone is asking for a seat. Open your hand to answer.
ping-back = { $mention } play has resumed.
ping-welcome = { $mention } you play here, since I could not DM you or you chose to. Only you can see your hand.
button-high-bid = Yes, bid { $action }
button-card = Play { $action }
button-back = Back
button-uncover = I’m { $name }: show my cards
button-come-back = I’m back
button-resume = Resume
button-scores = Scores
button-menu = Menu
button-hand = My hand
button-rules = Rules

## Life at a table

menu-code = A substitute can ask for an empty seat with `/join { $code }`
no-scores-yet = No hand has been scored yet.
confirm-leave = **Leave this match?** The computer will play your cards.
confirm-abandon = **Abandon this match?** It ends with no winner, if everyone agrees.
confirm-concede = **Concede this match?** Your side loses, if your partners agree.
vote-pause = **{ $name } asks for a pause.**
vote-abandon = **{ $name } asks to abandon the match**, with no winner.
vote-concede = **{ $name } wants your side to concede.**
vote-pause-waiting = Waiting for the others to agree to a pause.
vote-abandon-waiting = Waiting for the others to agree to abandon.
vote-concede-waiting = Waiting for your side to agree to concede.
substitute-choose = Whose seat would you like? The host will be asked.
substitute-asks = **{ $name } asks to take { $seat }’s seat.**
asking = Waiting for the host to answer.
farewell = You have no seat at this table now.
farewell-kicked = The host removed you from this table.
button-pause = Pause
button-concede = Concede
button-abandon = Abandon
button-leave = Leave
button-yes-leave = Yes, leave
button-yes-abandon = Yes, abandon
button-yes-concede = { $sides ->
    [one] Yes, concede
   *[other] Concede for { $name }
}
button-agree = Agree
button-play-on = Play on
button-take-back = Take it back
button-approve = Approve
button-decline = Decline
button-substitute = Take a seat
button-ask = { $name }’s seat

## The result

winners = 🏆 { $names } { $n ->
    [one] wins
   *[other] win
}
ending-conceded = The match was conceded.
ending-capped = The league’s time cap was reached, so the leader wins.
ending-abandoned = The players abandoned the match.
ending-deserted = The match ended with nobody at the table.
ending-moderated = A moderator ended the match.
ending-cut-off = The match ended because I could no longer reach its server or its players. No rating changes.
rematch-waiting = A rematch is waiting for { $names }.
rematch-begun = The rematch has begun.
table-closes = This table closes { $when }.
record-about = Every deal and move of this match.
button-rematch = Rematch
button-record = Record

## Lists

tables-lobby = Open
tables-playing = Being played
tables-none = No table is open here. `/play` opens one.
tables-more = And { $n } more.
tables-seats = Host { $host } · { $n } of { $of } seats taken
tables-vacancy = a seat is free: { $join }
hand-which = Which table?

## Moderation

table-ended = { $title } has been ended.
banned = **{ $name }** is banned from this server’s tables. `/moderate unban` undoes that.
unbanned = **{ $name }** may play here again.
