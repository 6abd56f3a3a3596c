"""What a table's screens are drawn from, with the wording and pictures that they share."""

from dataclasses import dataclass
from functools import cached_property

from bot.locales import Catalogue
from bot.preferences import Preferences
from bot.screens.layout import Button, ButtonStyle, Image, plain
from bot.screens.routes import Route, Verb
from bot.tables.seat import SeatStatus
from bot.tables.visible import VisibleTable
from engine import View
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
            seat.alias or seat.player.known_as(self.words)
            if seat.player
            else self.words("computer", n=at + 1)
            for at, seat in enumerate(self.table.seats)
        )

    def name(self, seat: int) -> str:
        return plain(self.names[seat])

    def phrases(self, viewer: int | None = None) -> Phrases:
        return Phrases(self.words, self.table.setup.rules, list(map(plain, self.names)), viewer)

    @cached_property
    def title(self) -> str:
        return title(self.words, self.table.setup.game, self.table.id)

    @property
    def room_link(self) -> str:
        table = self.table
        address = f"https://discord.com/channels/{table.venue.guild_id}/{table.venue.room_id}"
        return f"[{self.words('room-link')}]({address})" if table.venue.room_id else ""

    def button(
        self, key: str, verb: Verb, argument: str = "", style: ButtonStyle = ButtonStyle.PLAIN
    ) -> Button:
        return Button(self.words(f"button-{key}"), Route(verb, self.table.id, argument), style)

    def turn(self, verb: Verb, line: str = "") -> Route:
        """A route that is good for this move only."""
        return Route(verb, self.table.id, line, self.table.move_number)

    def ring(self, seat: int, seconds: int) -> RingPicture:
        side = self.table.setup.rules.side_of(seat)
        return RingPicture(self._people[seat], side, seconds, self.words)

    def picture(self, match: View) -> Image:
        return Image(TablePicture(match, self._people, self.words, self.preferences.look))

    def sheet(self, match: View, *, rows: int) -> Image:
        return Image(SheetPicture(match, self.names, self.words, rows))

    @cached_property
    def _people(self) -> tuple[Person, ...]:
        people = []
        for seat, name, avatar in zip(self.table.seats, self.names, self.avatars, strict=True):
            is_absent = seat.status in (SeatStatus.AWAY, SeatStatus.LEFT)
            absence = self.words(seat.status) if is_absent else None
            people.append(Person(name, avatar, not seat.player, absence))
        return tuple(people)


def title(words: Catalogue, game: str, table_id: int) -> str:
    return words("table-title", game=words(f"game-{game}"), n=str(table_id))
