"""The commands for whoever hosts the bot."""

import asyncio
import signal
import sys
import time
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from bot import __version__
from bot.cli.exits import FAILED, MISCONFIGURED, refusals
from bot.cli.setup import save_token_and_set_up
from bot.refusal import Refusal


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"wordspar {__version__}")
        raise typer.Exit


def options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """The options that come before a command."""


def run() -> None:
    """Connect to Discord, with the settings in the environment or in .env."""
    # Until the bot takes the signals over, nothing is in hand and either may end it at once.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with refusals(MISCONFIGURED), suppress(KeyboardInterrupt):
        from bot.ops import process as service
        from bot.ops.environment import Settings

        tokenless = not Settings.load().token and sys.stdin.isatty()
        if tokenless and typer.confirm("No token was found. Set the bot up now?", default=True):
            save_token_and_set_up(yes=False)
        service.run(Settings.load())


def status(
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Say how the bot is, and exit with 0 only if it is up and delivering."""
    from bot.ops.environment import Settings
    from bot.ops.status import examine

    with refusals():
        found = examine(Settings.load(), time.time())
    typer.echo(found.model_dump_json(indent=2) if as_json else "\n".join(found.lines()))
    if not found.ok:
        raise typer.Exit(FAILED)


def demo(
    browser: Annotated[bool, typer.Option("--browser", help="Play in a web page.")] = False,
    port: Annotated[
        int | None,
        typer.Option(min=1, max=65535, help="Play in a web page, at a fixed local address."),
    ] = None,
    language: Annotated[str, typer.Option(help="The server's language, such as es.")] = "en",
) -> None:
    """Play on a simulated server. It needs no token, and keeps nothing."""
    with refusals(), suppress(KeyboardInterrupt):
        if not find_spec("simcord"):
            raise Refusal('The demo needs its extra. In the clone, run: pip install ".[demo]"')
        from bot.demo import page, terminal
        from bot.servers.language_names import read_language

        code = read_language(language)
        asyncio.run(page.play(port, code) if browser or port else terminal.play(code))


def backup(
    file: Annotated[Path, typer.Argument(help="Where to write the copy.")],
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Copy the database and check the copy, even while the bot runs."""
    from bot.db import files
    from bot.ops.environment import Settings

    with refusals():
        database = Settings.load().database
        if not database.is_file():
            raise Refusal(f"There is no database at {database}. Check WORDSPAR_DATABASE.")
        logs = [Path(f"{database.resolve()}-{end}") for end in ("wal", "shm", "journal")]
        if file.resolve() in logs or file.is_dir() or (file.exists() and file.samefile(database)):
            raise Refusal(f"{file} is a folder or the database itself. Name a new file.")
        if file.exists() and not force:
            raise Refusal(f"{file} exists. Name a new file, or add --force to replace it.")
        try:
            files.back_up(database, file)
        except files.Damaged as damaged:
            raise Refusal(f"Nothing was written to {file}. {damaged}") from None
    typer.echo(f"Copied {database} to {file}.")


def doctor(
    online: Annotated[bool, typer.Option("--online", help="Check with Discord too.")] = False,
    channel: Annotated[
        int | None,
        typer.Option(min=1, metavar="ID", help="With --online, try a card in this channel."),
    ] = None,
) -> None:
    """Check the settings, the database, certificates and word lists. It connects only if asked."""
    if channel and not online:
        raise typer.BadParameter("It needs --online.", param_hint="--channel")
    from bot.ops.doctor import Caution, examine

    findings = list(examine())
    if online:
        from bot.ops import online_checks

        findings += asyncio.run(online_checks.examine(channel))
    for finding in findings:
        verdict = "ok" if finding.sound else "FAULT"
        if isinstance(finding, Caution):
            verdict = "warn"
        typer.echo(f"{verdict:5} {finding.subject}: {finding.text}")
    if not all(finding.sound for finding in findings):
        raise typer.Exit(FAILED)
