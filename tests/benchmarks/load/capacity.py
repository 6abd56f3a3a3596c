"""How many tables hold on the released workload."""

import asyncio

from tests.benchmarks.load.hall import CARD_SECONDS, Hall
from tests.benchmarks.load.holding import most_that_hold, tell
from tests.loopback.limits import USUAL
from tests.loopback.players import found_league


async def measure(run):
    report, size = run.report, run.size
    hall = await run.open(Hall, expert=bool(size.league_tables))
    if size.few_seconds:
        await _few(report, hall, size.few_seconds)
    spell, has_held = await _at_the_target(run, hall)
    _check_the_cost(report, spell)

    held = size.tables * has_held
    if has_held and size.beyond:
        # From here on the bot relies on tokens, so the rig limits them.
        hall.discord.limits = USUAL.with_token_limits()
        held = await most_that_hold(run, hall, size.beyond, "Beyond the target") or held
        run.held["released, with tokens"] = held
    run.held["capacity"] = held
    report.heading("The most tables that held")
    report.target("Baithak", held, ">=", size.tables)


async def measure_the_target(run):
    """Only whether the promised number holds: no league starts, and no more tables are tried."""
    hall, tables = await run.open(Hall), run.size.tables
    await hall.fill_to(tables)
    spell = await hall.measure(run.size.seconds)
    tell(run.report, f"Today: {tables} tables", spell, must_hold=True)
    _check_the_cost(run.report, spell)


def _check_the_cost(report, spell):
    report.target("memory in MB", spell.megabytes, "<", 500)
    report.target(
        "edits by token, for each move", spell.counts["by token"] / spell.moves, "<=", 0.1
    )
    report.target("reminders to players who were not slow", len(spell.reminders), "==", 0)


async def _few(report, hall, seconds):
    await hall.fill_to(10)
    spell = await hall.measure(seconds)
    tell(report, "Today: 10 tables", spell, must_hold=True)
    behind = max(spell.rooms_behind + spell.players_behind)
    report.target("cards that any screen was behind, at most", behind, "==", 0)


async def _at_the_target(run, hall):
    """The spell, and whether it held."""
    size = run.size
    if size.league_tables:
        spell = await _league_starts(hall, size.tables, size.league_tables)
        in_play = f"{size.tables - size.league_tables} tables in play"
        title = f"Today: {in_play}, until a league has opened {size.league_tables} more"
        tell(run.report, title, spell, must_hold=True)
        await asyncio.sleep(2 * CARD_SECONDS)
    await hall.fill_to(size.tables)
    spell = await hall.measure(size.seconds)
    return spell, tell(run.report, f"Today: {size.tables} tables", spell, must_hold=True)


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
