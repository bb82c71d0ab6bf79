"""Name the secret: exactly one word fits the clues, and no clue is spare. One try."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple, Self

from bot.games.puzzle import PLAYER, Kind, Setup, Step, Verdict
from bot.games.secret.puzzles.boards import boards
from bot.games.secret.puzzles.reasons import Clash, clashes
from bot.games.secret.rules import Clue, Position, Round, RoundOver
from bot.games.secret.table import MatchTable

# By the number of clues. A board includes its clues' words, and leaves at least eight others.
SIZES = {2: range(10, 17), 3: range(12, 21)}
THREE_CLUES_FROM = 850


class WrongWord(NamedTuple):
    """Why the word named is not the secret."""

    word: str
    clash: Clash
    secret: str


@dataclass(frozen=True)
class NameTheSecret:
    """A board, its clues, and the word named, if one has been."""

    position: Position
    difficulty: int
    named: str | None = None

    @classmethod
    def load(cls, setup: Setup, moves: Sequence[str]) -> Self:
        clues = tuple(Clue(*clue) for clue in setup["clues"])
        return cls(Position(tuple(setup["board"]), clues), setup["difficulty"], *moves)

    @property
    def setup(self) -> Setup:
        return {
            "board": list(self.position.board),
            "clues": [list(clue) for clue in self.position.clues],
            "difficulty": self.difficulty,
        }

    @property
    def steps(self) -> tuple[Step, ...]:
        return () if self.named is None else (Step(PLAYER, self.named),)

    @property
    def options(self) -> tuple[str, ...]:
        return self.position.untried

    @property
    def right(self) -> tuple[str, ...]:
        return self.position.candidates

    @property
    def verdict(self) -> Verdict:
        if self.named is None:
            return Verdict.OPEN
        return Verdict.SOLVED if self.named in self.right else Verdict.MISSED

    @property
    def miss(self) -> WrongWord | None:
        if self.named is None or self.named in self.right:
            return None
        return WrongWord(self.named, clashes(self.position, self.named)[0], self.right[0])

    def play(self, word: str) -> Self:
        if self.named is not None:
            raise RoundOver
        Round(self.position, self.right[0]).guess(word)  # Raises if the rules refuse it.
        return replace(self, named=word)


def difficulty(position: Position) -> int:
    """Rises with the clues, the words to check, and the words that fail just one clue."""
    options = position.untried
    near_misses = sum(len(clashes(position, word)) == 1 for word in options)
    return 230 + 130 * len(position.clues) + 12 * len(options) + 22 * near_misses


def _draws(words: Sequence[str], target: int, rng: Random) -> Iterator[NameTheSecret | None]:
    count = 3 if target >= THREE_CLUES_FROM else 2
    for table in boards(words, SIZES[count], rng):
        asked = rng.sample(range(len(table.words)), count)
        positions = [
            Position(table.words, tuple(map(Clue, (table.words[n] for n in asked), answers)))
            for answers in _telling_answers(table, asked)
        ]
        puzzles = (NameTheSecret(position, difficulty(position)) for position in positions)
        yield min(puzzles, key=lambda puzzle: abs(puzzle.difficulty - target), default=None)


def _telling_answers(table: MatchTable, asked: Sequence[int]) -> list[tuple[int, ...]]:
    """Return the answers to these guesses that fit one word, but several if any is left out."""
    columns = zip(*(table.counts[guess] for guess in asked), strict=True)
    fitting = Counter(answers for answers in columns if table.length not in answers)
    telling = [answers for answers, words in fitting.items() if words == 1]
    for spare in range(len(asked)):
        others = Counter(answers[:spare] + answers[spare + 1 :] for answers in fitting)
        telling = [each for each in telling if others[each[:spare] + each[spare + 1 :]] > 1]
    return telling


NAME_THE_SECRET = Kind("name_the_secret", 650, 1000, _draws, NameTheSecret.load)
