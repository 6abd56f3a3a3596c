"""Copies of a table in play, each with its own people, room and messages, in database and rig."""

import json

from bot.demo.loopback.model import CATEGORY, Message

_TO_A_SERVER = 50


def add_clones(discord, database, originals, count):
    """What their messages show is the originals', so it is stored as unknown."""
    for n in range(count):
        if n % _TO_A_SERVER == 0:
            guild = discord.add_guild(f"Slow server {n // _TO_A_SERVER}")
            lobby = discord.add_channel(guild, "cards")
            category = discord.add_channel(guild, "Baithak", kind=CATEGORY, is_the_bots=True)
            _insert(database, "channels", id=category.id, guild_id=guild.id, is_category=1)
        _clone(discord, database, originals[n % len(originals)], lobby, category)


def _clone(discord, database, original, lobby, category):
    def rows(name, column="table_id", value=original):
        found = database.execute(f"SELECT * FROM {name} WHERE {column} = ?", [value])
        return list(map(dict, found))

    (table,), guild = rows("tables", "id"), lobby.guild
    number = database.execute("SELECT max(id) + 1 FROM tables").fetchone()[0]
    room = _room(discord, discord.channels[table["room_id"]], number, category)
    _insert(database, "channels", id=room.id, guild_id=guild.id, is_category=0)
    channels, players, seats = {table["room_id"]: room, table["channel_id"]: lobby}, {}, []
    for seat in rows("seats"):
        (old,) = rows("players", "id", seat["player_id"])
        user = discord.add_user(f"Player {len(discord.users)}", guild)
        channels[old["dm_channel_id"]] = user.dm
        own = {"id": None, "user_id": user.id, "dm_channel_id": user.dm.id}
        players[old["id"]] = _insert(database, "players", **old | own).lastrowid
        avatar = seat["avatar"].replace(str(old["user_id"]), str(user.id))
        seats.append(seat | {"name": user.name, "avatar": avatar})

    pending = json.loads(table["pending"])
    pending["starters"] = [players[each] for each in pending["starters"]]
    own = {"id": number, "code": f"{number:06}", "host_id": players[table["host_id"]]}
    where = {"guild_id": guild.id, "channel_id": lobby.id, "room_id": room.id}
    _insert(database, "tables", **table | own | where | {"pending": json.dumps(pending)})
    for name, copied in (("seats", seats), ("moves", rows("moves"))):
        for row in copied:
            own = {"table_id": number, "player_id": players.get(row["player_id"])}
            _insert(database, name, **row | own)
    for row in rows("messages", "subject", f"Table {original}"):
        kind, _, player = row["slot"].partition(" ")
        slot = f"{kind} {players[int(player)]}" if player else kind
        own = {"subject": f"Table {number}", "slot": slot}
        _insert(database, "messages", **_message(discord, row, channels[row["channel_id"]]) | own)


def _room(discord, original, number, category):
    old, new = original.guild, category.guild
    ids = {str(old.id): str(new.id), str(old.bot_role): str(new.bot_role)}
    overwrites = [each | {"id": ids.get(each["id"], each["id"])} for each in original.overwrites]
    return discord.add_channel(
        new, f"tarneeb-{number}", parent_id=category.id, overwrites=overwrites, is_the_bots=True
    )


def _message(discord, row, channel):
    """The row for a copy of the message. The release's rows have no digest."""
    original = discord.channels[row["channel_id"]].messages[row["message_id"]]
    message = Message(channel, original.content)
    channel.messages[message.id] = message
    unknown = {"digest": ""} if "digest" in row else {}
    return row | unknown | {"channel_id": channel.id, "message_id": message.id}


def _insert(database, into, /, **row):
    sql = f"INSERT INTO {into} ({', '.join(row)}) VALUES (:{', :'.join(row)})"
    return database.execute(sql, row)
