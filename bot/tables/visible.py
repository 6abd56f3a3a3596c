"""A table as one reader may see it, which is all that a screen is given.

Its fields are an allowlist, so a new field of `Table` is hidden until it is added here. It holds
the engine's `View` for one seat and never a `Match` or a deal, so it cannot expose another hand.
"""

from dataclasses import dataclass
from typing import NamedTuple

from bot.tables import play, seating, votes
from bot.tables.access import Request
from bot.tables.ballot import Vote
from bot.tables.move import Mover
from bot.tables.seat import Player, Seat
from bot.tables.setup import Mode, Setup
from bot.tables.stage import Ending, Stage
from bot.tables.table import Table
from bot.tables.timer import Wait
from bot.tables.venue import Venue
from engine import View
from engine.actions import Action
from engine.computer.coach import Hint

_PUBLIC_WAITS = (Wait.START, Wait.SHEET, Wait.PAUSE, Wait.RETURN, Wait.REMATCH)
"""The waits that screens may show. Any other is a turn, whose kind or length could reveal cards."""


class Timeout(NamedTuple):
    """A move that was made for a player whose time ran out."""

    seat: int
    action: Action
    was_unreached: bool


@dataclass(frozen=True, kw_only=True)
class Reader:
    """What concerns only the person who is looking. A screen for everyone has the defaults."""

    seats: tuple[int, ...] = ()
    is_guest: bool = False
    is_kicked: bool = False
    is_asking_for_seat: bool = False
    can_concede: bool = False
    vote_to_answer: Vote | None = None
    vote_agreed_to: Vote | None = None
    request_to_decide: Request | None = None
    # These three are set only while the cards of the seat to act are on show.
    considered: str | None = None
    hint: Hint | None = None
    is_forced: bool = False


@dataclass(frozen=True, kw_only=True)
class VisibleTable:
    id: int
    stage: Stage
    ending: Ending | None
    setup: Setup
    venue: Venue
    seats: tuple[Seat, ...]
    host_id: int
    is_locked: bool
    is_rated: bool
    """Whether the match is rated; or before the deal, whether it would be."""
    allows_hints: bool
    has_vacancy: bool
    reader: Reader

    match: View | None
    last_hand: View | None
    """The end of the hand before, while its score is being read."""
    move_number: int
    timeouts: tuple[Timeout, ...]
    """The timeouts in the last round of turns."""
    hinted_seat: int | None
    """Whoever asked for a hint in the last round of turns."""
    was_redealt: bool
    """The deal before this one was thrown in before anyone could move."""

    asked: int | None
    deadline: float | None
    """The end of that seat's turn."""
    wait: Wait | None
    """What the table is waiting for. None during a turn."""
    wait_ends: float
    cap_at: float | None

    offers_rematch: bool
    rematch_has_begun: bool
    rematch_awaits: tuple[int, ...]
    """Once someone has asked for one, a seat for each player who has yet to."""

    @property
    def is_online(self) -> bool:
        return self.setup.mode is Mode.ONLINE

    @property
    def dealt(self) -> View:
        """The match, for a screen that is drawn only after the first deal."""
        assert self.match is not None
        return self.match


def visible_to(table: Table, player: Player | None, now: float) -> VisibleTable:
    """The table as this player may see it; or with no player, as a spectator may."""
    viewer, match, screen = _viewer(table, player), table.match, table.screen
    wait = table.timer.wait if table.timer.wait in _PUBLIC_WAITS else None
    last_hand = screen.last_hand if wait is Wait.SHEET else None
    moves, a_round = table.moves, len(table.seats)
    is_hint_recent = screen.hinted is not None and len(moves) <= screen.hinted[0] + a_round
    undecided = seating.undecided(table) if table.ballot.rematch else ()
    return VisibleTable(
        id=table.id,
        stage=table.stage,
        ending=table.ending,
        setup=table.setup,
        venue=table.venue,
        seats=table.seats,
        host_id=table.host_id,
        is_locked=table.access.is_locked,
        is_rated=table.attendance.is_rated if match else table.could_be_rated,
        allows_hints=table.allows_hints,
        has_vacancy=bool(seating.vacancies(table)),
        reader=_reader(table, player, viewer) if player else Reader(),
        match=match.view(viewer) if match else None,
        last_hand=last_hand.view(viewer) if last_hand else None,
        move_number=len(moves),
        timeouts=tuple(
            Timeout(move.seat, move.action, move.mover is Mover.UNREACHED)
            for move in moves[-a_round:]
            if move.mover in (Mover.TIMEOUT, Mover.UNREACHED) and move.seat is not None
        ),
        hinted_seat=screen.hinted[1] if screen.hinted and is_hint_recent else None,
        was_redealt=[move.mover for move in moves[-2:]] == [Mover.TABLE] * 2,
        asked=table.asked,
        deadline=play.deadline(table, now),
        wait=wait,
        wait_ends=table.timer.due if wait else 0,
        cap_at=table.timer.cap_at,
        offers_rematch=seating.offers_rematch(table),
        rematch_has_begun=seating.all_want_rematch(table),
        rematch_awaits=tuple(table.seats_of(each.id)[0] for each in undecided),
    )


def _viewer(table: Table, player: Player | None) -> int | None:
    """The seat whose cards are shown. A shared phone shows none until its next player taps."""
    own = table.seats_of(player.id) if player else ()
    if len(own) == 1:
        return own[0]
    return table.asked if table.asked in own and table.asked == table.screen.uncovered else None


def _reader(table: Table, player: Player, viewer: int | None) -> Reader:
    own, vote, request = table.seats_of(player.id), table.ballot.vote, table.access.request
    is_acting = viewer is not None and viewer == table.asked
    has_agreed = vote is not None and player.id in vote.ayes
    is_voter = vote is not None and player.id in votes.voters(table, vote.motion, vote.seat)
    is_approver = request is not None and seating.approver(table, request.seat) == player
    return Reader(
        seats=own,
        is_guest=player.is_guest,
        is_kicked=player.id in table.access.kicked,
        is_asking_for_seat=request is not None and request.player.id == player.id,
        can_concede=any(votes.may_concede(table, seat) for seat in own),
        vote_to_answer=vote if is_voter and not has_agreed else None,
        vote_agreed_to=vote if has_agreed else None,
        request_to_decide=request if is_approver else None,
        considered=table.screen.considered if is_acting else None,
        hint=table.screen.hint if is_acting else None,
        is_forced=is_acting and table.timer.wait is Wait.FORCED,
    )
