"""The state of a table, from its lobby to its close. Immutable, and free of Discord's objects."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from bot.refusal import Refusal, Stale
from bot.tables.access import Request
from bot.tables.ballot import Vote
from bot.tables.context import ChangeContext
from bot.tables.match_log import MatchLog
from bot.tables.move import Move
from bot.tables.seat import Player, Seat, SeatStatus
from bot.tables.setup import Mode, Setup
from bot.tables.stage import Ending, Stage
from bot.tables.timer import Wait
from engine import Match
from engine.computer.coach import Hint


@dataclass(frozen=True, kw_only=True)
class Table:
    id: int
    revision: int = 0
    stage: Stage = Stage.LOBBY
    setup: Setup
    host_id: int
    seats: tuple[Seat, ...]
    guild_id: int | None = None
    channel_id: int | None = None
    parent_id: int | None = None
    """If it began in a thread, that thread's channel. Discord stops listing an archived thread."""
    in_private_thread: bool = False
    room_id: int | None = None
    code: str | None = None
    is_private: bool = False
    is_rematch: bool = False
    league_id: int | None = None
    fixture: int | None = None
    cap_at: float | None = None
    """A league's time cap: after it, the first hand to end with a leader ends the match."""
    wait: Wait = Wait.START
    since: float = 0
    """When the wait began, or was last given back the time that outages had taken from it."""
    due: float = 0
    """When the wait runs out."""
    is_unreached: bool = False
    """The clock is running though the prompt could not be delivered."""

    log: MatchLog | None = None
    """From the first deal on."""
    ending: Ending | None = None
    starters: tuple[int | None, ...] = ()
    """The player in each seat at the first deal."""
    is_rated: bool = False
    departures: frozenset[tuple[int, int]] = frozenset()
    """Each player who has left or been replaced, with how many moves had been made by then."""
    called_back: frozenset[int] = frozenset()
    """Players who were present when a long outage began, and have not moved since it ended."""
    last_hand: Match | None = None
    """The match before its latest deal, shown during `Wait.SHEET`. Not stored."""

    is_locked: bool = False
    kicked: frozenset[int] = frozenset()
    seen: frozenset[tuple[int, int]] = frozenset()
    """Each player who has given up a seat during this hand, with the seat."""
    uncovered: int | None = None
    """The seat whose cards a shared phone is showing."""
    considered: str | None = None
    """What the seat to act has tapped and has yet to confirm."""
    hinted: tuple[int, int] | None = None
    """The latest move for which a hint was asked, and its seat."""
    hint: Hint | None = field(default=None, repr=False)
    """For that seat's eyes only. Not stored."""
    vote: Vote | None = None
    pauses: int = 0
    request: Request | None = None
    declined: frozenset[int] = frozenset()
    """Those whose requests have been turned down during this hand."""
    rematch: frozenset[int] = frozenset()

    @property
    def subject(self) -> str:
        return f"Table {self.id}"

    @property
    def match(self) -> Match | None:
        return self.log.read()[0] if self.log else None

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.log.read()[1] if self.log else ()

    @property
    def could_be_rated(self) -> bool:
        """Whether a different member of the server is in every seat."""
        members = [player for player in self.players if not player.is_guest]
        return self.is_online and len(members) == len(self.seats)

    @property
    def allows_hints(self) -> bool:
        return not self.is_rated and self.league_id is None

    @property
    def is_online(self) -> bool:
        return self.setup.mode is Mode.ONLINE

    @property
    def in_play(self) -> Match:
        if self.stage is not Stage.PLAYING or self.match is None:
            raise Stale("not-playing")
        return self.match

    @cached_property
    def players(self) -> tuple[Player, ...]:
        """Everyone who holds a seat, once each."""
        return tuple({s.holder.id: s.holder for s in self.seats if s.holder}.values())

    @property
    def audience(self) -> tuple[Player, ...]:
        """Everyone who has a screen of their own: the players, and one who is asking for a seat."""
        return self.players + ((self.request.player,) if self.request else ())

    @property
    def present(self) -> tuple[Player, ...]:
        here = {s.player.id for s in self.seats if s.player and s.status is SeatStatus.HERE}
        return tuple(player for player in self.players if player.id in here)

    @property
    def asked(self) -> int | None:
        """The seat whose person is being asked to act."""
        is_asking = self.wait in (Wait.PROMPT, Wait.CLOCK, Wait.UNTIMED, Wait.FORCED)
        return self.match.to_act if is_asking and self.match else None

    @property
    def is_excused(self) -> bool:
        """Whether it would be no fault of the player's if this turn ran out."""
        player = None if self.asked is None else self.seats[self.asked].player
        return self.is_unreached or (player is not None and player.id in self.called_back)

    @property
    def is_busy(self) -> bool:
        """Whether something happens at it every few seconds, or minutes at most."""
        is_resting = self.wait in (Wait.UNTIMED, Wait.PAUSE, Wait.RETURN)
        return self.stage is Stage.PLAYING and not is_resting and not self.setup.is_slow

    def seats_of(self, player_id: int) -> tuple[int, ...]:
        return self._seats_by_holder.get(player_id, ())

    @cached_property
    def _seats_by_holder(self) -> dict[int, tuple[int, ...]]:
        held: dict[int, tuple[int, ...]] = {}
        for at, seat in enumerate(self.seats):
            if holder := seat.holder:
                held[holder.id] = (*held.get(holder.id, ()), at)
        return held

    def own_seats(self, player_id: int) -> tuple[int, ...]:
        """As `seats_of`, refusing someone who has none."""
        if not (seats := self.seats_of(player_id)):
            raise Refusal("not-seated")
        return seats

    def with_seats(self, changed: dict[int, Seat]) -> Self:
        return replace(self, seats=tuple(changed.get(at, s) for at, s in enumerate(self.seats)))

    def with_match(self, match: Match, moves: tuple[Move, ...]) -> Self:
        return replace(self, log=MatchLog((match, moves)), hint=None)

    def waiting(self, wait: Wait, context: ChangeContext, seconds: float) -> Self:
        now, cap_at = context.now, self.cap_at and self.cap_at + self.lost(context)
        return replace(
            self, wait=wait, since=now, due=now + seconds, cap_at=cap_at, is_unreached=False
        )

    def lost(self, context: ChangeContext) -> float:
        """Seconds that outages have taken from this wait. Negative if the clock was set back."""
        return min(0, context.now - self.since) or context.downtime.since(self.since)

    def with_a_host(self) -> Self:
        """Handed over, if the host has gone and anyone is left."""
        if self.seats_of(self.host_id) or not self.players:
            return self
        return replace(self, host_id=(self.present or self.players)[0].id)
