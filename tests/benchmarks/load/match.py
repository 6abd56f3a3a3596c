"""What is uploaded for one four-person match of Tarneeb, beside the release."""

import asyncio
import time

from tests.benchmarks.load.run import started
from tests.loopback.players import Crowd, Party, alt_text, table_of, turns
from tests.loopback.rig import until

_SETTINGS = {"is_limited": False, "requests_per_second": 1e5, "sheet_seconds": 1.5}
_SCREENS, _QUIET_SECONDS = 5, 0.08
_TABLE, _RING = "table.png", "turn.gif"


class Match(Crowd):
    """One table, whose players move only when the room and all four DMs are up to date."""

    def __init__(self, rig):
        super().__init__(rig)
        self.party = Party(self, self.discord.add_guild("Card Club"), 4, game="tarneeb", speed="60")
        self.moves, self.hasty_moves, self.prompts = 0, 0, []
        self._most_moves, self._last_click, self._drawn_at = None, 0, {}
        self._untapped = 0
        self.discord.watchers.append(self._watch)

    async def play(self, most_moves):
        self._most_moves = most_moves
        await self.party.sit_down()
        assert await until(self._is_over, 900), "The match never ended"
        await asyncio.sleep(1)
        self._untapped = len(self.rig.sql("SELECT 1 FROM moves WHERE mover = 'auto'"))

    def _is_over(self):
        shown = self.party.people[0].inbox.values()
        has_ended = any(each.content.button("rematch") for each in shown)
        return has_ended or self.moves == self._most_moves

    async def think(self, person, turn):
        if self.moves == self._most_moves:
            await asyncio.Event().wait()
        self.hasty_moves += not await until(self._is_up_to_date, 5)

    def _is_up_to_date(self):
        redrawn = sum(at > self._last_click for at in self._drawn_at.values())
        return redrawn == _SCREENS and time.time() - self.rig.rest.requests[-1].at > _QUIET_SECONDS

    def choose(self, person, message, custom_id):
        self.moves, self._last_click = self.moves + 1, time.time()
        return super().choose(person, message, custom_id)

    def _watch(self, message):
        content = message.content
        if table_of(content) and alt_text(content):
            self._drawn_at[message.reader] = content.at
        if turns(content):
            self.prompts.append(content)

    def a_move(self, counted, name=""):
        """From counts by file name, of the files whose names end so. Untapped cards count."""
        moves = self.moves + self._untapped
        return sum(n for file, n in counted.items() if file.endswith(name)) / moves


async def measure(run):
    await run.close()
    report = run.report
    # Side by side, since nothing here is timed.
    async with (
        started(Match, root=run.release, **_SETTINGS) as before,
        started(Match, **_SETTINGS) as today,
    ):
        await asyncio.gather(*(each.play(run.size.match_moves) for each in (before, today)))
    report.heading(f"A match: {before.moves} moves on the release, and {today.moves} today")
    hasty = before.hasty_moves + today.hasty_moves
    report.target("moves made before every screen was up to date", hasty, "==", 0)
    old, new = _figures(before), _figures(today)
    for name in old:
        shown = f"{new[name]:.2f} today, {old[name]:.2f} on the release"
        print(f"  {name}, for each move: {shown} ({new[name] / old[name]:.2f} times)")
    for name in ("files", "kB of tables"):
        report.target(f"{name}, in thirds of the release's", 3 * new[name] / old[name], "<=", 2)
    report.figure("prompts", len(today.prompts))
    report.target("prompts without a pictured hand", _without(today, _has_a_hand), "==", 0)
    report.target("prompts without a ring", _without(today, _has_a_ring), "==", 0)


def _figures(match):
    rest, figures = match.rig.rest, {}
    for kind, name in (("files", ""), ("tables", _TABLE), ("rings", _RING)):
        figures[kind] = match.a_move(rest.uploads, name)
        figures[f"kB of {kind}"] = match.a_move(rest.uploaded_bytes, name) / 1000
    return figures


def _without(match, has_it):
    return sum(not has_it(prompt) for prompt in match.prompts)


def _has_a_hand(prompt):
    return "Your hand" in alt_text(prompt) and _shows(prompt, _TABLE)


def _has_a_ring(prompt):
    return _shows(prompt, _RING)


def _shows(content, name):
    """Whether the file is attached, and a component displays it."""
    attached = (each for each in content.attachments if each.name.endswith(name))
    return any(each.url in str(content.components_payload) for each in attached)
