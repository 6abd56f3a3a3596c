"""A match that goes on and on costs no more a screen, and can still be read."""

import sqlite3
from contextlib import closing

from bot.locales import Catalogue
from engine.record import MAX_BYTES


async def after_hands(world, hands):
    """So many more are thrown in at table 1, and the same cards are dealt again."""
    await world.stop()
    deal, first = world.moves()[0], len(world.moves())
    rows = [*[("pass", "player")] * 4, deal] * hands
    with closing(sqlite3.connect(world.settings.database)) as database, database:
        database.executemany(
            "INSERT INTO moves VALUES (1, ?, ?, ?, 0, NULL, NULL)",
            [(number, *row) for number, row in enumerate(rows, first)],
        )
    await world.start_again()


async def test_a_table_whose_record_is_over_the_readers_limit_plays_on(world, four):
    await world.table(*four)
    await after_hands(world, 6000)
    assert sum(len(line) + 1 for line, _ in world.moves()) > MAX_BYTES
    await four[0].move("bid 7")
    assert "Hand 6000" in four[1].screen.text.replace(",", "")


async def test_the_screens_of_hand_300_take_no_more_wording_than_those_of_hand_4(
    world, four, monkeypatch
):
    calls, word = [], Catalogue.__call__
    monkeypatch.setattr(Catalogue, "__call__", lambda *a, **k: calls.append(1) or word(*a, **k))
    await world.table(*four)
    counts = []
    for hands in (4, 296):
        await after_hands(world, hands)
        calls.clear()
        for person in four:
            await person.command("hand")
        counts.append(len(calls))
    assert counts[1] == counts[0] > 0
