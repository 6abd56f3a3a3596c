"""A scheduler that runs on simcord's time alone."""

import asyncio

import simcord

from bot.delivery.discord_scheduler import DiscordScheduler
from bot.services.scheduler import Alarm, Job


class SimulatedScheduler(DiscordScheduler):
    """Declares each alarm an external wait, or simcord would wait out short ones in real time."""

    env: simcord.Env

    def later(self, seconds: float, job: Job) -> Alarm:
        if seconds <= 0:
            return super().later(seconds, job)

        async def wait() -> None:
            await self.env.external_wait(asyncio.sleep(seconds), reason="an alarm")
            self.spawn(job)

        return asyncio.create_task(wait())
