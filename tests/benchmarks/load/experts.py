"""Tables at which experts think, to see whether people's clicks are still answered in time."""

import time

from tests.benchmarks.load.hall import Hall


async def measure(run):
    report, tables = run.report, run.size.tables
    hall = await run.open(Hall, expert=True)
    await hall.fill_to(tables, people=1, level="expert")
    spell = await hall.measure(min(60, run.size.seconds))
    report.heading(f"{tables} tables of one person and three experts, for {spell.seconds:.0f} s")
    since = time.time() - spell.seconds
    thought = hall.rig.sql("SELECT 1 FROM moves WHERE mover = 'computer' AND at > ?", since)
    report.figure("experts' moves a second", len(thought) / spell.seconds)
    report.figure("clicks", len(spell.clicks))
    report.figure("the bot's CPU", 100 * spell.bot_cpu, "% of a core")
    report.target("memory with experts, in MB", spell.megabytes, "<", 500)
    report.target("clicks that missed their 3 s", spell.missed, "==", 0)
    await run.close()  # Its hall is of no use to another part.
