"""What the bot needs in a server, and who may see a room."""

from collections.abc import Iterable

import discord
from discord import PermissionOverwrite, Permissions

from bot.locales import Catalogue
from bot.tables.seat import Player

_TO_POST = Permissions(view_channel=True, send_messages=True)
_TO_POST_IN_THREADS = Permissions(view_channel=True, send_messages_in_threads=True)
_PICTURES = Permissions(attach_files=True)
_FOR_ROOMS = _TO_POST | Permissions(manage_channels=True, manage_roles=True)
_HISTORY = Permissions(read_message_history=True)
NEEDED = _FOR_ROOMS | _TO_POST_IN_THREADS | _PICTURES | _HISTORY

Origin = discord.abc.GuildChannel | discord.Thread
Target = discord.Role | discord.Member | discord.Object
Overwrites = dict[Target, PermissionOverwrite]


def lacking_to_post(channel: Origin | None) -> Permissions:
    if channel is None:
        return Permissions.none()
    needed = _TO_POST_IN_THREADS if isinstance(channel, discord.Thread) else _TO_POST
    return needed & ~channel.permissions_for(channel.guild.me)


def lacking_for_pictures(channel: Origin) -> Permissions:
    return lacking_to_post(channel) or _PICTURES & ~channel.permissions_for(channel.guild.me)


def lacking_for_rooms(
    guild: discord.Guild, category: discord.CategoryChannel | None
) -> Permissions:
    lacking = _FOR_ROOMS & ~guild.me.guild_permissions
    return lacking | _FOR_ROOMS & ~category.permissions_for(guild.me) if category else lacking


def lacking_for_history(guild: discord.Guild) -> Permissions:
    """Read Message History, if neither the bot nor @everyone has it in the server.

    Rooms then look empty, since the bot cannot grant it there.
    """
    return _HISTORY & ~guild.default_role.permissions & ~guild.me.guild_permissions


def lacking(
    guild: discord.Guild, origin: Origin | None, category: discord.CategoryChannel | None
) -> Permissions:
    """Every permission that the bot lacks for a table which begins in `origin`."""
    here = lacking_for_pictures(origin) if origin else Permissions.none()
    in_rooms = _PICTURES & ~guild.me.guild_permissions
    return here | in_rooms | lacking_for_rooms(guild, category) | lacking_for_history(guild)


def named(permissions: Permissions, words: Catalogue) -> str:
    names = (name.replace("_", "-") for name, is_set in permissions if is_set)
    return ", ".join(words(f"permission-{name}") for name in names)


def can_post(channel: Origin) -> bool:
    return not lacking_to_post(channel)


def first_to_post_in(guild: discord.Guild) -> discord.TextChannel | None:
    channels = filter(None, [guild.system_channel, *guild.text_channels])
    return next(filter(can_post, channels), None)


def is_hidden_from_us(channel: discord.abc.GuildChannel) -> bool:
    """Whether the bot cannot view the channel. Discord then blanks its overwrites."""
    return not channel.permissions_for(channel.guild.me).view_channel


def can_see(origin: Origin | None, user: discord.User | discord.Member) -> bool:
    """Whether the user can view `origin`.

    False if that is unknown, as for a private thread, whose members the bot is not told.
    """
    if origin is None or not isinstance(user, discord.Member) or user.guild.id != origin.guild.id:
        return False
    is_private = isinstance(origin, discord.Thread) and origin.is_private()
    return not is_private and origin.permissions_for(user).view_channel


def audience(origin: Origin | None) -> discord.abc.GuildChannel | None:
    """The channel whose permissions say who can see `origin`, if any does."""
    if isinstance(origin, discord.Thread):
        return None if origin.is_private() else origin.parent
    return origin


def for_room(
    guild: discord.Guild, source: discord.abc.GuildChannel | None, players: Iterable[Player]
) -> Overwrites:
    """A room's overwrites, admitting whoever can see `source`, or else only the players.

    They can all read its history.
    """
    overwrites: Overwrites = {}
    if source is None:
        overwrites[guild.default_role] = PermissionOverwrite(view_channel=False)
        for player in players:
            overwrites[discord.Object(player.user_id, type=discord.User)] = PermissionOverwrite(
                view_channel=True
            )
    else:
        for target, given in source.overwrites.items():
            is_muted = given.send_messages is False and target != guild.default_role
            copy = PermissionOverwrite(
                view_channel=given.view_channel, send_messages=False if is_muted else None
            )
            if not copy.is_empty() and target.id != guild.me.id:
                overwrites[target] = copy
    held = guild.me.guild_permissions  # A bot can grant only what it holds.
    if held >= _HISTORY and not guild.default_role.permissions >= _HISTORY:
        everyone = overwrites.setdefault(guild.default_role, PermissionOverwrite())
        everyone.update(read_message_history=True)
    own = _TO_POST | _PICTURES & held
    overwrites[guild.me] = PermissionOverwrite.from_pair(own, Permissions.none())
    return overwrites


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED)
