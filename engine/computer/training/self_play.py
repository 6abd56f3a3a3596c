"""Self-play: deals are played, and at each decision the other moves are tried on the same deal.

Comparing moves on one deal cancels most of the luck. This runs only compiled, where assigning a
position copies it.
"""

from math import exp
from typing import Any

from engine.computer.kernel.club import club_move
from engine.computer.kernel.hooks import call, result, settle
from engine.computer.kernel.moves import play
from engine.computer.kernel.offers import CALLING, MOST_MOVES, describe, list_legal, list_sensible
from engine.computer.kernel.position import MOST_SEATS, KernelPhase, Position, Terms
from engine.computer.training.batch import MODULUS, Batch, draw_below, draw_chance
from engine.computer.training.dealing import deal
from engine.computer.training.fast_network import rate
from engine.computer.training.recording import record_decision, record_move

# Who sits in a seat. A careless player is a club player who plays some cards at random.
NETWORK, CLUB, CARELESS = range(3)
ONE_CARELESS_CARD_IN = 6
_MIXED_TABLE = (NETWORK, NETWORK, NETWORK, NETWORK, CLUB, CLUB, CLUB, CARELESS)

# A move is sure to be tried if the chance of making it is at least one in this many.
_KEENNESS = 5
# Calls are few and much hangs on them, so an unlikely one is tried this many times as often.
_CALLS_FAVOURED = 4
# In a survey, the share of the network's moves that are made at random.
_BLUNDERS = 0.06

# The positions in use: the hand as it is being played, as it would end if nobody explored any
# further, and with another move being tried.
NOW, EXPECTED, TRIED = range(3)


def play_batch(
    batch: Batch, openings: Any, network: Any, positions: Any, decisions: Any, moves: Any
) -> None:
    """Play `batch.deals` deals, recording the network's decisions in `decisions` and `moves`."""
    batch.decisions = batch.moves = 0
    for _ in range(batch.deals):
        opening = openings[draw_below(batch, len(openings))]
        positions[NOW] = opening.position
        deal(batch, opening, positions[NOW])
        _seat_players(batch, opening.position.terms)
        batch.is_expected_known = False
        while positions[NOW].phase <= KernelPhase.PLAY:
            has_room = batch.decisions < len(decisions) and batch.moves + MOST_MOVES <= len(moves)
            if batch.players[positions[NOW].turn] == NETWORK and has_room:
                _make(positions[NOW], _study(batch, network, positions, decisions, moves))
            else:
                _make(positions[NOW], _usual_move(batch, network, positions[NOW]))


def duel(batch: Batch, openings: Any, network: Any, positions: Any) -> float:
    """The network's mean `result` against club players, with each deal played from both sides."""
    total = 0.0
    for _ in range(batch.deals):
        opening = openings[draw_below(batch, len(openings))]
        positions[NOW] = opening.position
        deal(batch, opening, positions[NOW])
        for ours in range(2):
            for seat in range(MOST_SEATS):
                is_ours = opening.position.terms.side[seat] % 2 == ours
                batch.players[seat] = NETWORK if is_ours else CLUB
            positions[TRIED] = positions[NOW]
            first = _usual_move(batch, network, positions[TRIED])
            _play_out(batch, network, positions[TRIED], first)
            total += result(positions[TRIED], ours)
    return total / (2 * batch.deals)


def _seat_players(batch: Batch, terms: Terms) -> None:
    draw, our_side = draw_chance(batch), draw_below(batch, 2)
    for seat in range(MOST_SEATS):
        if draw < batch.mixed:
            batch.players[seat] = _MIXED_TABLE[draw_below(batch, len(_MIXED_TABLE))]
        elif draw < batch.mixed + batch.against_club and terms.side[seat] % 2 != our_side:
            batch.players[seat] = CLUB
        else:
            batch.players[seat] = NETWORK
    batch.whim = batch.seed


def _make(position: Position, move: int) -> None:
    if position.phase == KernelPhase.PLAY:
        play(position, move)
    else:
        call(position, move)


def _usual_move(batch: Batch, network: Any, position: Position) -> int:
    """The move of whoever is in the seat to act, with no exploring."""
    player, offer = batch.players[position.turn], batch.scratch
    if player == NETWORK:
        list_sensible(position, offer)
        if offer.size == 1:
            return offer.moves[0]
        describe(position, offer)
        return offer.moves[rate(network, offer)]
    if player == CARELESS and position.phase == KernelPhase.PLAY:
        whim = batch.whim * (1 + position.turn + MOST_SEATS * position.tricks_played) % MODULUS
        if whim % ONE_CARELESS_CARD_IN == 0:
            list_legal(position, offer)
            return offer.moves[whim // ONE_CARELESS_CARD_IN % offer.size]
    return club_move(position)


def _play_out(batch: Batch, network: Any, position: Position, move: int) -> None:
    """Make a move, and finish and score the hand."""
    _make(position, move)
    while position.phase <= KernelPhase.PLAY:
        _make(position, _usual_move(batch, network, position))
    if position.phase == KernelPhase.PLAYED:
        settle(position)


def _study(batch: Batch, network: Any, positions: Any, decisions: Any, moves: Any) -> int:
    """Try the moves at the network's decision and record them. Returns the one to go on with."""
    position, offer = positions[NOW], batch.on_offer
    best = _weigh(batch, network, position)
    if offer.size == 1:
        return offer.moves[0]
    least = batch.least_tried * (_CALLS_FAVOURED if offer.kind == CALLING else 1)
    is_compared = False
    for at in range(offer.size):
        record = moves[batch.moves + at]
        chance = min(1.0, max(least, _KEENNESS * batch.chances[at]))
        record.weight = 0
        if at != best and draw_chance(batch) < chance:
            positions[TRIED] = position
            _play_out(batch, network, positions[TRIED], offer.moves[at])
            record_move(record, position, offer.moves[at], positions[TRIED], batch.blur)
            record.weight, is_compared = 1 / chance, True
    if is_compared:
        if not batch.is_expected_known:
            positions[EXPECTED] = position
            _play_out(batch, network, positions[EXPECTED], offer.moves[best])
            batch.is_expected_known = True
        record = moves[batch.moves + best]
        record_move(record, position, offer.moves[best], positions[EXPECTED], batch.blur)
        record.weight = 1
        record_decision(batch, decisions[batch.decisions], moves, best)
    chosen = _explore(batch)
    batch.is_expected_known &= chosen == best
    return offer.moves[chosen]


def _weigh(batch: Batch, network: Any, position: Position) -> int:
    """Fill in the moves on offer and the chance of making each. Returns the index of the best."""
    offer = batch.on_offer
    if batch.surveys:
        usual, best = _usual_move(batch, network, position), 0
        list_legal(position, offer)
        while best < offer.size and offer.moves[best] != usual:
            best += 1
        # It is added if another card of its group of equals was on offer.
        offer.moves[best], offer.size = usual, max(offer.size, best + 1)
        describe(position, offer)
        for at in range(offer.size):
            batch.chances[at] = _BLUNDERS / offer.size + (1 - _BLUNDERS) * (at == best)
        return best
    list_sensible(position, offer)
    if offer.size == 1:
        return 0
    describe(position, offer)
    best, total = rate(network, offer), 0.0
    for at in range(offer.size):
        batch.chances[at] = exp(network.scores[at] - network.scores[best])
        total += batch.chances[at]
    for at in range(offer.size):
        batch.chances[at] /= total
    return best


def _explore(batch: Batch) -> int:
    left = draw_chance(batch)
    for at in range(batch.on_offer.size - 1):
        left -= batch.chances[at]
        if left < 0:
            return at
    return batch.on_offer.size - 1
