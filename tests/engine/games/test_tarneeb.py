import pytest

import engine
from tests.engine.notation import act, deal, legal, play_out, seat_0_takes, start, story


def dealt(hands=""):
    return deal(start("tarneeb"), hands)


def played(bid, took, options="", scores=None):
    hands = seat_0_takes(took)
    calls = f"bid {bid}, {'pass, pass, pass, ' if bid < 13 else ''}trump S"
    return play_out(act(deal(start("tarneeb", options, scores=scores), hands), calls), hands)


def test_the_seat_after_the_dealer_opens_with_seven_to_thirteen_or_a_pass():
    assert dealt().to_act == 0
    assert legal(dealt()) == "pass, bid 7, bid 8, bid 9, bid 10, bid 11, bid 12, bid 13"


def test_a_bid_must_be_higher_than_the_last():
    assert legal(act(dealt(), "bid 11")) == "pass, bid 12, bid 13"


def test_a_seat_that_passed_is_skipped():
    assert act(dealt(), "pass, bid 7, bid 8, bid 9").to_act == 1


def test_bidding_ends_when_the_other_three_have_passed():
    match = act(dealt(), "bid 7, bid 8, pass, pass, pass")
    assert (match.to_act, legal(match)) == (1, "trump S, trump H, trump C, trump D")


def test_a_bid_of_thirteen_ends_the_bidding():
    match = act(dealt(), "bid 7, bid 13")
    assert (match.to_act, match.view(None).phase) == (1, "trump")


def test_after_three_passes_the_fourth_may_bid_or_pass():
    match = act(dealt(), "pass, pass, pass")
    assert legal(match).startswith("pass, bid 7")
    assert act(match, "bid 7, trump H").to_act == 3


def test_after_four_passes_the_same_dealer_deals_again():
    match = act(dealt(), "pass, pass, pass, pass")
    assert (match.to_act, match.dealer, story(match)) == (None, 3, ["all-passed"])


def test_the_deal_moves_on_after_a_played_hand():
    assert played(7, 7).dealer == 0


def test_suit_must_be_followed():
    match = act(dealt("AH | 2H 3H AKQJT987654.S"), "bid 13, trump S, AH")
    assert legal(match) == "3H, 2H"
    with pytest.raises(engine.IllegalAction, match="suit led must be followed"):
        act(match, "AS")
    with pytest.raises(engine.IllegalAction, match="not in the hand"):
        act(match, "KH")


def test_nobody_has_to_trump_and_only_a_trump_beats_the_suit_led():
    match = act(dealt("2H | 2S AKQJT9876543.D | 3H | 4H"), "bid 13, trump S, 2H")
    assert act(match, "AD 3H 4H").to_act == 3
    assert act(match, "2S 3H 4H").to_act == 1


@pytest.mark.parametrize(
    ("bid", "took", "scores", "told"),
    [
        (9, 10, (10, 0), "bid-made"),
        (9, 9, (9, 0), "bid-made"),
        (9, 7, (-9, 6), "bid-failed"),
        (7, 13, (16, 0), "kaboot"),
        (13, 13, (26, 0), "kaboot"),
        (13, 10, (-16, 6), "bid-failed"),
    ],
)
def test_scoring(bid, took, scores, told):
    match = played(bid, took)
    assert (match.scores, story(match)) == (scores, [told])


@pytest.mark.parametrize(("options", "target"), [("", 41), ("target 31", 31), ("target 61", 61)])
def test_the_first_side_at_the_target_wins(options, target):
    assert not played(7, 8, options, scores=(target - 9, 0)).over
    match = played(7, 8, options, scores=(target - 8, 0))
    assert (match.over, match.winners, match.places) == (True, (0, 2), (1, 2))


def test_the_defenders_can_win():
    assert played(9, 7, scores=(40, 35)).winners == (1, 3)
