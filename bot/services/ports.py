"""What the services ask of Discord. The layers above them supply it."""

from collections.abc import Awaitable, Callable
from typing import Protocol

from bot.leagues.league import League


class GuildDirectory(Protocol):
    def has(self, guild_id: int) -> bool:
        """Whether the bot is a member of that server."""

    def language(self, guild_id: int) -> str | None:
        """The server's language on Discord, if it is one of ours."""

    def can_post_in(self, channel_id: int) -> bool: ...

    async def set_role(self, guild_id: int, user_id: int, role_id: int, *, held: bool) -> None: ...


class LeaguePublisher(Protocol):
    when_reach_changes: Callable[[int], Awaitable[None]]
    """To be told the league's id when one of its calls begins to fail, or works again."""

    async def changed(self, old: League, league: League, *, everything: bool) -> None: ...

    def has_called(self, league: League) -> bool:
        """False while a call to check in cannot be delivered."""

    def cannot_post(self, league: League) -> None:
        """Tell the server's organisers that the league is held up."""
