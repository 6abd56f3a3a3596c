"""Saves what users of this commit would have stored, for later versions to be tested against.

Run `python -m tests.releases.pin COMMIT` with a release checked out, and commit the new folder.
"""

import asyncio
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import engine
from tests.bot.leagues.club import HOUR, Club
from tests.bot.world import running
from tests.releases import readings
from tests.releases.surface import surface

FORMATS = ("swiss", "round-robin", "knockout", "ladder")
SHORT = {"deberc": {"Target": "101"}, "klabber": {"Target": "101"}, "tarneeb": {"Target": "31"}}
DUEL = {"game": "deberc", "players": 2, "settings": SHORT["deberc"]}


async def finished_matches(world, four):
    """A rated match of each game, and its record. Those that go on and on are conceded."""
    records = {}
    for game in engine.GAMES:
        people = four[: engine.new(game, {}).seats]
        await world.table(*people, game=game, settings=SHORT.get(game, {}))
        await world.play(people, until=lambda: _is_long_enough(world))
        if "Menu" in people[0].screen.labels:
            await people[0].through_menu("Concede", "Yes, concede")
            await people[2].tap("Agree")
        (records[game],) = (await people[0].tap("Record")).said.files
        await world.wait(HOUR * 9)
    return records


def _is_long_enough(world):
    ((stage,),) = world.sql("SELECT stage FROM tables WHERE id = ?", world.last_table)
    return stage != "playing" or len(world.moves(world.last_table)) > 300


async def forgotten_player(world, opponent):
    (gone,) = world.people("Zubaida")
    await world.table(gone, opponent, **DUEL)
    await world.play([gone, opponent])
    await gone.tap("Yes, forget me", (await gone.command("forget-me")).said)


async def season(world, club, kind, *, is_finished):
    name = f"{'Old' if is_finished else 'New'} {kind}"
    world.channel = world.guild.create_text_channel(name.lower().replace(" ", "-"))
    tag = name[0] + kind[0].upper()
    await club.create(name=name, format=kind)
    people = club.members = world.people(*(f"{tag}{n}" for n in range(1, 5)))
    for person in people:
        await person.tap("Enter", club.board)
    if kind == "ladder":
        for pair in (people[:2], people[2:], people[1:3]):
            await world.table(*pair, **DUEL)
            await world.play(pair)
        if is_finished:
            await club.rule("end")
    else:
        await club.rule("next")
        await club.round()
        while is_finished and not readings.champion(world, world.channel):
            await club.rule("next")
            await club.round()
    return name, world.channel, people


async def round_in_progress(world, club, channel, people):
    """The first two have checked in, and in some formats are playing each other."""
    world.channel, club.members = channel, people
    await club.rule("next")
    await club.check_in(people[:3])


async def open_tables(world):
    """Each has people of its own, whose latest DM is therefore its screen."""
    for game in engine.GAMES:
        people = world.people(*(f"{game}-{n}" for n in (1, 2)))
        await world.table(*people, game=game, speed="120")
        for _ in range(3):
            for person in people:
                if person.screen.moves:
                    await person.take_turn()
    await world.table(*world.people("slow-1", "slow-2"), speed="24h")
    await world.people("alone")[0].command("play", "dm", game="400")
    await world.lobby(*world.people("lobby-1", "lobby-2"))


def discord_side(world):
    """The people, channels and buttons that the database refers to."""
    backend, guild = world.env.backend, world.env.backend.get_guild(world.guild.id)
    users = [backend.users[each] for each in guild.members if each != backend.bot_user.id]
    live = {message_id for (message_id,) in world.sql("SELECT message_id FROM messages")}
    messages = [
        message
        for channel in backend.channels.values()
        for message in world.messages(channel)
        if message.id in live
    ]
    return {
        "seconds": world.env.backend.clock.elapsed,
        "guild": guild.id,
        "people": [
            [user.id, user.global_name, backend.dm_channels.get(user.id)]
            for user in users
            if user.global_name
        ],
        "channels": [
            [each.id, each.name, int(each.type), each.parent_id, each.topic]
            for each in backend.channels.values()
            if each.guild_id
        ],
        "messages": [
            [each.stored.channel_id, each.id, {label: each.id_of(label) for label in each.labels}]
            for each in messages
        ],
    }


async def pin(folder, database):
    async with running(database) as world:
        world.draw_seldom()
        home, club = world.channel, await Club(world).set_up()
        four = world.people("Amal", "Bilal", "Chandni", "Dmytro")
        records = await finished_matches(world, four)
        await forgotten_player(world, four[0])
        seasons = [
            await season(world, club, kind, is_finished=is_finished)
            for is_finished in (True, False)
            for kind in FORMATS
        ]
        await world.wait(HOUR)
        (particular,) = world.people("Esha")
        await particular.prefer("Four-colour pack", "Confirm each card", language="Русский")
        world.channel = home
        await open_tables(world)
        for _, channel, people in seasons[4:7]:
            await round_in_progress(world, club, channel, people)
        expected = {
            "ratings": {
                game: {person.name: await readings.rating(person, game) for person in four}
                for game in engine.GAMES
            },
            "leagues": {
                name: {
                    "champion": readings.champion(world, channel),
                    "export": await readings.exported(four[0], name),
                }
                for name, channel, _ in seasons
            },
        }
        for name, saved in (("discord", discord_side(world)), ("expected", expected)):
            text = json.dumps(saved, ensure_ascii=False).replace("], [", "],\n[")
            (folder / f"{name}.json").write_text(text + "\n")
        (folder / "surface.txt").write_text("\n".join(surface(world.bot.tree)) + "\n")
    for game, record in records.items():
        (folder / f"{game}.record").write_bytes(record)
    with closing(sqlite3.connect(database)) as stored:
        (version,) = stored.execute("PRAGMA user_version").fetchone()
        lines = [*stored.iterdump(), f"PRAGMA user_version = {version};"]
    (folder / "baithak.sql").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    made = Path(__file__).with_name(sys.argv[1])
    made.mkdir()
    with TemporaryDirectory() as scratch:
        asyncio.run(pin(made, Path(scratch) / "baithak.db"))
