# Ratings, statistics, past matches and being forgotten.

command-leaderboard = This server’s best players at a game
command-stats = A player’s record and rating in this server
command-history = Past matches, to step through or download
command-forget-me = Erase your id and name from everything Baithak keeps
command-game = The game
command-member = Whose; yours if left out

leaderboard-title = { $game }: leaderboard
no-ratings-yet = No rated match has been played here yet.
no-matches-yet = No match has been finished yet.
column-rating = Rating
column-won = Won
column-played = Played
explain-ratings = A rating marked ? is provisional, until { $opponents } different opponents have been met. Only { $daily } matches a day against the same opponent count.
alt-graph = The rating went from { $first } to { $last }, and was { $best } at best.
graph-caption = { $n ->
    [one] One rated match
   *[other] The last { $n } rated matches
}

stats-record = Won { $won } of { $played }
stats-rating = Rating **{ $n }**
stats-provisional = Rating **{ $n }**, provisional
stats-accuracy = Accuracy **{ $percent }%** in the last { $n ->
        [one] match
       *[other] { $n } matches
    }
stats-accuracy-course = Accuracy over time: { $figures }
stats-partner = Best partner: { $name } (won { $won } of { $played })
stats-against = Against { $name }: won { $won } of { $played }
button-share-stats = Share here
feat-kaboot = Kaboots: { $n }
feat-bid-made = Bids made: { $n }
feat-bid-failed = Bids failed: { $n }
feat-exact-bid = Exact bids: { $n }
feat-all-tens = Rounds with every ten: { $n }
feat-won-on-tens = Rounds won on tens: { $n }
feat-won-on-tricks = Rounds won on tricks: { $n }
feat-court-piece = Court Pieces: { $n }
feat-gu-court = Gu Courts: { $n }
feat-deal-made = Deals declared and made: { $n }
feat-bite = Bites suffered: { $n }
feat-bit = Bites given: { $n }
feat-deberc = Debercs: { $n }

history-title = { $name }’s matches
history-pick = Step through a match
history-won = Won { $scores }
history-lost = Lost { $scores }
history-unfinished = No result, { $scores }
history-void = Void
history-with = With { $partners }, against { $against }
history-against = Against { $against }
hand-number = Hand { $n }
replay-jump = Jump to a hand
replay-led = led
replay-won = won
replay-empty = This match ended before anyone had moved.

confirm-forget =
    {""}**Forget you, in every server?** This cannot be undone.
    Your Discord id, names and favourites are erased, and you leave your tables. Your ratings are lost. Past matches stay for the others who played, with “Former player” in your seat. Messages already sent in Discord are not deleted.
button-forget = Yes, forget me
forgotten = You have been forgotten. If you play again, you start as a newcomer.

refused-no-such-match = There is no such finished match here.
refused-private-match = That match was private to its players.
refused-match-is-a-fixture = That match is a league’s fixture #{ $n }. Use `/league void` or `/league replay`.
