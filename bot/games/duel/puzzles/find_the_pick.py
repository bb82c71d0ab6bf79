"""Find the pick: win a draft from its last few words, and then its duel, against the best bot."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from bot.games.duel.advice import advise
from bot.games.duel.draft import Draft, Game, play_all
from bot.games.duel.draft_solver import DraftSolver
from bot.games.duel.review import Mistake, played_out, review
from bot.games.duel.rules import Duel, IllegalMove, Side
from bot.games.puzzle import HOUSE, PLAYER, Setup, Step, Verdict


class PuzzleOver(IllegalMove):
    pass


class WrongMove(NamedTuple):
    """Why a pick, or a word of the duel, threw the win away."""

    word: str
    drafting: bool
    right: tuple[str, ...]
    reply: str
    """The right word that goes to the bot instead. If none does, the bot's next move."""
    ending: Duel
    """One way that the bot goes on to win: both hands, and the line that leaves no answer."""

    @property
    def letter(self) -> str:
        """The letter that the move gave away."""
        return self.reply[0]


@dataclass(frozen=True)
class FindThePick:
    """A draft as it was set, with the player to pick, and both sides' moves since."""

    start: Draft
    difficulty: int
    moves: tuple[str, ...] = ()

    @classmethod
    def load(cls, setup: Setup, moves: Sequence[str]) -> Self:
        start = Draft(tuple(setup["pool"]), Side(setup["first"]), tuple(setup["picks"]))
        return cls(start, setup["difficulty"], tuple(moves))

    @property
    def setup(self) -> Setup:
        return {
            "pool": list(self.start.pool),
            "first": int(self.start.first),
            "picks": list(self.start.picks),
            "difficulty": self.difficulty,
        }

    @property
    def side(self) -> Side:
        return self.start.turn

    @property
    def pair(self) -> bool:
        """Whether the player begins with two picks running, so that the answer is a pair."""
        return self.start.upcoming[1] is self.side

    @cached_property
    def game(self) -> Game:
        return self._after(self.moves)

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(
            Step(PLAYER if self._after(self.moves[:number]).turn is self.side else HOUSE, word)
            for number, word in enumerate(self.moves)
        )

    @property
    def options(self) -> tuple[str, ...]:
        return self.game.options

    @cached_property
    def right(self) -> tuple[str, ...]:
        return advise(self.game).keeps if self.verdict is Verdict.OPEN else ()

    @cached_property
    def verdict(self) -> Verdict:
        if DraftSolver(self.start).winner(self.game) is not self.side:
            return Verdict.MISSED
        return Verdict.OPEN if self.options else Verdict.SOLVED

    @cached_property
    def mistake(self) -> Mistake | None:
        """The turn that missed the puzzle, judged whole."""
        missed = self.verdict is Verdict.MISSED
        return review(self.start, self.moves).mistakes[-1] if missed else None

    @property
    def miss(self) -> WrongMove | None:
        if not (mistake := self.mistake):
            return None
        before = self._after(self.moves[:-1])
        drafting, right = isinstance(before, Draft), advise(before).keeps
        return WrongMove(self.moves[-1], drafting, right, mistake.reply, mistake.ending)

    @property
    def best_ending(self) -> Duel:
        """How the game ends from here, if both sides play their best."""
        return played_out(self.game)

    def play(self, word: str) -> Self:
        """Make a move and the bot's reply. A move that loses gets none, and ends the puzzle."""
        if self.verdict is not Verdict.OPEN:
            raise PuzzleOver
        puzzle = replace(self, moves=(*self.moves, word))
        while puzzle.verdict is Verdict.OPEN and puzzle.game.turn is not self.side:
            puzzle = replace(puzzle, moves=(*puzzle.moves, advise(puzzle.game).word))
        return puzzle

    def _after(self, moves: Sequence[str]) -> Game:
        return play_all(self.start, moves)
