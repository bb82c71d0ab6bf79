"""Find the pick: win a draft from its last few words, and then its duel, against the best bot."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import NamedTuple, Self

from bot.games.duel.advice import advise
from bot.games.duel.draft import Draft, Game
from bot.games.duel.draft_solver import DraftSolver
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

    @property
    def miss(self) -> WrongMove | None:
        if self.verdict is not Verdict.MISSED:
            return None
        before = self._after(self.moves[:-1])
        right = advise(before).keeps
        replies, ending = _refute(self.game, self.side.other, right)
        # The last word of a pool is nobody's move, so the right words are sought in the hand.
        taken = [word for word in right if word in ending.hands[self.side.other]]
        reply = (taken or replies)[0]
        return WrongMove(self.moves[-1], isinstance(before, Draft), right, reply, ending)

    @property
    def best_ending(self) -> Duel:
        """How the game ends from here, if both sides play their best."""
        return _refute(self.game, self.side, ())[1]

    def play(self, word: str) -> Self:
        """A move that loses gets no reply: it ends the puzzle."""
        if self.verdict is not Verdict.OPEN:
            raise PuzzleOver
        puzzle = replace(self, moves=(*self.moves, word))
        while puzzle.verdict is Verdict.OPEN and puzzle.game.turn is not self.side:
            puzzle = replace(puzzle, moves=(*puzzle.moves, advise(puzzle.game).word))
        return puzzle

    def _after(self, moves: Sequence[str]) -> Game:
        start: Game = self.start
        return reduce(lambda game, word: game.move(word), moves, start)


def _refute(game: Game, bot: Side, right: Sequence[str]) -> tuple[list[str], Duel]:
    """The bot's words after a miss, and the end. It takes a right word whenever that wins."""
    replies = []
    while isinstance(game, Draft) or game.options:
        advice = advise(game)
        word = next((word for word in advice.keeps if word in right), advice.word)
        if game.turn is bot:
            replies.append(word)
        game = game.move(word)
    return replies, game
