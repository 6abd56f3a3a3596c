"""The operator's settings, from the environment or `.env`. `.env.example` explains each."""

import locale
import logging
import os
import re
import sys
from pathlib import Path
from typing import Annotated, Self

import charset_normalizer
from pydantic import (
    AfterValidator,
    AnyHttpUrl,
    AnyWebsocketUrl,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

log = logging.getLogger(__name__)

ENV_FILE = Path(".env")


def user_path(given: str | Path) -> Path:
    """A path with a leading `~` expanded as a shell would, which `.env` and Windows do not do."""
    return Path(os.path.expanduser(given))  # noqa: PTH111  (pathlib's refuses a file named ~notes)


def _data_path(given: Path) -> Path:
    """Expand `~`, unless data exists in a folder named `~`, where the first release put it."""
    expanded = user_path(given)
    if expanded != given and given.exists():
        log.warning("Using %s. Stop the bot and move it to %s", given.absolute(), expanded)
        return given.absolute()
    return expanded


_DataPath = Annotated[Path, AfterValidator(_data_path)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="BAITHAK_",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        hide_input_in_errors=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: _DataPath = Path("baithak.db")
    backup_folder: _DataPath | None = None
    backups_kept: NonNegativeInt = 7
    servers: Annotated[frozenset[PositiveInt], NoDecode] = frozenset()
    expert: bool = True
    computer_seconds: NonNegativeFloat = 1.5
    trick_seconds: NonNegativeFloat = 3
    sheet_seconds: NonNegativeFloat = 7
    reserve_seconds: NonNegativeFloat = 20
    lobby_minutes: PositiveFloat = 15
    pause_minutes: PositiveFloat = 10
    room_minutes: PositiveFloat = 5
    tables_per_person: PositiveInt = 10
    tables_per_server: PositiveInt = 100
    tables_in_all: PositiveInt = 150
    requests_per_second: PositiveFloat = 45
    token_edits_per_second: NonNegativeInt = 30
    api_url: AnyHttpUrl | None = None
    gateway_url: AnyWebsocketUrl | None = None
    cdn_url: AnyHttpUrl | None = None

    @classmethod
    def load(cls) -> Self:
        return cls(_env_file=ENV_FILE, _env_file_encoding=env_encoding())  # type: ignore[call-arg]

    @field_validator("servers", mode="before")
    @classmethod
    def _listed(cls, given: object) -> object:
        return re.findall(r"[^\s,;]+", given) if isinstance(given, str) else given

    def allows(self, guild_id: int) -> bool:
        return not self.servers or guild_id in self.servers


def env_encoding() -> str:
    """Detect the encoding of `.env`.

    Notepad and PowerShell save UTF-8 with a byte-order mark, UTF-16, or the system's code page.
    """
    likely = ["utf_8", "utf_16", locale.getencoding() if sys.platform == "win32" else "cp1252"]
    saved = ENV_FILE.read_bytes() if ENV_FILE.is_file() else b""
    decoded = charset_normalizer.from_bytes(saved, cp_isolation=likely).best()
    return decoded.encoding if decoded and decoded.encoding != "utf_8" else "utf_8_sig"
