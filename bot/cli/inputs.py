"""The files and options that `solve` and `judge` share."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from bot.refusal import Refusal
from bot.text.reading.words import decode

MOST_BYTES = 32 * 1024 * 1024


def if_given(ctx: typer.Context, param: typer.CallbackParam, value: object) -> object:
    """Return an option's value, or None if it was left out, so that the input may decide."""
    source = ctx.get_parameter_source(param.name or "")
    return None if source and source.name == "DEFAULT" else value


AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Guesses = Annotated[
    int | None, typer.Option(callback=if_given, help="The whole allowance, clues included.")
]
Read = Annotated[
    str,
    typer.Option(
        metavar="WAY",
        show_default=False,
        help="How to read the list: all, lines, commas, first, last, headings, keys, or a column "
        "such as 2, 2-first, 2-last or 2-all.",
    ),
]


def read_file(file: str) -> str:
    source = "Standard input" if file == "-" else file
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {source}: {error.strerror}.") from None
    if len(data) > MOST_BYTES:
        raise Refusal(f"{source} is larger than the limit of {MOST_BYTES >> 20} MiB.")
    return decode(data, source)


def remark(*notes: str) -> None:
    """Print a note on standard error, where it is no part of the result."""
    for note in filter(None, dict.fromkeys(notes)):
        typer.echo(note, err=True)
