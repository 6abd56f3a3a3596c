"""The bot's parts, joined together."""

from random import Random

import discord

from bot.clock import Clock
from bot.delivery.avatars import Avatars
from bot.delivery.courier import Courier
from bot.delivery.pacer import Pacer
from bot.delivery.rooms import Rooms
from bot.locales import catalogue
from bot.settings import Settings
from bot.store import Store
from bot.tables.codes import Guesses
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
        self.words = catalogue()
        self.store = Store(settings.database)
        self.guesses = Guesses()
        self.tables = Tables(self.store, clock, settings, rng)
        pacer = Pacer(clock, settings.requests_per_second)
        self.courier = Courier(client, self.store, clock, pacer)
        self.rooms = Rooms(client, self.store, pacer, self.words)
        self.presenter = Presenter(self.tables, self.courier, Avatars(client), clock, self.words)
        self.keeper = Keeper(self.tables, self.rooms, self.store, clock)
        timekeeper = Timekeeper(self.tables, self.store, clock)
        self.tables.listeners += [timekeeper.changed, self.presenter.changed, self.keeper.changed]

    async def open(self) -> None:
        await self.store.database.open()
        await self.tables.load()
        await self.courier.load()

    async def close(self) -> None:
        await self.clock.stop()
        await self.store.database.close()
