"""Saved setups: each player's favourites, and each server's house rules."""

import asyncio

from bot.refusal import Refusal
from bot.store import Store
from bot.tables.setup import Favourite, Setup
from bot.text import NAME_LIMIT

_FAVOURITES_ALLOWED = 20


class SavedSetups:
    def __init__(self, store: Store) -> None:
        self._setups = store.setups
        self._saving = asyncio.Lock()

    async def favourites(self, player_id: int, game: str | None = None) -> list[Favourite]:
        return await self._setups.favourites(player_id, game)

    async def save_favourite(self, player_id: int, name: str, setup: Setup) -> None:
        """Save a favourite, replacing any of the same name and game."""
        if not 0 < len(name) <= NAME_LIMIT:
            raise Refusal("needs-name", limit=NAME_LIMIT)
        async with self._saving:
            kept = {(each.game, each.name) for each in await self.favourites(player_id)}
            if len(kept | {(setup.game, name)}) > _FAVOURITES_ALLOWED:
                raise Refusal("too-many-favourites", n=_FAVOURITES_ALLOWED)
            await self._setups.save_favourite(player_id, name, setup)

    async def forget_favourite(self, player_id: int, favourite_id: int) -> None:
        await self._setups.forget_favourite(player_id, favourite_id)

    async def house_rules(self, guild_id: int | None, game: str) -> dict[str, str]:
        return await self._setups.house_rules(guild_id, game)

    async def save_house_rules(self, guild_id: int, setup: Setup) -> None:
        await self._setups.save_house_rules(guild_id, setup)
