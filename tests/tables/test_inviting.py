"""Invitations, the seats kept for partners, and calls for players."""

import pytest

from bot.tables import free_seats, inviting, lobby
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
    at,
    dealt,
    gathered,
    locked,
    preferring,
    queued,
    refusal,
    seated,
    started,
)


def invited(table, player=ESHA, by=AMAL, *, is_partner=True):
    return inviting.invite(table, by.id, player, is_partner=is_partner)


@pytest.fixture
def kept():
    """The only free seat is kept for Esha."""
    return lobby.join(invited(gathered(AMAL, BILAL)), at(0), DMYTRO)


def test_a_seat_is_kept_opposite_the_inviter_for_their_partner(kept):
    assert seated(lobby.join(kept, at(0), ESHA)) == "Amal Bilal Esha Dmytro"


def test_no_seat_is_kept_for_someone_who_is_not_asked_to_be_a_partner():
    assert free_seats.kept(invited(gathered(AMAL), is_partner=False)) == {}


def test_nobody_else_gets_a_kept_seat_by_any_way(kept):
    assert refusal(lobby.join, kept, at(0), FARID) == "seat-kept"
    assert refusal(lobby.sit, kept, at(0), BILAL, 2) == "seat-kept"
    assert refusal(lobby.swap, kept, at(0), BILAL.id, 1, 2) == "seat-kept"
    assert refusal(lobby.share_phone, kept, at(0), BILAL.id, ["Nani"]) == "too-many-names"


def test_a_kept_seat_follows_the_inviter():
    assert free_seats.kept(lobby.sit(invited(gathered(AMAL)), at(0), AMAL, 1)) == {3: ESHA}


def test_a_seat_is_no_longer_kept_once_declined_withdrawn_or_its_inviter_has_left(kept):
    assert free_seats.kept(inviting.decline(kept, at(0), ESHA.id)) == {}
    assert free_seats.kept(lobby.kick(kept, at(0), AMAL.id, ESHA.id)) == {}
    assert free_seats.kept(lobby.leave(kept, at(0), AMAL.id)) == {}


def test_someone_whose_invitation_was_withdrawn_can_still_join(kept):
    assert lobby.join(lobby.kick(kept, at(0), AMAL.id, ESHA.id), at(0), ESHA).seats_of(ESHA.id)


def test_after_the_deal_a_kept_seat_goes_to_its_partner_before_an_earlier_arrival(kept):
    assert seated(after_a_hand(queued(started(kept), FARID, ESHA))) == "Amal Bilal Esha Dmytro"


def test_after_the_deal_a_kept_seat_goes_to_another_if_the_partner_has_not_come(kept):
    assert seated(after_a_hand(queued(started(kept), FARID))) == "Amal Bilal Farid Dmytro"


@pytest.mark.parametrize(
    ("table", "key"),
    [
        (gathered(BILAL), "not-seated"),
        (gathered(*FOUR), "full"),
        (queued(dealt(AMAL, BILAL, CHANDNI), FARID), "full"),
        (locked(gathered(AMAL)), "locked"),
        (gathered(AMAL, ESHA), "invitee-here"),
        (queued(dealt(AMAL), ESHA), "invitee-here"),
        (inviting.decline(invited(gathered(AMAL)), at(0), ESHA.id), "invitee-asked"),
        (lobby.kick(gathered(AMAL, ESHA), at(0), AMAL.id, ESHA.id), "invitee-unavailable"),
    ],
)
def test_an_invitation_that_cannot_be_sent_is_refused(table, key):
    assert refusal(invited, table) == key


def test_someone_who_wants_no_invitations_gets_none():
    player = preferring(ESHA, no_invitations=True)
    assert refusal(invited, gathered(AMAL), player) == "invitee-unavailable"


def test_only_an_unanswered_invitation_can_be_declined(kept):
    assert refusal(inviting.decline, kept, at(0), FARID.id) == "not-invited"
    assert refusal(inviting.decline, queued(started(kept), ESHA), at(0), ESHA.id) == "not-invited"


def test_a_call_names_its_members_until_the_table_is_full():
    table = inviting.call(gathered(AMAL, BILAL), at(0), BILAL.id, [ESHA])
    table = lobby.join(table, at(0), CHANDNI)
    assert table.guests.called == (ESHA,)
    assert lobby.join(table, at(0), DMYTRO).guests.called == ()


def test_invitations_end_with_the_match(kept):
    assert abandoned(started(kept)).guests.invitations == ()
