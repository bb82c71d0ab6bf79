"""The conversation of `wordspar solve terminal`, typed or piped."""

import sys
from collections.abc import Iterator
from itertools import chain

import typer

from bot.cli.inputs import remark
from bot.refusal import Refusal
from bot.solve.positions import read_puzzle
from bot.solve.terminal import LINES, Terminal, bare_likeness, found
from bot.text.phrases import count, series
from bot.text.reading.clues import take_clues
from bot.text.reading.letters import tidy
from bot.text.reading.screens import is_banner, rows
from bot.text.reading.words import decode, pieces

_MOST_PASTED = 64 * 1024
_WORDS_SHOWN = 30


def converse(words: str | None, guesses: int, solver: str, way: str = "") -> None:
    """Advise guess by guess. Without words, the list is first read from standard input."""
    typed = iter(lambda: sys.stdin.buffer.readline(_MOST_PASTED + 1), b"")
    if words is None:
        _prompt("Paste the words or the whole screen, and then an empty line.\n")
        words, typed = _take_paste(typed)
    puzzle = read_puzzle(words, (), guesses, way)
    remark(puzzle.note)
    terminal = Terminal(puzzle.position, solver)
    _prompt(f"After each try, type {LINES}.\n")
    if clues := terminal.position.clues:
        typer.echo(f"Took {series(f'{word}={likeness}' for word, likeness in clues)}.")
    typer.echo(_standing(terminal))
    _prompt("> ")
    for data in typed:
        try:
            line = decode(data, "That line")
            if pieces(line) in (["quit"], ["exit"], ["q"]):
                return
            if meaning := terminal.enter(line):
                typer.echo(f"\n{meaning}\n{_standing(terminal)}")
        except Refusal as refusal:
            typer.echo(f"{refusal} Nothing has changed.", err=True)
        _prompt("> ")


def _take_paste(typed: Iterator[bytes]) -> tuple[str, Iterator[bytes]]:
    """Return the lines up to an empty one or the first move, and the lines after them."""
    text, listed, room = "", set[str](), _MOST_PASTED
    banner = screen = False
    for data in typed:
        if (room := room - len(data)) < 0:
            raise Refusal(f"That paste is over {_MOST_PASTED >> 10} KiB. Give it as a file.")
        line = decode(data, "Standard input")
        if listed and (screen or not banner):
            if not line.strip():
                break
            if _is_move(line, listed, screen=screen):
                return text, chain([data], typed)
        text += line
        listed.update(pieces(line))
        banner, screen = banner or is_banner(line), screen or rows(line) > 0
    return text, typed


def _is_move(line: str, listed: set[str], *, screen: bool) -> bool:
    if line.lstrip().startswith(">"):
        return False  # The screen's own log.
    rest, clues = take_clues(tidy(line))
    if len(clues) == 1 and not pieces(rest):
        return screen or clues[0].word in listed
    match pieces(line):
        case ["dud", word]:
            return screen or word in listed
    return bare_likeness(line) is not None


def _standing(terminal: Terminal) -> str:
    position, advice = terminal.position, terminal.advice
    if secret := found(position):
        return f"The password is {secret}."
    words = position.candidates
    left = f"{count(len(words), 'word')} left"
    left += f": {' '.join(words)}" if len(words) <= _WORDS_SHOWN else "."
    if not advice:
        return f"{left}\nNo guess is left, so the chance of winning is 0% without a `reset`."
    guesses = count(position.guesses_left, "guess")
    return f"{left}\nTry {advice.guess}. Chance of winning: {advice.win_chance:.1%}, in {guesses}."


def _prompt(text: str) -> None:
    if sys.stdin.isatty():
        typer.echo(text, nl=False, err=True)
