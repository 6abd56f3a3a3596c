"""Start the bot on a database, and print how many seconds its first /leaderboard takes.

`season` runs this file in a new process, on the source that is in the working directory.
"""

import asyncio
import sys
import time
from pathlib import Path

import simcord

import bot
from tests.bot.world import World


async def main(database, guild_id):
    assert Path(bot.__file__).is_relative_to(Path.cwd())
    world = World(database)
    # Start-up finds the server missing and sets an alarm, so the scheduler needs this already.
    scheduler = getattr(world.bot.app, "scheduler", None) or world.bot.app.clock  # The release's.
    env = scheduler.env = simcord.Env(world.bot, shard_count=1, settle_timeout=600)
    await env.start()
    try:
        world.enter(env)
        world.guild = env.create_guild("Old Club", id=guild_id)
        world.channel = world.guild.create_text_channel("cards")
        (member,) = world.people("Amal")
        await env.settle()
        began = time.perf_counter()
        answer = await member.command("leaderboard", game="tarneeb")
        print(time.perf_counter() - began)
        assert "Player" in answer.said.alt
    finally:
        await world.bot.app.close()
        await env.shutdown()
    env.raise_errors()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), int(sys.argv[2])))
