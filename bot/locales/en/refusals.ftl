# Saying no: briefly, and with the way forward where there is one.

refused-server-only = That works only in a server.
refused-error = Something went wrong on our side. Please try again.
refused-not-a-member = That person is not a member of this server now.
refused-bad-argument = I could not use one of the things that you picked. Pick it from the list again.
refused-command-changed = That command has changed. Restart Discord to get the new one, and try again.
refused-uploads = Discord will not let me send files here. Ask again in your DMs with me, or in another channel.
refused-restarting = I am restarting. Nothing is lost, and no clock is running: try again in a moment.
refused-too-fast = That was too many at once. Please try again in { $n } s.
refused-unknown-button = That button no longer works. `/hand` brings back your screen.
refused-stale = The table has moved on, so that tap changed nothing.
refused-table-closed = That table has closed.
refused-lobby-closed = That lobby has closed. `/play` opens another.
refused-already-started = That match has already started.
refused-not-playing = That match is not being played now.
refused-still-playing = A record shows every card, so it waits until the match is over.
refused-no-rematch = There is no rematch to be had at this table.
refused-other-sequel = Someone has just set up a different next match. `/hand` shows it.
refused-too-late-to-undo = It is too late to take that back.
refused-no-undo-here = A move cannot be taken back in a rated or league match.

refused-not-seated = You have no seat at this table.
refused-not-host = Only the host can do that.
refused-not-your-turn = It is not your turn.
refused-not-your-vote = That is for the other side to decide.
refused-not-manager = That needs the Manage Server permission.
refused-not-moderator = That needs the Manage Messages permission.
refused-paused = The table is paused.
refused-illegal = That is not allowed now.
refused-duty-hold = That card is not in your hand.
refused-duty-follow = You must follow suit.
refused-duty-trump = You cannot follow, so you must play a trump.
refused-duty-beat = You must beat the best card in the trick.
refused-cannot-concede = With more than two sides, one cannot end the match for the rest. You can leave instead.
refused-no-pauses-left = A match can be paused { $n } times.

refused-already-seated = You already have a seat at this table.
refused-seat-taken = Someone has that seat.
refused-seat-kept = That seat is being kept for someone.
refused-not-invited = That invitation is not for you, or has been answered.
refused-invitee-here = They are at this table already.
refused-invitee-asked = They have been invited to this table already.
refused-invitee-unavailable = They cannot be invited.
refused-invitee-cannot-see = They cannot see the channel where this table began, or are a bot.
refused-invite-in-server = Invite people from the server: in the lobby or the table’s room.
refused-partner-online-only = A partner can be invited only to an online table, in a server.
refused-nobody-to-call = Nobody who is free has asked to be called to this game. Members can ask with `/call-me`.
refused-called-lately = Players were called a moment ago. Try again in { $n } min.
refused-already-waiting = You are already waiting for a seat at this table.
refused-queue-full = The line for that table is full: it holds { $n }.
refused-full = That table is full.
refused-locked = The host has locked that table.
refused-kicked = The host removed you from that table.
refused-banned = You are banned from that server’s tables.
refused-too-many-seated = More than { $n } people are seated. Someone must leave first.
refused-too-many-tables = You are at { $n } tables already. Finish or leave one first: `/hand` lists them.
refused-server-full = This server has { $n } tables open, which is its limit. Join one from `/tables`, or try again when one ends.
refused-bot-full = Sorry, every table that I can run is in use. Please try again in a few minutes.
refused-server-not-allowed = Sorry, this copy of Baithak is kept for other servers.
refused-too-many-names = { $n ->
    [0] There is no seat free.
    [one] There is room for only one more on your phone.
   *[other] There is room for only { $n } more on your phone.
}
refused-name-too-long = A name can have { $limit } characters at most. Put commas between names.
refused-no-vacancy = That match has started, and no seat is free.
refused-nobody-to-approve = Everyone at that table is away, so nobody can let you in.
refused-seen-cards = You have seen another seat’s cards in this hand. Ask again after the next deal.
refused-not-this-hand = A seat cannot be given to a newcomer in this hand. Ask again after the next deal.
refused-declined = The host said no. You can ask again after the next deal.
refused-request-pending = The host has someone else’s request to answer first.
refused-no-such-code = No table has that code. A code lasts only as long as its table.
refused-guessing = Too many wrong codes. Try again in { $minutes } min.
refused-no-tables = You are not at a table. `/play` opens one.

refused-no-such-value = { $option } can be: { $values }.
refused-no-such-favourite = You have no favourite called **{ $name }** for that game. `/favourites` lists yours.
refused-needs-name = Give it a name of 1 to { $limit } characters.
refused-too-many-favourites = You can keep { $n } favourites. Delete one with `/favourites`.

refused-dms-closed = This table is played by DM, and I cannot DM you. Allow direct messages in this server’s Privacy Settings, then try again.
refused-dms-failing = This table is played by DM, and Discord will not deliver one just now. Please try again in a minute.
refused-needs-server = An online table starts in a server. Here you can play against the computer, pass and play, or `/join` with a code.
refused-not-in-server = I am not a member of that server, so I cannot make a room there.
refused-server-unavailable = Discord is having trouble with this server. Please try again in a few minutes.
refused-permissions = I am missing { $n ->
    [one] a permission
   *[other] permissions
} here: **{ $names }**. A server admin can add { $n ->
    [one] it
   *[other] them
} to my role.
permission-read-messages = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-attach-files = Attach Files
permission-read-message-history = Read Message History
permission-manage-channels = Manage Channels
permission-manage-roles = Manage Roles

refused-no-such-table = Pick one of this server’s tables from the list, or run this in its room.
refused-ban-whom = Give either a `member` or a `guest`.
refused-pick-from-list = Pick the person from the list that appears as you type.
