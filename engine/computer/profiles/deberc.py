"""The computer's profile of Deberc, which serves Klabber too."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

from engine.actions import Choice, Play, Quiet
from engine.cards import Card, Rank, Suit, pack
from engine.computer.figures import Forecast, Goal, odds
from engine.computer.kernel import melds
from engine.computer.kernel.bits import count, height, lowest, width
from engine.computer.kernel.games.deberc import HOOKS
from engine.computer.kernel.position import (
    NOBODY,
    PASS,
    SWAP,
    CardCounts,
    KernelPhase,
    Position,
    Terms,
    Weights,
    is_ours,
    own_cards,
    show,
    unseen_cards,
)
from engine.computer.kernel.scoring import points_lead
from engine.computer.profiles.base import SUIT_BITS, SUIT_NAMES, GameProfile, Unit
from engine.events import Acted, RunShown
from engine.games.deberc.points import BELLA, card_points, ranking
from engine.games.deberc.settling import THIRD_BITE_PENALTY, bites
from engine.hand import Phase
from engine.notes import Note, note
from engine.view import View

# How many deals it takes to estimate what declaring a run is worth.
_DEALS = 100

# fmt: off
WEIGHTS = Weights(
    trump=-70, trump_master=15, trump_named=15, trump_length=10, trump_out=-2, trump_drawn=-60,
    length=2, out=-7, into_ruff=10, for_ruff=40,
    master_exposed=-5,
    sequence=7, from_honour=-8, from_prize=-5, points_led=-2,
    keep_master=10, keep_guard=12, keep_height=1, keep_points=8, keep_length_with_trumps=1,
    trust_partner=6, play_high=5, cover=6, rise=7,
)
# fmt: on


@cache
def _card_bits(trump: Suit | None) -> dict[Card, int]:
    trumps = SUIT_BITS[trump] if trump else 0
    return {
        card: melds.promoted(lowest(SUIT_BITS[card.suit]) << ranking(card, None), trumps)
        for card in pack(Rank.SEVEN)
    }


# Any one trump suit puts a card at every height.
_POINTS_BY_HEIGHT = {
    height(bit): card_points(card, Suit.SPADES) for card, bit in _card_bits(Suit.SPADES).items()
}


class DebercProfile(GameProfile):
    def fill_terms(self, terms: Terms, view: View) -> None:
        options = view.rules.options
        terms.tricks = 8 if terms.seats == 4 else 9
        terms.target = int(options["target"])
        terms.must_trump = True
        for place, points in _POINTS_BY_HEIGHT.items():
            terms.points[place] = points
        terms.tens = melds.TENS
        terms.counters = melds.JACKS | melds.QUEENS | melds.KINGS | melds.TENS | melds.ACES
        terms.prizes = melds.TENS | melds.ACES | melds.MINELLAS | melds.TRUMP_JACKS
        terms.obligations = options.on("obligations")
        terms.declarer_leads = options["lead"] == "declarer"
        terms.declarer_takes_upcard = options["upcard"] == "declarer"
        terms.trump_run = options.on("trump-run")
        terms.partner_runs = options.on("partner-runs")
        terms.unmade_bella = options.on("unmade-bella")
        terms.overtake = options.on("overtake")
        terms.overtrump = options.on("overtrump")
        terms.ends_on_reaching = options["end"] == "reach"
        terms.bite_needs_both = terms.seats == 3 and options["bite"] == "both"
        terms.no_tricks_penalty = int(options["no-tricks"])
        terms.pot = view.sheet[-1].pot if view.sheet else 0
        for side in range(terms.sides):
            if options.on("third-bite") and bites(view.sheet, side) % 3 == 2:
                terms.bite_penalty[side] = THIRD_BITE_PENALTY

    def card_bits(self, trump: Suit | None) -> Mapping[Card, int]:
        return _card_bits(trump)

    def finish_position(self, position: Position, view: View) -> None:
        if position.phase == KernelPhase.PLAY:
            _read_bella(position, view)
        for event in view.history:
            if isinstance(event, RunShown):
                cards = sum(_card_bits(view.trump)[card] for card in event.cards)
                position.runs[position.terms.side[event.seat]] += melds.run_points(cards)
        if view.phase is Phase.DECLARE:
            assert view.to_act is not None
            position.phase, position.turn = KernelPhase.DECLARE, view.to_act

    def call_reason(self, position: Position, move: int, forecasts: Mapping[int, Forecast]) -> Note:
        if position.phase == KernelPhase.SWAP:
            return note("hint-swap" if move == SWAP else "hint-keep")
        if move == PASS:
            best = max(forecasts.keys() - {PASS}, key=lambda suit: forecasts[suit].result)
            return note("hint-wait", suit=SUIT_NAMES[best], odds=odds(forecasts[best].succeeds))
        ahead = forecasts[move]
        points = 5 * round(ahead.points / 5)
        return note("hint-take-trump", suit=SUIT_NAMES[move], n=points, odds=odds(ahead.succeeds))

    def goal(self, position: Position) -> Goal | None:
        return Goal.STAY_AHEAD if is_ours(position, position.declarer) else Goal.BITE

    def forgone(self, position: Position, view: View, played: Choice) -> float:
        match played:
            case Quiet():
                return _worth_of_declaring(position)
            case Play(card, bella=False) if Play(card, bella=True) in view.legal_actions:
                has_the_other = own_cards(position) & position.bella & ~_card_bits(view.trump)[card]
                return 0 if has_the_other and view.rules.options["bella"] == "either" else BELLA
        return 0.0


def _worth_of_declaring(position: Position) -> float:
    """The mean swing in run points between declaring and keeping quiet, over random deals."""
    terms, unseen, rng = position.terms, unseen_cards(position), Random(0)
    cards = [1 << place for place in range(width(unseen)) if unseen >> place & 1]
    side, total = terms.side[position.turn], 0.0
    for _ in range(_DEALS):
        rng.shuffle(cards)
        hands, dealt = [replace(hand) for hand in position.held], iter(cards)
        known = sum(hand.once for hand in hands)
        for seat in range(terms.seats):
            short = terms.tricks - count(hands[seat].once | position.played[seat])
            hands[seat].once += sum(islice((card for card in dealt if not card & known), short))
        total += _run_lead(position, hands, side)
        hands[position.turn].once = 0
        total -= _run_lead(position, hands, side)
    return total / _DEALS


def _run_lead(position: Position, hands: list[CardCounts], side: int) -> float:
    guess = replace(position, held=hands, runs=[0] * 4, lacks=list(position.lacks))
    melds.compare_runs(guess)
    if guess.winner != NOBODY:
        guess.runs[guess.winner] = round(position.terms.match_stake)
    return points_lead(replace(guess, written=guess.runs), side)


def _read_bella(position: Position, view: View) -> None:
    """Set who has called Bella, or with which cards it may still be called."""
    pair = position.trump & (melds.KINGS | melds.QUEENS)
    position.bella = pair & position.live.once
    if position.bella != pair and view.rules.options["bella"] == "first":
        position.bella = 0
    for event in view.history:
        match event:
            case Acted(seat, Play(bella=True)):
                show(position, seat, pair)
                position.bella, position.bella_side = 0, position.terms.side[seat]


PROFILE = DebercProfile(
    name="deberc",
    hooks=HOOKS,
    weights=WEIGHTS,
    unit=Unit.POINTS,
    trick_worth=50.0,
    match_stake=150.0,
    least_gain=4.0,
)
