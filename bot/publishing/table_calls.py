"""The short messages that fetch people to a table: invitations, calls and reminders of a turn."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Protocol, Unpack

from bot.delivery.message_spec import MessageSpec, SpecOptions
from bot.delivery.message_sync import MessageSync
from bot.delivery.rate_limiter import Priority
from bot.publishing.player_reach import PlayerReach, player_slot
from bot.screens import calling
from bot.screens.layout import Screen
from bot.screens.table_view import TableView
from bot.services.scheduler import Scheduler
from bot.tables import reminders
from bot.tables.guests import Invitation
from bot.tables.seat import Player
from bot.tables.table import Table

_CALL = "call"


class SpecMaker(Protocol):
    def __call__(
        self,
        table: Table,
        slot: str,
        to: int | Player | None,
        draw: Callable[[TableView], Screen] | None,
        reader: Player | None = None,
        **options: Unpack[SpecOptions],
    ) -> MessageSpec: ...


class TableCalls:
    """Each message is deleted once it has done its job."""

    def __init__(
        self, sync: MessageSync, reach: PlayerReach, scheduler: Scheduler, spec: SpecMaker
    ) -> None:
        self._sync = sync
        self._reach = reach
        self._scheduler = scheduler
        self._spec = spec

    def specs(self, table: Table) -> Iterator[MessageSpec]:
        for invitation in table.guests.unanswered:
            yield self._invitation(table, invitation)
        if table.guests.called or self._sync.is_in_use(table.subject, _CALL):
            yield self._call(table)

    def clear_answered(self, old: Table, table: Table) -> None:
        for invitation in old.guests.unanswered:
            if invitation not in table.guests.unanswered:
                self._sync.show(self._invitation(table, invitation))

    def _invitation(self, table: Table, invitation: Invitation) -> MessageSpec:
        """In the invitee's language, since it is for them."""
        is_open = invitation in table.guests.unanswered
        return self._spec(
            table,
            player_slot("invitation", invitation.player),
            table.venue.channel_id,
            partial(calling.invitation, invitation=invitation) if is_open else None,
            reader=invitation.player,
            priority=Priority.BACKGROUND,
            notifies=True,
            is_live=False,
        )

    def _call(self, table: Table) -> MessageSpec:
        called = table.guests.called
        return self._spec(
            table,
            _CALL,
            table.venue.channel_id,
            partial(calling.call, called=called) if called else None,
            priority=Priority.BACKGROUND,
            resend_key=int(table.guests.called_at),
            notifies=True,
            is_live=False,
        )

    def remind(self, table: Table) -> None:
        if table.asked is not None and (player := table.seats[table.asked].player):
            for spec in self.reminder(table, player):
                self._sync.show(spec)

    def reminder(self, table: Table, player: Player) -> Iterator[MessageSpec]:
        slot, to = player_slot("reminder", player), None
        is_asked = table.asked in table.seats_of(player.id)
        moment = reminders.reminder_at(table) if is_asked else None
        if moment is not None and moment <= self._scheduler.now():
            to = self._reach.where_to_remind(table, player)
        if to and moment:
            left = round(table.timer.due - moment)
            mention = None if isinstance(to, Player) else player
            yield self._spec(
                table,
                slot,
                to,
                partial(calling.reminder, seconds=left, mention=mention),
                reader=player,
                priority=Priority.BACKGROUND if table.setup.is_slow else Priority.PROMPT,
                resend_key=table.move_number,
                notifies=True,
                is_live=False,
            )
        elif self._sync.is_in_use(table.subject, slot):
            yield self._spec(table, slot, player, None)
