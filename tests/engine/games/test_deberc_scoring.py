"""Whole deals of Deberc, each declared by seat 0 in spades with the 7♠ turned up."""

import pytest

from tests.engine.notation import act, deal_deberc, start, story, written

SIXTY_AND_A_TIERCE_102 = (
    "7C 9S TD 9C AH 8D QC 9D | TH KH KC QH JC KD JD TS"
    "| QD KS 7D 8H 8C JH AD QS | 7S JS AS 8S TC AC 9H 7H",
    "AH QH 8H 7H, 8D JD 7D 8S, TC 7C JC 8C, 7S 9S TS KS,"
    "9C KC QS AC, JH 9H 9D TH, KD QD JS TD, AS QC KH AD",
)
LEVEL_ON_81 = (
    "JC KS 8C 7D JH 9D KH TC | QH 8S TH AC JD 9H 7H 9C"
    "| QD 7C QC AD TS KC JS 8H | 7S 9S AH 8D AS QS KD TD",
    "8C AC 7C AS, 8D 7D JD AD, QC QS JC 9C, AH KH TH 8H,"
    "9S KS 8S JS, QD KD 9D QH, TD TC 9H TS, KC 7S JH 7H",
)
DEALT_BY_SEAT_0_112_50 = (
    "7S TD JS 8H QS AS AD JC | 8D 9C 9S 7C AC JD 9D KH"
    "| KD QH JH AH 7D QD 9H 7H | KS KC 8C QC TH TS TC 8S",
    "7C 7H KC JC, TC QS AC 9H, 7S 9S QH KS, KH AH TH 8H,"
    "7D TS AD JD, 8S AS 9C JH, TD 9D QD QC, JS 8D KD 8C",
)
THREE_59_60_43 = (
    "8D 8S 9H TD QC KS AD JD TS | JC 9C KH KD 7C JS AH QS JH | 9S QH KC TC AC QD 9D TH AS",
    "AD KD 9D, TS JS 9S, KH TH 9H, QD TD QS, AH QH KS, JD 7C AS, AC QC JC, TC 8S 9C, 8D JH KC",
)
THREE_52_55_55 = (
    "TH AC QH TD AS KH 9S KC QD | 9D QS 9C AH 8D JD TC AD JH | KS 9H KD JC TS QC 7C JS 8S",
    "KC TC JC, AD KD TD, 8D JS QD, 9H QH AH, JH KS TH, 8S 9S QS, AC 9C 7C, KH JD TS, QC AS 9D",
)
SOLO_35_55_55_17 = (
    "TC 8D AD 8H KD 9S KC 9C | JS JH 9H AC TD 8C KH 7H"
    "| 9D QD QC TS 8S AH KS TH | 7S JC JD 7D QH AS QS 7C",
    "AD TD QD JD, KC 8C QC JC, 8H KH AH QH, TS AS 9S JS,"
    "9H TH QS KD, 7S TC 7H KS, 9D 7D 8D JH, 8S 7C 9C AC",
)
# Seat 0 takes every trick: 115 in cards and 10 for the last. Seat 1 has a Tierce, and calls Bella.
SWEEP = (
    "J9A.S AT.H AT.C AT.D | KQ.S 789.D 78.H 78.C",
    "JS KS!, 9S QS, AS 7D, AD 8D, TD 9D, AH 7H, TH 8H, AC 7C, TC 8C",
)


def play(match, deal, upto=None):
    hands, tricks = deal
    match = deal_deberc(match, hands, "7S")
    while match.to_act != 0:
        match = match.apply("pass")
    return act(match, ",".join(["trump S", *tricks.split(",")[:upto]]))


def played(deal, options="", **joined):
    return play(start("deberc", options, **joined), deal)


def test_a_declarer_with_fewer_points_is_bitten_runs_and_all():
    match = played(SIXTY_AND_A_TIERCE_102)
    assert (match.scores, story(match)) == ((0, 182), ["bite"])
    assert [entry.bite for entry in match.sheet[-1].entries] == [True, False]


def test_a_run_in_one_deal_is_gone_in_the_next():
    match = play(played(SIXTY_AND_A_TIERCE_102), DEALT_BY_SEAT_0_112_50)
    assert written(match) == (112, 50)


def test_hanging_points_wait_in_the_pot_for_the_next_outright_winner():
    match = played(LEVEL_ON_81)
    assert (written(match), story(match)) == ((0, 81), ["hanging", "pot-holds"])
    match = play(match, DEALT_BY_SEAT_0_112_50)
    assert (written(match), match.scores, match.sheet[-1].pot) == ((193, 50), (193, 131), 0)


def test_the_pot_survives_a_deal_thrown_in_and_grows_with_another_hanging_one():
    match = played(LEVEL_ON_81)
    for _ in range(3):
        match = act(deal_deberc(match, "|||", "7S"), "pass," * 8)
    assert match.sheet[-1].pot == 81
    assert play(match, LEVEL_ON_81).sheet[-1].pot == 162


@pytest.mark.parametrize(
    ("options", "scores"), [("", (59, 60, 43)), (", bite either", (0, 119, 43))]
)
def test_with_three_a_bite_needs_both_opponents_or_either(options, scores):
    assert played(THREE_59_60_43, f"players 3{options}").scores == scores


def test_level_opponents_share_a_bite_which_is_not_paid_twice():
    assert played(THREE_52_55_55, "players 3").scores == (0, 81, 81)


def test_the_odd_point_of_a_bite_goes_to_the_earliest_after_the_dealer():
    assert played(SOLO_35_55_55_17, "teams solo").scores == (0, 73, 72, 17)


@pytest.mark.parametrize(
    ("options", "earlier", "points"),
    [("", 2, 0), *(("third-bite on", n, -100 if n in (2, 5) else 0) for n in range(6))],
)
def test_every_third_bite_costs_100(options, earlier, points):
    match = played(SIXTY_AND_A_TIERCE_102, options, scores=(0, 0), bites=earlier)
    assert written(match) == (points, 182)


@pytest.mark.parametrize(
    ("options", "points"),
    [("", 0), (", unmade-bella on", 20), (", no-tricks 50", -50), (", no-tricks 100", -100)],
)
def test_a_side_with_no_trick_loses_its_runs_and_its_bella(options, points):
    assert played(SWEEP, f"players 2{options}").scores == (125, points)


BELLA_IN_A_TIERCE = (
    "JQK.S AT.H AT.C AT.D | 78.H 78.C 78.D QH QC QD",
    "KS! 7H, QS 7C, JS 7D, AH 8H, TH QH, AC 8C, TC QC, AD 8D, TD QD",
)


def test_bella_counts_only_if_called_and_may_be_part_of_a_run():
    hands, tricks = BELLA_IN_A_TIERCE
    assert played((hands, tricks.replace("!", "")), "players 2").scores == (99 + 10 + 20, 0)
    assert played((hands, tricks), "players 2").scores == (99 + 10 + 20 + 20, 0)


def test_a_third_bite_with_no_trick_pays_both_penalties():
    match = start("deberc", "players 2, third-bite on, no-tricks 50", scores=(0, 0), bites=2)
    hands = " | ".join(reversed(BELLA_IN_A_TIERCE[0].split("|")))
    tricks = "7H AH, KS 7C, QS 7D, JS 8H, TH QH, AC 8C, TC QC, AD 8D, TD QD"
    assert written(play(match, (hands, tricks))) == (-150, 129)


@pytest.mark.parametrize("target", [101, 301, 501, 1001])
def test_the_match_ends_at_the_target(target):
    assert not played(LEVEL_ON_81, f"target {target}", scores=(0, target - 82)).over
    assert played(LEVEL_ON_81, f"target {target}", scores=(0, target - 81)).winners == (1, 3)


@pytest.mark.parametrize(
    ("scores", "winners", "places"),
    [
        ((450, 450, 0), (1,), (2, 1, 3)),
        ((451, 450, 0), (0,), (1, 2, 3)),
        ((0, 450, 467), (1,), (3, 1, 2)),
    ],
    ids=["the highest", "level: the declarer", "level: the earliest after the dealer"],
)
def test_who_wins_past_the_target(scores, winners, places):
    match = played(THREE_59_60_43, "players 3", scores=scores)
    assert (match.winners, match.places) == (winners, places)


def test_the_deal_rotates_or_goes_to_the_first_seat_on_a_side_with_most_points():
    assert played(SIXTY_AND_A_TIERCE_102).dealer == 0
    assert played(SIXTY_AND_A_TIERCE_102, "dealing winner").dealer == 1
    assert played(THREE_52_55_55, "players 3, dealing winner").dealer == 1


def test_with_end_reach_the_side_that_takes_a_trick_and_reaches_the_target_wins_at_once():
    match = start("deberc", "players 2, end reach, no-tricks 100", scores=(460, 490))
    assert not play(match, SWEEP, upto=1).over
    match = play(match, SWEEP, upto=2)
    assert (match.winners, match.scores, story(match)) == ((0,), (501, 490), ["reached"])


def test_with_end_reach_the_winner_need_not_have_the_highest_score():
    match = start("deberc", "players 2, end reach, unmade-bella on", scores=(460, 490))
    match = play(match, SWEEP, upto=2)
    assert (match.scores, match.places) == ((501, 510), (1, 2))


def test_with_end_reach_runs_declared_at_the_first_move_count_from_the_first_trick():
    match = start("deberc", "players 2, end reach, declare first-move", scores=(457, 0))
    assert play(match, BELLA_IN_A_TIERCE, upto=1).scores == (501, 0)


def test_with_end_reach_the_last_trick_is_settled_as_usual():
    match = played(SWEEP, "players 2, end reach, no-tricks 50", scores=(376, 0))
    assert (match.scores, story(match)) == ((501, -50), ["deal-made"])


def items(entry):
    return {note.key: dict(note.values)["n"] for note in entry.details}


def test_a_score_is_itemised_as_cards_runs_bella_and_the_last_trick():
    entry = played(BELLA_IN_A_TIERCE, "players 2").sheet[-1].entries[0]
    assert items(entry) == {
        "from-cards": 99,
        "from-runs": 20,
        "from-bella": 20,
        "from-last-trick": 10,
    }


def test_a_bite_is_itemised_for_both_sides():
    bitten, biters = map(items, played(SIXTY_AND_A_TIERCE_102).sheet[-1].entries)
    assert bitten["to-bite"] == 80
    assert biters["from-bite"] == 80


def test_hanging_points_are_itemised_as_going_to_the_pot():
    assert items(played(LEVEL_ON_81).sheet[-1].entries[0])["to-pot"] == 81


@pytest.mark.parametrize(
    "match",
    [
        played(SIXTY_AND_A_TIERCE_102),
        played(SIXTY_AND_A_TIERCE_102, "third-bite on", scores=(0, 0), bites=2),
        played(LEVEL_ON_81),
        play(played(LEVEL_ON_81), DEALT_BY_SEAT_0_112_50),
        played(SOLO_35_55_55_17, "teams solo"),
        played(BELLA_IN_A_TIERCE, "players 2"),
        played(SWEEP, "players 2, unmade-bella on, no-tricks 50"),
        play(start("deberc", "players 2, end reach", scores=(460, 490)), SWEEP, upto=2),
    ],
    ids=["bite", "third bite", "hanging", "pot", "shared bite", "bella", "no tricks", "reached"],
)
def test_the_items_add_up_to_the_entry(match):
    for entry in match.sheet[-1].entries:
        signed = (n if key.startswith("from-") else -n for key, n in items(entry).items())
        assert sum(signed) == entry.points
