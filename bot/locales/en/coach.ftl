# Hints and reviews.

button-hint = Hint
hint = 💡 **{ $action }**. { $reason }
hint-used = 💡 { $name } asked for a hint.
action-bid = Bid { $n }
button-review = Review
button-see = See all the hands
button-worst-mistake = Worst mistake
button-next-mistake = Next mistake
review-title = { $title }: review
review-accuracy = Accuracy **{ $percent }%**. Sound decisions: { $sound } of { $n }.
review-where = Hand { $hand }, { $trick ->
    [0] before play
   *[other] trick { $trick }
}
review-best-play = ⭐ Your best play of the match: **{ $played }**, where many would choose **{ $easier }**.
review-good-play = ⭐ Well chosen: **{ $played }**, where many would choose **{ $easier }**.
review-agreed = ✓ You chose **{ $played }**, and the coach agrees.
review-close = ✓ You chose **{ $played }**. The coach likes **{ $better }**, but there is little in it.
review-better = ⚠️ You chose **{ $played }**, and **{ $better }** was better.
review-points = Estimated gain, in points: { $n }
review-percent = Estimated gain, in your chance of the round: { $n }%
review-pick = Best play and mistakes
review-about = Judged only on what you could see then.
refused-no-hints-here = There are no hints in a rated or league match.
refused-coach-busy = The coach is busy just now. Try again in a few seconds.
refused-no-coach = This copy of Baithak runs without the coach.
refused-nothing-to-review = You had no decision to make in that match.

## A hint's figures

# A chance, to end a sentence such as "It makes …". $odds is the nearest percentage.
odds = { $odds ->
    [2] very rarely
    [10] one time in ten
    [17] one time in six
    [25] one time in four
    [33] one time in three
    [40] two times in five
   *[50] half the time
    [60] three times in five
    [67] two times in three
    [75] three times in four
    [83] five times in six
    [90] nine times in ten
    [98] almost always
}
note-hint-with-figure = { $plan } { $figure }
note-hint-trick-odds = Your side wins this trick { odds }.
note-hint-own-trick-odds = It wins this trick { odds }.
note-hint-goal-odds = From here { $goal ->
    [make] your side makes its bid
    [defeat] you defeat their bid
    [own-bid] you make your own bid
    [exact] you finish exactly on your bid
    [stay-ahead] you escape a bite
    [bite] those who took trump are bitten
   *[round] your side wins the round
} { odds }.

## Calls. $tricks is text, such as "8½".

note-hint-forced = The rules leave you no other choice.
note-hint-contract = About { $tricks } tricks with { $suit } as trump, and the bid makes { odds }.
note-hint-defend = Better to defend. With { $suit } as trump your side has about { $tricks } tricks, and a bid of { $n } makes { odds }.
note-hint-last-pass = Pass, and the cards are dealt again. A bid of { $n } makes { odds }.
note-hint-lie-in-wait = A bid of { $n } makes { odds }, but cards this good should score more by defeating theirs.
note-hint-partners-contract = Leave it to your partner { $seat }. You would have to bid { $n }, which makes { odds }.
note-hint-own-bid = Your own tricks come to about { $tricks }, and the bid makes { odds }.
note-hint-enough-to-win = Making it wins the match, so risk no more. It makes { odds }.
note-hint-throw-in = The bids then total less than { $n }, so the cards are dealt again.
note-hint-exact-bid = Aiming at it, you finish on exactly this bid { odds }.
note-hint-exact-bid-together = Your side’s tricks come to about { $tricks }, and you finish on exactly your bid { odds }.
note-hint-round-trump = With { $suit } as trump your side takes about { $tricks } tricks, and wins the round { odds }.
note-hint-take-trump = With { $suit } as trump your side takes about { $n } points in cards, and escapes a bite { odds }.
note-hint-wait = Better to wait. If you took { $suit }, the best trump on offer, you would escape a bite { odds }.
note-hint-declare = A run counts only if you declare it.
note-hint-swap = The upcard is a higher trump than your seven.
note-hint-keep = Keep the seven: swapping it would break your run.

## Leads. Each plan is true of the position, as the player sees it.

note-hint-bella = Call it now: Bella is worth 20 points, but only if you call it.
note-hint-cash = Cash it: nobody can hold a higher card in { $suit }.
note-hint-only-a-trump = It is the highest card in { $suit }, so it wins or costs them a trump.
note-hint-draw-trumps = Draw trumps: there { $n ->
        [one] is one
       *[other] are { $n }
    } that you have not seen.
note-hint-draw-hidden-trumps = Draw trumps before they know it: in { $suit } there { $n ->
        [one] is one card
       *[other] are { $n } cards
    } that you have not seen.
note-hint-collect = Go for the pile: a second trick running collects its { $n } tricks.
note-hint-not-two-aces = You won the last trick with an ace. Another ace would not collect the pile, but this card can.
note-hint-partner-may-trump = Give your partner the chance to trump: { $seat } has no { $suit } left.
note-hint-force-out = Force out the { $cards }: then nothing in the suit beats your { $kept }.
note-hint-make-void = Get rid of the last of your { $suit }, so that you can trump when they are next led.
note-hint-cost-a-trump = { $seat } has no { $suit } left, and could win this only by spending a trump.
note-hint-partners-suit = Return your partner’s suit: { $seat } has led { $suit }.
note-hint-lead-low = Lead from under your { $kept }, and keep that for later.
note-hint-give-up-the-lead = Give up the lead with a card that you will not miss.
note-hint-lose-the-lead = Try to lose the lead: another trick would cost you points.
note-hint-least-harm = You want no more tricks, and this card should bring you the fewest.

## Following

note-hint-sets-trump = Make { $suit } trump: you hold { $n } of them.
note-hint-must-trump = You have to play a trump, and this one beats the { $cards }.
note-hint-trump-for-partner = Trump it: your partner has not beaten the { $cards }.
note-hint-trump-it = Trump it: you cannot follow suit, and the { $cards } is winning against you.
note-hint-takes-trick = Take it: no opponent can beat this card.
note-hint-bank-points = Bank its points: no opponent can beat this card.
note-hint-go-up = Go up: nobody can hold a higher card in { $suit }.
note-hint-cover = Cover the { $cards }: an opponent must then spend a better card to win.
note-hint-must-overtake = Every card that you may play goes over your partner { $seat }.
note-hint-own-bid-first = Take it for yourself: your own bid still needs { $n }.
note-hint-make-sure = Go over your partner { $seat }: an opponent might still beat the { $cards }.
note-hint-take-the-lead = Go over your partner { $seat }, so that the next lead is yours.
note-hint-feed-partner = Put points on it: your partner { $seat } is winning the trick.
note-hint-partner-needs-it = Leave it to your partner { $seat }, whose bid still needs { $n }.
note-hint-partner-ahead = Leave it to your partner { $seat }, who is winning the trick.
note-hint-no-more-tricks = Stay under: another trick would cost you points.
note-hint-partner-to-come = Keep your { $kept } for later: your partner { $seat } is still to play.
note-hint-hold-back = Let this trick go, and keep your { $kept } for a later one.
note-hint-shed = You cannot beat the { $cards }, so shed a card that might win a trick too many.
note-hint-cannot-beat = You cannot beat the { $cards }, so give up the card that you will miss least.

## In a review: what the better card has over the one played

note-hint-high-enough = This card is high enough, and saves your { $kept } for later.
note-hint-harder-to-beat = Play higher: the { $cards } is too easy to beat.
note-hint-worth-keeping = Your { $kept } will be of more use later than this card.
note-hint-safer-to-keep = Your { $kept } is the safer card to be left with.
note-hint-odds-otherwise = After the card that you chose, { odds }.
