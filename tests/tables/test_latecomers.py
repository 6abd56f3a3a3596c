"""Coming late, for a computer's seat or for the next match."""

import pytest

from bot.tables import inviting, latecomers, lobby, play, seating
from bot.tables.seat import Player
from bot.tables.setup import Mode
from bot.tables.stage import Ending
from tests.tables.making import (
    AMAL,
    BILAL,
    CHANDNI,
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
    locked,
    nudged,
    queued,
    refusal,
    seated,
    started,
)


def arrived(table, player=ESHA):
    """Without the code."""
    return latecomers.arrive(table, at(0), player, has_code=False)


def decided(table, *, approve):
    return seating.decide(table, at(0), AMAL.id, ESHA.id, approve=approve)


@pytest.fixture
def table():
    return dealt(AMAL, BILAL, CHANDNI)


def test_a_computers_seat_goes_to_the_first_in_the_queue_at_the_next_deal(table):
    table = queued(table, ESHA, FARID)
    assert seated(table) == "Amal Bilal Chandni computer"
    table = after_a_hand(table)
    assert seated(table) == "Amal Bilal Chandni Esha"
    assert table.guests.queue == (FARID,)


def test_someone_who_comes_while_the_score_is_read_is_seated_and_notified(table):
    table = queued(after_a_hand(table), ESHA)
    assert seated(table) == "Amal Bilal Chandni Esha"
    assert table.seats[3].nudges > 0


def test_someone_who_has_seen_the_new_deal_does_not_get_a_second_seat_in_it(table):
    table = queued(left(after_a_hand(table), BILAL), BILAL)
    assert seated(table) == "Amal left Chandni computer"


def test_a_latecomer_does_not_make_a_match_rated(table):
    assert after_a_hand(queued(table, ESHA)).is_friendly


def test_a_stranger_asks_the_host_for_a_computers_seat(table):
    asking = arrived(table)
    assert asking.guests.queue == ()
    assert nudged(table, asking) == [0]
    assert decided(asking, approve=True).guests.queue == (ESHA,)


def test_someone_invited_or_called_need_not_ask(table):
    assert arrived(inviting.invite(table, BILAL.id, ESHA)).guests.queue == (ESHA,)
    assert arrived(inviting.call(table, at(0), BILAL.id, [ESHA])).guests.queue == (ESHA,)


def test_anyone_can_wait_for_the_next_match_at_a_full_table():
    assert arrived(dealt(*FOUR)).guests.queue == (ESHA,)


def test_someone_who_cannot_wait_is_told_why(table):
    kicked = started(lobby.kick(gathered(AMAL, ESHA), at(0), AMAL.id, ESHA.id))
    assert refusal(arrived, table, AMAL) == "already-seated"
    assert refusal(arrived, kicked) == "kicked"
    assert refusal(arrived, locked(table)) == "locked"
    assert refusal(arrived, queued(table, ESHA)) == "already-waiting"
    assert refusal(arrived, arrived(table, FARID)) == "request-pending"
    assert refusal(arrived, decided(arrived(table), approve=False)) == "declined"
    assert refusal(arrived, away(dealt(AMAL), AMAL)) == "nobody-to-approve"
    assert refusal(arrived, as_fixture(dealt(*FOUR))) == "no-vacancy"
    assert refusal(arrived, dealt(AMAL, mode=Mode.COMPUTER)) == "no-vacancy"
    assert refusal(arrived, play.stopped(table, at(0))) == "no-vacancy"
    assert refusal(arrived, lobby.closed(abandoned(table), Ending.EXPIRED)) == "table-closed"


def test_the_queue_has_a_limit(table):
    crowd = [Player(n, 100 + n, "Guest") for n in range(10, 10 + latecomers.MOST_WAITING)]
    assert refusal(queued, queued(table, *crowd), ESHA) == "queue-full"


def test_someone_can_stop_waiting_or_asking(table):
    assert latecomers.stop_waiting(queued(table, ESHA), ESHA.id).guests.queue == ()
    assert latecomers.stop_waiting(arrived(table), ESHA.id).access.request is None
    assert refusal(latecomers.stop_waiting, table, ESHA.id) == "stale"


def test_someone_banned_leaves_the_queue(table):
    assert seating.remove(queued(table, ESHA, FARID), at(0), ESHA.id).guests.queue == (FARID,)
