"""How each player at a table can be reached: by DM, by a mention in a channel, or not at all."""

from typing import Literal

from bot.delivery.message_sync import MessageSync
from bot.delivery.tracked_message import Reach
from bot.screens.room import Mention
from bot.tables import seating
from bot.tables.seat import Player, SeatStatus
from bot.tables.stage import Stage
from bot.tables.table import Table


def player_slot(
    kind: Literal["dm", "hand", "ping", "reminder", "invitation"], player: Player
) -> str:
    """The slot name of a message for one person. A `hand` is their ephemeral screen."""
    return f"{kind} {player.id}"


class PlayerReach:
    def __init__(self, sync: MessageSync) -> None:
        self._sync = sync

    def loaded(self, table: Table) -> None:
        """After a restart, presume that DMs are refused for each player with a stored mention."""
        for player in table.players:
            was_mentioned = self._sync.has(table.subject, player_slot("ping", player))
            if was_mentioned and not player.preferences.in_room:
                self._sync.presume_refused(table.subject, player_slot("dm", player))

    def others_wait(self, table: Table) -> bool:
        """Whether we can reach anyone at the table besides the player who is being asked."""
        if not self._sync.has_written_since(table.timer.since):
            return False  # No write has succeeded, so the fault may not be this player's alone.
        others = (p for p in table.present if table.asked not in table.seats_of(p.id))
        return any(self._can_reach(table, player) for player in others)

    def room_that_works(self, table: Table) -> int | None:
        return (
            table.venue.room_id
            if table.venue.room_id and not self._sync.refuses(table.venue.room_id)
            else None
        )

    def plays_in_room(self, table: Table, player: Player) -> bool:
        wants_to = player.preferences.in_room and not player.is_guest
        return wants_to and self.room_that_works(table) is not None

    def is_by_dm(self, table: Table, player: Player) -> bool:
        return self._dm_works(table, player) and not self.plays_in_room(table, player)

    def _dm_works(self, table: Table, player: Player) -> bool:
        return self._sync.reach(table.subject, player_slot("dm", player)) is Reach.WORKING

    def _can_reach(self, table: Table, player: Player) -> bool:
        """Whether a DM or a mention worked for this player when it was last tried."""
        has_dm = self._sync.is_delivered(table.subject, player_slot("dm", player))
        if has_dm and self._dm_works(table, player):
            return True
        is_mentioned = self._sync.reach(table.subject, player_slot("ping", player)) is Reach.WORKING
        return is_mentioned and self._may_mention(table, player) and self._has_a_channel(table)

    def is_cut_off(self, table: Table, player: Player) -> bool:
        """Whether Discord has refused the player's DMs, and no mention is possible either."""
        if self._sync.reach(table.subject, player_slot("dm", player)) is not Reach.REFUSED:
            return False
        return not (self._may_mention(table, player) and self._has_a_channel(table))

    @staticmethod
    def _may_mention(table: Table, player: Player) -> bool:
        return table.is_online and not player.is_guest

    def _has_a_channel(self, table: Table) -> bool:
        return bool(self.room_that_works(table)) or not self._sync.refuses(
            table.venue.channel_id or 0
        )

    def where_to_remind(self, table: Table, player: Player) -> Player | int | None:
        """Someone who is mentioned on every turn needs no reminder at a quick table."""
        if self.is_by_dm(table, player):
            return player
        if table.setup.is_slow and self._may_mention(table, player):
            return self.room_that_works(table) or table.venue.channel_id
        return None

    def reason_to_mention(self, table: Table, player: Player) -> tuple[Mention | None, int]:
        """Why to mention the player in a channel, if at all, and that message's resend key.

        A mention replaces the DM when that fails for any reason, or if they play in the room.
        """
        if self.is_by_dm(table, player):
            return None, 0
        own = table.seats_of(player.id)
        if table.stage is Stage.CLOSED or not own:
            return None, 0
        nudges = sum(table.seats[seat].nudges for seat in own)
        if table.log is None:
            return (Mention.READY if player.id in table.readiness.unready else None), -nudges
        if table.stage is Stage.OVER:
            return Mention.RESULT, table.move_number
        if table.asked in own:
            return Mention.TURN, table.move_number + nudges
        if any(table.seats[seat].status is SeatStatus.AWAY for seat in own):
            return Mention.AWAY, -nudges
        if table.access.request and seating.approver(table, table.access.request.seat) == player:
            return Mention.REQUEST, -nudges
        if player.id in table.timer.called_back:
            return Mention.BACK, -nudges
        return (None if self._knows_where_to_play(table, player) else Mention.WELCOME), 0

    def _knows_where_to_play(self, table: Table, player: Player) -> bool:
        dm = table.subject, player_slot("dm", player)
        return (
            (self._sync.is_delivered(*dm) and self._sync.reach(*dm) is Reach.FAILING)
            or self._sync.has(table.subject, player_slot("hand", player))
            or any(move.player_id == player.id for move in table.moves)
        )
