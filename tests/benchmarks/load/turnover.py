"""Many short online matches, to see whether finished ones leave memory behind."""

import asyncio
from functools import partial

from tests.loopback.players import Crowd, Party
from tests.loopback.rig import until

_SETTINGS = {
    **dict.fromkeys(("computer_seconds", "trick_seconds", "sheet_seconds"), 0),
    "room_minutes": 0.001,
    "requests_per_second": 1e5,
}
_AT_ONCE, _MOVES = 10, 8


class Turnover(Crowd):
    """Each match has a lobby, a room, a few cards, a result and a close."""

    def __init__(self, rig, parties):
        super().__init__(rig)
        guild = self.discord.add_guild("Card Club")
        self.waiting = [Party(self, guild, 1, game="tarneeb") for _ in range(parties)]

    async def think(self, person, turn):
        pass

    def wants_out(self, person, turn):
        return turn.move > _MOVES

    async def megabytes_after(self, matches):
        """More matches than have been played so far."""
        remaining = iter(range(matches))

        async def play():
            for _ in remaining:
                party = self.waiting.pop(0)
                await party.sit_down()
                await until(lambda p=party: not p.is_playing, 60)
                self.waiting.append(party)

        await asyncio.gather(*(play() for _ in range(_AT_ONCE)))
        assert await until(
            lambda: not self.rig.sql("SELECT 1 FROM tables WHERE stage != 'closed'"), 30
        )
        return self.rig.megabytes


async def measure(run):
    report, first = run.report, run.size.matches
    make = partial(Turnover, parties=first)
    club = await run.open(make, expert=True, is_limited=False, **_SETTINGS)
    report.heading("Memory, as matches finish")
    early = await club.megabytes_after(first)
    report.figure(f"after {first}", early, "MB")
    late = await club.megabytes_after(9 * first)
    report.figure(f"after {10 * first}", late, "MB")
    report.target("growth", late / early, "<=", 1.1, "times")
