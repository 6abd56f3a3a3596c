"""The last trick, claims, finishing a hand, moving on from the score, and undo."""

import pytest

from bot.history import participants
from bot.tables import (
    lobby,
    play,
    shortcuts,
)
from bot.tables.ballot import Motion, PlayOut
from bot.tables.move import Mover
from bot.tables.stage import Ending
from bot.tables.timer import Wait
from engine.league.ratings import Stake
from tests.engine.notation import seat_0_takes
from tests.tables.making import (
    AMAL,
    BILAL,
    FOUR,
    acted,
    after_a_hand,
    at,
    dealt,
    gathered,
    played,
    prompted,
    proposed,
    refusal,
    rung,
    started,
    timed_out,
)
from tests.tables.storing import read_back

ALL_THE_SPADES = seat_0_takes(13)


def leading(*players, hands=ALL_THE_SPADES):
    """Amal is to lead, with spades as trumps."""
    table = acted(dealt(*players, hands=hands), "bid 7")
    return acted(played(table, lambda t: t.match.to_act == 0), "trump S")


def played_out(table, player=AMAL):
    return shortcuts.play_out(table, at(0), player.id, table.move_number)


def left_to_itself(table):
    while table.timer.wait in (Wait.AUTO, Wait.COMPUTER):
        table = rung(table, at(0))
    return table


def movers_since(before, after):
    return {move.mover for move in after.moves[len(before.moves) :]} - {Mover.TABLE}


def stakes(table):
    return {each.stake for each in participants.of(play.end(table, at(0), Ending.CONCEDED, 0))}


def undone(table, player=AMAL):
    choice = shortcuts.undoable(table, player.id)
    return shortcuts.undo(table, at(0), player.id, choice.at if choice else 0)


def moved_on(table, *players):
    for player in players:
        table = shortcuts.move_on(table, at(0), player.id, table.move_number)
    return table


@pytest.fixture
def decided():
    """Amal's side has three of the tens, and Amal has no certain trick left."""
    table = dealt(*FOUR, game="dehla-pakad", hands=seat_0_takes(6))
    return played(table, lambda t: t.match.view(None).display.is_decided)


def test_the_last_trick_plays_itself():
    table = played(leading(*FOUR), lambda t: len(t.match.view(None).tricks) == 12)
    finished = left_to_itself(table)
    assert table.asked is None
    assert finished.timer.wait is Wait.SHEET
    assert movers_since(table, finished) == {Mover.AUTO}


def test_a_claim_plays_a_trick_at_a_time_and_wins_them_all():
    table = played_out(leading(*FOUR))
    assert len(table.match.view(None).tricks) == 1
    assert left_to_itself(table).match.scores == after_a_hand(leading(*FOUR)).match.scores


def test_a_claim_is_no_timeout_and_no_desertion_for_anyone():
    table = left_to_itself(played_out(leading(*FOUR)))
    assert {seat.timeouts for seat in table.seats} == {0}
    assert stakes(table) == {Stake.FULL}


def test_a_claim_does_not_turn_anothers_one_timeout_into_desertion():
    table = acted(dealt(*FOUR, hands=ALL_THE_SPADES), "bid 7")
    table = acted(timed_out(table), "pass, pass, trump S")
    assert stakes(left_to_itself(played_out(table))) == {Stake.FULL}


def test_the_hand_after_a_claim_is_played_as_usual():
    table = rung(left_to_itself(played_out(leading(*FOUR))), at(0))
    assert table.timer.wait is Wait.PROMPT


def test_a_claim_is_refused_if_uncertain_or_out_of_turn():
    assert refusal(played_out, leading(*FOUR, hands=seat_0_takes(12))) == "illegal"
    assert refusal(played_out, leading(*FOUR), BILAL) == "not-your-turn"


def test_a_hand_that_is_decided_can_be_finished_at_no_cost_to_anyone(decided):
    table = left_to_itself(played_out(decided, decided.seats[decided.asked].player))
    assert movers_since(decided, table) == {Mover.AUTO}
    assert table.match.scores == after_a_hand(decided).match.scores
    assert stakes(table) == {Stake.FULL}


@pytest.mark.parametrize(
    ("own", "offer"),
    [("AKQJT987654.S AK.H", PlayOut(0, is_claim=True)), ("AKQJT987654.S AQ.H", None)],
)
@pytest.mark.parametrize("others", ["32.S J.H | |", "| 32.S J.H |", "2.S | | 3.S J.H"])
def test_the_offer_is_the_same_however_the_hidden_cards_lie(own, others, offer):
    table = leading(*FOUR, hands=f"{own} | {others}")
    assert shortcuts.play_out_for(table.match.view(0)) == offer


def test_the_next_hand_begins_once_everyone_present_has_read_the_score():
    table = moved_on(after_a_hand(dealt(AMAL, BILAL)), AMAL)
    assert table.timer.wait is Wait.SHEET
    assert moved_on(table, BILAL).timer.wait is not Wait.SHEET


def test_ready_counts_for_one_score_sheet_only():
    table = after_a_hand(moved_on(after_a_hand(dealt(AMAL, BILAL)), AMAL, BILAL))
    assert moved_on(table, BILAL).timer.wait is Wait.SHEET


def test_a_late_ready_changes_nothing():
    table = prompted(dealt(AMAL))
    assert moved_on(table, AMAL) is table


def test_against_computers_undo_takes_back_their_replies_too():
    before = leading(AMAL)
    table = undone(left_to_itself(acted(before, "play 2S")))
    assert table.match == before.match
    assert table.asked == 0


def test_with_people_undo_lasts_until_another_person_has_moved():
    table = acted(leading(AMAL, BILAL), "play 2S")
    assert undone(table).match == leading(AMAL, BILAL).match
    assert refusal(undone, acted(table, "play 2H")) == "too-late-to-undo"
    assert refusal(undone, timed_out(table)) == "too-late-to-undo"


def test_with_people_a_turn_can_be_taken_back_only_once():
    table = acted(undone(acted(dealt(AMAL, BILAL), "bid 7")), "bid 8")
    assert shortcuts.undoable(table, AMAL.id) is None


@pytest.mark.parametrize("hearts", ["2.H AKQJT9876543.C", "32.H AKQJT987654.C"])
def test_undo_on_a_shared_phone_does_not_tell_whether_a_card_was_forced(hearts):
    lobby_ = lobby.share_phone(gathered(AMAL), at(0), AMAL.id, ["Nani", "Abbu", "Sara"])
    table = acted(started(lobby_, f"A.H | {hearts}"), "bid 13, trump S, play AH, play 2H")
    assert shortcuts.undoable(table, AMAL.id).at == len(table.moves) - 1


def test_nobody_undoes_anothers_move():
    assert refusal(undone, acted(leading(AMAL, BILAL), "play 2S"), BILAL) == "too-late-to-undo"


def test_there_is_no_undo_in_a_rated_match():
    assert refusal(undone, acted(dealt(*FOUR), "bid 7")) == "no-undo-here"


def test_there_is_no_undo_in_a_pause_or_after_a_claim():
    table = left_to_itself(acted(leading(AMAL), "play 2S"))
    assert refusal(undone, proposed(table, Motion.PAUSE, AMAL)) == "too-late-to-undo"
    assert refusal(undone, played_out(table)) == "too-late-to-undo"


def test_there_is_no_undo_across_a_deal():
    assert refusal(undone, after_a_hand(leading(AMAL))) == "too-late-to-undo"


def test_a_call_can_be_undone_only_if_it_showed_no_more_cards():
    from_five = dealt(AMAL, game="court-piece")
    from_all = dealt(AMAL, game="court-piece", **{"call-from": "all"})
    assert refusal(undone, acted(from_five, "trump S")) == "too-late-to-undo"
    assert undone(acted(from_all, "trump S")).match == from_all.match


def test_a_button_from_before_an_undo_is_stale():
    before = leading(AMAL)
    table = undone(acted(before, "play 2S"))
    assert refusal(play.choose, table, at(0), AMAL.id, before.move_number, "play 2S") == "stale"


def test_an_old_undo_button_does_not_take_back_a_later_card():
    before = leading(AMAL)
    table = acted(left_to_itself(acted(before, "play 2S")), "play 3S")
    assert refusal(shortcuts.undo, table, at(0), AMAL.id, len(before.moves)) == "too-late-to-undo"


async def test_an_undo_survives_the_store_and_another_can_follow_it():
    before = leading(AMAL)
    table = acted(undone(left_to_itself(acted(before, "play 2S"))), "play 3S")
    read = await read_back(table)
    assert read.moves == table.moves
    assert read.move_number == table.move_number
    assert undone(read).match == before.match
