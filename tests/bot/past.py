"""A long past, written straight into a world's database."""

import json
import sqlite3
from contextlib import closing
from random import Random

FIRST_PLAYER = 1000


def add_matches(world, count, *, guild_id=None, players=8, minutes_apart=20):
    """Closed tables of Deberc for two, each with seats, a move and a rated result."""
    guild_id, people = guild_id or world.guild.id, range(FIRST_PLAYER, FIRST_PLAYER + players)
    with closing(sqlite3.connect(world.settings.database)) as database, database:
        run = database.execute
        for player in people:
            run("INSERT OR IGNORE INTO players (id, user_id) VALUES (?1, ?1)", [player])
            member = guild_id, player, f"Player {player}"
            run("REPLACE INTO members (guild_id, player_id, name) VALUES (?, ?, ?)", member)
        ((first,),) = run("SELECT max(coalesce(max(id), 0), 1000) + 1 FROM tables")
        rng = Random(first)
        for table in range(first, first + count):
            pair, at = rng.sample(people, 2), table * minutes_apart * 60 + rng.random()
            run(
                """INSERT INTO tables (id, revision, stage, game, setup, host_id, guild_id,
                                       is_private, wait, due, pending, changed_at)
                   VALUES (?, 0, 'closed', 'deberc', '{}', ?, ?, 0, 'rematch', 0, '{}', 0)""",
                (table, pair[0], guild_id),
            )
            run("INSERT INTO moves VALUES (?, 0, 'award 0', 'table', 0, NULL, NULL)", [table])
            number = run(
                """INSERT INTO results
                   (table_id, guild_id, game, rules, at, is_online, is_private, is_rated, scores,
                    places) VALUES (?, ?, 'deberc', '{}', ?, 1, 0, 1, '[9, 0]', ?)""",
                (table, guild_id, at, json.dumps(rng.sample([1, 2], 2))),
            ).lastrowid
            for side, player in enumerate(pair):
                run(
                    """INSERT INTO seats (table_id, seat, sitter, player_id, name, timeouts,
                                          reserve, nudges)
                       VALUES (?1, ?2, 'here', ?3, 'Player ' || ?3, 0, 0, 0)""",
                    (table, side, player),
                )
                stake = rng.choice(["full"] * 8 + ["lost", "nothing"])
                run(
                    """INSERT INTO parties (number, player_id, side, stake, feats)
                       VALUES (?, ?, ?, ?, '{}')""",
                    (number, player, side, stake),
                )
