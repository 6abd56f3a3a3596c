from dataclasses import replace

import pytest

from bot.tables import lobby, seating, starting
from bot.tables.ballot import Motion
from bot.tables.seat import Player, SeatStatus
from bot.tables.setup import Mode
from bot.tables.stage import Ending, Stage
from bot.tables.timer import Wait
from tests.tables.making import (
    AMAL,
    BILAL,
    CHANDNI,
    DMYTRO,
    ESHA,
    FARID,
    FOUR,
    abandoned,
    after_a_hand,
    as_fixture,
    at,
    away,
    dealt,
    gathered,
    left,
    nudged,
    preferring,
    prompted,
    proposed,
    refusal,
    seated,
    started,
)


def asked(table, seat, player=ESHA):
    return seating.ask_for_seat(table, player, seat)


def decided(table, by, *, approve=True):
    return seating.decide(table, at(0), by.id, ESHA.id, approve=approve)


@pytest.fixture
def unrated():
    """Bilal has left."""
    return left(dealt(AMAL, BILAL, CHANDNI), BILAL)


@pytest.fixture
def rated():
    """Bilal has left."""
    return left(dealt(*FOUR), BILAL)


def test_the_computer_takes_the_turn_of_a_host_who_leaves_and_the_next_player_is_host():
    table = left(dealt(*FOUR), AMAL)
    assert table.timer.wait is Wait.COMPUTER
    assert table.host_id == BILAL.id


def test_leaving_buys_the_player_to_act_no_time():
    table = prompted(dealt(*FOUR))
    assert seating.leave(table, at(20), BILAL.id).timer == table.timer


def test_leaving_does_not_end_a_pause():
    assert left(proposed(dealt(*FOUR), Motion.PAUSE, *FOUR), AMAL).timer.wait is Wait.PAUSE


def test_the_match_ends_when_the_last_person_leaves():
    assert left(dealt(AMAL), AMAL).ending is Ending.DESERTED


def test_a_table_waits_when_the_last_person_present_leaves():
    assert left(away(dealt(AMAL, BILAL), BILAL), AMAL).timer.wait is Wait.RETURN


def test_a_side_that_walks_out_has_conceded_only_in_a_league():
    assert left(as_fixture(dealt(*FOUR)), AMAL, CHANDNI).match.winners == (1, 3)
    assert left(dealt(*FOUR), AMAL, CHANDNI).ending is None


def test_someone_who_comes_back_has_a_clean_slate_and_play_goes_on():
    table = seating.come_back(away(dealt(AMAL), AMAL), at(0), AMAL.id)
    assert table.seats[0].status is SeatStatus.HERE
    assert table.seats[0].timeouts == 0
    assert table.timer.wait is not Wait.RETURN


@pytest.mark.parametrize(("player", "key"), [(AMAL, "stale"), (BILAL, "not-seated")])
def test_only_someone_who_is_away_comes_back(unrated, player, key):
    assert refusal(seating.come_back, unrated, at(0), player.id) == key


def test_seats_that_are_left_or_away_are_vacant_but_a_computers_is_not(unrated):
    assert seating.vacancies(away(unrated, CHANDNI)) == [1, 2]


def test_no_seat_is_vacant_on_one_phone_or_after_the_match(unrated):
    assert seating.vacancies(away(dealt(AMAL, mode=Mode.COMPUTER, speed="30"), AMAL)) == []
    assert seating.vacancies(abandoned(unrated)) == []


def test_the_host_is_notified_of_a_request(unrated):
    assert nudged(unrated, asked(unrated, 1)) == [0]


def test_a_substitute_whom_the_host_approves_takes_the_seat_with_a_whole_reserve(unrated):
    table = decided(asked(unrated, 1), AMAL)
    assert seated(table) == "Amal Esha Chandni computer"
    assert table.seats[1].reserve == 20


def test_only_the_host_decides_or_the_next_player_while_the_host_is_away(unrated):
    assert refusal(decided, asked(unrated, 1), CHANDNI) == "not-host"
    assert seating.approver(away(unrated, AMAL), 1) == CHANDNI


def test_an_answer_to_one_persons_request_does_not_seat_another(unrated):
    assert refusal(decided, asked(unrated, 1, FARID), AMAL) == "stale"


def test_in_a_rated_match_only_a_seats_own_side_can_give_it_away(rated):
    assert refusal(decided, asked(rated, 1), AMAL) == "not-your-vote"
    assert seated(decided(asked(rated, 1), DMYTRO)) == "Amal Esha Chandni Dmytro"


def test_in_a_rated_match_a_side_with_nobody_left_has_no_vacancy_and_no_request(rated):
    table = left(asked(rated, 1), DMYTRO)
    assert seating.vacancies(table) == []
    assert table.access.request is None


def test_someone_declined_asks_again_only_after_the_next_deal(unrated):
    table = decided(asked(unrated, 1), AMAL, approve=False)
    assert refusal(asked, table, 1) == "declined"
    assert seating.open_to(after_a_hand(table), ESHA) == [1]


def test_someone_who_cannot_ask_for_a_seat_is_told_why(unrated):
    kicked = started(lobby.kick(gathered(AMAL, BILAL, ESHA), at(0), AMAL.id, ESHA.id))
    assert refusal(asked, left(kicked, BILAL), 1) == "kicked"
    assert refusal(asked, unrated, 1, AMAL) == "already-seated"
    assert refusal(asked, unrated, 2) == "seat-taken"
    assert refusal(asked, asked(unrated, 1, FARID), 1) == "request-pending"
    assert refusal(asked, dealt(AMAL), 1) == "no-vacancy"
    assert refusal(asked, away(dealt(AMAL), AMAL), 0) == "nobody-to-approve"


def test_a_request_lapses_when_the_seats_owner_comes_back():
    table = asked(away(dealt(AMAL, BILAL), BILAL), 1)
    assert seating.come_back(table, at(0), BILAL.id).access.request is None


def test_someone_replaced_while_away_cannot_come_back_or_take_another_seat(unrated):
    table = decided(asked(away(unrated, CHANDNI), 2), AMAL)
    assert refusal(seating.come_back, table, at(0), CHANDNI.id) == "not-seated"
    assert refusal(asked, table, 1, CHANDNI) == "seen-cards"


def test_until_the_next_deal_a_leaver_can_have_only_their_own_seat_back(unrated):
    table = left(unrated, CHANDNI)
    assert seating.open_to(table, CHANDNI) == [2]
    assert refusal(asked, table, 1, CHANDNI) == "seen-cards"
    assert seating.open_to(after_a_hand(table), CHANDNI) == [1, 2]


def test_being_forgotten_is_no_way_to_a_second_seat(unrated):
    table = seating.forget(unrated, at(0), CHANDNI.id, newest_id=ESHA.id)
    assert seating.open_to(table, replace(CHANDNI, id=ESHA.id + 1)) == [2]
    assert seating.open_to(table, ESHA) == [1, 2]


def test_someone_forgotten_leaves_no_name_nor_any_from_their_phone():
    table = started(lobby.share_phone(gathered(AMAL, BILAL), at(0), BILAL.id, ["Nani"]))
    seats = seating.forget(table, at(0), BILAL.id, FARID.id).seats[1:3]
    assert {(seat.player, seat.alias) for seat in seats} == {(Player.forgotten(BILAL.id), None)}


@pytest.mark.parametrize(
    ("table", "stage", "seat"),
    [
        (gathered(*FOUR), Stage.LOBBY, "-"),
        (starting.opening(gathered(*FOUR), at(0), AMAL.id), Stage.LOBBY, "-"),
        (as_fixture(starting.opening(gathered(*FOUR), at(0), AMAL.id)), Stage.OPENING, "left"),
        (dealt(*FOUR), Stage.PLAYING, "left"),
        (abandoned(dealt(*FOUR)), Stage.OVER, "left"),
    ],
)
def test_a_banned_host_is_removed_at_any_stage(table, stage, seat):
    table = seating.remove(table, at(0), AMAL.id)
    assert seated(table) == f"{seat} Bilal Chandni Dmytro"
    assert table.stage is stage
    assert table.host_id == BILAL.id


def test_a_ban_withdraws_a_request_and_leaves_other_tables_alone(unrated):
    assert seating.remove(asked(unrated, 1), at(0), ESHA.id).access.request is None
    assert seating.remove(unrated, at(0), ESHA.id) is unrated


def test_new_preferences_reach_only_their_owners_seat():
    table = seating.refreshed(dealt(AMAL, BILAL), preferring(BILAL, text_only=True))
    assert [player.preferences.text_only for player in table.players] == [False, True]
