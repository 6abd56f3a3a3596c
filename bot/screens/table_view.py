"""What a table's screens are drawn from, with the wording and pictures that they share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bot.history.results import Occupant
from bot.locales import Catalogue
from bot.namesakes import told_apart
from bot.preferences import Preferences
from bot.screens.layout import Button, ButtonStyle, Image, countdown, plain, weekday_and_time
from bot.screens.routes import Route, Verb
from bot.tables import days
from bot.tables.seat import Player, SeatStatus
from bot.tables.visible import VisibleTable
from engine import View
from engine.rules import Rules
from renderers.bidi import isolated
from renderers.people import Person
from renderers.phrases import Phrases
from renderers.ring import RingPicture
from renderers.sheet import SheetPicture
from renderers.table import TablePicture

SIDE_MARKS = "●■▲✚"
"""Each side's symbol, as in the pictures."""


@dataclass(frozen=True)
class TableView:
    table: VisibleTable
    words: Catalogue
    now: float
    avatars: tuple[bytes | None, ...]
    """By seat."""
    preferences: Preferences
    """The reader's preferences, or the defaults on a public screen."""
    has_coach: bool

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The seats' names, unescaped. `name` makes one safe for a message."""
        return tuple(
            self.person(seat.player, seat.alias) if seat.player else computer_name(self.words, at)
            for at, seat in enumerate(self.table.seats)
        )

    def person(self, player: Player, alias: str | None = None) -> str:
        """The unescaped name of someone at or around the table, or on their phone."""
        return self._told_apart.get((player.id, alias)) or player.known_as(self.words)

    @cached_property
    def _told_apart(self) -> dict[tuple[int, str | None], str]:
        table, request = self.table, self.table.reader.request_to_decide
        around = [*table.kept.values(), *table.invited, *table.queue]
        around += [request.player] if request else []
        around += [seat.player for seat in table.seats if seat.player and not seat.alias]
        people: dict[tuple[int, str | None], tuple[str, str]] = {
            (each.id, None): (each.display_name, each.username)
            for each in sorted(around, key=lambda each: each.id)
        }
        people |= {
            (s.player.id, s.alias): (s.alias, "") for s in table.seats if s.player and s.alias
        }
        return dict(zip(people, told_apart(list(people.values())), strict=True))

    def name(self, seat: int) -> str:
        return plain(self.names[seat])

    def phrases(self, viewer: int | None = None) -> Phrases:
        return Phrases(self.words, self.table.setup.rules, list(map(plain, self.names)), viewer)

    @cached_property
    def title(self) -> str:
        if self.table.day is not None:
            return daily_title(self.words, self.table.setup.game, self.table.day)
        return title(self.words, self.table.setup.title, self.table.id)

    @property
    def fingerprint(self) -> str:
        """Empty if the table's shuffle cannot be checked."""
        digits = self.table.fingerprint
        return self.words("shuffle-fingerprint", digits=isolated(digits)) if digits else ""

    @property
    def booking(self) -> str:
        """When a booked lobby is to play. Empty for any other table."""
        at = self.table.booked_for
        return self.words("booked", when=weekday_and_time(at), left=countdown(at)) if at else ""

    @property
    def room_address(self) -> str:
        venue = self.table.venue
        return f"https://discord.com/channels/{venue.guild_id}/{venue.room_id}"

    @property
    def room_link(self) -> str:
        has_room = self.table.venue.room_id
        return f"[{self.words('room-link')}]({self.room_address})" if has_room else ""

    def listed(self, players: Iterable[Player]) -> str:
        """The names of people who have no seat, safe for a message."""
        return ", ".join(plain(self.person(player)) for player in players)

    def button(
        self, key: str, verb: Verb, argument: str = "", style: ButtonStyle = ButtonStyle.PLAIN
    ) -> Button:
        return Button(self.words(f"button-{key}"), Route(verb, self.table.id, argument), style)

    def turn(self, verb: Verb, line: str = "") -> Route:
        """A route that is good for this move only."""
        return Route(verb, self.table.id, line, self.table.move_number)

    @cached_property
    def remarks(self) -> dict[int, str]:
        """What each seat is saying, unless the reader has muted reactions."""
        said = {} if self.preferences.mute_talk else self.table.remarks
        return {seat: self.words(f"reaction-{reaction}") for seat, reaction in said.items()}

    def ring(self, seat: int, seconds: int) -> RingPicture:
        side = self.table.setup.rules.side_of(seat)
        return RingPicture(replace(self._people[seat], says=None), side, seconds, self.words)

    def picture(self, match: View) -> Image:
        return Image(TablePicture(match, self._people, self.words, self.preferences.look))

    def sheet(self, match: View, *, rows: int) -> Image:
        return Image(SheetPicture(match, self.names, self.words, rows))

    @cached_property
    def _people(self) -> tuple[Person, ...]:
        people = []
        for at, seat in enumerate(self.table.seats):
            is_absent = seat.status in (SeatStatus.AWAY, SeatStatus.LEFT)
            absence = self.words(seat.status) if is_absent else None
            face, says = 0 if seat.player else at + 1, self.remarks.get(at)
            name, avatar = self.names[at], self.avatars[at]
            people.append(Person(name, avatar, not seat.player, absence, face, says))
        return tuple(people)


def computer_name(words: Catalogue, seat: int) -> str:
    return words(f"computer-{seat + 1}")


def versus(words: Catalogue, rules: Rules, names: Sequence[str], first_side: int = 0) -> str:
    """Who plays whom at a table of two sides, given a name for each seat."""
    sides = first_side, 1 - first_side
    home, away = (" + ".join(names[at] for at in rules.seats_of(side)) for side in sides)
    return words("versus", home=home, away=away)


def occupant_names(words: Catalogue, seats: Sequence[Occupant]) -> list[str]:
    """The unescaped names of a past table's seats."""
    names = told_apart([(seat.name or "", seat.username) for seat in seats])
    return [
        computer_name(words, at) if seat.name is None else name or words("former-player")
        for at, (seat, name) in enumerate(zip(seats, names, strict=True))
    ]


def daily_title(words: Catalogue, game: str, day: int) -> str:
    date = isolated(str(days.date_of(day)))
    return f"{words('daily-title', game=words(f'game-{game}'))} · {date}"


def title(words: Catalogue, game: str, table_id: int) -> str:
    return words("table-title", game=words(f"game-{game}"), n=str(table_id))
