"""The operator's settings, from the environment or a `.env` file."""

import codecs
import os
import re
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal, Self

from dotenv import dotenv_values, set_key
from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.refusal import Refusal
from bot.servers.config import PREFIX_RULE, is_prefix

ENV_FILE = Path(".env")
_OTHER_NAMES = {"DB": "DATABASE", "DB_PATH": "DATABASE", "DB_FILE": "DATABASE", "LOG": "LOG_LEVEL"}
_ON, _OFF = ("on", "true", "yes", "1"), ("off", "false", "no", "0", "none")
WHERE_TO_FIND_THE_TOKEN = (
    "`wordspar setup` asks for the token and saves it. If you have no copy, open "
    "https://discord.com/developers/applications, choose your application, and press Reset Token "
    "on its Bot page."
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
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    @classmethod
    def load(cls) -> Self:
        try:
            given = {**dotenv_values(ENV_FILE, encoding="utf-8-sig"), **os.environ}
            _refuse_misspelt({name.upper() for name, value in given.items() if value})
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
        if self.backups is None or str(self.backups).lower() in _ON:
            return Path(f"{self.database}.backups")
        return None if str(self.backups).lower() in _OFF else self.backups

    def require_token(self) -> str:
        if not self.token or not self.token.get_secret_value().strip():
            raise Refusal(f"DISCORD_TOKEN is not set. {_where_it_was_sought()}")
        return read_token(self.token.get_secret_value())

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_capitals(cls, level: str) -> str:
        return level.strip().upper()

    @field_validator("database", "backups")
    @classmethod
    def _expand(cls, path: Path | None) -> Path | None:
        if path is None:
            return None
        expanded = os.path.expanduser(os.path.expandvars(path))  # noqa: PTH111 (Path's would raise)
        if unknown := re.search(r"^~[^/\\]*|\$\{?\w+\}?", expanded):
            raise ValueError(f"{unknown[0]} stands for nothing here. Write the path in full.")
        return Path(expanded)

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


def read_token(text: str) -> str:
    """Return a token as Discord takes it, without the "Bot " of a copied HTTP header."""
    token = text.strip().removeprefix("Bot ").strip()
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        raise Refusal("The token holds spaces, quotes or other signs that no token has.")
    return token


def save_token(token: str) -> None:
    """Put a token in `.env`, keeping its other lines, where only this account can read it."""
    try:
        ENV_FILE.touch()
        ENV_FILE.chmod(0o600)
        # Docker and systemd would take a byte order mark, or quotes, for part of a setting.
        if (saved := ENV_FILE.read_bytes()).startswith(codecs.BOM_UTF8):
            ENV_FILE.write_bytes(saved.removeprefix(codecs.BOM_UTF8))
        set_key(ENV_FILE.resolve(), "DISCORD_TOKEN", token, quote_mode="never")
    except OSError as error:
        raise Refusal(f"Cannot write {ENV_FILE.absolute()}: {error.strerror}.") from None


def _where_it_was_sought() -> str:
    looked = f"It is not in the environment, nor in {ENV_FILE.absolute()}"
    if ENV_FILE.exists():
        for name in dotenv_values(ENV_FILE, encoding="utf-8-sig"):
            is_a_name = re.fullmatch(r"\w{1,30}", name)  # A token by itself must not be repeated.
            if is_a_name and name != "DISCORD_TOKEN" and "TOK" in name.upper():
                return f"{looked}, which has {name}. If that is the token, rename it."
        return f"{looked}. {WHERE_TO_FIND_THE_TOKEN}"
    for misnamed in (".env.txt", "env", "env.txt"):
        if Path(misnamed).is_file():
            return f"{looked}, which does not exist. Rename {misnamed} there to .env."
    return (
        f"{looked}, which does not exist. If your .env is in another folder, run Wordspar from "
        "there. Otherwise run `wordspar setup`."
    )


def _refuse_misspelt(given: Collection[str]) -> None:
    """Refuse a name that was surely meant for a setting which has not been given."""
    names = {field.upper(): f"WORDSPAR_{field.upper()}" for field in Settings.model_fields}
    names["TOKEN"] = "DISCORD_TOKEN"
    for name in sorted(given):
        if name.startswith("WORDSPAR_") and name not in names.values():
            ending = name.removeprefix("WORDSPAR_")
            close = get_close_matches(_OTHER_NAMES.get(ending, ending), names, n=1, cutoff=0.7)
            if close and names[close[0]] not in given:
                raise Refusal(f"There is no setting {name}. Did you mean {names[close[0]]}?")
