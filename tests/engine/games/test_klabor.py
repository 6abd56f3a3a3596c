import pytest

from tests.engine.notation import act, deal, legal, play_out, start, story, written

# Whoever of the two leads, seat 0 takes five tricks and seat 1 three.
FIVE_THREE = "AKQJT.S 789.H | 789.S AKQ.H 78.C"
SUIT_EACH = "AKQJT987.S | AKQJT987.H | AKQJT987.C | AKQJT987.D"


def played(match, hands, calls):
    return play_out(act(deal(match, hands), calls), hands)


def test_each_seat_has_eight_cards_and_bids_once_from_nought_to_eight():
    match = deal(start("klabor", "players 3"), "")
    assert len(match.view(2).hand) == 8
    assert legal(match) == ", ".join(f"bid {n}" for n in range(9))
    view = act(match, "bid 8, bid 8, bid 0").view(None)
    assert (view.phase, view.to_act, view.trump) == ("play", 0, None)


def test_partners_may_not_bid_past_eight_together():
    match = act(deal(start("klabor", "teams pairs"), ""), "bid 6, bid 8")
    assert legal(match) == "bid 0, bid 1, bid 2"
    assert legal(act(match, "bid 0")) == "bid 0"


@pytest.mark.parametrize(
    ("calls", "scores"),
    [("bid 5, bid 0", (15, -15)), ("bid 7, bid 3", (-10, 13)), ("bid 4, bid 5", (-5, -10))],
)
def test_only_an_exact_bid_scores(calls, scores):
    match = act(deal(start("klabor", "players 2"), FIVE_THREE), calls)
    match = act(match, "AS 7S, KS 8S, QS 9S, JS 7C, TS 8C, 7H AH, KH 8H, QH 9H")
    assert (match.scores, match.dealer) == (scores, 0)


def test_partners_bids_and_tricks_add_up():
    match = played(start("klabor", "teams pairs"), SUIT_EACH, "bid 3, bid 1, bid 5, bid 0")
    assert match.scores == (18, -5)


@pytest.mark.parametrize(("options", "dealers"), [("", 5), ("tied-bids off", 10)])
def test_bids_that_total_eight_cost_the_dealer_five(options, dealers):
    match = played(start("klabor", options), SUIT_EACH, "bid 8, bid 0, bid 0, bid 0")
    assert written(match) == (18, 10, 10, dealers)
    assert ("tied-bids" in story(match)) == (dealers == 5)


@pytest.mark.parametrize(("circuits", "hands"), [(", circuits 1", 2), ("", 4), (", circuits 3", 6)])
def test_after_the_last_circuit_a_level_top_plays_one_more_hand(circuits, hands):
    two_suits = "AKQJT987.S | AKQJT987.H"
    match = start("klabor", f"players 2{circuits}")
    for _ in range(hands - 1):
        match = played(match, two_suits, "bid 8, bid 0")
        assert not match.over
    assert played(match, two_suits, "bid 7, bid 0").winners == (0,)
    level = played(match, two_suits, "bid 8, bid 0")
    assert (level.scores[0], level.over) == (level.scores[1], False)
    assert played(level, two_suits, "bid 0, bid 0").winners == (1,)
