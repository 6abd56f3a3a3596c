import pytest

from bot.tables import lobby, starting
from bot.tables.stage import Ending, Stage
from bot.tables.timer import Wait
from bot.text import NAME_LIMIT
from tests.tables.making import (
    AMAL,
    BILAL,
    CHANDNI,
    DAY,
    ESHA,
    FOUR,
    MINUTE,
    at,
    dealt,
    gathered,
    locked,
    refusal,
    rung,
    seated,
    waiting,
)


def resized(table, players):
    return lobby.set_up(table, at(0), AMAL.id, table.setup.changing("players", players))


def test_the_host_takes_the_first_seat_and_joiners_the_next():
    assert seated(gathered(AMAL, BILAL)) == "Amal Bilal - -"


@pytest.mark.parametrize(("speed", "seconds"), [("30", 15 * MINUTE), ("12h", DAY)])
def test_a_lobby_waits_a_quarter_of_an_hour_or_a_day_if_it_is_slow(speed, seconds):
    assert waiting(gathered(AMAL, speed=speed)) == (Wait.START, seconds)


def test_joining_starts_the_wait_again():
    assert lobby.join(gathered(AMAL), at(100), BILAL).timer.due == 100 + 15 * MINUTE


def test_a_lobby_that_nobody_starts_expires_with_its_code():
    table = rung(gathered(AMAL), at(15 * MINUTE))
    assert table.ending is Ending.EXPIRED
    assert table.venue.code is None


def test_computers_fill_the_empty_seats_and_give_way_to_people():
    table = starting.fill(gathered(AMAL), AMAL.id)
    assert seated(lobby.join(table, at(0), BILAL)) == "Amal Bilal computer computer"


def test_an_empty_seat_is_taken_before_a_computers():
    table = lobby.sit(starting.fill(gathered(AMAL), AMAL.id), at(0), BILAL, 3)
    table = lobby.join(lobby.leave(table, at(0), BILAL.id), at(0), CHANDNI)
    assert seated(table) == "Amal computer computer Chandni"


@pytest.mark.parametrize(
    ("table", "key"),
    [
        (gathered(AMAL, ESHA), "already-seated"),
        (gathered(*FOUR), "full"),
        (locked(gathered(AMAL)), "locked"),
        (lobby.kick(gathered(AMAL, ESHA), at(0), AMAL.id, ESHA.id), "kicked"),
        (lobby.closed(gathered(AMAL), Ending.EXPIRED), "lobby-closed"),
        (starting.opening(gathered(*FOUR), at(0), AMAL.id), "already-started"),
        (dealt(AMAL), "already-started"),
    ],
)
def test_someone_who_cannot_join_is_told_why(table, key):
    assert refusal(lobby.join, table, at(0), ESHA) == key


def test_an_unlocked_lobby_can_be_joined_again():
    table = lobby.lock(locked(gathered(AMAL)), AMAL.id, locked=False)
    assert seated(lobby.join(table, at(0), BILAL)) == "Amal Bilal - -"


def test_a_newcomer_sits_where_they_choose():
    assert seated(lobby.sit(gathered(AMAL), at(0), BILAL, 2)) == "Amal - Bilal -"


def test_someone_seated_changes_places_with_a_computer():
    table = starting.fill(gathered(AMAL, BILAL), AMAL.id)
    assert seated(lobby.sit(table, at(0), BILAL, 3)) == "Amal computer computer Bilal"


@pytest.mark.parametrize(("seat", "key"), [(0, "seat-taken"), (4, "stale"), (-1, "stale")])
def test_nobody_sits_in_a_persons_seat_or_one_that_is_not_there(seat, key):
    assert refusal(lobby.sit, gathered(AMAL), at(0), BILAL, seat) == key


def test_a_lock_keeps_out_a_newcomer_who_picks_a_seat():
    assert refusal(lobby.sit, locked(gathered(AMAL)), at(0), BILAL, 1) == "locked"


def test_a_lock_does_not_stop_someone_seated_from_moving():
    assert seated(lobby.sit(locked(gathered(AMAL, BILAL)), at(0), BILAL, 2)) == "Amal - Bilal -"


@pytest.fixture
def shared():
    return lobby.share_phone(gathered(AMAL, BILAL), at(0), AMAL.id, ["Nani", "Nana"])


def test_people_on_a_shared_phone_take_the_free_seats_under_its_owner(shared):
    assert seated(shared) == "Amal Bilal Nani Nana"
    assert shared.seats_of(AMAL.id) == (0, 2, 3)


def test_a_phones_owner_changes_places_with_someone_on_it(shared):
    assert seated(lobby.sit(shared, at(0), AMAL, 3)) == "Nana Bilal Nani Amal"


@pytest.mark.parametrize(("names", "seats"), [(["Mami"], "Mami -"), ([], "- -")])
def test_new_names_on_a_phone_replace_the_old(shared, names, seats):
    assert seated(lobby.share_phone(shared, at(0), AMAL.id, names)) == f"Amal Bilal {seats}"


def test_everyone_on_a_phone_leaves_with_it(shared):
    assert seated(lobby.leave(shared, at(0), AMAL.id)) == "- Bilal - -"


@pytest.mark.parametrize(
    ("player", "names", "key"),
    [
        (AMAL, ["A", "B", "C"], "too-many-names"),
        (AMAL, ["x" * (NAME_LIMIT + 1)], "name-too-long"),
        (ESHA, ["A"], "not-seated"),
    ],
)
def test_names_that_cannot_be_seated_are_refused(player, names, key):
    assert refusal(lobby.share_phone, gathered(AMAL, BILAL), at(0), player.id, names) == key


def test_in_a_locked_lobby_only_the_host_adds_people_to_a_phone():
    table = locked(gathered(AMAL, BILAL))
    assert refusal(lobby.share_phone, table, at(0), BILAL.id, ["Nani"]) == "too-many-names"
    assert seated(lobby.share_phone(table, at(0), AMAL.id, ["Nani"])) == "Amal Bilal Nani -"


def test_when_the_host_leaves_the_next_player_is_host():
    assert lobby.leave(gathered(AMAL, BILAL, CHANDNI), at(0), AMAL.id).host_id == BILAL.id


def test_the_last_person_to_leave_closes_the_lobby_whatever_computers_remain():
    table = lobby.leave(starting.fill(gathered(AMAL), AMAL.id), at(0), AMAL.id)
    assert table.stage is Stage.CLOSED
    assert table.ending is Ending.ABANDONED


def test_a_kick_empties_the_seat():
    assert seated(lobby.kick(gathered(AMAL, BILAL), at(0), AMAL.id, BILAL.id)) == "Amal - - -"


@pytest.mark.parametrize("player", [AMAL, ESHA])
def test_the_host_kicks_neither_themselves_nor_someone_with_no_seat(player):
    assert refusal(lobby.kick, gathered(AMAL, BILAL), at(0), AMAL.id, player.id) == "stale"


def test_only_the_host_fills_kicks_locks_sets_up_and_starts():
    table = gathered(*FOUR)
    assert refusal(starting.fill, table, BILAL.id) == "not-host"
    assert refusal(lobby.kick, table, at(0), BILAL.id, CHANDNI.id) == "not-host"
    assert refusal(lobby.lock, table, BILAL.id, locked=True) == "not-host"
    assert refusal(lobby.set_up, table, at(0), BILAL.id, table.setup) == "not-host"
    assert refusal(starting.opening, table, at(0), BILAL.id) == "not-host"


def test_a_table_that_grows_keeps_everyone_in_place():
    assert (
        seated(resized(gathered(AMAL, BILAL, game="klabor", players="2"), "4")) == "Amal Bilal - -"
    )


def test_a_table_that_shrinks_moves_those_it_displaces():
    table = lobby.sit(gathered(AMAL, BILAL, game="klabor", players="4"), at(0), CHANDNI, 3)
    assert seated(resized(table, "3")) == "Amal Bilal Chandni"


def test_a_table_cannot_shrink_below_its_people():
    table = gathered(AMAL, BILAL, CHANDNI, game="klabor", players="4")
    assert refusal(resized, table, "2") == "too-many-seated"


def test_the_host_swaps_any_two_seats():
    assert seated(lobby.swap(gathered(*FOUR), at(0), AMAL.id, 1, 2)) == "Amal Chandni Bilal Dmytro"


def test_anyone_else_swaps_only_their_own_seats_and_free_ones():
    table = gathered(AMAL, BILAL)
    assert seated(lobby.swap(table, at(0), BILAL.id, 1, 3)) == "Amal - - Bilal"
    assert refusal(lobby.swap, table, at(0), BILAL.id, 0, 1) == "not-host"


@pytest.mark.parametrize(
    ("player", "seat", "key"), [(ESHA, 2, "not-seated"), (AMAL, 4, "stale"), (AMAL, -1, "stale")]
)
def test_a_swap_needs_a_player_and_seats_that_are_there(player, seat, key):
    assert refusal(lobby.swap, gathered(AMAL), at(0), player.id, 1, seat) == key


def test_a_draw_can_give_the_host_any_partner():
    table, context = gathered(*FOUR), at(0)
    draws = [lobby.draw(table, context, AMAL.id) for _ in range(20)]
    partners = {each.seats[each.seats_of(AMAL.id)[0] - 2].player for each in draws}
    assert partners == set(FOUR) - {AMAL}


def test_a_draw_keeps_everyone_at_the_table(shared):
    assert set(lobby.draw(shared, at(0), AMAL.id).seats) == set(shared.seats)


def test_only_the_host_draws():
    assert refusal(lobby.draw, gathered(*FOUR), at(0), BILAL.id) == "not-host"


def test_a_table_whose_room_could_not_be_made_is_a_lobby_again():
    assert (
        starting.put_off(starting.opening(gathered(*FOUR), at(0), AMAL.id), at(0)).stage
        is Stage.LOBBY
    )


def test_a_match_never_goes_back_to_its_lobby():
    assert refusal(starting.put_off, dealt(AMAL), at(0)) == "already-started"
