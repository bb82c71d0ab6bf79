"""Where a game was won and lost."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from bot.games.duel.advice import advise
from bot.games.duel.draft import Draft, Game, Turn, play_all, words_due
from bot.games.duel.draft_solver import favourite
from bot.games.duel.rules import Duel, Hand, Side


@dataclass(frozen=True)
class Slip:
    """A move that gave the win away, counted from 1, and the words that would have kept it."""

    number: int
    side: Side
    word: str
    keeps: tuple[str, ...]
    drafting: bool


@dataclass(frozen=True)
class Stuck:
    """How a duel ends: who cannot follow which word, and the first letters that would do."""

    side: Side
    after: str
    letters: tuple[str, ...]


@dataclass(frozen=True)
class Mistake:
    """The whole turn in which a slip was made, and how it leads to a loss."""

    moves_before: int
    before: Game
    played: Turn
    better: Turn
    """A turn that wins instead."""
    reply: str
    """The opponent's word that punishes it: a later pick, or else the answer in the duel."""
    ending: Duel
    """As it was played until the next slip or the end, and from there with best play."""


@dataclass(frozen=True)
class Review:
    """Who wins the start with best play, and each move at which the win changed hands."""

    favourite: Side
    slips: tuple[Slip, ...]
    # These only explain the slips, so they take no part in comparing reviews.
    stuck: Stuck | None = field(default=None, compare=False)
    """How the game ended or, if it was cut short, how best play would have ended it."""
    missed: Stuck | None = field(default=None, compare=False)
    """How best play ends it if the last slip's first keeping word is played instead."""
    mistakes: tuple[Mistake, ...] = field(default=(), compare=False)
    """The turn of each slip."""
    ending: Duel | None = field(default=None, compare=False)
    """The position of which `stuck` tells."""


def review(start: Game, moves: Sequence[str]) -> Review:
    """Review the moves made since `start`. They need not finish the game."""
    game, slips, kept = start, [], None
    turn_began, slips_began = 0, []
    for number, word in enumerate(moves, start=1):
        after = game.move(word)
        keeps = advise(game).keeps
        if keeps and word not in keeps:
            slips.append(Slip(number, game.turn, word, keeps, isinstance(game, Draft)))
            slips_began.append(turn_began)
            kept = game.move(keeps[0])
        if words_due(game) == 1:
            turn_began = number
        game = after
    spans = pairwise([*slips_began, len(moves)])
    mistakes = tuple(_mistake(start, moves[:end], began) for began, end in spans)
    ending = mistakes[-1].ending if mistakes else played_out(game)
    missed = _stuck(played_out(kept)) if kept else None
    return Review(favourite(start), tuple(slips), _stuck(ending), missed, mistakes, ending)


def played_out(game: Game, wanted: Sequence[str] = ()) -> Duel:
    """Play a game out with best play. The winner takes a `wanted` word whenever that wins."""
    while not isinstance(game, Duel) or game.options:
        advice = advise(game)
        game = game.move(next((word for word in advice.keeps if word in wanted), advice.word))
    return game


def _mistake(start: Game, moves: Sequence[str], began: int) -> Mistake:
    before = play_all(start, moves[:began])
    played, advice = tuple(moves[began : began + words_due(before)]), advise(before)
    ending, loser = played_out(play_all(start, moves), advice.keeps), before.turn
    if isinstance(before, Duel):
        reply = ending.line[len(before.line) + 1]
    else:
        # A word that would have won comes first, or the reason would point at a losing pick.
        taken = (word for word in ending.hands[loser.other] if word in before.options)
        reply = max(taken, key=lambda w: (w in advice.keeps, *_bearing(w, ending), w))
    better = max(advice.turns, key=lambda turn: (reply in turn, len({*turn} & {*played})))
    return Mistake(began, before, played, better, reply, ending)


def _bearing(word: str, ending: Duel) -> tuple[bool, bool]:
    """Say whether the duel reached the word's letter, and whether the loser had no answer there."""
    return word[0] <= ending.letters[-1], is_top(word, ending.hands[ending.turn])


def is_top(word: str, rivals: Hand) -> bool:
    """Say whether a hand has no answer to a word on its own letter."""
    return not any(rival[0] == word[0] and rival > word for rival in rivals)


def _stuck(ending: Duel) -> Stuck:
    return Stuck(ending.turn, ending.line[-1], ending.letters)
