from dataclasses import replace

import pytest

from bot.tables import lobby, play
from bot.tables.ballot import Motion
from bot.tables.move import Mover
from bot.tables.seat import SeatStatus
from bot.tables.setup import Mode
from bot.tables.stage import Ending, Stage
from bot.tables.timer import Wait
from tests.engine.notation import seat_0_takes
from tests.tables.making import (
    AMAL,
    BILAL,
    CHANDNI,
    DAY,
    DMYTRO,
    ESHA,
    FOUR,
    MINUTE,
    SETTINGS,
    SPADES_BY_AMAL,
    acted,
    after_a_hand,
    at,
    away,
    dealt,
    gathered,
    left,
    nudged,
    played,
    preferring,
    prompted,
    proposed,
    refusal,
    rung,
    started,
    timed_out,
    waiting,
)

ONE_HEART_EACH = "AH AKQJT9876543.S | 2H AKQJT9876543.C | KQJT9876543.H"
NO_SEVEN = "KS QS 7H 9H JH 7C | 8H TH QH 8C TC QC | TS 9C JC KC 7S 8D QD"


def hearts_led(*players, **options):
    table = dealt(*players or FOUR, hands=ONE_HEART_EACH, **options)
    return acted(table, f"{SPADES_BY_AMAL}, play AH")


def deberc(*players, **options):
    return gathered(*players, game="deberc", players="2", **options)


def unreached(table, context, *, others_wait):
    return play.unreached(table, context, len(table.moves), others_wait=others_wait)


def test_a_match_is_rated_only_with_a_different_member_in_every_seat():
    assert started(deberc(AMAL, BILAL)).attendance.is_rated
    assert not started(deberc(AMAL)).attendance.is_rated
    assert not started(deberc(AMAL, replace(BILAL, is_guest=True))).attendance.is_rated
    assert not started(
        lobby.share_phone(deberc(AMAL), at(0), AMAL.id, ["Nani"])
    ).attendance.is_rated


@pytest.mark.parametrize("speed", [15, 30, 60, 120])
def test_the_clock_starts_when_the_prompt_has_gone_out_and_the_reserve_follows_it(speed):
    table = prompted(dealt(*FOUR, speed=str(speed)), now=7)
    assert play.deadline(table, 10) == 7 + speed
    assert play.runs_out(table) == 7 + speed + 20


def test_a_second_prompt_does_not_restart_the_clock():
    table = prompted(dealt(*FOUR))
    assert prompted(table, now=10) is table


def test_a_prompt_for_an_earlier_move_starts_no_clock():
    table = acted(dealt(*FOUR), "bid 7")
    assert play.prompted(table, at(0), 1) is table


def test_a_slow_turn_ends_when_its_screens_said_that_it_would():
    table = dealt(*FOUR, speed="12h")
    assert prompted(table, now=30).timer.due == play.deadline(table, 0)


def test_with_no_clock_a_table_closes_after_a_week_untouched():
    table = dealt(AMAL, mode=Mode.COMPUTER)
    assert play.deadline(table, 0) is None
    assert waiting(table) == (Wait.UNTIMED, 7 * DAY)
    assert rung(table, at(7 * DAY)).ending is Ending.DESERTED


@pytest.mark.parametrize(("now", "reserve"), [(30, 20), (45, 5), (60, 0)])
def test_a_late_move_draws_on_the_reserve(now, reserve):
    assert acted(prompted(dealt(*FOUR)), "bid 7", now).seats[0].reserve == reserve


def test_the_reserve_is_for_the_whole_match():
    table = after_a_hand(acted(prompted(dealt(*FOUR)), "bid 7", now=45))
    assert play.runs_out(prompted(played(table, lambda t: t.asked == 0))) == 30 + 5


def test_an_outage_takes_nothing_from_the_reserve():
    table = play.choose(prompted(dealt(*FOUR)), at(45, (10, 25)), AMAL.id, 1, "bid 7")
    assert table.seats[0].reserve == 20


@pytest.mark.parametrize(
    ("player", "moves_ago", "line", "key"),
    [
        (AMAL, 1, "play AH", "stale"),
        (BILAL, 1, "play 2H", "stale"),
        (CHANDNI, 0, "play 2H", "not-your-turn"),
        (ESHA, 0, "play 2H", "not-seated"),
        (BILAL, 0, "play AC", "duty-follow"),
        (BILAL, 0, "play KH", "duty-hold"),
        (BILAL, 0, "pass", "illegal"),
        (BILAL, 0, "award 1", "illegal"),
        (BILAL, 0, "abandon", "illegal"),
    ],
)
def test_a_move_that_cannot_be_made_is_refused_with_the_reason(player, moves_ago, line, key):
    table = hearts_led()
    number = len(table.moves) - moves_ago
    assert refusal(play.choose, table, at(0), player.id, number, line) == key
    assert refusal(play.consider, table, player.id, number, line) == key


def test_a_move_to_be_confirmed_is_not_made_and_can_be_taken_back():
    table = play.consider(dealt(*FOUR), AMAL.id, 1, "bid 13")
    assert table.screen.considered == "bid 13"
    assert len(table.moves) == 1
    assert play.consider(table, AMAL.id, 1, None).screen.considered is None


def test_a_timeout_is_recorded_as_one_and_spends_the_reserve():
    table = timed_out(dealt(*FOUR))
    assert table.moves[-1].mover is Mover.TIMEOUT
    assert table.seats[0].reserve == 0


def amals_next_turn(table):
    return played(table, lambda t: t.match.to_act == 0 and t.timer.wait is not Wait.SHEET)


def test_after_a_timeout_the_next_turn_comes_as_a_new_message():
    table = timed_out(acted(dealt(*FOUR, hands=seat_0_takes(13)), SPADES_BY_AMAL))
    assert nudged(table, amals_next_turn(table)) == [0]


def test_after_two_timeouts_running_the_computer_stands_in():
    table = amals_next_turn(timed_out(amals_next_turn(timed_out(dealt(*FOUR)))))
    assert table.seats[0].status is SeatStatus.AWAY
    assert table.timer.wait is Wait.COMPUTER


def test_a_move_between_two_timeouts_keeps_the_seat():
    table = amals_next_turn(timed_out(dealt(*FOUR)))
    table = acted(table, str(table.match.legal_actions()[0]))
    assert timed_out(amals_next_turn(table)).seats[0].status is SeatStatus.HERE


@pytest.mark.parametrize(("speed", "seconds"), [("30", 10 * MINUTE), ("24h", 3 * DAY)])
def test_with_everyone_away_a_table_waits_and_then_ends(speed, seconds):
    table = away(dealt(AMAL, speed=speed), AMAL)
    assert waiting(table) == (Wait.RETURN, seconds)
    assert rung(table, at(seconds)).ending is Ending.DESERTED


@pytest.mark.parametrize(
    ("bilal", "speed", "seats"),
    [(BILAL, "30", []), (BILAL, "12h", [1]), (preferring(BILAL, turn_pings=True), "30", [1])],
)
def test_a_turn_is_a_new_message_at_a_slow_table_or_for_one_who_asked(bilal, speed, seats):
    table = dealt(AMAL, bilal, speed=speed)
    assert nudged(table, acted(table, "bid 7")) == seats


def test_someone_who_moves_twice_running_gets_no_new_message():
    table = acted(dealt(*FOUR, speed="12h"), "bid 7, pass, pass, pass")
    assert nudged(table, acted(table, "trump S")) == []


def test_a_computer_pauses_before_moving_and_for_longer_over_a_finished_trick():
    table = acted(dealt(AMAL, hands=seat_0_takes(0)), "bid 13, trump S")
    table = acted(table, str(table.match.legal_actions()[0]))
    assert waiting(table) == (Wait.COMPUTER, SETTINGS.computer_seconds)
    table = played(table, lambda t: t.match.view(None).tricks)
    assert waiting(table) == (Wait.COMPUTER, SETTINGS.trick_seconds)


def test_nobody_moves_in_the_next_hand_while_the_score_sheet_is_on_show():
    table = after_a_hand(dealt(*FOUR))
    assert waiting(table) == (Wait.SHEET, SETTINGS.sheet_seconds)
    assert refusal(acted, table, "bid 7") == "stale"


def test_a_lone_keep_is_made_for_the_player_as_if_by_them():
    table = acted(started(deberc(AMAL, BILAL), NO_SEVEN), "trump S")
    assert table.timer.wait is Wait.FORCED
    assert rung(table, at(5)).moves[-1].mover is Mover.PLAYER


def test_a_forced_turn_shows_the_same_deadline_as_any_other():
    table = acted(started(deberc(AMAL, BILAL), NO_SEVEN), "trump S")
    assert play.deadline(table, 0) == 30


def test_at_a_slow_table_a_lone_keep_is_asked_for_since_a_quick_one_would_tell():
    table = acted(started(deberc(AMAL, BILAL, speed="24h"), NO_SEVEN), "trump S")
    assert table.timer.wait is Wait.PROMPT


def test_on_a_shared_phone_a_lone_keep_waits_until_its_seat_has_the_phone():
    table = lobby.share_phone(deberc(AMAL, mode=Mode.PASS_AND_PLAY), at(0), AMAL.id, ["Nani"])
    table = acted(started(table, NO_SEVEN), "trump S")
    assert table.timer.wait is Wait.UNTIMED
    assert play.uncover(table, at(0), AMAL.id, len(table.moves)).timer.wait is Wait.FORCED


def test_a_shared_phone_is_covered_when_the_turn_passes():
    table = started(lobby.share_phone(gathered(AMAL), at(0), AMAL.id, ["Nani"]))
    table = play.uncover(table, at(0), AMAL.id, 1)
    assert table.screen.uncovered == 0
    assert acted(table, "bid 7").screen.uncovered is None


@pytest.mark.parametrize(("wanted", "wait"), [(True, Wait.FORCED), (False, Wait.PROMPT)])
def test_a_lone_card_is_played_only_for_someone_who_has_asked(wanted, wait):
    table = hearts_led(AMAL, preferring(BILAL, forced_cards=wanted), CHANDNI, DMYTRO)
    assert table.timer.wait is wait


def test_the_clock_of_someone_unreached_runs_for_the_others_sake_and_costs_them_nothing():
    table = unreached(dealt(*FOUR), at(0), others_wait=True)
    assert play.runs_out(table) == 30
    assert rung(table, at(30)).moves[-1].mover is Mover.UNREACHED
    assert rung(table, at(30)).seats[0].reserve == 20


def test_a_prompt_that_gets_through_late_gives_a_whole_turn():
    table = unreached(dealt(*FOUR), at(0), others_wait=True)
    assert play.runs_out(prompted(table, now=25)) == 25 + 30 + 20


def test_a_table_at_which_nobody_can_be_reached_waits_a_week_not_counting_outages():
    table = dealt(*FOUR)
    assert unreached(table, at(7 * DAY), others_wait=False).timer.wait is Wait.PROMPT
    assert unreached(table, at(8 * DAY, (0, 2 * DAY)), others_wait=False).ending is None
    assert unreached(table, at(8 * DAY), others_wait=False).ending is Ending.CUT_OFF


def test_past_its_time_cap_a_match_goes_to_the_leader_when_a_hand_ends():
    table = dealt(*FOUR, hands=seat_0_takes(9))
    table = replace(table, timer=replace(table.timer, cap_at=-1))
    assert acted(table, "pass, pass, pass, pass").ending is None
    assert after_a_hand(table).ending is Ending.CAPPED
    assert after_a_hand(table).match.winners == (0, 2)


def test_a_match_played_out_keeps_its_code_and_its_room_five_minutes():
    table = played(started(deberc(AMAL, BILAL, target="101")), lambda t: t.ending)
    assert table.ending is Ending.PLAYED
    assert table.venue.code == "ABC123"
    assert waiting(table) == (Wait.REMATCH, 5 * MINUTE)


def test_a_slow_table_keeps_its_room_for_a_day_only_if_people_played_and_two_stay():
    table, alone = dealt(AMAL, BILAL, speed="24h"), dealt(AMAL, speed="24h")
    assert proposed(after_a_hand(table), Motion.ABANDON, AMAL, BILAL).timer.due == DAY
    assert proposed(table, Motion.ABANDON, AMAL, BILAL).timer.due == 5 * MINUTE
    assert proposed(after_a_hand(alone), Motion.ABANDON, AMAL).timer.due == 5 * MINUTE
    assert left(after_a_hand(alone), AMAL).timer.due == 0


@pytest.mark.parametrize(
    ("table", "stage", "ending"),
    [
        (gathered(AMAL), Stage.CLOSED, Ending.MODERATED),
        (dealt(AMAL), Stage.OVER, Ending.MODERATED),
        (left(dealt(AMAL), AMAL), Stage.CLOSED, Ending.DESERTED),
    ],
)
def test_a_moderator_stops_a_table_at_any_stage_but_changes_no_ending(table, stage, ending):
    assert play.stopped(table, at(0)).stage is stage
    assert play.stopped(table, at(0)).ending is ending
