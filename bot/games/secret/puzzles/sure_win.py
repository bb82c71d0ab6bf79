"""Sure win: find the secret in two guesses, or three, whatever the keeper answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from math import log2
from random import Random
from statistics import fmean
from typing import NamedTuple, Self

from bot.games.puzzle import HOUSE, PLAYER, Kind, Setup, Step, Verdict
from bot.games.secret.puzzles.boards import boards
from bot.games.secret.puzzles.keeper import right_guesses, sure_guesses, worst_answer
from bot.games.secret.puzzles.reasons import Clash, clashes
from bot.games.secret.rules import AlreadyGuessed, Clue, NotOnBoard, Position, RoundOver
from bot.games.secret.table import MatchTable

WORDS_AN_OPENING = 5
# The highest target of each band, its guesses, and its board sizes.
BANDS = (
    (1050, 2, (5, 6)),
    (1250, 3, (8, 9, 10, 11)),
    (1350, 3, (10, 11, 12, 13)),
    (1450, 3, (12, 13, 14)),
)


class WrongGuess(NamedTuple):
    """Why a guess threw the sure win away."""

    word: str
    answer: int
    alike: tuple[str, ...]
    """The words that give that answer. After a last guess, the secret alone."""
    guesses_left: int
    clash: Clash | None
    """For a last guess, the earlier clue that had ruled it out."""
    right: tuple[str, ...]


@dataclass(frozen=True)
class SureWin:
    """A board with no secret, its allowance, and the guesses and answers so far."""

    position: Position
    difficulty: int

    @classmethod
    def load(cls, setup: Setup, moves: Sequence[str]) -> Self:
        pairs = zip(moves[::2], moves[1::2], strict=True)
        clues = tuple(Clue(word, int(answer)) for word, answer in pairs)
        return cls(Position(tuple(setup["board"]), clues, setup["guesses"]), setup["difficulty"])

    @property
    def setup(self) -> Setup:
        return {
            "board": list(self.position.board),
            "guesses": self.position.allowance,
            "difficulty": self.difficulty,
        }

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(
            step
            for word, answer in self.position.clues
            for step in (Step(PLAYER, word), Step(HOUSE, str(answer)))
        )

    @property
    def options(self) -> tuple[str, ...]:
        return self.position.untried

    @cached_property
    def right(self) -> tuple[str, ...]:
        return right_guesses(self.position)

    @property
    def verdict(self) -> Verdict:
        if any(answer == len(word) for word, answer in self.position.clues):
            return Verdict.SOLVED
        return Verdict.OPEN if self.right else Verdict.MISSED

    @property
    def miss(self) -> WrongGuess | None:
        if self.verdict is not Verdict.MISSED:
            return None
        *earlier, (word, answer) = self.position.clues
        before = replace(self.position, clues=tuple(earlier))
        left = self.position.guesses_left
        clash = None if left else clashes(before, word)[0]
        alike = self.position.candidates
        return WrongGuess(word, answer, alike, left, clash, right_guesses(before))

    def play(self, word: str) -> Self:
        if self.verdict is not Verdict.OPEN:
            raise RoundOver
        if word not in self.position.board:
            raise NotOnBoard
        if word not in self.options:
            raise AlreadyGuessed
        clue = Clue(word, worst_answer(self.position, word))
        return replace(self, position=self.position.after(clue))


def difficulty(table: MatchTable, guesses: int, openings: Sequence[int]) -> int:
    """Rises with the guesses, the words, the rarity of a right opening, and the decoys.

    A decoy is a wrong opening whose largest group of answers is as small as any opening's.
    """
    size = len(table.words)
    largest = [max(map(int.bit_count, answers.values())) for answers in table.answers]
    decoys = fmean(guess not in openings for guess in range(size) if largest[guess] == min(largest))
    rarity = log2(size / len(openings))
    return round(590 + 65 * guesses + 25 * size + 50 * rarity + 200 * decoys)


def _draws(words: Sequence[str], target: int, rng: Random) -> Iterator[SureWin | None]:
    _, guesses, sizes = next(band for band in BANDS if target <= band[0])
    for table in boards(words, sizes, rng):
        most = len(table.words) // WORDS_AN_OPENING
        openings = list(islice(sure_guesses(table, table.everything, guesses), most + 1))
        if 0 < len(openings) <= most:
            yield SureWin(Position(table.words, (), guesses), difficulty(table, guesses, openings))
        else:
            yield None


SURE_WIN = Kind("sure_win", 960, BANDS[-1][0], _draws, SureWin.load)
