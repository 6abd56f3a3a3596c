"""The private panels that open under a game. Each person has one at most."""

from typing import NamedTuple

from cachetools import LRUCache

from bot.delivery.reply import Reply
from bot.screens.layout import Screen
from bot.services.scheduler import Scheduler


class _OpenPanel(NamedTuple):
    message_id: int | None
    reply: Reply
    """The interaction whose token can delete it."""
    is_tall: bool


class Panels:
    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._open: LRUCache[int, _OpenPanel] = LRUCache(1000)

    async def show(self, reply: Reply, screen: Screen, *, is_tall: bool = False) -> None:
        """In place of the person's last panel: by editing it, if that is what they tapped."""
        user_id, clicked = reply.interaction.user.id, reply.interaction.message
        last = self._open.pop(user_id, None)
        if last and clicked and clicked.id == last.message_id:
            await reply.edit(screen)
            message_id: int | None = last.message_id
        else:
            message_id = (await reply.send(screen, keep=True)).message_id
            self._dismiss(last)
        self._dismiss(self._open.get(user_id))  # A second tap, which overtook this one.
        self._open[user_id] = _OpenPanel(message_id, reply, is_tall)

    def close(self, user_id: int, *, only_if_tall: bool = False) -> None:
        if (panel := self._open.get(user_id)) and (panel.is_tall or not only_if_tall):
            self._dismiss(self._open.pop(user_id))

    async def close_clicked(self, reply: Reply) -> None:
        user_id, clicked = reply.interaction.user.id, reply.interaction.message
        if (panel := self._open.get(user_id)) and clicked and clicked.id == panel.message_id:
            del self._open[user_id]
        await reply.dismiss()

    def _dismiss(self, panel: _OpenPanel | None) -> None:
        if panel and panel.reply.is_usable:
            self._scheduler.spawn(panel.reply.dismiss)
