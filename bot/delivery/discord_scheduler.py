"""The scheduler that the bot runs on: discord.py's time, and the retry policy for its errors."""

import discord

from bot.delivery import retry
from bot.services.scheduler import Scheduler


class DiscordScheduler(Scheduler):
    def __init__(self) -> None:
        super().__init__(lambda: discord.utils.utcnow().timestamp(), retry.wait_after)
