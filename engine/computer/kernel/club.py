"""The club player's choice of move."""

from engine.computer.kernel.bits import count
from engine.computer.kernel.exact import exact_card
from engine.computer.kernel.following import follow
from engine.computer.kernel.hiding import end_peek, is_hider, peek
from engine.computer.kernel.hooks import club_call
from engine.computer.kernel.leading import lead
from engine.computer.kernel.moves import legal_cards
from engine.computer.kernel.position import KernelPhase, Position


def club_move(position: Position) -> int:
    """The club player's call or card."""
    return _club_card(position) if position.phase == KernelPhase.PLAY else club_call(position)


def _club_card(position: Position) -> int:
    legal = legal_cards(position)
    if count(legal) == 1:
        return legal
    if position.terms.exact_bids:
        return exact_card(position, legal)
    knows_trump = is_hider(position)
    if knows_trump:
        peek(position)
    card = follow(position, legal) if position.led else lead(position)
    if knows_trump:
        end_peek(position)
    return card
