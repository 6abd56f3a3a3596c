"""An index of the tracked messages, by subject and slot, and by Discord's message id."""

from collections.abc import Iterator

from bot.delivery.message_spec import MessageSpec
from bot.delivery.tracked_message import Outlet, TrackedMessage
from bot.subject import Subject


class MessageIndex:
    def __init__(self, outlet: Outlet) -> None:
        self._outlet = outlet
        self._tracked: dict[Subject, dict[str, TrackedMessage]] = {}
        self.by_id: dict[int, TrackedMessage] = {}

    def __iter__(self) -> Iterator[TrackedMessage]:
        return (message for slots in self._tracked.values() for message in slots.values())

    def about(self, subject: Subject) -> list[TrackedMessage]:
        return list(self._tracked.get(subject, {}).values())

    def find(self, subject: Subject, slot: str) -> TrackedMessage | None:
        return slots.get(slot) if (slots := self._tracked.get(subject)) else None

    def track(self, spec: MessageSpec) -> TrackedMessage:
        """Get or create the message in the spec's slot, and set its spec unless that is newer."""
        slots = self._tracked.setdefault(spec.subject, {})
        if (message := slots.get(spec.slot)) is None:
            message = slots[spec.slot] = TrackedMessage(self._outlet, spec)
        if spec.revision >= message.spec.revision:
            if message.error and spec.to != message.spec.to:
                message.error, message.failures = None, 0
            message.spec = spec
        return message

    def forget(self, message: TrackedMessage) -> None:
        slots = self._tracked.get(message.spec.subject, {})
        if slots.get(message.spec.slot) is message:
            del slots[message.spec.slot]
        if not slots:
            self._tracked.pop(message.spec.subject, None)
        if message.placed:
            self.by_id.pop(message.placed.message_id, None)
