"""A table in play: moves, whose turn comes next, and how long it may take."""

from dataclasses import replace

import engine
from bot.refusal import Refusal, Stale
from bot.tables import lobby
from bot.tables.table import Ending, Moment, Move, Mover, Sitter, Stage, Table, Wait
from engine.actions import Abandon, Action, Award, Choice, Keep, Play, parse
from engine.computer.coach import Hint
from engine.hand import leaders, sole

PROMPT_SECONDS = 30
"""How long we try to deliver a prompt before the clock starts regardless."""
TIMEOUTS_TO_AWAY = 2

_DAY = 24 * 3600
_UNTIMED_SECONDS = 7 * _DAY
_FORCED_SECONDS = (1.5, 5)
_LEAST_AFTER_RESTART = 60
_GAP_SECONDS = 300
"""After a silence this long, a player is unlikely to be looking."""


def start(table: Table, moment: Moment) -> Table:
    rules = table.setup.rules
    match = engine.new(rules.game.id, rules.options, dealer=moment.rng.randrange(rules.seats))
    seats = tuple(
        replace(seat.nudged() if table.is_online else seat, reserve=moment.settings.reserve_seconds)
        for seat in table.seats
    )
    starters = tuple(seat.player.id if seat.player else None for seat in seats)
    table = replace(table, stage=Stage.PLAYING, match=match, seats=seats)
    table = replace(table, starters=starters, is_rated=table.could_be_rated)
    return next_turn(_dealt(table, moment), moment)


def long_wait(table: Table, moment: Moment) -> float:
    """How long a table stays paused, by agreement or with everyone away."""
    is_quick = table.is_online and not table.setup.is_slow
    return moment.settings.pause_minutes * 60 if is_quick else 3 * _DAY


def next_turn(table: Table, moment: Moment, *, after_a_gap: bool = False) -> Table:
    """Set the table waiting, afresh, for whatever must happen next."""
    match, now, settings = table.in_play, moment.now, moment.settings
    table = replace(table, last_hand=None, considered=None)
    if not table.present:
        return table.waiting(Wait.RETURN, now + long_wait(table, moment))
    assert match.to_act is not None
    seat = table.seats[match.to_act]
    if seat.sitter is not Sitter.HERE:
        view = match.view(None)
        trick_on_show = view.tricks and not view.trick
        pause = settings.trick_seconds if trick_on_show else settings.computer_seconds
        return table.waiting(Wait.COMPUTER, now + pause)
    if forced := _forced(table, moment):
        return forced
    has_drifted = after_a_gap or seat.timeouts or (table.wait is Wait.PAUSE and table.is_online)
    wants_pings = table.is_online and seat.player and seat.player.preferences.turn_pings
    if has_drifted or (
        (table.setup.is_slow or wants_pings) and not _just_moved(table, match.to_act)
    ):
        table = table.with_seats({match.to_act: seat.nudged()})
    if table.setup.turn_seconds is None:
        return table.waiting(Wait.UNTIMED, now + _UNTIMED_SECONDS)
    return table.waiting(Wait.PROMPT, now + PROMPT_SECONDS)


def _forced(table: Table, moment: Moment) -> Table | None:
    """A lone `keep` needs no tap, nor a lone card for one who has asked so.

    On a shared phone it waits until that seat has had the phone, or the others could tell.
    """
    match = table.in_play
    assert match.to_act is not None
    holder, (action, *others) = table.seats[match.to_act].holder, match.legal_actions()
    if holder is None or others:
        return None
    if action != Keep() and not (isinstance(action, Play) and holder.preferences.forced_cards):
        return None
    if len(table.seats_of(holder.id)) > 1 and table.uncovered != match.to_act:
        return None
    return table.waiting(Wait.FORCED, moment.now + moment.rng.uniform(*_FORCED_SECONDS))


def _just_moved(table: Table, seat: int) -> bool:
    last = table.moves[-1]
    return (
        last.seat == seat and last.mover is Mover.PLAYER and not isinstance(parse(last.line), Keep)
    )


def prompted(table: Table, moment: Moment, move_number: int) -> Table:
    """The prompt for this move has gone out: start the clock, if the turn is still open."""
    if table.wait is not Wait.PROMPT or len(table.moves) != move_number:
        return table
    return table.waiting(Wait.CLOCK, moment.now + (table.setup.turn_seconds or 0))


def deadline(table: Table, now: float) -> float | None:
    """The end of the turn as screens show it, which is the same whether or not it is forced."""
    if table.asked is None or table.setup.turn_seconds is None:
        return None
    return table.due if table.wait is Wait.CLOCK else now + table.setup.turn_seconds


def runs_out(table: Table) -> float:
    if table.wait is Wait.CLOCK and table.asked is not None:
        return table.due + table.seats[table.asked].reserve
    return table.due


def resumed(table: Table, moment: Moment, last_alive: float) -> Table:
    """The table after our own downtime, which never runs anybody's clock."""
    if table.match is None:
        return lobby.kept_open(table, moment)
    if table.stage is Stage.OVER:
        return _awaiting_rematch(table, moment)
    alive = max(last_alive, table.moves[-1].at)
    if table.cap_at is not None:
        table = replace(table, cap_at=table.cap_at + moment.now - alive)
    if table.wait is Wait.CLOCK and table.setup.is_slow:
        return table.waiting(Wait.CLOCK, moment.now + max(table.due - alive, _LEAST_AFTER_RESTART))
    if table.wait in (Wait.PAUSE, Wait.RETURN, Wait.UNTIMED):
        least = moment.now + min(long_wait(table, moment), moment.settings.pause_minutes * 60)
        return table.waiting(table.wait, max(table.due, least))
    return next_turn(table, moment, after_a_gap=moment.now - alive > _GAP_SECONDS)


def asked_seat(table: Table, player_id: int, move_number: int) -> int:
    """The seat that this player is being asked to act for, at the move that their button names."""
    own = table.own_seats(player_id)
    if table.stage is Stage.PLAYING and table.wait is Wait.PAUSE:
        raise Stale("paused")
    if move_number != len(table.moves) or table.in_play.to_act is None:
        raise Stale
    if table.in_play.to_act not in own:
        raise Refusal("not-your-turn")
    if table.asked is None:
        raise Stale
    return table.asked


def uncover(table: Table, moment: Moment, player_id: int, move_number: int) -> Table:
    table = replace(table, uncovered=asked_seat(table, player_id, move_number))
    return _forced(table, moment) or table


def consider(table: Table, player_id: int, move_number: int, line: str | None) -> Table:
    """Ask to have a move confirmed; or, with none, go back."""
    asked_seat(table, player_id, move_number)
    return replace(table, considered=line and str(_legal(table, line)))


def hinted(table: Table, player_id: int, move_number: int, hint: Hint) -> Table:
    return replace(
        table, hinted=(move_number, asked_seat(table, player_id, move_number)), hint=hint
    )


def choose(table: Table, moment: Moment, player_id: int, move_number: int, line: str) -> Table:
    at = asked_seat(table, player_id, move_number)
    action, seat = _legal(table, line), table.seats[at]
    late = max(0, moment.now - table.due) if table.wait is Wait.CLOCK else 0
    seat = replace(seat, timeouts=0, reserve=max(0, seat.reserve - late))
    return move(table.with_seats({at: seat}), moment, action, Mover.PLAYER)


def _legal(table: Table, line: str) -> Choice:
    """The seat's action that a button names. A deal or an award is never a seat's to make."""
    try:
        table.in_play.apply(action := parse(line))
    except engine.IllegalAction as error:
        raise Refusal(f"duty-{error.duty.name.lower()}" if error.duty else "illegal") from None
    if not isinstance(action, Choice):
        raise Refusal("illegal")
    return action


def time_out(table: Table, moment: Moment, action: Choice) -> Table:
    assert table.asked is not None
    seat = table.seats[table.asked]
    seat = replace(seat, timeouts=seat.timeouts + 1, reserve=0)
    if seat.timeouts >= TIMEOUTS_TO_AWAY:
        seat = replace(seat.nudged(), sitter=Sitter.AWAY)
    return move(table.with_seats({table.asked: seat}), moment, action, Mover.TIMEOUT)


def move(table: Table, moment: Moment, action: Choice, mover: Mover) -> Table:
    seat = table.in_play.to_act
    table = _applied(table, moment, action, mover)
    match = table.in_play
    if match.to_act != seat:
        table = replace(table, uncovered=None)
    if match.over:
        return _ended(table, moment, Ending.PLAYED)
    if match.to_act is not None:
        return next_turn(table, moment)
    leader = sole(leaders(match.rules.by_side(match.scores)))
    if table.cap_at is not None and moment.now >= table.cap_at and leader is not None:
        return end(table, moment, Ending.CAPPED, leader)
    table = replace(
        _dealt(table, moment),
        last_hand=match,
        seen=frozenset(),
        declined=frozenset(),
        vote=None,
        considered=None,
    )
    return table.waiting(Wait.SHEET, moment.now + moment.settings.sheet_seconds)


def end(table: Table, moment: Moment, ending: Ending, winning_side: int | None = None) -> Table:
    """End an unfinished match from outside."""
    action = Abandon() if winning_side is None else Award(winning_side)
    return _ended(_applied(table, moment, action, Mover.TABLE), moment, ending)


def stopped(table: Table, moment: Moment) -> Table:
    """Ended by a moderator, whatever stage it is at."""
    if table.stage is Stage.PLAYING:
        return end(table, moment, Ending.MODERATED)
    return lobby.closed(table, table.ending or Ending.MODERATED)


def _dealt(table: Table, moment: Moment) -> Table:
    while table.in_play.to_act is None:  # A deal can be thrown in on sight.
        table = _applied(table, moment, table.in_play.shuffle(moment.rng), Mover.TABLE)
    return table


def _applied(table: Table, moment: Moment, action: Action, mover: Mover) -> Table:
    seat = None if mover is Mover.TABLE else table.in_play.to_act
    player = None if seat is None else table.seats[seat].player
    made = Move(str(action), mover, moment.now, seat, player.id if player else None)
    return replace(table, match=table.in_play.apply(action), moves=(*table.moves, made), hint=None)


def _ended(table: Table, moment: Moment, ending: Ending) -> Table:
    seats = tuple(seat.nudged() if table.setup.is_slow else seat for seat in table.seats)
    table = replace(table, stage=Stage.OVER, ending=ending, seats=seats, code=None)
    return _awaiting_rematch(replace(table, vote=None, request=None, considered=None), moment)


def _awaiting_rematch(table: Table, moment: Moment) -> Table:
    lasts = _DAY if table.setup.is_slow else moment.settings.room_minutes * 60
    return table.waiting(Wait.REMATCH, moment.now + lasts)
