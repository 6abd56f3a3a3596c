"""What one browser tab is told: all that its member can see, and then only what changes."""

from collections.abc import Iterable

from cachetools import LRUCache

import engine
from bot.delivery.components import Json
from bot.demo.club import Club
from bot.demo.loopback.content import Content
from bot.demo.loopback.model import CATEGORY, Channel, GuildRole, Message, Notification, User
from bot.locales import catalogue
from bot.screens.routes import Route

_MESSAGES_TO_A_PLACE = 50
_NOTIFICATIONS = 20
_REMEMBERED = 200


class Feed:
    def __init__(self, club: Club, member: User) -> None:
        self._club, self._member = club, member
        self._sent: dict[Message, Content] = {}
        self._outdated = LRUCache[Content, Message](_REMEMBERED)
        """What a tab may be showing still. This keeps its pictures, and its buttons, working."""

    def hello(self) -> Json:
        """What never changes."""
        club, words = self._club, catalogue("en")
        return {
            "members": _named(club.members.values()),
            "roles": _named(club.guild.other_roles.values()),
            "commands": list(club.commands(self._member)),
            "games": [
                {"id": game, "name": words(f"game-{game}"), "about": words(f"game-{game}-about")}
                for game in engine.GAMES
            ],
        }

    def state(self) -> Json:
        """Everything else, but only those messages that have changed since the last call."""
        club, member = self._club, self._member
        turns = club.turns(member)
        places = {place: self._recent(place, turns) for place in club.places(member)}
        shown = {each: each.content for messages in places.values() for each in messages}
        changed = [each for each in shown if self._sent.get(each) is not each.content]
        self._outdated.update({old: m for m, old in self._sent.items() if shown.get(m) is not old})
        self._sent = shown
        unread = club.unread(member)
        return {
            "places": [
                {
                    **self._place(place),
                    "messages": [str(each.id) for each in messages],
                    "unread": sum(each.message.channel is place for each in unread),
                }
                for place, messages in places.items()
            ],
            "categories": _named(c for c in club.guild.channels.values() if c.kind == CATEGORY),
            "changed": list(map(_message, changed)),
            "turns": [str(each.id) for each in turns],
            "notifications": [
                self._notification(each) for each in club.notifications(member)[-_NOTIFICATIONS:]
            ],
            "badges": {
                name: {"unread": len(club.unread(each)), "hasTurn": bool(club.turns(each))}
                for name, each in club.members.items()
            },
        }

    def message(self, message_id: str) -> Message | None:
        """A message that this tab has been shown, even if it has since been deleted."""
        shown = (*self._sent, *self._outdated.values())
        return next((each for each in shown if str(each.id) == message_id), None)

    def _recent(self, place: Channel, turns: list[Message]) -> list[Message]:
        """The latest messages, and any older one that can still be used, such as a board."""
        messages = self._club.messages(self._member, place)
        older, latest = messages[:-_MESSAGES_TO_A_PLACE], messages[-_MESSAGES_TO_A_PLACE:]
        return [m for m in older if m in turns or (m.content.buttons and not m.reader)] + latest

    def _place(self, place: Channel) -> Json:
        kind = "dms" if place.recipient else "cards" if place is self._club.channel else "room"
        name = "DMs" if place.recipient else f"#{place.name}"
        return {"id": str(place.id), "kind": kind, "name": name}

    def _notification(self, notification: Notification) -> Json:
        return {
            "place": self._place(notification.message.channel),
            "words": notification.words,
            "at": notification.at,
        }


def _named(things: Iterable[User | GuildRole | Channel]) -> list[Json]:
    return [{"id": str(each.id), "name": each.name} for each in things]


def _message(message: Message) -> Json:
    content = message.content
    return {
        "id": str(message.id),
        "words": content.words,
        "components": content.components_payload,
        "files": {str(each.id): each.name for each in content.attachments},
        "isEphemeral": message.only_for is not None,
        "verbs": [route.verb for route in map(Route.parse, content.buttons) if route],
    }
