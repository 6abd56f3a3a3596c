"""Deberc from the deal to the last card. Spades are turned up throughout."""

import pytest

import engine
from engine.events import RunsAnnounced, RunShown
from tests.engine.notation import act, cards, deal, deal_deberc, legal, start, story

FOUR = "AK.S 79J.H 79J.C | Q8.S 8TA.H 8TA.C | J7.S QH QC 79JK.D | 9T.S KH KC 8TQA.D"
TWO = "AS KS 7H 9H JH 7C 9C JC KD | 7S 8H TH AH 8C TC AC 8D TD"


def dealt(options="", hands=FOUR, upcard="TS"):
    return deal_deberc(start("deberc", options), hands, upcard)


def two(hands, calls, options=""):
    """Two players, and a seven turned up so that nobody is asked to swap."""
    return act(dealt(f"players 2, {options}".strip(), hands, "7S"), f"trump S, {calls}")


def events(match, kind):
    return [event for event in match.view(None).history if isinstance(event, kind)]


def shown(match):
    return [(run.seat, run.kind, run.cards) for run in events(match, RunShown)]


def test_klabber_differs_only_in_its_defaults():
    deberc, klabber = (engine.new(game).rules.options for game in ("deberc", "klabber"))
    assert {name: value for name, value in klabber.items() if deberc[name] != value} == {
        "obligations": "on",
        "lead": "declarer",
        "third-bite": "on",
        "no-tricks": "100",
        "bite": "either",
    }


def test_two_or_three_play_solo_only():
    assert [start("deberc", o).sides for o in ("players 2", "players 3", "", "teams solo")] == [
        2,
        3,
        2,
        4,
    ]
    with pytest.raises(engine.OptionError, match="teams pairs needs players 4"):
        start("deberc", "players 3, teams pairs")


def test_four_sevens_in_the_first_six_and_the_same_dealer_deals_again():
    match = deal(start("deberc"), "| 7S 7H 7D 7C")
    assert (match.to_act, match.dealer, story(match)) == (None, 3, ["four-sevens"])


def test_the_first_round_is_for_the_upcards_suit_and_the_second_for_the_others():
    match = dealt()
    assert (len(match.view(0).hand), match.view(None).display.upcard) == (6, *cards("TS"))
    assert legal(match) == "trump S, pass"
    assert legal(act(match, "pass," * 4)) == "trump H, trump C, trump D, pass"


def test_if_everyone_passes_twice_the_next_seat_deals():
    match = act(dealt("dealing winner"), "pass," * 8)
    assert (match.dealer, story(match)) == (0, ["all-passed-twice"])


def test_with_obligations_the_dealer_may_pass_only_in_the_first_round():
    assert legal(act(dealt("obligations on"), "pass," * 3)) == "trump S, pass"
    assert legal(act(dealt("obligations on"), "pass," * 7)) == "trump H, trump C, trump D"


@pytest.mark.parametrize(
    ("options", "calls", "extras"),
    [
        ("", "pass, trump S", ["7H 8H", "9H 7C", "8C 9C", "TS 7D"]),
        ("", "pass, pass, pass, pass, trump D", ["7H 8H", "9H 7C", "8C 9C", "TS 7D"]),
        ("upcard declarer", "pass, trump S", ["7H 8H", "TS 9H", "7C 8C", "9C 7D"]),
        ("players 2", "trump S", ["7H 8H 9H", "7C 8C 9C"]),
    ],
)
def test_extra_cards_come_in_blocks_from_after_the_dealer(options, calls, extras):
    sixes = ["AQ8.S AQT.H", "KJ97.S KJ.H", "AQT.C AQT.D", "KJ.C KJ98.D"]
    stock = "TS 7H 8H 9H 7C 8C 9C 7D"
    before = deal(start("deberc", options), "|".join([*sixes[: len(extras)], stock]))
    after = act(before, calls)
    for seat, extra in enumerate(extras):
        assert set(after.view(seat).hand) - set(before.view(seat).hand) == set(cards(extra))


def test_everyone_is_asked_but_only_the_trump_seven_can_be_swapped():
    match = act(dealt("players 2", TWO), "trump S")
    assert (match.to_act, legal(match)) == (0, "keep")
    match = act(match, "keep")
    assert legal(match) == "swap, keep"
    assert act(match, "keep").view(1).hand[0] == cards("7S")[0]
    view = act(match, "swap").view(1)
    assert (view.hand[0], view.display.upcard, view.phase) == (*cards("TS 7S"), "play")


def test_a_swap_ends_the_asking():
    swapped = "7S 8H TH AH 8C TC AC 8D TD | AS KS 7H 9H JH 7C 9C JC KD"
    assert act(dealt("players 2", swapped), "trump S, swap").view(None).phase == "play"


def test_nobody_is_asked_after_the_second_round_or_with_a_seven_up_or_with_four():
    assert act(dealt("players 2", TWO), "pass, pass, trump H").view(None).phase == "play"
    assert two(TWO.replace("7S", "8S"), "").view(None).phase == "play"
    assert act(dealt(), "trump S").view(None).phase == "play"


def test_who_leads():
    assert act(dealt(), "pass, trump S").to_act == 0
    assert act(dealt("lead declarer"), "pass, trump S").to_act == 1


def test_trumps_rank_jack_nine_ace_and_plain_tens_beat_kings():
    hands = "9S 79J.H 79J.C K7.D | AS 8TA.H 8TA.C 8T.D | JK8.S QK.H QC 9JA.D"
    match = act(dealt("players 3", hands, "7S"), "trump S")
    assert act(match, "9S AS JS").to_act == 2
    assert act(match, "JH TH KH").to_act == 1


def test_a_trump_lead_must_be_beaten_even_a_partners():
    match = act(dealt(), "trump S, KS")
    assert legal(match) == "QS, 8S"
    assert legal(act(match, "8S")) == "JS"


@pytest.mark.parametrize(("options", "allowed"), [("", "AH, TH, 8H"), ("overtake on", "AH, TH")])
def test_in_a_plain_suit_any_card_will_do_unless_overtaking(options, allowed):
    assert legal(act(dealt(options), "trump S, JH")) == allowed


VOIDS = "7H AS 79JA.C 79J.D | KQ.S 8TQ.C 8TQA.D | J98.S KC KD 8TQA.H"


def test_a_seat_that_cannot_follow_must_trump_and_then_nobody_need_overtake():
    match = act(dealt("players 3, overtake on", VOIDS, "7S"), "trump S, 7H")
    assert legal(match) == "KS bella, KS, QS bella, QS"
    assert legal(act(match, "QS")) == "AH, TH, QH, 8H"


@pytest.mark.parametrize(("options", "allowed"), [("", "JS, 9S, 8S"), (", overtrump on", "JS, 9S")])
def test_overtrumping(options, allowed):
    hands = "AQ.S 79JA.H 79J.C | KT.S 8TQ.C 8TQA.D | J98.S KA.C 79JK.D"
    assert legal(act(dealt(f"players 3{options}", hands, "7S"), "trump S, 9H KS")) == allowed


def test_with_no_card_of_the_suit_and_no_trump_anything_goes():
    match = two("JD 8S 7H 9H JH 7C 9C JC KD | 8H TH QH AH 8C TC QC AC KH", "JD")
    assert len(match.legal_actions()) == 9


@pytest.mark.parametrize(
    ("hands", "runs"),
    [
        ("AKT.S 79J.H 79J.C | 8TQ.H 8TQ.C 8TQ.D", []),
        ("9TJ.D 79J.H 79J.C | 8TQ.H 8TQ.C 8TQ.S", [(0, "tierce", "9TJ.D")]),
        ("789TJQ.D 79J.H | 8TQ.H 8TQ.C 8TQ.S", [(0, "fifty", "789TJQ.D")]),
        ("QKA.S 79J.H 79J.C | 789T.D 8TQ.C 8T.H", [(1, "fifty", "789T.D")]),
        ("789TJ.D 79J.H 7C | 9TJQ.C 8TQ.H 8T.S", [(1, "fifty", "9TJQ.C")]),
        ("9TJ.D 79J.H 79J.C | 9TJ.S 8TQ.C 8TQ.H", [(1, "tierce", "9TJ.S")]),
        ("9TJ.D 79J.H 9JA.S | 9TJ.C 8TQ.S 8TQ.H", [(0, "tierce", "9TJ.D")]),
        (
            "789.D QKA.D 79J.H | JQK.C 8TQ.S 8TQ.H",
            [(0, "tierce", "QKA.D"), (0, "tierce", "789.D")],
        ),
    ],
    ids=[
        "ace ten king is no run",
        "three are a tierce",
        "six are one fifty",
        "any fifty beats any tierce",
        "top card counts and length does not",
        "trump beats plain",
        "else the earliest after the dealer",
        "the holder of the best scores all theirs",
    ],
)
def test_runs(hands, runs):
    assert shown(two(hands, "")) == [(seat, kind, cards(run)) for seat, kind, run in runs]


def test_a_plain_fifty_from_the_seven_beats_the_top_tierce_of_trumps():
    hands = "QKA.H 79J.C 79J.D | 789T.S 8TQ.C 8T.D"
    match = act(dealt("players 2", hands, "7H"), "trump H")
    assert shown(match) == [(1, "fifty", cards("789T.S"))]


def test_trump_run_off_leaves_equal_runs_to_the_earliest_seat():
    match = two("9TJ.D 79J.H 79J.C | 9TJ.S 8TQ.C 8TQ.H", "", "trump-run off")
    assert shown(match) == [(0, "tierce", cards("9TJ.D"))]


def test_runs_are_taken_from_the_hands_after_the_swap():
    match = act(dealt("players 2", "7JQ.S 79J.H 79J.C | 8TQ.H 8TQ.C 8TQ.D"), "trump S, swap")
    assert shown(match) == [(0, "tierce", cards("TJQ.S"))]


@pytest.mark.parametrize(("options", "seats"), [("", [0]), ("partner-runs on", [0, 2])])
def test_a_partners_runs(options, seats):
    hands = "QKA.H 79J.C 8Q.S | 789.D 8TQ.C 9J.S | 789.H KA.C KA.S QD | 7T.S TJ.H TJKA.D"
    assert [run[0] for run in shown(act(dealt(options, hands), "trump S"))] == seats


TWO_TIERCES = "789.D 79J.H 79J.C | TJQ.S 8TQ.C 8TQ.H"


def test_before_play_every_run_is_announced_and_the_losers_are_never_shown():
    match = two(TWO_TIERCES, "")
    assert events(match, RunsAnnounced) == [RunsAnnounced(seat, ("tierce",)) for seat in (0, 1)]
    assert shown(match) == [(1, "tierce", cards("TJQ.S"))]


def test_at_the_first_move_runs_are_announced_with_a_card_and_shown_after_the_trick():
    match = two(TWO_TIERCES, "", "declare first-move")
    assert events(match, RunsAnnounced) == []
    match = act(match, "7H")
    assert (events(match, RunsAnnounced), shown(match)) == ([RunsAnnounced(0, ("tierce",))], [])
    assert shown(act(match, "8H")) == [(1, "tierce", cards("TJQ.S"))]


@pytest.mark.parametrize(("options", "calls"), [("", ""), ("declare first-move", "7H 8H")])
def test_a_deberc_wins_the_match_when_runs_are_compared(options, calls):
    match = two("9JK.S 79J.H 79J.C | 789TJQK.D 8T.H", calls, options)
    assert (match.winners, match.scores, story(match)) == ((1,), (0, 0), ["deberc"])


BELLA = "KQ.S 79J.H 79JK.C | 8TQ.H 8TQ.C 8TQ.D"


def test_bella_may_be_called_once_with_either_card():
    assert legal(two(BELLA, "")).startswith("KS bella, KS, QS bella, QS, JH")
    assert legal(two(BELLA, "KS 8D")).startswith("QS bella, QS,")
    assert "bella" not in legal(two(BELLA, "KS! 8D"))


def test_with_bella_first_it_is_too_late_with_the_second_card():
    assert "QS bella" in legal(two(BELLA, "", "bella first"))
    assert "bella" not in legal(two(BELLA, "KS 8D", "bella first"))


def test_bella_needs_both_cards_in_one_hand():
    with pytest.raises(engine.IllegalAction):
        act(dealt(), "trump S, KS!")
