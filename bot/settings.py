"""The operator's settings, from the environment or `.env`. `.env.example` explains each."""

from pathlib import Path

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="BAITHAK_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        hide_input_in_errors=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Path = Path("baithak.db")

    computer_seconds: NonNegativeFloat = 1.5
    trick_seconds: NonNegativeFloat = 3
    sheet_seconds: NonNegativeFloat = 7
    reserve_seconds: NonNegativeFloat = 20
    lobby_minutes: PositiveFloat = 15
    pause_minutes: PositiveFloat = 10
    room_minutes: PositiveFloat = 5

    tables_per_person: PositiveInt = 10
    requests_per_second: PositiveFloat = 45
