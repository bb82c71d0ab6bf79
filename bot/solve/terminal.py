"""Following a player through a Fallout terminal, one typed line at a time."""

import re
from dataclasses import replace
from typing import NamedTuple

from bot.games.secret.rules import Clue, Position
from bot.games.secret.solvers import Advice, advise
from bot.refusal import Refusal, quoted
from bot.solve.positions import narrowed, read_clue, read_listed
from bot.text.reading.clues import take_clues
from bot.text.reading.letters import is_word, tidy
from bot.text.reading.words import nearest, on_board, pieces

LINES = "a likeness (`2`), `WORD 2`, `dud WORD`, `reset`, `undo` or `quit`"

_LIKENESS = re.compile(r"(?:likeness ?=? ?)?(\d{1,3})(?:/\d{1,2})?(?: correct)?")


def found(position: Position) -> str | None:
    """Return the secret, once a clue has matched in full."""
    return next((word for word, count in position.clues if count == len(word)), None)


def is_over(position: Position) -> bool:
    return position.guesses_left == 0 or found(position) is not None


def bare_likeness(line: str) -> int | None:
    likeness = _LIKENESS.fullmatch(" ".join(pieces(line)))
    return int(likeness[1]) if likeness else None


class _State(NamedTuple):
    position: Position
    advice: Advice | None
    named: str | None
    """The word that a bare likeness is for, if not the advised one."""


class Terminal:
    """A terminal being hacked, and every earlier state of it. A refused line loses nothing."""

    def __init__(self, start: Position, solver: str) -> None:
        self._solver = solver
        self._tries = start.allowance
        self._history: list[_State] = []
        self._go_to(start)

    @property
    def position(self) -> Position:
        return self._history[-1].position

    @property
    def advice(self) -> Advice | None:
        """None once the terminal is open or locked."""
        return self._history[-1].advice

    @property
    def _named(self) -> str | None:
        return self._history[-1].named

    def enter(self, line: str) -> str | None:
        """Act on a line, and say what it was taken to mean. None if more must follow."""
        position = self.position
        match pieces(line):
            case [] | ["entry", "denied"]:
                return None
            case ["undo"]:
                return self._undo()
            case ["reset"] | ["tries", "reset"]:
                self._go_to(replace(position, allowance=len(position.clues) + self._tries))
                return "Tries restored."
            case ["dud", word]:
                return self._remove(read_listed(word, position.board))
            case [word] if is_word(word) and nearest(
                on_board(word, position.board), position.board
            ):
                self._name(word)
                return None
        clue = self._read_try(line)
        narrowed(position.candidates, clue)
        self._go_to(position.after(clue))
        return f"Took {clue.word}={clue.matches}."

    def _name(self, word: str) -> None:
        """Note a word whose likeness is to follow, as a terminal's log gives it on a later line.

        A misspelt word is kept as well as refused, or its likeness would go to the advised one.
        """
        self._history.append(self._history[-1]._replace(named=word))
        read_listed(word, self.position.board)

    def _read_try(self, line: str) -> Clue:
        rest, written = take_clues(tidy(line))
        count = bare_likeness(line)
        if count is None and (len(written) != 1 or pieces(rest)):
            raise Refusal(f"I cannot read {quoted(line)}. Type {LINES}.")
        if not self.advice:
            raise Refusal("No try is left to make. Type `undo`, `reset` or `quit`.")
        word, count = written[0][:2] if count is None else (self._named or self.advice.guess, count)
        clue = read_clue(word, count, self.position.board)
        if clue.word not in self.position.untried:
            raise Refusal(f"`{clue.word}` was tried already. `undo` takes a line back.")
        return clue

    def _remove(self, dud: str) -> str:
        position = self.position
        if position.candidates == (dud,):
            raise Refusal(f"`{dud}` is the only word that fits. `undo` takes a wrong line back.")
        board = tuple(word for word in position.board if word != dud)
        self._go_to(replace(position, board=board), None if self._named == dud else self._named)
        return f"Removed {dud}."

    def _undo(self) -> str:
        if len(self._history) == 1:
            raise Refusal("There is nothing to undo.")
        self._history.pop()
        return "Undone."

    def _go_to(self, position: Position, named: str | None = None) -> None:
        advice = None if is_over(position) else advise(position, self._solver)
        self._history.append(_State(position, advice, named))
