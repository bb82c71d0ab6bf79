"""How a command fails: one plain message, and an exit status that a supervisor can act on."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

from bot.refusal import Refusal, Unavailable

FAILED = 1
MISCONFIGURED = 78
"""Starting again will not help until the operator changes something."""


@contextmanager
def refusals(status: int = FAILED) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        typer.echo(refusal, err=True)
        raise typer.Exit(FAILED if isinstance(refusal, Unavailable) else status) from None
