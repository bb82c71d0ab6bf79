"""The command that lists the backups, and restores one."""

import re
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer
from rich.filesize import decimal

from bot.cli.exits import refusals
from bot.refusal import Refusal


def restore(
    file: Annotated[Path | None, typer.Argument(help="The backup to restore.")] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Restore without asking.")] = False,
) -> None:
    """List the backups, or put one in the database's place. Stop the bot first."""
    from bot.ops import backups
    from bot.ops.environment import Settings

    with refusals():
        settings = Settings.load()
        if file:
            _restore(settings.database, file, yes=yes)
        else:
            _list(backups.every_copy(settings.database, settings.backup_folder), settings.database)


def _list(files: list[Path], database: Path) -> None:
    copies = [file for file in files if file.suffix in (".db", ".bak")]
    if not copies:
        raise Refusal(f"There is no backup of {database}. If you have a copy, give its name.")
    for copy in sorted(copies, key=_made_at, reverse=True):
        typer.echo(f"{_made_at(copy):<20}  {decimal(copy.stat().st_size):>9}  {copy}")
    typer.echo("To restore one, stop the bot and run: wordspar restore FILE")


def _restore(database: Path, file: Path, *, yes: bool) -> None:
    from bot.ops import backups
    from bot.ops import restore as service

    if not file.is_file():
        raise Refusal(f"There is no file at {file}. `wordspar restore` lists the backups.")
    if database.exists() and file.samefile(database):
        raise Refusal(f"{file} is the database itself. `wordspar restore` lists the backups.")
    service.require_owner(database)
    service.require_stopped(database)
    if not yes:
        typer.confirm(f"Replace {database} with the backup of {_made_at(file)}?", abort=True)
    restored = service.restore(database, file)
    typer.echo(f"Restored {file}.")
    if restored.kept:
        typer.echo(
            f"The database that it replaced is {restored.kept}. "
            f"The bot deletes that after {backups.KEPT_DAYS} days of running."
        )
    if restored.erased is None:
        typer.echo(
            "No record of erasures could be read, so members who erased their data after the "
            "backup was made may be back."
        )
    elif restored.erased:
        typer.echo(f"Members erased again, as they asked after the backup: {restored.erased}.")


def _made_at(file: Path) -> str:
    """Say when a backup was made. Copying one changes its time, and not the date in its name."""
    modified = f"{datetime.fromtimestamp(file.stat().st_mtime, UTC):%Y-%m-%d %H:%M} UTC"
    named = re.search(r"\d{4}-\d\d-\d\d", file.name)
    return named[0] if named and named[0] not in modified else modified
