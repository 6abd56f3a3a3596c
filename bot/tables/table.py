"""The state of a table, from its lobby to its close. Immutable, and free of Discord's objects."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from random import Random
from typing import Self

from bot.locales import Catalogue
from bot.preferences import Preferences
from bot.refusal import Refusal, Stale
from bot.settings import Settings
from bot.tables.setup import Mode, Setup
from engine import Match
from engine.computer.coach import Hint


@dataclass(frozen=True)
class Player:
    """A Discord account, as it appears at one table."""

    id: int
    user_id: int
    name: str
    avatar: str | None = None
    is_guest: bool = False
    """Plays by DM alone, having no sight of the channel where the table began."""
    preferences: Preferences = field(default_factory=Preferences, compare=False)

    @classmethod
    def forgotten(cls, player_id: int) -> Self:
        """All that is left of someone who asked to be forgotten."""
        return cls(player_id, user_id=0, name="", is_guest=True)

    def known_as(self, words: Catalogue) -> str:
        return self.name or words("former-player")


class Sitter(StrEnum):
    NOBODY = "nobody"
    COMPUTER = "computer"
    HERE = "here"
    AWAY = "away"
    LEFT = "left"


@dataclass(frozen=True)
class Seat:
    sitter: Sitter = Sitter.NOBODY
    player: Player | None = None
    alias: str | None = None
    """The name of someone who shares the player's phone."""
    timeouts: int = 0
    """How many running."""
    reserve: float = 0
    nudges: int = 0
    """Raised to have the player's screen sent as a new message, since an edit notifies nobody."""

    @property
    def holder(self) -> Player | None:
        """Whoever may see this seat's cards."""
        return None if self.sitter is Sitter.LEFT else self.player

    def is_held_by(self, player_id: int) -> bool:
        return self.holder is not None and self.holder.id == player_id

    def nudged(self) -> Self:
        return replace(self, nudges=self.nudges + 1)


class Mover(StrEnum):
    PLAYER = "player"
    TIMEOUT = "timeout"
    STAND_IN = "stand-in"
    COMPUTER = "computer"
    TABLE = "table"


@dataclass(frozen=True)
class Move:
    line: str = field(repr=False)
    mover: Mover
    at: float
    seat: int | None = None
    player_id: int | None = None


class Stage(StrEnum):
    LOBBY = "lobby"
    OPENING = "opening"
    PLAYING = "playing"
    OVER = "over"
    CLOSED = "closed"


class Wait(StrEnum):
    """What a table is waiting for."""

    START = "start"
    PROMPT = "prompt"
    """The prompt to go out, which starts the clock."""
    CLOCK = "clock"
    UNTIMED = "untimed"
    FORCED = "forced"
    """A human-length pause, before moving for someone who has no choice."""
    COMPUTER = "computer"
    SHEET = "sheet"
    """The players to read the score sheet."""
    PAUSE = "pause"
    RETURN = "return"
    """Anyone to come back."""
    REMATCH = "rematch"


class Ending(StrEnum):
    PLAYED = "played"
    CONCEDED = "conceded"
    CAPPED = "capped"
    ABANDONED = "abandoned"
    DESERTED = "deserted"
    MODERATED = "moderated"
    EXPIRED = "expired"


class Motion(StrEnum):
    PAUSE = "pause"
    ABANDON = "abandon"
    CONCEDE = "concede"


@dataclass(frozen=True)
class Vote:
    motion: Motion
    seat: int
    """The proposer's."""
    ayes: frozenset[int]


@dataclass(frozen=True)
class Request:
    """Someone's offer to be a substitute."""

    player: Player
    seat: int


@dataclass(frozen=True)
class Moment:
    """What a transition needs from outside."""

    now: float
    rng: Random
    settings: Settings
    """The operator's, with any that the table's server has overridden."""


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
    room_id: int | None = None
    code: str | None = None
    is_private: bool = False
    is_rematch: bool = False
    league_id: int | None = None
    fixture: int | None = None
    cap_at: float | None = None
    """A league's time cap: after it, the first hand to end with a leader ends the match."""
    wait: Wait = Wait.START
    due: float = 0
    """When the wait runs out."""

    match: Match | None = None
    moves: tuple[Move, ...] = ()
    ending: Ending | None = None
    starters: tuple[int | None, ...] = ()
    """The player in each seat at the first deal."""
    is_rated: bool = False
    departures: frozenset[tuple[int, int]] = frozenset()
    """Each player who has left or been replaced, with how many moves had been made by then."""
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

    @property
    def players(self) -> tuple[Player, ...]:
        """Everyone who holds a seat, once each."""
        return tuple({s.holder.id: s.holder for s in self.seats if s.holder}.values())

    @property
    def audience(self) -> tuple[Player, ...]:
        """Everyone who has a screen of their own: the players, and one who is asking for a seat."""
        return self.players + ((self.request.player,) if self.request else ())

    @property
    def present(self) -> tuple[Player, ...]:
        here = {s.player.id for s in self.seats if s.player and s.sitter is Sitter.HERE}
        return tuple(player for player in self.players if player.id in here)

    @property
    def asked(self) -> int | None:
        """The seat whose person is being asked to act."""
        is_asking = self.wait in (Wait.PROMPT, Wait.CLOCK, Wait.UNTIMED, Wait.FORCED)
        return self.match.to_act if self.match and is_asking else None

    def seats_of(self, player_id: int) -> tuple[int, ...]:
        return tuple(at for at, seat in enumerate(self.seats) if seat.is_held_by(player_id))

    def own_seats(self, player_id: int) -> tuple[int, ...]:
        """As `seats_of`, refusing someone who has none."""
        if not (seats := self.seats_of(player_id)):
            raise Refusal("not-seated")
        return seats

    def with_seats(self, changed: dict[int, Seat]) -> Self:
        return replace(self, seats=tuple(changed.get(at, s) for at, s in enumerate(self.seats)))

    def waiting(self, wait: Wait, until: float) -> Self:
        return replace(self, wait=wait, due=until)

    def with_a_host(self) -> Self:
        """Handed over, if the host has gone and anyone is left."""
        if self.seats_of(self.host_id) or not self.players:
            return self
        return replace(self, host_id=(self.present or self.players)[0].id)
