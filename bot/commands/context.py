"""One interaction from one person, with what every handler needs in order to answer it."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

import discord

from bot.app import App
from bot.commands.rates import rate_of
from bot.delivery import permissions
from bot.delivery.message_spec import MessageSpec
from bot.delivery.reply import Reply
from bot.delivery.retry import FAILURES
from bot.leagues.league import League
from bot.locales import Catalogue, catalogue, language_of
from bot.publishing import table_messages
from bot.refusal import Refusal, Stale
from bot.screens import settings
from bot.screens.layout import Screen, notice
from bot.screens.league_view import LeagueView
from bot.screens.routes import Route, Verb
from bot.screens.table_view import TableView
from bot.services.history import Enquirer
from bot.services.outages import Cause
from bot.services.tables import TableChange
from bot.tables.seat import Player
from bot.tables.table import Table
from bot.text import one_line

log = logging.getLogger(__name__)

MANAGER = discord.Permissions(manage_guild=True)
_WAYS_IN = (Verb.JOIN, Verb.SIT, Verb.COME, Verb.ASK, Verb.ENTER, Verb.ACCEPT, Verb.CHECK_IN)


@dataclass(frozen=True)
class CommandContext:
    app: App
    reply: Reply
    player: Player

    @property
    def interaction(self) -> discord.Interaction:
        return self.reply.interaction

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    @property
    def guild(self) -> discord.Guild:
        if self.interaction.guild is None:
            raise Refusal("server-only")
        return self.interaction.guild

    def may(self, permission: discord.Permissions, table: Table | None = None) -> bool:
        """Whether the person has a permission throughout this server, which must be the table's."""
        user = self.interaction.user
        if not isinstance(user, discord.Member) or (
            table and table.venue.guild_id != user.guild.id
        ):
            return False
        return user.guild_permissions >= permission

    @property
    def is_organiser(self) -> bool:
        user = self.interaction.user
        if not isinstance(user, discord.Member):
            return False
        role_id = self.app.servers.setup(user.guild.id).organisers
        return self.may(MANAGER) or (role_id is not None and user.get_role(role_id) is not None)

    @property
    def words(self) -> Catalogue:
        return self.app.servers.words(self.interaction.guild_id, self.player)

    def table_view(self, table: Table) -> TableView:
        return self.app.table_messages.view(table, self.player)

    async def league_view(self, league: League) -> LeagueView:
        return await self.app.league_messages.view(league, self.words)

    async def say(self, key: str, /, **values: str | int) -> None:
        await self.reply.send(notice(self.words(key, **values)))

    async def show_panel(self, screen: Screen, *, is_tall: bool = False) -> None:
        await self.app.panels.show(self.reply, screen, is_tall=is_tall)

    def as_seen_from(self, table: Table) -> Player:
        """The person as a player at this table: a guest unless they can see where it began."""
        is_there = self.interaction.channel_id in (table.venue.channel_id, table.venue.room_id)
        can_see = permissions.can_see(self.app.access.origin(table), self.interaction.user)
        return replace(self.player, is_guest=not (is_there or can_see))

    @property
    def enquirer(self) -> Enquirer:
        return Enquirer(self.player.id, self.interaction.guild_id, self.is_organiser)

    def own_screen(self, table: Table) -> MessageSpec:
        """The person's screen for this table, in the place where they are now."""
        seated = next((p for p in table.players if p.id == self.player.id), self.player)
        return self.app.table_messages.personal(table, seated, by_dm=self.in_dm)

    @asynccontextmanager
    async def playing_by_dm(self, table: Table) -> AsyncIterator[None]:
        """Check that the person's DMs are open, run the body to seat them, and answer the click."""
        spec = self.app.table_messages.personal(table, self.player, by_dm=True)
        async with self.app.sync.checking_dms(spec, notice(self.words("taking-seat"))):
            yield
        if not self.in_dm:
            await self.say("see-dms")
        elif self.interaction.message is None:
            await self.reply.dismiss()


@dataclass(frozen=True)
class ClickContext(CommandContext):
    """The context of a button, select or form interaction."""

    route: Route
    value: str
    """What was selected or typed; else the route's own argument."""
    values: tuple[str, ...]
    """Everything that was selected."""
    answers: Mapping[str, str]
    """What was chosen or typed for each question of a form."""

    async def table(self) -> Table:
        if (table := await self.app.tables.find(self.route.subject_id)) is None:
            raise Refusal("unknown-button")
        return table

    async def change(self, change: TableChange) -> Table:
        return await self.app.tables.change(self.route.subject_id, change)

    async def change_on_screen(self, change: TableChange) -> None:
        await self.on_screen(partial(self.change, change))

    async def on_screen(self, act: Callable[[], Awaitable[object]]) -> None:
        """Act, and answer by updating the table's message that was clicked, stale or not."""
        if (spec := self._clicked(await self.table())) is None:
            await act()
            return
        stale = None
        async with self.app.sync.answering(self.reply, spec):
            try:
                await act()
            except Stale as refusal:
                stale = refusal
        if stale:
            raise stale

    def _clicked(self, table: Table) -> MessageSpec | None:
        message = self.interaction.message
        if message is None:
            return None
        if self.in_dm or message.flags.ephemeral:
            return self.own_screen(table)
        match self.app.sync.slot_of(table.subject, message.id):
            case table_messages.ROOM:
                return self.app.table_messages.room(table)
            case table_messages.LOBBY:
                return self.app.table_messages.lobby(table)
        return None

    @property
    def page(self) -> int:
        return self.number() if self.value else 0

    async def turn_page(self, screen: Screen) -> None:
        """Show a page: in place if the button has a page number, and else in a new message."""
        await (self.reply.edit(screen) if self.value else self.reply.send(screen))

    def number(self, text: str | None = None) -> int:
        """The number that the click carries."""
        text = self.value if text is None else text
        if not (text.isascii() and text.isdigit() and len(text) < 16):
            raise Refusal("unknown-button")
        return int(text)


async def is_served(app: App, interaction: discord.Interaction) -> bool:
    """Whether to handle an interaction. This also charges it to the person's rate limit.

    False if the bot is stopping, does not serve this server, or the person is over their limit.
    They have then been told why.
    """
    try:
        if interaction.guild_id and not app.settings.allows(interaction.guild_id):
            raise Refusal("server-not-allowed")
        if app.outages.has(Cause.STOPPED):
            raise Refusal("restarting")
        app.cooldowns.spend(interaction.user.id, rate_of(interaction))
    except Refusal as refusal:
        if interaction.type is discord.InteractionType.autocomplete:
            with suppress(*FAILURES):
                await interaction.response.autocomplete([])
        else:
            known = app.players.cached(interaction.user.id)
            words = catalogue(known.language) if known and known.language else None
            await apologise(app.reply(interaction), words or words_by_locale(interaction), refusal)
        return False
    return True


class AlreadyAnswered(Exception):
    """An interaction failed before its handler could begin, and the person has been told."""


@asynccontextmanager
async def handling(app: App, interaction: discord.Interaction) -> AsyncIterator[CommandContext]:
    """Identify the person for a handler. Whatever the body does, they get an answer."""
    async with app.reply(interaction) as reply:
        try:
            if interaction.guild_id and not app.guilds.is_available(interaction.guild_id):
                await app.is_ready.wait()
            context = CommandContext(app, reply, await _caller(app, interaction))
        except Exception as error:
            await apologise(reply, words_by_locale(interaction), error)
            raise AlreadyAnswered from error
        reply.is_text_only = context.player.preferences.text_only
        try:
            yield context
        except Exception as error:
            await apologise(reply, context.words, error)
        if reply.can_follow_up:
            await _offer_languages(context)


async def _offer_languages(context: CommandContext) -> None:
    """Once, after their first answer, since Discord cannot tell us of Arabic or Urdu."""
    chosen = context.player.preferences
    if chosen.language or chosen.was_offered_language or not _is_way_in(context.interaction):
        return
    if await context.app.players.note_language_offered(context.player.user_id):
        with suppress(*FAILURES):
            await context.reply.defer()
            await context.reply.send(settings.language_offer())


def _is_way_in(interaction: discord.Interaction) -> bool:
    """Whether this is a way in to the bot, and so a fit moment to ask a newcomer something."""
    if interaction.command:
        return interaction.command.name not in ("settings", "forget-me")
    data: Mapping[str, Any] = interaction.data or {}
    route = Route.parse(data.get("custom_id", ""))
    return route is not None and route.verb in _WAYS_IN


async def apologise(reply: Reply, words: Catalogue, error: Exception) -> None:
    if isinstance(error, Refusal):
        text = error.worded(words)
    else:
        log.error("%s failed", reply.subject, exc_info=error)
        text = words("refused-error")
    with suppress(*FAILURES):
        await reply.send(notice(text))


async def words_for(app: App, interaction: discord.Interaction) -> Catalogue:
    return app.servers.words(interaction.guild_id, await _caller(app, interaction))


def words_by_locale(interaction: discord.Interaction) -> Catalogue:
    """The catalogue for the interaction's locale, for when the database cannot be asked."""
    return catalogue(language_of(interaction.locale.value) or "en")


async def _caller(app: App, interaction: discord.Interaction) -> Player:
    player = await player_for(app, interaction.user)
    return await app.players.note_locale(player, language_of(interaction.locale.value))


async def player_for(app: App, user: discord.User | discord.Member) -> Player:
    avatar = getattr(user, "guild_avatar", None) or user.avatar
    name = one_line(user.display_name) or user.name
    return await app.players.identify(
        user.id, name, user.name, _small_png(avatar) if avatar else None
    )


@lru_cache(maxsize=4096)
def _small_png(avatar: discord.Asset) -> str:
    return avatar.replace(size=64, format="png").url
