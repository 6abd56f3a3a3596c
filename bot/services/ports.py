"""The interfaces through which services use Discord. The layers above implement them."""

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
    """Called with the league's id when a check-in message starts or stops failing to send."""

    async def changed(self, old: League, league: League, *, everything: bool) -> None: ...

    def has_called(self, league: League) -> bool:
        """Whether the league's check-in messages are being delivered."""

    def cannot_post(self, league: League) -> None:
        """Tell the server's organisers that the league is held up."""
