"""Tarneeb card play against OpenSpiel's Python ISMCTS, with its own random-rollout evaluator."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from engine import View
from engine.actions import Choice
from engine.computer.kernel.bits import SUIT_WIDTH
from engine.computer.kernel.position import unseen_cards
from engine.computer.reading import actions_by_move, bit, read
from tests.benchmarks.arena.measuring import Estimate, Finding, Player, Run, trick_edge

# Rewards are a side's share of the tricks, which varies by about a tenth.
EXPLORATION = 0.3
# ISMCTS asks a game only whether it is sequential and has hidden cards.
GAME = pyspiel.load_game("spades")


@dataclass(slots=True)
class State:
    """As much of a `pyspiel.State` as ISMCTS uses. A card is its place in the kernel's bits."""

    hands: list[list[int]]
    trump: int
    turn: int
    trick: tuple[int, ...]
    tricks: list[int]
    since_root: tuple[int, ...] = ()

    def get_game(self) -> Any:
        return GAME

    def clone(self) -> Self:
        return replace(self, hands=[hand[:] for hand in self.hands], tricks=self.tricks[:])

    def current_player(self) -> int:
        return self.turn

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return not self.hands[self.turn]

    def information_state_string(self) -> str:
        return f"{self.hands[self.turn]} {self.since_root}"

    def legal_actions(self, player: int | None = None) -> list[int]:
        hand = self.hands[self.turn]
        led = self.trick[0] // SUIT_WIDTH if self.trick else None
        return [card for card in hand if card // SUIT_WIDTH == led] or hand[:]

    def apply_action(self, action: int) -> None:
        card = int(action)
        self.hands[self.turn].remove(card)
        self.trick += (card,)
        self.since_root += (card,)
        self.turn = (self.turn + 1) % 4
        if len(self.trick) == 4:
            self.turn = (self.turn + self.trick.index(max(self.trick, key=self._strength))) % 4
            self.tricks[self.turn % 2] += 1
            self.trick = ()

    def _strength(self, card: int) -> tuple[bool, bool, int]:
        suit = card // SUIT_WIDTH
        return suit == self.trump, suit == self.trick[0] // SUIT_WIDTH, card

    def returns(self) -> list[float]:
        return [self.tricks[seat % 2] / 13 for seat in range(4)]


def _place(card: int) -> int:
    return card.bit_length() - 1


def _places(cards: int) -> list[int]:
    return [place for place in range(cards.bit_length()) if cards >> place & 1]


def _worlds(view: View, rng: Random) -> Iterator[State]:
    """Deals that respect the voids shown, and are otherwise equally likely."""
    position, trick = read(view), tuple(_place(bit(view, card)) for _, card in view.trick)
    unseen, others = _places(unseen_cards(position)), view.rules.round_after(view.seat)[:-1]
    played = {seat for seat, _ in view.trick}
    holders = [seat for seat in others for _ in range(len(view.hand) - (seat in played))]

    def faults(*places: int) -> int:
        return sum(position.lacks[holders[at]] >> unseen[at] & 1 for at in places)

    rng.shuffle(unseen)
    while True:
        # Exchanges that add no card to a void wander over all the deals that have none.
        for _ in range(3 * len(unseen)):
            one, other = rng.randrange(len(unseen)), rng.randrange(len(unseen))
            before = faults(one, other)
            unseen[one], unseen[other] = unseen[other], unseen[one]
            if faults(one, other) > before:
                unseen[one], unseen[other] = unseen[other], unseen[one]
        if not faults(*range(len(unseen))):
            hands = [_places(hand.once) for hand in position.held[:4]]
            for seat, card in zip(holders, unseen, strict=True):
                hands[seat].append(card)
            trump = _place(position.trump) // SUIT_WIDTH
            yield State(list(map(sorted, hands)), trump, position.turn, trick, position.tricks[:2])


def opponent(simulations: int) -> Player:
    def choose(view: View, rng: Random) -> Choice:
        random = np.random.RandomState(rng.randrange(2**32))
        evaluator = RandomRolloutEvaluator(1, random)
        bot = ISMCTSBot(GAME, evaluator, EXPLORATION, simulations, random_state=random)
        worlds = _worlds(view, rng)
        bot.set_resampler(lambda state, player: next(worlds))
        return actions_by_move(view)[1 << int(bot.step(next(worlds)))]

    return Player(choose)


def section(run: Run) -> Iterator[Finding]:
    simulations = 100 if run.is_quick else 1000
    ours, theirs = Player.at("expert"), opponent(simulations)
    edge = Estimate.of([trick_edge(seed, ours, theirs) for seed in run.seeds("ismcts", 14, 2)])
    name = f"tarneeb: expert against {simulations} simulations"
    yield Finding(name, f"{edge:+.2f} tricks a deal", "level or better", run.reaches(edge, 0))
    figure = f"{ours.milliseconds:.1f} ms against {theirs.milliseconds:.0f}"
    is_met = 20 * ours.milliseconds <= theirs.milliseconds
    yield Finding("CPU a decision", figure, "a twentieth", is_met)
