"""The operator's settings, from the environment or a `.env` file."""

import re
from pathlib import Path
from typing import Annotated, Self

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.refusal import Refusal
from bot.servers.config import PREFIX_RULE, is_prefix

ENV_FILE = Path(".env")
WHERE_TO_FIND_THE_TOKEN = (
    "Open https://discord.com/developers/applications, choose your application, press Reset "
    "Token on its Bot page, and put the line DISCORD_TOKEN=... in a file named .env."
)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="WORDSPAR_",
        env_file=ENV_FILE,
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
        str_strip_whitespace=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Path = Field(default_factory=lambda: user_data_path("wordspar") / "wordspar.db")
    backups: Path | None = None
    prefix: str = "!"
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None

    @classmethod
    def load(cls) -> Self:
        try:
            return cls()
        except (OSError, UnicodeError) as error:
            raise Refusal(
                "Cannot read .env. Save it as UTF-8 text that this user may read."
            ) from error
        except ValidationError as error:
            faults = (
                "".join(f"WORDSPAR_{str(name).upper()}: " for name in fault["loc"][:1])
                + fault["msg"].removeprefix("Value error, ")
                for fault in error.errors()
            )
            raise Refusal("\n".join(faults)) from None

    @property
    def backup_folder(self) -> Path | None:
        """Where the daily copies go, or None if they are turned off."""
        if self.backups is None:
            return Path(f"{self.database}.backups")
        return None if str(self.backups).lower() == "off" else self.backups

    def require_token(self) -> str:
        token = self.token.get_secret_value().strip() if self.token else ""
        if not token:
            raise Refusal(f"DISCORD_TOKEN is not set. {WHERE_TO_FIND_THE_TOKEN}")
        if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
            raise Refusal(
                "DISCORD_TOKEN holds spaces, quotes or other signs that no token has. "
                + WHERE_TO_FIND_THE_TOKEN
            )
        return token

    @field_validator("database", "backups")
    @classmethod
    def _expand_home(cls, path: Path | None) -> Path | None:
        return path and path.expanduser()

    @field_validator("prefix")
    @classmethod
    def _check_prefix(cls, prefix: str) -> str:
        if not is_prefix(prefix):
            raise ValueError(PREFIX_RULE)
        return prefix

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split_ids(cls, ids: object) -> object:
        return re.findall(r"[^\s,\[\]]+", ids) if isinstance(ids, str) else ids

    @model_validator(mode="after")
    def _check_shards(self) -> Self:
        ids = self.shard_ids
        if ids is not None and not (
            ids and len(set(ids)) == len(ids) and set(ids) <= set(range(self.shard_count or 0))
        ):
            raise ValueError(
                "WORDSPAR_SHARD_IDS must list different numbers from 0 to one less than "
                "WORDSPAR_SHARD_COUNT, such as 0,1 with a count of 4."
            )
        return self
