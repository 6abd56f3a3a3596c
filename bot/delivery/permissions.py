"""What the bot needs in a server, and who may see a room."""

from collections.abc import Iterable

import discord
from discord import PermissionOverwrite

from bot.locales import Catalogue
from bot.tables.table import Player

_TO_POST = discord.Permissions(view_channel=True, send_messages=True, attach_files=True)
_FOR_ROOMS = _TO_POST | discord.Permissions(manage_channels=True, manage_roles=True)
NEEDED = _FOR_ROOMS | discord.Permissions(send_messages_in_threads=True)

Origin = discord.abc.GuildChannel | discord.Thread
Overwrites = dict[discord.Role | discord.Member | discord.Object, PermissionOverwrite]


def missing(
    guild: discord.Guild, origin: Origin | None, category: discord.CategoryChannel | None
) -> list[str]:
    """The permissions that the bot lacks to make a room, and to post where the table began."""
    lacking = _FOR_ROOMS & ~guild.me.guild_permissions
    if category:
        lacking |= _FOR_ROOMS & ~category.permissions_for(guild.me)
    if isinstance(origin, discord.Thread):
        needed = discord.Permissions(
            view_channel=True, send_messages_in_threads=True, attach_files=True
        )
        lacking |= needed & ~origin.permissions_for(guild.me)
    elif origin is not None:
        lacking |= _TO_POST & ~origin.permissions_for(guild.me)
    return [name.replace("_", "-") for name, is_lacking in lacking if is_lacking]


def named(lacking: Iterable[str], words: Catalogue) -> str:
    return ", ".join(words(f"permission-{name}") for name in lacking)


def can_post(channel: discord.abc.GuildChannel) -> bool:
    return channel.permissions_for(channel.guild.me) >= _TO_POST


def first_to_post_in(guild: discord.Guild) -> discord.TextChannel | None:
    channels = filter(None, [guild.system_channel, *guild.text_channels])
    return next(filter(can_post, channels), None)


def can_see(origin: Origin | None, user: discord.User | discord.Member) -> bool:
    """False if we cannot tell, as for a private thread, whose members we are not told."""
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
    """Whoever can see `source`, or with none the players alone. Nothing else is granted."""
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
    overwrites[guild.me] = PermissionOverwrite.from_pair(_TO_POST, discord.Permissions.none())
    return overwrites
