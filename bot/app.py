"""The bot's parts, joined together."""

import sqlite3
from contextlib import suppress
from functools import partial
from random import Random

import discord

from bot.clock import Clock
from bot.delivery import permissions
from bot.delivery.avatars import Avatars
from bot.delivery.courier import Courier
from bot.delivery.guilds import Guilds
from bot.delivery.pacer import Pacer
from bot.delivery.post import Post
from bot.delivery.rooms import Rooms
from bot.delivery.studio import Studio
from bot.delivery.traffic import Traffic
from bot.history.finished_tables import FinishedTables
from bot.history.privacy import Privacy
from bot.history.ratings import Ratings
from bot.history.refresher import SnapshotRefresher
from bot.leagues.director import Director
from bot.leagues.herald import Herald
from bot.link import Link
from bot.screens.settings import greeting
from bot.servers import Servers
from bot.settings import Settings
from bot.store import Store
from bot.tables.codes import Guesses
from bot.tables.computers import Computers
from bot.tables.keeper import Keeper
from bot.tables.presenter import Presenter
from bot.tables.registry import Tables
from bot.tables.timekeeper import Timekeeper


class App:
    def __init__(
        self, client: discord.Client, settings: Settings, clock: Clock, rng: Random | None
    ) -> None:
        self.settings = settings
        self.clock = clock
        self.store = Store(settings)
        self.servers = Servers(client, self.store)
        self.computers = Computers(settings)
        self.studio = Studio()
        self.link = Link()
        self.guesses = Guesses()
        self.tables = Tables(self.store, self.servers, clock, settings, rng)
        pacer = Pacer(clock, settings.requests_per_second)
        self.traffic = Traffic(pacer, settings.requests_per_second)
        self.guilds = Guilds(client, pacer)
        self.courier = Courier(client, self.store, clock, pacer, self.traffic, self.studio)
        self.rooms = Rooms(client, self.store, pacer, self.servers)
        self.presenter = Presenter(
            self.tables,
            self.courier,
            Avatars(client),
            clock,
            self.servers,
            has_coach=settings.expert,
        )
        self.keeper = Keeper(self.tables, self.rooms, self.guilds, self.store, clock)
        self.ratings = Ratings(self.store)
        self.herald = Herald(
            self.store, self.courier, self.tables, self.ratings, clock, self.servers
        )
        self.director = Director(
            self.store,
            clock,
            self.link,
            self.tables,
            self.keeper,
            self.ratings,
            self.herald,
            self.guilds,
        )
        self.finished_tables = FinishedTables(self.tables)
        self.privacy = Privacy(
            self.store,
            self.tables,
            self.director,
            self.courier,
            self.servers,
            self.ratings,
            clock,
            self.finished_tables,
        )
        self.tables.listeners += [
            Timekeeper(self.tables, self.computers, clock, self.link).changed,
            self.presenter.changed,
            self.keeper.changed,
            self.director.table_changed,
            SnapshotRefresher(self.ratings, clock).changed,
        ]
        self.store.database.when_failing = self._troubled

    def _troubled(self) -> None:
        self.link.troubled_at = self.clock.now()

    async def open(self) -> None:
        await self.store.database.open()
        await self.servers.load()
        await self.tables.load()
        await self.director.load()
        await self.courier.load()

    async def resume(self, last_alive: float | None = None) -> None:
        """Pick everything up after our own downtime: a restart, or the gateway's being down."""
        self.director.interrupt()
        try:
            await self.keeper.resume(last_alive or await self.store.tables.last_alive())
            await self.director.resume()
        finally:
            self.link.has_resumed.set()

    def greet(self, guild: discord.Guild) -> None:
        if channel := permissions.first_to_post_in(guild):
            say = partial(greeting, self.servers.words(guild.id))
            about = f"Server {guild.id}"
            self.courier.show(
                Post(
                    subject=about, revision=0, slot="hello", to=channel.id, screen=say, is_last=True
                )
            )

    async def pulse(self) -> bool:
        """Store that we are up, if we are: for health checks, and to measure our downtime."""
        if not self.link.is_up:
            return False
        await self.store.tables.note_alive(self.clock.now())
        return True

    async def stop_taking_clicks(self) -> None:
        with suppress(sqlite3.Error):
            await self.pulse()
        self.link.is_closing = True

    async def close(self) -> None:
        await self.stop_taking_clicks()
        await self.clock.stop()
        await self.store.database.close()
