"""Offline checks of an installation. They change nothing."""

import os
import shutil
import ssl
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from bot.db import claims, files
from bot.games.secret.deal import LEVELS, NoFairBoard, deal
from bot.ops import private_files
from bot.ops.environment import WHERE_TO_FIND_THE_TOKEN, Settings
from bot.refusal import Refusal
from data import duel_words, secret_words

_LEAST_WORDS = 1500


class Finding(NamedTuple):
    subject: str
    sound: bool
    text: str


class Caution(Finding):
    """A finding that is no fault, but a risk that the operator should know of."""


def examine() -> Iterator[Finding]:
    try:
        settings = Settings.load()
    except Refusal as fault:
        yield Finding("Settings", False, str(fault))
    else:
        yield Finding("Settings", True, f"the prefix is {settings.prefix}")
        yield _check("Token", lambda: _token(settings))
        yield _check("Data folder", lambda: _folder(settings.database.parent, "WORDSPAR_DATABASE"))
        yield _check("Database", lambda: _database(settings.database))
        if backups := settings.backup_folder:
            yield _check("Backup folder", lambda: _folder(backups, "WORDSPAR_BACKUPS"))
        else:
            yield Caution("Backup folder", True, "WORDSPAR_BACKUPS is off, so no copies are made")
        yield _private_files(settings)
        yield from _shards(settings)
    yield _check("Certificates", _certificates)
    yield _check("Word lists", _word_lists)


def _check(subject: str, check: Callable[[], str]) -> Finding:
    try:
        return Finding(subject, True, check())
    except Refusal as fault:
        return Finding(subject, False, str(fault))


def _token(settings: Settings) -> str:
    if settings.require_token().count(".") != 2:
        raise Refusal(
            "A bot token has three parts joined by dots, so DISCORD_TOKEN may hold the client "
            f"secret or the application id. {WHERE_TO_FIND_THE_TOKEN}"
        )
    return "it has a token's form; only Discord can say whether it is valid"


def _folder(wanted: Path, setting: str) -> str:
    folder = next(filter(os.path.exists, (wanted.absolute(), *wanted.absolute().parents)))
    if not folder.is_dir() or not os.access(folder, os.W_OK | os.X_OK):
        raise Refusal(
            f"{folder} is not a folder that this user can write to. Change its owner, or set "
            f"{setting} to a place elsewhere."
        )
    free = shutil.disk_usage(folder).free
    if free < files.LEAST_FREE_BYTES:
        raise Refusal(f"{folder} has only {free >> 20} MiB free. Make room on that disk.")
    return f"{folder} is writable, with {free >> 20:,} MiB free"


def _database(path: Path) -> str:
    if not os.path.exists(path):  # noqa: PTH110  # Path.exists raises if a folder is unreadable.
        return f"`wordspar run` will create {path}"
    newest = len(files.migrations())
    found = files.version(path, newest)
    if faults := files.damage(path):
        raise files.Damaged(path, faults[0])
    if not os.access(path, os.W_OK):
        raise Refusal(f"This user cannot write to {path}. Change its owner or its mode.")
    if not found:
        return f"{path} is empty, so `wordspar run` will start afresh unless you restore a backup"
    upgrade = f"; `wordspar run` will bring it to {newest}" if found < newest else ""
    return f"{path} is sound, in format {found}{upgrade}"


def _private_files(settings: Settings) -> Finding:
    subject = "Private files"
    if not private_files.HAS_MODES:
        return Caution(subject, True, "not checked on Windows. Keep them in your user's folder")
    exposed = private_files.exposed(settings)
    if not exposed:
        return Finding(subject, True, "only their owner can read the token and the data")
    problem = f"Other accounts have access to {', '.join(map(str, exposed))}."
    if all(os.geteuid() in (0, file.stat().st_uid) for file in exposed):
        return Caution(subject, True, f"{problem} Run `chmod go=` on each, as `wordspar run` will.")
    return Finding(subject, False, f"{problem} Make this user the owner of each, with `chown`.")


def _shards(settings: Settings) -> Iterator[Finding]:
    """Yield a finding if other processes have shards, and SQLite is not safe for two."""
    own, race = settings.shard_ids, claims.wal_reset_race()
    if race and own and len(own) != settings.shard_count:
        yield Finding("Shards", False, f"`wordspar run` will refuse a second process. {race}")


def _certificates() -> str:
    # Those in a folder are loaded only as they are needed, and so are not counted.
    folder = ssl.get_default_verify_paths().capath
    in_folder = folder and any(Path(folder).glob("*.0"))
    if not in_folder and not ssl.create_default_context().cert_store_stats()["x509_ca"]:
        raise Refusal(
            "This Python has no root certificates, so it cannot verify Discord's. On macOS, run "
            "Install Certificates.command in its folder under Applications. Elsewhere, install "
            "the system's ca-certificates package."
        )
    return "this Python has root certificates"


def _word_lists() -> str:
    broken = Refusal("The bundled word lists are missing or altered. Install Wordspar again.")
    try:
        secret, duel = secret_words(), duel_words()
        if min(len(secret), len(duel)) < _LEAST_WORDS or {len(word) for word in secret} != {6}:
            raise broken
        if not all(word.isascii() and word.isalpha() and word.islower() for word in secret + duel):
            raise broken
        deal(secret, max(LEVELS.values()), Random(0))
    except (OSError, UnicodeError, NoFairBoard):
        raise broken from None
    return f"{len(secret):,} words for rounds and {len(duel):,} for duels"
