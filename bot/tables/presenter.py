"""Which messages a table should have, and what each should show."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from bot.clock import Clock
from bot.delivery.avatars import Avatars
from bot.delivery.courier import Courier
from bot.delivery.pacer import Priority
from bot.delivery.post import Post
from bot.preferences import Preferences
from bot.refusal import Stale
from bot.screens import lobby, personal, result, room
from bot.screens.layout import Screen, as_text
from bot.screens.scene import Scene
from bot.servers import Servers
from bot.tables import play, seating
from bot.tables.registry import Tables
from bot.tables.table import Player, Sitter, Stage, Table, Wait

LOBBY, ROOM = "lobby", "room"

_CHAT_THAT_BURIES = 5


class Presenter:
    def __init__(
        self,
        tables: Tables,
        courier: Courier,
        avatars: Avatars,
        clock: Clock,
        servers: Servers,
        *,
        has_coach: bool,
    ) -> None:
        self._tables = tables
        self._courier = courier
        self._avatars = avatars
        self._clock = clock
        self._servers = servers
        self._has_coach = has_coach
        self._chat: Counter[int] = Counter()

    def changed(self, old: Table | None, table: Table) -> None:
        # Starting the clock changes nothing that the prompt did not already say.
        clock_started = old is not None and (old.wait, table.wait) == (Wait.PROMPT, Wait.CLOCK)
        for post in self._posts(table):
            self._courier.show(post, redraw=not clock_started)
        for gone in set(old.audience if old else ()) - set(table.audience):
            for post in self._for_player(table, gone):
                self._courier.show(post)
        if table.stage is Stage.CLOSED:
            self._courier.finish(table.subject)
            self._chat.pop(table.id, None)
        elif urls := self._avatars.unknown(player.avatar for player in table.players):
            self._clock.spawn(partial(self._fetch_avatars, table.id, urls))

    def heard_chat(self, table: Table) -> None:
        self._chat[table.id] += 1
        if self._chat[table.id] % _CHAT_THAT_BURIES == 0:
            self._courier.move_down(table.subject, ROOM)

    def scene(self, table: Table, reader: Player | None = None) -> Scene:
        words, now = self._servers.words(table.guild_id, reader), self._clock.now()
        preferences = reader.preferences if reader else Preferences()
        return Scene(table, words, now, self._avatars.get, preferences, self._has_coach)

    def lobby(self, table: Table) -> Post:
        draw = partial(lobby.lobby, is_public=True)
        return self._post(table, LOBBY, table.channel_id, draw, priority=Priority.ROOM)

    def room(self, table: Table) -> Post:
        draw = room.table_message
        return self._post(table, ROOM, table.room_id, draw, priority=Priority.ROOM, is_silent=True)

    def personal(self, table: Table, player: Player, *, by_dm: bool) -> Post:
        own = table.seats_of(player.id)
        return self._post(
            table,
            _slot("dm" if by_dm else "hand", player),
            player if by_dm else None,
            partial(_own_screen, player=player),
            reader=player,
            edition=sum(table.seats[seat].nudges for seat in own),
            when_shut=partial(self.show_again, table.id),
            **self._as_prompt(table, player),
        )

    def _posts(self, table: Table) -> Iterator[Post]:
        if table.is_online and not table.is_private and not table.is_rematch and not table.fixture:
            yield self.lobby(table)
        for player in table.audience:
            yield from self._for_player(table, player)
        if table.match is None:
            return
        if table.room_id and (table.stage is not Stage.CLOSED or seating.all_want_rematch(table)):
            if table.match.sheet and table.stage is Stage.PLAYING:
                yield self._sheet(table, len(table.match.sheet))
            yield self.room(table)
        if table.stage is Stage.OVER and table.is_online and not table.is_private:
            draw, priority = result.announcement, Priority.ERRAND
            yield self._post(
                table, "result", table.channel_id, draw, priority=priority, is_keepsake=True
            )

    def _sheet(self, table: Table, hands: int) -> Post:
        async def bring_the_table_below() -> None:
            self._courier.move_down(table.subject, ROOM)

        return self._post(
            table,
            "sheet",
            table.room_id,
            room.score_sheet,
            priority=Priority.ROOM,
            edition=hands,
            is_keepsake=True,
            is_silent=True,
            when_sent=bring_the_table_below,
        )

    def _for_player(self, table: Table, player: Player) -> Iterator[Post]:
        dm = self.personal(table, player, by_dm=True)
        # Nobody is sent a DM that they did not ask for: not about a lobby, nor to say goodbye.
        is_playing = table.match is not None and table.seats_of(player.id)
        if (is_playing and not _prefers_the_room(table, player)) or self._courier.has(
            table.subject, dm.slot
        ):
            yield dm
        yield self.personal(table, player, by_dm=False)
        if table.match and table.is_online and not player.is_guest:
            why, edition = self._reason_to_ping(table, player)
            draw = partial(room.ping, player=player, why=why) if why else None
            extras = self._as_prompt(table, player)
            yield self._post(
                table,
                _slot("ping", player),
                table.room_id or table.channel_id,
                draw,
                edition=edition,
                **extras,
            )

    def _reason_to_ping(self, table: Table, player: Player) -> tuple[str | None, int]:
        """Without DMs, a mention in the room does what a new DM would."""
        own = table.seats_of(player.id)
        if table.stage is Stage.CLOSED or not own:
            return None, 0
        is_shut = self._courier.is_shut(table.subject, _slot("dm", player))
        if not is_shut and not _prefers_the_room(table, player):
            return None, 0
        nudges = sum(table.seats[seat].nudges for seat in own)
        if table.stage is Stage.OVER:
            return "result", len(table.moves)
        if table.asked in own:
            return "turn", len(table.moves)
        if any(table.seats[seat].sitter is Sitter.AWAY for seat in own):
            return "away", -nudges
        if table.request and seating.approver(table, table.request.seat) == player:
            return "request", -nudges
        has_begun = self._courier.has(table.subject, _slot("hand", player)) or any(
            move.player_id == player.id for move in table.moves
        )
        return (None if has_begun else "welcome"), 0

    def _as_prompt(self, table: Table, player: Player) -> dict[str, Any]:
        if table.asked not in table.seats_of(player.id):
            return {"priority": Priority.ERRAND if table.stage is Stage.OVER else Priority.WAITING}
        start_clock = partial(self._start_clock, table.id, len(table.moves))
        return {"priority": Priority.PROMPT, "when_shown": start_clock}

    def _post(
        self,
        table: Table,
        slot: str,
        to: int | Player | None,
        draw: Callable[[Scene], Screen] | None,
        reader: Player | None = None,
        **extras: Any,
    ) -> Post:
        screen = (lambda: draw(self.scene(table, reader))) if draw else None
        extras.setdefault("is_last", table.stage is Stage.CLOSED)
        return Post(
            subject=table.subject,
            revision=table.revision,
            slot=slot,
            to=to,
            screen=screen,
            **extras,
        )

    async def _start_clock(self, table_id: int, move_number: int) -> None:
        with suppress(Stale):
            await self._tables.change(table_id, partial(play.prompted, move_number=move_number))

    async def _fetch_avatars(self, table_id: int, urls: list[str]) -> None:
        if await self._avatars.fetch(urls):
            await self.show_again(table_id)

    async def show_again(self, table_id: int) -> None:
        if table := self._tables.get(table_id):
            self.changed(None, table)


def _own_screen(scene: Scene, player: Player) -> Screen:
    screen = personal.personal(scene, player)
    return as_text(screen) if player.preferences.text_only else screen


def _prefers_the_room(table: Table, player: Player) -> bool:
    return player.preferences.in_room and table.room_id is not None and not player.is_guest


def _slot(kind: str, player: Player) -> str:
    return f"{kind} {player.id}"
