"""The people who have been asked to a table, and those who are waiting for a seat at it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from bot.tables.seat import Player


@dataclass(frozen=True)
class Invitation:
    player: Player
    inviter_id: int
    is_partner: bool = False
    """Whether a seat is kept for them, on the inviter's side."""


@dataclass(frozen=True, kw_only=True)
class GuestList:
    invitations: tuple[Invitation, ...] = ()
    """Those that have yet to be answered."""
    invited: frozenset[int] = frozenset()
    """Everyone who has ever been invited, whatever came of it."""
    called: tuple[Player, ...] = ()
    """The members whom the latest call for players mentions, until the table is full."""
    called_at: float = 0
    welcome: frozenset[int] = frozenset()
    """Those who can drop in without asking the host, since they were invited or called."""
    queue: tuple[Player, ...] = ()
    """Those who are waiting, for a computer's seat at the next deal or for the next match."""

    def inviting(self, invitation: Invitation) -> Self:
        who = invitation.player.id
        return replace(
            self,
            invitations=(*self.invitations, invitation),
            invited=self.invited | {who},
            welcome=self.welcome | {who},
        )

    def calling(self, players: Iterable[Player], now: float) -> Self:
        called = tuple(players)
        return replace(self.welcoming(p.id for p in called), called=called, called_at=now)

    def welcoming(self, player_ids: Iterable[int]) -> Self:
        return replace(self, welcome=self.welcome.union(player_ids))

    def without_call(self) -> Self:
        return replace(self, called=())

    def call_withdrawn(self) -> Self:
        uninvited = {player.id for player in self.called} - self.invited
        return replace(self, called=(), welcome=self.welcome - uninvited)

    def without_invitations_by(self, inviter_id: int) -> Self:
        kept = tuple(each for each in self.invitations if each.inviter_id != inviter_id)
        return replace(self, invitations=kept)

    def without_invitations(self) -> Self:
        return replace(self, invitations=(), called=())

    def answered_by(self, *player_ids: int) -> Self:
        """Without their invitations, or their places in the queue."""
        return replace(
            self,
            invitations=tuple(i for i in self.invitations if i.player.id not in player_ids),
            queue=tuple(player for player in self.queue if player.id not in player_ids),
        )

    def queueing(self, player: Player) -> Self:
        """Their invitation keeps its seat for them while they wait."""
        return replace(self, queue=(*self.queue, player))

    def without(self, player_id: int) -> Self:
        called = tuple(player for player in self.called if player.id != player_id)
        return replace(
            self.answered_by(player_id), called=called, welcome=self.welcome - {player_id}
        )

    def preferring(self, player: Player) -> Self:
        """With the preferences that a waiting player has just chosen."""
        chosen = player.preferences
        queue = (replace(p, preferences=chosen) if p.id == player.id else p for p in self.queue)
        return replace(self, queue=tuple(queue))

    def is_queued(self, player_id: int) -> bool:
        return any(player.id == player_id for player in self.queue)

    @property
    def unanswered(self) -> tuple[Invitation, ...]:
        return tuple(each for each in self.invitations if not self.is_queued(each.player.id))
