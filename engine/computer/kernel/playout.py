"""Playing hands out with a club player in every seat."""

from collections.abc import MutableSequence, Sequence

from engine.computer.kernel.bidding import club_call
from engine.computer.kernel.bits import count
from engine.computer.kernel.deberc import compare_runs
from engine.computer.kernel.exact import exact_card
from engine.computer.kernel.following import follow
from engine.computer.kernel.leading import lead
from engine.computer.kernel.moves import call, legal_cards, play
from engine.computer.kernel.sampling import lay_out
from engine.computer.kernel.scoring import result, settle, worth
from engine.computer.kernel.table import Family, Stage, Table

# The tables that `try_moves` works on.
SEEN, DEALT, SCRATCH = range(3)
# What it reports of each playout.
WORTH, RESULT = range(2)


def club_card(table: Table) -> int:
    legal = legal_cards(table)
    if count(legal) == 1:
        return legal
    if table.terms.family == Family.KLABOR:
        return exact_card(table, legal)
    return follow(table, legal) if table.led else lead(table)


def play_out(table: Table, move: int) -> None:
    """Make a move, and finish and score the hand."""
    while table.stage < Stage.PLAY:
        call(table, move)
        move = club_call(table) if table.stage < Stage.PLAY else 0
    while table.stage == Stage.PLAY:
        play(table, move or club_card(table))
        move = 0
    if table.stage == Stage.PLAYED:
        settle(table)


def try_moves(
    tables: MutableSequence[Table],
    holders: Sequence[int],
    deals: Sequence[Sequence[int]],
    moves: Sequence[int],
    outcomes: Sequence[Sequence[MutableSequence[float]]],
) -> None:
    """Play out every move on every deal. Compiled only: assigning a record copies it."""
    terms = tables[SEEN].terms
    side = terms.side[tables[SEEN].turn]
    for deal in range(len(deals)):
        tables[DEALT] = tables[SEEN]
        lay_out(tables[DEALT], holders, deals[deal])
        if terms.family == Family.DEBERC and tables[DEALT].stage == Stage.PLAY:
            compare_runs(tables[DEALT])
        for move in range(len(moves)):
            tables[SCRATCH] = tables[DEALT]
            play_out(tables[SCRATCH], moves[move])
            outcomes[WORTH][move][deal] = worth(tables[SCRATCH], side)
            outcomes[RESULT][move][deal] = result(tables[SCRATCH], side)
