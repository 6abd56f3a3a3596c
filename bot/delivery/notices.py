"""Telling a server's organisers, once, of a problem that only they can put right."""

import logging
from collections.abc import Collection
from functools import partial

import discord

from bot.delivery import permissions
from bot.delivery.components import UPLOADS_LIMITED
from bot.delivery.message_spec import MessageSpec
from bot.delivery.message_sync import MessageSync
from bot.delivery.rate_limiter import Priority
from bot.problems import Problem, ProblemKind
from bot.screens import settings as screens
from bot.services.scheduler import Scheduler
from bot.services.servers import Servers
from bot.store import Store
from bot.subject import server_subject

log = logging.getLogger(__name__)

_QUIET_SECONDS = 7 * 24 * 3600
"""A server is not told again of a problem that recurs within this time of its notice."""
_THREAD_ARCHIVED, _UNKNOWN_CHANNEL = 50083, 10003


class Notices:
    def __init__(
        self,
        client: discord.Client,
        sync: MessageSync,
        servers: Servers,
        store: Store,
        scheduler: Scheduler,
    ) -> None:
        self._client = client
        self._sync = sync
        self._servers = servers
        self._store = store
        self._scheduler = scheduler
        self._sent: set[tuple[int, str]] = set()
        """Notices sent, by server and problem key, in case the database is slow or failing."""

    def tell(self, guild_id: int, home_id: int | None, problem: Problem) -> None:
        """Post a notice in channel `home_id`, or else in the first channel that allows it."""
        self._scheduler.spawn(partial(self._tell, guild_id, home_id, problem))

    def refused(
        self, guild_id: int, home_id: int | None, channel_id: int, error: discord.HTTPException
    ) -> None:
        """Tell the server why Discord refused a message, or its files, in one of its channels."""
        guild = self._client.get_guild(guild_id)
        channel = guild.get_channel_or_thread(channel_id) if guild else None
        if channel is None or error.code in (_THREAD_ARCHIVED, _UNKNOWN_CHANNEL):
            return
        if error.code == UPLOADS_LIMITED:
            problem = Problem(ProblemKind.UPLOADS)
        elif lacking := permissions.lacking_for_pictures(channel):
            problem = Problem(ProblemKind.CHANNEL_PERMISSIONS, lacking.value, channel_id)
        elif error.code in (50001, 50013):
            return  # The permissions have been given back since, or we have yet to hear which.
        else:
            problem = Problem(ProblemKind.MESSAGE_REFUSED, channel_id=channel_id, code=error.code)
        self.tell(guild_id, home_id, problem)

    async def mended(self, guild_id: int, kinds: Collection[ProblemKind]) -> None:
        """Forget notices of these kinds that are over a week old, so that they can be repeated."""
        for key, at in (await self._store.notices.told(guild_id)).items():
            if key.split()[0] in kinds and at < self._scheduler.now() - _QUIET_SECONDS:
                await self._store.notices.forget(guild_id, key)
                self._sent.discard((guild_id, key))

    async def _tell(self, guild_id: int, home_id: int | None, problem: Problem) -> None:
        if (
            problem.kind is ProblemKind.LEAGUE_HELD
        ):  # Reported only when a hold begins, so this one is new.
            await self.mended(guild_id, [problem.kind])
        told = await self._store.notices.told(guild_id)
        guild = self._client.get_guild(guild_id)
        is_told = problem.key in told or (guild_id, problem.key) in self._sent
        is_on_its_way = self._sync.has(server_subject(guild_id), problem.key)
        if is_told or is_on_its_way or not guild or guild.unavailable:
            return
        home = guild.get_channel_or_thread(home_id or 0)
        channel = home if home and permissions.can_post(home) else None
        if (channel := channel or permissions.first_to_post_in(guild)) is None:
            return

        async def sent() -> None:
            self._sent.add((guild_id, problem.key))
            log.warning("Server %d has been told of a problem: %s", guild_id, problem.kind)
            await self._store.notices.add(guild_id, problem.key, self._scheduler.now())

        words, organisers = self._servers.words(guild_id), self._servers.setup(guild_id).organisers
        names = permissions.named(discord.Permissions(problem.permissions), words)
        role = guild.get_role(organisers or 0)
        role_id = role.id if role and role.mentionable else None  # Or nobody would be notified.
        self._sync.show(
            MessageSpec(
                subject=server_subject(guild_id),
                revision=0,
                resend_key=int(self._scheduler.now() // _QUIET_SECONDS),
                slot=problem.key,
                to=channel.id,
                screen=partial(screens.problem, words, problem, names, role_id, guild.owner_id),
                priority=Priority.BACKGROUND,
                notifies=True,
                send_once=True,
                is_last=True,
                when_sent=sent,
            )
        )
