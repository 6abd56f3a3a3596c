"""The club player at Tarneeb."""

from engine.actions import Bid, Choice, Pass, Play, Trump
from engine.computer.cardplay import Cardplay
from engine.computer.counting import best_trump, likely_tricks
from engine.computer.sight import Sight
from engine.hand import Phase


def choose(sight: Sight) -> Choice:
    match sight.view.phase:
        case Phase.BID:
            return _bid(sight)
        case Phase.TRUMP:
            return Trump(best_trump(sight.hand))
    return Play(Cardplay(sight).card())


def _bid(sight: Sight) -> Choice:
    """Any bid that is made scores the tricks taken, so bid no more than the auction demands."""
    own = likely_tricks(sight.hand, best_trump(sight.hand))
    expected = 4.6 + 0.7 * own
    if sight.is_ours(sight.view.declarer):
        expected -= 1.5  # It takes a far better hand to outbid a partner.
    elif any(sight.is_ours(seat) and seat != sight.seat for seat in sight.bids):
        expected += 0.7
    lowest = min(bid.tricks for bid in sight.view.legal_actions if isinstance(bid, Bid))
    return Bid(lowest) if expected >= lowest + 0.3 else Pass()
