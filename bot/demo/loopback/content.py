"""What a message shows, and how a request's body changes it."""

import re
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from bot.delivery.components import Json
from bot.demo.loopback.basics import ApiError, invalid, snowflake

ROW, BUTTON, SELECT, TEXT_INPUT, TEXT, GALLERY, LABEL = 1, 2, 3, 4, 10, 12, 18
_LINK_STYLE = 5
EPHEMERAL, SILENT, V2 = 1 << 6, 1 << 12, 1 << 15


@dataclass(frozen=True)
class Attachment:
    name: str
    size: int
    data: bytes = field(repr=False)
    id: int = field(default_factory=snowflake)
    folder: str = "loopback://attachments"
    """Where it can be downloaded. The bot never downloads its own."""

    @classmethod
    def of(cls, name: str, data: bytes) -> Self:
        return cls(name, len(data), data)

    @property
    def url(self) -> str:
        return f"{self.folder}/{self.id}"

    def payload(self) -> Json:
        addresses = {"url": self.url, "proxy_url": self.url}
        return {"id": str(self.id), "filename": self.name, "size": self.size, **addresses}


class Content:
    """What a message shows at one moment: plain `words` and rows, or Components V2."""

    def __init__(
        self,
        components: Iterable[Json] = (),
        attachments: Iterable[Attachment] = (),
        words: str = "",
        *,
        is_v2: bool = False,
    ) -> None:
        self.components, self.attachments = list(components), list(attachments)
        self.words, self.is_v2 = words, is_v2
        self.components_payload: list[Json] = self._resolved(self.components)
        self.at = time.time()

    def changed_by(self, body: Json) -> "Content":
        """Whatever the body leaves out stays as it was. A new message is a changed blank one."""
        is_v2 = self.is_v2 or bool((body.get("flags") or 0) & V2)
        words = body.get("content", self.words or None)
        if is_v2 and (words or (self.words and words is not None)):
            raise invalid("content cannot be used with Components V2")
        kept = self.attachments
        if "attachments" in body:
            listed = {int(each["id"]) for each in body["attachments"] or ()}
            kept = [each for each in kept if each.id in listed]
        components = body.get("components", self.components) or ()
        changed = Content(components, [*kept, *body["files"]], words or "", is_v2=is_v2)
        changed._check()
        return changed

    def _check(self) -> None:
        ids = [part["custom_id"] for part in self.parts if "custom_id" in part]
        if not (self.words or self.components or self.attachments):
            raise ApiError(400, 50006, "Cannot send an empty message")
        if len(self.parts) > 40 or len(self.text) > (4000 if self.is_v2 else 2000):
            raise invalid("too many components, or too much text")
        if len(set(ids)) < len(ids):
            raise invalid("a custom_id is used twice")
        for button in (part for part in self.parts if part["type"] == BUTTON):
            is_link = button["style"] == _LINK_STYLE
            if ("url" in button, "custom_id" in button) != (is_link, not is_link):
                raise invalid("a link button has only a url, and any other only a custom_id")
        if len(self.attachments) > 10:
            raise invalid("too many attachments")
        is_classic = len(self.components) <= 5 and all(c["type"] == ROW for c in self.components)
        if not (self.is_v2 or is_classic):
            raise invalid("a plain message holds up to five rows, and no other component")

    def _resolved(self, part: Any) -> Any:
        """With each reference to an attachment replaced by its address and its id."""
        if isinstance(part, list):
            return [self._resolved(each) for each in part]
        if not isinstance(part, dict):
            return part
        if not (url := part.get("url", "")).startswith(("attachment://", "loopback://")):
            return {key: self._resolved(value) for key, value in part.items()}
        for each in reversed(self.attachments):
            if url in (f"attachment://{each.name}", each.url):
                return {"url": each.url, "proxy_url": each.url, "attachment_id": str(each.id)}
        raise invalid(f"{url} is not on the message")

    @cached_property
    def parts(self) -> list[Json]:
        def walk(components: list[Json]) -> Iterator[Json]:
            for each in components:
                yield each
                yield from walk(
                    [*each.get("components", ()), *filter(None, [each.get("accessory")])]
                )

        return list(walk(self.components))

    @cached_property
    def text(self) -> str:
        displayed = (part["content"] for part in self.parts if part["type"] == TEXT)
        return self.words or "\n".join(displayed)

    @cached_property
    def buttons(self) -> list[str]:
        """The ids of those that send a click."""
        found = (part for part in self.parts if part["type"] == BUTTON and "custom_id" in part)
        return [each["custom_id"] for each in found if not each.get("disabled")]

    def button(self, verb: str, argument: str = ".*") -> str | None:
        """The id of the first with this verb, and an argument that fits this pattern."""
        fits = re.compile(rf"1:{verb}:\d+:\d+:{argument}").fullmatch
        return next(filter(fits, self.buttons), None)

    def mentions(self, kind: str, allowed: Json | None = None) -> set[int]:
        """The ids of the "users" or the "roles" in its text, as far as `allowed_mentions` lets."""
        sign = "&" if kind == "roles" else ""
        named = set(map(int, re.findall(rf"<@{sign}(\d+)>", self.text)))
        if allowed is None or kind in allowed.get("parse", ()):
            return named
        return named & set(map(int, allowed.get(kind) or ()))
