"""Playing on after a match."""

from dataclasses import replace

import pytest

from bot.tables import (
    lobby,
    play,
    sequels,
    starting,
)
from bot.tables.ballot import Sequel
from bot.tables.setup import Mode, Setup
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
    as_fixture,
    at,
    away,
    dealt,
    gathered,
    left,
    nudged,
    queued,
    refusal,
    seated,
    started,
    waiting,
)
from tests.tables.storing import read_back


def following(old, sequel=Sequel.AGAIN, by=AMAL, **named):
    named = {"table_id": old.id + 1, "setup": old.setup} | named
    return sequels.following(old, at(0), by.id, sequel, **named)


def won_by_amal(table):
    return play.end(table, at(0), Ending.CONCEDED, table.seats_of(AMAL.id)[0] % 2)


@pytest.fixture
def over():
    """Amal and Chandni have won."""
    return won_by_amal(dealt(*FOUR))


def test_what_is_offered_depends_on_who_is_there(over):
    assert sequels.offered(abandoned(dealt(AMAL))) == [Sequel.AGAIN, Sequel.OTHER_GAME]
    assert set(sequels.offered(over)) == set(Sequel) - {Sequel.MAKE_WAY}
    assert set(sequels.offered(queued(over, ESHA))) == set(Sequel)


def test_nobody_makes_way_after_a_match_that_nobody_lost():
    assert Sequel.MAKE_WAY not in sequels.offered(queued(abandoned(dealt(*FOUR)), ESHA))


def test_a_game_without_partners_offers_no_new_ones():
    table = abandoned(dealt(AMAL, BILAL, game="deberc", players="3"))
    assert Sequel.NEW_PARTNERS not in sequels.offered(table)


def test_there_is_no_rematch_during_play_after_a_stop_in_a_league_or_for_a_stranger():
    def refused(table, player=AMAL):
        return refusal(sequels.closed_for, table, player.id, Sequel.AGAIN)

    table = dealt(*FOUR)
    assert refused(table) == "no-rematch"
    assert refused(play.stopped(table, at(0))) == "no-rematch"
    assert refused(play.stopped(table, at(0), Ending.CUT_OFF)) == "no-rematch"
    assert refused(abandoned(as_fixture(table))) == "no-rematch"
    assert refused(abandoned(table), ESHA) == "not-seated"


def test_the_first_tap_closes_the_table_with_the_ending_that_it_had(over):
    table = sequels.closed_for(over, BILAL.id, Sequel.AGAIN)
    assert table.stage is Stage.CLOSED
    assert table.ending is Ending.CONCEDED


def test_whoever_tapped_hosts_a_lobby_to_which_the_others_are_called(over):
    table = following(over, by=BILAL)
    assert table.host_id == BILAL.id
    assert table.timer.wait is Wait.START
    assert nudged(gathered(AMAL), table) == [0, 2, 3]


def test_it_starts_as_soon_as_the_others_are_ready_computers_or_not():
    table = following(abandoned(dealt(AMAL, BILAL)))
    assert waiting(starting.ready(table, at(5), BILAL.id)) == (Wait.COUNTDOWN, 0)


def test_one_person_is_dealt_in_at_once():
    assert following(abandoned(dealt(AMAL))).stage is Stage.PLAYING


def test_starting_now_gives_the_seats_of_the_unready_to_computers(over):
    table = starting.opening(starting.ready(following(over), at(0), BILAL.id), at(0), AMAL.id)
    assert seated(table) == "Amal Bilal computer computer"


def test_someone_who_is_away_or_may_not_stay_is_not_dealt_in(over):
    table = following(abandoned(away(dealt(AMAL, BILAL), AMAL)), by=BILAL)
    assert seated(table) == "computer Bilal computer computer"
    table = following(over, may_stay=lambda player_id: player_id != BILAL.id)
    assert seated(table) == "Amal computer Chandni Dmytro"


def test_a_rematch_keeps_the_shared_phones_the_kicks_the_room_and_the_code():
    table = lobby.kick(gathered(AMAL, ESHA), at(0), AMAL.id, ESHA.id).with_room(9)
    table = following(abandoned(started(lobby.share_phone(table, at(0), AMAL.id, ["Nani"]))))
    assert seated(table) == "Amal Nani computer computer"
    assert table.access.kicked == {ESHA.id}
    assert table.venue.room_id == 9
    assert table.venue.code == "ABC123"


def test_the_queue_takes_the_seat_of_someone_who_left():
    table = following(abandoned(queued(left(dealt(*FOUR), BILAL), ESHA, FARID)))
    assert seated(table) == "Amal Esha Chandni Dmytro"
    assert table.guests.queue == (FARID,)


def test_the_queue_takes_a_seat_given_up_in_the_lobby_and_is_asked_if_it_is_there(over):
    table = lobby.leave(following(queued(over, ESHA)), at(0), BILAL.id)
    assert seated(table) == "Amal Esha Chandni Dmytro"
    assert ESHA.id in table.readiness.unready


@pytest.mark.parametrize(
    ("sequel", "unready"), [(Sequel.AGAIN, [DMYTRO]), (Sequel.NEW_PARTNERS, FOUR[1:])]
)
async def test_a_wish_stored_by_an_older_release_counts_for_a_plain_rematch(over, sequel, unready):
    ballot = replace(over.ballot, rematch=frozenset({BILAL.id, CHANDNI.id}))
    table = following(await read_back(replace(over, ballot=ballot)), sequel)
    assert table.readiness.unready == {player.id for player in unready}


def test_the_tally_follows_people_from_match_to_match(over):
    table = won_by_amal(started(lobby.swap(following(over), at(0), AMAL.id, 1, 2)))
    assert table.tally.matches == 2
    assert [table.tally.wins_of(seat) for seat in table.seats] == [2, 1, 1, 0]


def test_the_tally_tells_apart_the_people_on_one_phone():
    table = won_by_amal(started(lobby.share_phone(gathered(AMAL), at(0), AMAL.id, ["Nani"])))
    assert [table.tally.wins_of(seat) for seat in table.seats] == [1, 0, 0, 0]


def test_an_abandoned_match_is_not_tallied():
    assert abandoned(dealt(*FOUR)).tally.matches == 0


def test_the_losers_make_way_and_join_the_back_of_the_queue(over):
    table = following(queued(over, ESHA, FARID), Sequel.MAKE_WAY)
    assert seated(table) == "Amal Esha Chandni Farid"
    assert table.guests.queue == (BILAL, DMYTRO)


def test_for_one_newcomer_only_the_loser_who_offered_makes_way_and_is_not_host(over):
    table = following(queued(over, ESHA), Sequel.MAKE_WAY, DMYTRO)
    assert seated(table) == "Amal Bilal Chandni Esha"
    assert table.host_id == AMAL.id


def test_otherwise_the_loser_who_has_won_least_makes_way(over):
    over = replace(over, tally=over.tally.after_match([over.seats[1]]))
    assert seated(following(queued(over, ESHA), Sequel.MAKE_WAY)) == "Amal Bilal Chandni Esha"


def test_new_partners_gives_four_people_all_three_pairings_in_turn(over):
    partners = []
    for _ in range(3):
        over = won_by_amal(started(following(over, Sequel.NEW_PARTNERS)))
        partners.append(over.seats[2].player)
    assert set(partners) == {BILAL, CHANDNI, DMYTRO}


def test_another_game_leaves_even_one_person_time_to_set_its_options():
    old = abandoned(dealt(AMAL))
    table = following(old, Sequel.OTHER_GAME, setup=Setup.of("400", Mode.ONLINE))
    assert table.setup.game == "400"
    assert waiting(table) == (Wait.COUNTDOWN, 20)


def test_another_game_keeps_the_tables_clock_and_its_size():
    old = abandoned(dealt(AMAL, speed="60"))
    setup = sequels.setup_for(old, Setup.of("deberc", Mode.ONLINE, {"players": "2"}))
    assert setup.turn_seconds == 60
    assert setup.rules.seats == 4


def test_a_game_with_too_few_seats_is_refused():
    old = abandoned(dealt(*FOUR, ESHA, game="court-piece", players="6"))
    setup = sequels.setup_for(old, Setup.of("tarneeb", Mode.ONLINE))
    assert refusal(following, old, Sequel.OTHER_GAME, setup=setup) == "too-many-seated"
