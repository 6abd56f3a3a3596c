"""Runs the computer players and the coach's hints, in threads."""

import asyncio
import logging
from random import Random

from bot.refusal import Refusal
from bot.settings import Settings
from engine import View, computer
from engine.actions import Choice, Play
from engine.computer import coach

log = logging.getLogger(__name__)


class Computers:
    def __init__(self, settings: Settings) -> None:
        self._has_expert = settings.expert

    async def choose(self, table_id: int, view: View, level: str, rng: Random) -> Choice:
        """Choose a computer's move. Experts play as club if the host has turned them off."""
        level = "club" if level == "expert" and not self._has_expert else level
        return await asyncio.to_thread(_choice, table_id, view, level, rng)

    async def hint(self, view: View, rng: Random) -> coach.Hint:
        if not self._has_expert:
            raise Refusal("no-coach")
        return await asyncio.to_thread(coach.hint, view, rng)


def _choice(table_id: int, view: View, level: str, rng: Random) -> Choice:
    try:
        action = computer.choose(view, level, rng)
    except Exception:
        log.exception("Table %d: the computer failed to choose, so it plays at random", table_id)
        action = rng.choice(view.legal_actions)
    with_bella = Play(action.card, bella=True) if isinstance(action, Play) else action
    return with_bella if with_bella in view.legal_actions else action
