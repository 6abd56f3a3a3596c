"""What the networks are offered and told: legal moves, and only what the seat may know."""

from random import Random

import pytest

from engine.actions import Play
from engine.computer.kernel import offers as slots
from engine.computer.kernel.facts import FACT_BITS
from engine.computer.kernel.hooks import call
from engine.computer.kernel.moves import play
from engine.computer.kernel.offers import Offer, describe, list_legal, list_sensible
from engine.computer.kernel.position import NOBODY
from engine.computer.reading import actions_by_move, move_of, read
from engine.hand import Phase
from tests.engine.computer.positions import every_game, face_up, positions, turns, under_way
from tests.engine.notation import act, deal, deal_deberc, start


def offered(position, lister=list_sensible):
    offer = Offer()
    lister(position, offer)
    describe(position, offer)
    return offer


def moves(position, lister=list_sensible):
    offer = offered(position, lister)
    return offer.moves[: offer.size]


def sensible(match):
    view = match.view(match.to_act)
    return " ".join(
        sorted(str(actions_by_move(view)[move]).removeprefix("play ") for move in moves(read(view)))
    )


@every_game
def test_self_play_is_told_just_what_a_seat_reads_from_its_view(game):
    """In self-play the position holds every hand, so this shows too that no fact looks at them."""
    compared, fixed = (
        0,
        {"runs": "auto", "declare": "before-play"} if game in ("deberc", "klabber") else {},
    )
    for seed in range(30 if fixed else 8):
        rng = Random(f"{game} {seed}")
        if (match := under_way(game, rng, **fixed)).to_act is None:
            continue
        position = face_up(match)
        for before, action in turns(match, rng, is_forgetful=False):
            view = before.view(before.to_act)
            if position.winner == NOBODY:
                assert offered(position, list_legal) == offered(read(view), list_legal)
                assert moves(position) == moves(read(view))
                (play if isinstance(action, Play) else call)(position, move_of(view, action))
                compared += 1
    assert compared > 100


@every_game
def test_the_calls_on_offer_are_the_engines_and_some_move_is_always_sensible(game):
    for match, _ in positions(game, 8, share=0.5):
        view = match.view(match.to_act)
        if view.phase is not Phase.DECLARE:
            position, legal = read(view), set(actions_by_move(view))
            assert set() < set(moves(position)) <= legal
            assert view.phase is Phase.PLAY or set(moves(position, list_legal)) == legal


@every_game
def test_every_fact_keeps_to_its_own_slot(game):
    holding, suit = [*range(slots.HOLDING, slots.CALL)], [*range(slots.SUIT, slots.CARD)]
    standing = [*range(slots.STANDING, slots.TRICK)]
    for_cards = [
        *standing,
        *range(slots.TRICK, slots.SUIT),
        *4 * suit,
        *range(slots.CARD, slots.CALLER),
    ]
    for_calls = [*standing, slots.CALLER, *4 * holding, *range(slots.CALL, slots.SLOTS)]
    for match, _ in positions(game, 5, share=0.5):
        if (view := match.view(match.to_act)).phase is not Phase.DECLARE:
            offer = offered(read(view), list_legal)
            for own in offer.own[: offer.size]:
                found = [key >> FACT_BITS for key in offer.shared + own if key]
                assert found == (for_cards if view.phase is Phase.PLAY else for_calls)


TARNEEB = "bid 13, trump S, "


@pytest.mark.parametrize(
    ("hands", "plays", "cards"),
    [
        ("AH | K93.H 23456789TJ.C", "AH", "3H"),
        ("AH | 24.S A2.C 23456789T.D", "AH", "2C 2D 2S 4S"),
        ("AH | 2.S A.C 23456789TJQ.D", "AH", "2D 2S"),
        ("AH | 2H | 234.S 23456789TJ.C", "AH 2H", "2C"),
        ("KH | 2H | 2.S 23456789TJQK.C", "KH 2H", "2C 2S"),
        ("9H | 2H | 3H | AQT4.H 23456789T.C", "9H 2H 3H", "4H TH"),
        ("9H | KQJ.H 23456789TJ.C", "9H", "JH"),
        ("KQJ.H 23456789TJ.C", "", "JC KH"),
    ],
    ids=[
        "no honour under an ace",
        "any suit's lowest may be thrown",
        "but not an ace",
        "no trumping a partner's winner",
        "unless a higher card is out",
        "the cheapest winner in last seat",
        "the lowest of equals to follow",
        "the highest of equals to lead",
    ],
)
def test_the_cards_that_it_chooses_among(hands, plays, cards):
    assert sensible(act(deal(start("tarneeb"), hands), (TARNEEB + plays).strip(", "))) == cards


def test_a_ten_is_offered_to_a_partner_and_kept_from_an_opponent():
    match = deal(start("dehla-pakad"), "A2.H | K3.H | TJ.H AKQJT987654.C")
    assert sensible(act(match, "AH 3H")) == "JH TH"
    assert sensible(act(match, "2H KH")) == "JH"


def test_at_deberc_no_points_are_thrown_while_a_seven_will_do():
    hands = "AK.S 79A.H 79J.C | 7TJ.D 8TAQK.C | 97.S KT.H 89QK.D | QJ8.S 8JQ.H A.D"
    assert sensible(act(deal_deberc(start("deberc"), hands, "TS"), "trump S, AH")) == "7D 8C"


def test_at_400_a_seat_that_has_its_bid_leaves_the_trick_to_a_partner_who_is_short():
    def third_hand(own_bid):
        hands = "45.S QK.C | 67.S 67.C | AK8.S A25.C 2345678.D | 23.S 34.C"
        match = act(deal(start("400"), hands), f"bid 4, bid 3, bid {own_bid}, bid 3")
        return sensible(act(match, "4S 6S AS 2S, KS 3S 5S 7S, 2C 3C KC 6C, QC 7C"))

    assert third_hand(2) == "5C"
    assert third_hand(3) == "5C AC"


def test_it_never_opens_on_five_points():
    assert sensible(deal(start("tarneeb"), "2.S Q7543.H KT95.D 642.C")) == "pass"
