"""The command that takes a host from a token to a bot that is ready to run."""

import asyncio
import os
import sys
from typing import Annotated

import typer

from bot.cli.exits import refusals
from bot.refusal import Refusal


def setup(
    yes: Annotated[
        bool, typer.Option("--yes", help="Set up the application without asking.")
    ] = False,
) -> None:
    """Check a token with Discord, save it in .env, and set up its application."""
    with refusals():
        save_token_and_set_up(yes=yes)
    typer.echo("Next, start the bot with: wordspar run")


def save_token_and_set_up(*, yes: bool) -> None:
    from bot.db import synced_commands
    from bot.ops import application
    from bot.ops.environment import ENV_FILE, Settings, read_token, save_token

    settings = Settings.load()
    kept = ", or press Enter to keep the present one" if settings.token else ""
    typed = _ask(f"Paste the token from your application's Bot page{kept}", hidden=True)
    if not typed and not settings.token:
        raise Refusal("No token was given. Get one at https://discord.com/developers/applications.")
    token = read_token(typed) if typed else settings.require_token()
    if os.environ.get("DISCORD_TOKEN") and settings.require_token() != token:
        raise Refusal(
            "Your environment has another DISCORD_TOKEN, which would be used in place of this one. "
            "Unset it, and run `wordspar setup` again."
        )
    found = asyncio.run(application.fetch(token))
    save_token(token)
    typer.echo(f"That is the token of {found.name}. It is saved in {ENV_FILE.absolute()}.")
    synced_commands.forget(settings.database)

    if changes := application.changes(found):
        typer.echo("\n".join(f"- {change.description}" for change in changes))
        if yes or _ask("Make these changes to the application? [y/N]").lower() in ("y", "yes"):
            asyncio.run(application.set_up(token))
            typer.echo("The application is set up.")
        else:
            typer.echo("The application was left as it is.")
    typer.echo(f"Invite link: {application.invite_link(found)}")


def _ask(question: str, *, hidden: bool = False) -> str:
    """Read an answer from the terminal, or the next line of a pipe."""
    if not sys.stdin.isatty():
        return sys.stdin.readline().strip()
    return str(typer.prompt(question, default="", show_default=False, hide_input=hidden)).strip()
