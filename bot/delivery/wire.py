"""A screen as discord.py wants it."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.delivery.studio import Studio
from bot.screens import layout
from bot.screens.direction import directed
from engine.cards import Suit

log = logging.getLogger(__name__)

# Left to themselves, suit symbols become emoji, and the black ones vanish on a dark screen.
_AS_TEXT = str.maketrans({suit.symbol: f"{suit.symbol}\ufe0e" for suit in Suit})

_STYLES = {
    layout.Style.PLAIN: discord.ButtonStyle.secondary,
    layout.Style.MAIN: discord.ButtonStyle.primary,
    layout.Style.GREEN: discord.ButtonStyle.success,
    layout.Style.RED: discord.ButtonStyle.danger,
}


@dataclass(frozen=True)
class Packed:
    """Good for one request: sending closes its files."""

    view: ui.LayoutView
    files: list[discord.File]
    mentions: discord.AllowedMentions

    @property
    def as_new(self) -> dict[str, Any]:
        return {"view": self.view, "files": self.files, "allowed_mentions": self.mentions}

    @property
    def as_edit(self) -> dict[str, Any]:
        return {"view": self.view, "attachments": self.files, "allowed_mentions": self.mentions}


async def pack(screen: layout.Screen, studio: Studio, subject: str) -> Packed:
    files: list[discord.File] = []
    draw = partial(_drawn, studio=studio, subject=subject)
    items = [await _item(part, files, draw) for part in screen.parts]
    view = ui.LayoutView(timeout=None)
    if screen.tone:
        # The frame starts below the pictures, since its padding would shrink them on a phone.
        start = max(
            (n for n, p in enumerate(screen.parts, 1) if isinstance(p, layout.Image)), default=0
        )
        if items[start:]:
            items[start:] = [ui.Container(*items[start:], accent_colour=screen.tone.value)]
    for item in items:
        view.add_item(item)
    # A stopped view is only layout. discord.py's view store drops clicks and does not survive a
    # restart, so every click is routed by its custom_id instead.
    view.stop()
    mentions = discord.AllowedMentions.none()
    mentions.users = [discord.Object(user_id) for user_id in screen.mentions] or False
    return Packed(view, files, mentions)


def modal(form: layout.Form) -> ui.Modal:
    field: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="text",
        style=discord.TextStyle.paragraph if form.is_list else discord.TextStyle.short,
        default=form.value or None,
        required=not form.is_list,
        max_length=form.limit,
    )
    dialog = ui.Modal(title=form.title, custom_id=str(form.route))
    dialog.add_item(ui.Label(text=form.label, component=field)).stop()
    return dialog


async def _item(
    part: layout.Part,
    files: list[discord.File],
    draw: Callable[[layout.Picture], Awaitable[bytes | None]],
) -> ui.Item[Any]:
    match part:
        case str():
            return _text(part)
        case layout.Divider():
            return ui.Separator()
        case layout.Row(buttons):
            return ui.ActionRow(*map(_button, buttons))
        case layout.Select(placeholder, route, choices):
            options = list(map(_option, choices))
            return ui.ActionRow(
                ui.Select(custom_id=str(route), placeholder=placeholder, options=options)
            )
        case layout.Download(filename, text):
            files.append(discord.File(BytesIO(text.encode()), filename))
            return ui.File(f"attachment://{filename}")
        case layout.Image(picture):
            if (drawn := await draw(picture)) is None:
                return _text(layout.plain(picture.alt_text()))
            file = _attached(picture, drawn, files)
            return ui.MediaGallery(discord.MediaGalleryItem(file.uri, description=file.description))
        case layout.Beside(text, picture):
            if (drawn := await draw(picture)) is None:
                return _text(text)
            file = _attached(picture, drawn, files)
            thumbnail: ui.Thumbnail[Any] = ui.Thumbnail(file.uri, description=file.description)
            return ui.Section(_text(text), accessory=thumbnail)


async def _drawn(picture: layout.Picture, studio: Studio, subject: str) -> bytes | None:
    try:
        return await studio.draw(picture)
    except Exception:
        log.exception("%s: a picture could not be drawn, so its text goes instead", subject)
        return None


def _attached(picture: layout.Picture, drawn: bytes, files: list[discord.File]) -> discord.File:
    name = f"{len(files)}-{picture.filename}"
    files.append(discord.File(BytesIO(drawn), name, description=picture.alt_text()))
    return files[-1]


def _text(text: str) -> ui.TextDisplay[Any]:
    return ui.TextDisplay(directed(text).translate(_AS_TEXT))


def _button(button: layout.Button) -> ui.Button[Any]:
    return ui.Button(
        label=directed(button.label).translate(_AS_TEXT),
        custom_id=str(button.route),
        style=_STYLES[button.style],
        disabled=button.disabled,
    )


def _option(choice: layout.Choice) -> discord.SelectOption:
    return discord.SelectOption(
        label=choice.label,
        value=choice.value,
        description=choice.description,
        default=choice.chosen,
    )
