"""How many tables hold on the released workload, and what a card costs beside the release."""

import asyncio

from tests.benchmarks.load.hall import CARD_SECONDS, Hall
from tests.benchmarks.load.holding import most_that_hold, tell
from tests.benchmarks.load.sizes import FULL
from tests.loopback.limits import USUAL
from tests.loopback.players import found_league


async def measure(run):
    report, size = run.report, run.size
    hall = await run.open(Hall, root=run.release)
    before, _ = await _at_the_target(run, hall, "The release", must_hold=False)

    hall = await run.open(Hall, expert=bool(size.league_tables))
    if size.few_seconds:
        await _few(report, hall, size.few_seconds)
    spell, has_held = await _at_the_target(run, hall, "Today", must_hold=True)
    report.target("memory in MB", spell.megabytes, "<", 500)
    report.target(
        "edits by token, for each move", spell.counts["by token"] / spell.moves, "<=", 0.1
    )
    report.figure("the release's CPU for a card", before.cpu_for_a_move, "ms")
    report.figure("today's CPU for a card", spell.cpu_for_a_move, "ms")
    ratio = spell.cpu_for_a_move / before.cpu_for_a_move
    report.figure("today's over the release's", ratio, "times")
    if size is FULL:  # The target is for a full hall, and a quick run times only a few cards.
        report.target("CPU for a card, in thirds of the release's", 3 * ratio, "<=", 2)

    held = size.tables * has_held
    if has_held and size.beyond:
        # From here on the bot relies on tokens, so the rig limits them.
        hall.discord.limits = USUAL.with_token_limits()
        held = await most_that_hold(run, hall, size.beyond, "Beyond the target") or held
        run.held["released, with tokens"] = held
    run.held["capacity"] = held
    report.heading("The most tables that held")
    report.target("Baithak", held, ">=", size.tables)


async def _few(report, hall, seconds):
    await hall.fill_to(10)
    spell = await hall.measure(seconds)
    tell(report, "Today: 10 tables", spell, must_hold=True)
    behind = max(spell.rooms_behind + spell.players_behind)
    report.target("cards that any screen was behind, at most", behind, "==", 0)


async def _at_the_target(run, hall, name, *, must_hold):
    """The spell, and whether it held. Both bots come to it in the same way."""
    size = run.size
    if size.league_tables:
        spell = await _league_starts(hall, size.tables, size.league_tables)
        in_play = f"{size.tables - size.league_tables} tables in play"
        title = f"{name}: {in_play}, until a league has opened {size.league_tables} more"
        tell(run.report, title, spell, must_hold=must_hold)
        await asyncio.sleep(2 * CARD_SECONDS)
    await hall.fill_to(size.tables)
    spell = await hall.measure(size.seconds)
    return spell, tell(run.report, f"{name}: {size.tables} tables", spell, must_hold=must_hold)


async def _league_starts(hall, tables, league_tables):
    channel = hall.discord.add_channel(hall.guilds[0], "league")
    members = [hall.person(channel.guild) for _ in range(4 * league_tables)]
    organiser = await found_league(hall, channel, members, game="tarneeb", options="speed 60")
    hall.league_tables = league_tables
    await hall.fill_to(tables)

    async def seated():
        await organiser.command(channel, "league next")
        await hall.until_dealt(members)

    return await hall.measure(0, seated())
