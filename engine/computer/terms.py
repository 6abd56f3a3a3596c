"""A table's rules and the state of its match, in the kernel's terms."""

from itertools import takewhile

from engine.computer.kernel import bits, melds
from engine.computer.kernel.position import BIDS, Family, Terms
from engine.games import four_hundred, klabor
from engine.games.deberc.settling import THIRD_BITE_PENALTY, bites
from engine.view import View

FAMILIES = {
    "tarneeb": Family.TARNEEB,
    "400": Family.FOUR_HUNDRED,
    "dehla-pakad": Family.DEHLA_PAKAD,
    "court-piece": Family.COURT_PIECE,
    "deberc": Family.DEBERC,
    "klabber": Family.DEBERC,
    "klabor": Family.KLABOR,
}

# 7 8 9 J Q K T A, and the nine and jack of trumps.
_DEBERC_POINTS = (0, 0, 0, 2, 3, 4, 10, 11, 14, 20)
_NO_LIMIT = -(10**9)


def family_of(view: View) -> Family:
    return FAMILIES[view.rules.game.id]


def terms_of(view: View) -> Terms:
    rules = view.rules
    terms = Terms(
        family=family_of(view),
        seats=rules.seats,
        sides=rules.sides,
        dealer=view.dealer,
        tricks=rules.packets[0],
    )
    terms.side[: rules.seats] = map(rules.side_of, range(rules.seats))
    for seat in range(rules.seats):
        terms.allies[seat] = sum(1 << ally for ally in rules.seats_of(terms.side[seat]))
    terms.scores[: len(view.scores)] = view.scores
    match terms.family:
        case Family.TARNEEB:
            terms.target = int(rules.options["target"])
        case Family.FOUR_HUNDRED:
            _four_hundred(terms, view)
        case Family.DEHLA_PAKAD | Family.COURT_PIECE:
            _rounds(terms, view)
        case Family.DEBERC:
            _deberc(terms, view)
        case Family.KLABOR:
            has_penalty = rules.options["tied-bids"] == "penalty"
            terms.tied_bids_penalty = klabor.TIED_BIDS_PENALTY * has_penalty
            terms.last_hand = len(view.sheet) + 1 >= int(rules.options["circuits"]) * rules.seats
    return terms


def _four_hundred(terms: Terms, view: View) -> None:
    options = view.rules.options
    terms.target = four_hundred.TARGET
    terms.lowest_bid = list(map(four_hundred.lowest_bid, view.scores))
    terms.lowest_total = four_hundred.lowest_total(view.scores)
    terms.bid_values = [
        four_hundred.value(bid, options["scoring"], score) if bid >= 2 else 0
        for score in view.scores
        for bid in range(BIDS)
    ]
    terms.partner_needs = {"not-negative": 0, "positive": 1, "any": _NO_LIMIT}[options["partner"]]
    terms.thrown_in = len(list(takewhile(lambda row: row.thrown_in, reversed(view.sheet))))


def _rounds(terms: Terms, view: View) -> None:
    options = view.rules.options
    terms.target = int(options["best-of"]) // 2 + 1
    terms.trump_set_in_play = options.get("trump") != "regular"
    terms.two_in_a_row = options["collect"] == "two-in-a-row"
    terms.last_trick_breaks_tie = options["tie"] == "last-trick"
    if terms.family == Family.DEHLA_PAKAD:
        terms.points[bits.height(bits.TENS)] = 10
        terms.counters = terms.prizes = terms.tens = bits.TENS


def _deberc(terms: Terms, view: View) -> None:
    options = view.rules.options
    terms.tricks = 8 if terms.seats == 4 else 9
    terms.target = int(options["target"])
    terms.points[: len(_DEBERC_POINTS)] = _DEBERC_POINTS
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
