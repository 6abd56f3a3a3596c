"""The club player at 400."""

from itertools import takewhile

from engine.actions import Bid, Choice, Play
from engine.cards import Suit
from engine.computer.cardplay import Cardplay
from engine.computer.counting import likely_tricks
from engine.computer.sight import Sight
from engine.games.four_hundred import lowest_bid, lowest_total
from engine.games.tarneeb import ALL_TRICKS
from engine.hand import Phase


def choose(sight: Sight) -> Choice:
    if sight.view.phase is Phase.BID:
        return _bid(sight)
    partner = (sight.seat + 2) % 4
    needs, partner_needs = (sight.bids[seat] > sight.won(seat) for seat in (sight.seat, partner))
    return Play(Cardplay(sight, defers_to_partner=partner_needs or not needs).card())


def _bid(sight: Sight) -> Bid:
    view = sight.view
    bid = max(
        round(likely_tricks(sight.hand, Suit.HEARTS) - 0.3), lowest_bid(view.scores[sight.seat])
    )
    # Every hand thrown in makes the table bolder, so that a match always moves on.
    thrown_in = len(list(takewhile(lambda row: row.thrown_in, reversed(view.sheet))))
    if sight.seat == view.dealer:
        shortfall = lowest_total(view.scores) - sum(sight.bids.values()) - bid
        bid += shortfall if 0 < shortfall <= thrown_in else 0
    else:
        bid += max(0, thrown_in - 3)
    return Bid(min(bid, ALL_TRICKS))
