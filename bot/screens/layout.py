"""What a message is made of. Screens compare with ==, so an unchanged one is never sent again."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import lru_cache
from typing import Protocol

from bot.screens.direction import directed
from bot.screens.routes import Route, Verb
from bot.text import one_line
from renderers.bidi import isolated

ROW_LIMIT = 4
"""Discord allows five buttons to a row, but the fifth wraps on a phone."""
WORDS_TO_A_ROW = 3
"""As many buttons as fit across a phone, if their labels are words."""
PHRASES_TO_A_ROW = 2
CHOICE_LIMIT, QUESTION_LIMIT = 25, 5
_PAGE_CHARACTERS = 3500
"""The most text on a page, leaving room for a heading in a message's 4,000 characters."""


class Picture(Protocol):
    @property
    def filename(self) -> str: ...

    def alt_text(self) -> str: ...

    def draw(self) -> bytes: ...


class ButtonStyle(Enum):
    PLAIN = auto()
    MAIN = auto()
    GREEN = auto()
    RED = auto()


@dataclass(frozen=True)
class Button:
    label: str
    route: Route
    style: ButtonStyle = ButtonStyle.PLAIN
    disabled: bool = False


@dataclass(frozen=True)
class LinkButton:
    label: str
    url: str


@dataclass(frozen=True)
class ButtonRow:
    buttons: tuple[Button | LinkButton, ...]


@dataclass(frozen=True)
class SelectOption:
    label: str
    value: str
    description: str | None = None
    chosen: bool = False


@dataclass(frozen=True)
class Select:
    placeholder: str
    route: Route
    choices: tuple[SelectOption, ...]
    """If there are none, Discord offers the server's members."""
    least: int = 1
    most: int = 1


@dataclass(frozen=True)
class Image:
    picture: Picture


@dataclass(frozen=True)
class Beside:
    """Text with a small picture beside it, which adds nothing that the text does not say."""

    text: str
    picture: Picture


@dataclass(frozen=True)
class Download:
    filename: str
    text: str


@dataclass(frozen=True)
class Divider:
    pass


Part = str | ButtonRow | Select | Image | Beside | Download | Divider


class Tone(Enum):
    """The colour down a message's edge."""

    FELT = 0x1B7558
    YOUR_TURN = 0xFFD15C
    QUIET = 0x6B7775


@dataclass(frozen=True)
class Screen:
    parts: tuple[Part, ...]
    tone: Tone | None = Tone.FELT
    mentions: tuple[int, ...] = ()
    """The only users whom it may ping."""
    roles: tuple[int, ...] = ()
    """The only roles that it may ping."""
    alert: str = field(default="", compare=False)
    """The notification's text, if the screen's own will not do. It never names a card."""


@dataclass(frozen=True)
class Form:
    """A modal with one text field."""

    title: str
    route: Route
    label: str
    limit: int
    value: str = ""
    is_list: bool = False
    """Whether the field is optional and takes several lines."""


@dataclass(frozen=True)
class Question:
    name: str
    label: str
    about: str
    choices: tuple[SelectOption, ...]


@dataclass(frozen=True)
class TextQuestion:
    name: str
    label: str
    about: str
    limit: int
    value: str = ""
    is_required: bool = True


@dataclass(frozen=True)
class RoleQuestion:
    name: str
    label: str
    about: str
    chosen: int | None


AnyQuestion = Question | TextQuestion | RoleQuestion


@dataclass(frozen=True)
class ChoiceForm:
    """A modal with several questions."""

    title: str
    route: Route
    questions: tuple[AnyQuestion, ...]


def screen(
    *parts: Part | None,
    tone: Tone | None = Tone.FELT,
    mentions: Iterable[int] = (),
    alert: str = "",
) -> Screen:
    """Build a screen.

    Empty parts are dropped and neighbouring texts joined, since a message holds only 40 components.
    """
    kept: list[Part] = []
    for part in filter(None, parts):
        if isinstance(part, str) and kept and isinstance(kept[-1], str):
            kept[-1] += f"\n{part}"
        else:
            kept.append(part)
    return Screen(tuple(kept), tone, tuple(mentions), alert=alert)


def as_text(drawn: Screen) -> Screen:
    """The screen with pictures replaced by alt text, one sentence a line for screen readers."""

    def told(part: Part) -> Part:
        if isinstance(part, Image):
            return "\n".join(map(plain, re.split(r"(?<=[.!]) ", part.picture.alt_text())))
        return part.text if isinstance(part, Beside) else part

    return replace(drawn, parts=screen(*map(told, drawn.parts)).parts)


def notice(text: str) -> Screen:
    return screen(text, tone=None)


def rows(*buttons: Button | LinkButton | None, most: int = ROW_LIMIT) -> list[ButtonRow]:
    """Spread buttons evenly over as few rows as will hold them."""
    given = tuple(filter(None, buttons))
    if not given:
        return []
    count = -(-len(given) // most)
    each = -(-len(given) // count)
    return [ButtonRow(given[at : at + each]) for at in range(0, len(given), each)]


def small(texts: Iterable[str]) -> str:
    line = " · ".join(filter(None, texts))
    return line and f"-# {line}"


def countdown(moment: float) -> str:
    return f"<t:{int(moment)}:R>"


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Escape user text, so that it cannot form markdown, a mention, a link or an emoji code."""
    escaped = re.sub(r"[\\*_~`|<>#\[\]()-]", r"\\\g<0>", one_line(text))
    inert = re.sub(r"[@:]|\.(?=\S)|(?<=^\d)(?=\.)", "\\g<0>\u200b", escaped)
    # Isolated, or a right-to-left name would pull the figures beside it out of order.
    return isolated(inert) if re.search("[\u0590-\u08ff]", inert) else inert


def when(moment: float) -> str:
    """A date and time, which each reader sees in their own zone."""
    return f"<t:{int(moment)}:f>"


def weekday_and_time(moment: float) -> str:
    """As `when`, with the day of the week."""
    return f"<t:{int(moment)}:F>"


def pager(verb: Verb, subject: int, page: int, pages: int, prefix: str = "") -> list[ButtonRow]:
    """Each button's argument is its page's number, after the prefix."""
    if pages <= 1:
        return []
    return rows(
        Button("◀", Route(verb, subject, f"{prefix}{max(page - 1, 0)}"), disabled=page == 0),
        Button("▶", Route(verb, subject, f"{prefix}{page + 1}"), disabled=page + 1 >= pages),
    )


def paged(lines: Iterable[str], most: int) -> list[list[str]]:
    """Split lines into pages of `most`, or fewer if they would not fit beside a heading."""
    pages: list[list[str]] = []
    for line in lines:
        is_full = not pages or len(pages[-1]) == most
        if is_full or len(directed("\n".join([*pages[-1], line]))) > _PAGE_CHARACTERS:
            pages.append([])
        pages[-1].append(line)
    return pages
