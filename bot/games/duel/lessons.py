"""The lessons' positions. Each is drawn at random, and kept if the solver proves its point."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from bot.games.duel.advice import advise
from bot.games.duel.draft import Draft, Game, play_all
from bot.games.duel.rules import Duel, Side

_LETTERS, _WORDS_EACH = 4, 3
_MOST_TRIES = 5_000

Rows = Sequence[Sequence[str]]
"""For each of four neighbouring first letters, three words in order."""


class NoLesson(Exception):
    """These words cannot make the lesson's position."""


class Lesson(NamedTuple):
    """How to draw a lesson's position, and what must be true of the turns that win it."""

    draw: Callable[[Rows, Random], Game]
    makes_its_point: Callable[[Game], bool]


def position(number: int, words: Sequence[str], rng: Random) -> Game:
    """Return a position for a lesson, counted from 1, in which the side to move wins."""
    by_letter = defaultdict(list)
    for word in words:
        by_letter[ord(word[0])].append(word)
    starts = [
        start
        for start in sorted(by_letter)
        if all(len(by_letter.get(start + step, ())) >= _WORDS_EACH for step in range(_LETTERS))
    ]
    lesson = LESSONS[number - 1]
    for _ in range(_MOST_TRIES if starts else 0):
        start = rng.choice(starts)
        rows = [
            sorted(rng.sample(by_letter[start + step], _WORDS_EACH)) for step in range(_LETTERS)
        ]
        game = lesson.draw(rows, rng)
        if advise(game).winner is game.turn and lesson.makes_its_point(game):
            return game
    raise NoLesson


def _two_steps(rows: Rows, rng: Random) -> Game:
    """Make a duel in which one of Bob's words comes too early, and one too late."""
    first, second, _third, fourth = rows
    return Duel.opened((first[1], second[1]), (first[0], second[0], second[2], fourth[0]))


def _gap_in_a_hand(rows: Rows, rng: Random) -> Game:
    """Make a duel in which Alice lacks the second letter, which Bob can keep or give her."""
    first, second, third, fourth = rows
    return Duel.opened((first[0], third[0], fourth[0]), (first[1], second[0]))


def _draft_with(picks_due: int) -> Callable[[Rows, Random], Game]:
    def draw(rows: Rows, rng: Random) -> Game:
        pool = rng.sample([word for row in rows[:3] for word in row], 5 + picks_due)
        start = Draft(tuple(sorted(pool)), rng.choice(list(Side)))
        return play_all(start, pool[: 2 if picks_due == 1 else 1])

    return draw


def _has_a_losing_word(game: Game) -> bool:
    return len(advise(game).keeps) < len(game.options)


def _only_turn(game: Game) -> Sequence[str]:
    turns = advise(game).turns
    return turns[0] if len(turns) == 1 else ()


def _same_letter(game: Game, word: str) -> list[str]:
    assert isinstance(game, Draft)
    return [other for other in game.pool if other[0] == word[0]]


def _wins_by_a_whole_letter(game: Game) -> bool:
    """Say whether the one winning pick is its letter's only word, with a later letter beyond it."""
    return any(
        _same_letter(game, word) == [word] and game.options[0] < word < game.options[-1]
        for word in _only_turn(game)
    )


def _wins_by_a_last_word(game: Game) -> bool:
    """Say whether the one winning pick is the one last word on offer, and not its letter's only."""
    last_words = [word for word in game.options if word == _same_letter(game, word)[-1]]
    if len(last_words) != 1 or list(_only_turn(game)) != last_words:
        return False
    return any(other in game.options for other in _same_letter(game, last_words[0])[:-1])


def _wins_by_two_last_words(game: Game) -> bool:
    """Say whether the one winning pair is the last words of two letters."""
    turn = _only_turn(game)
    return bool(turn) and all(word == _same_letter(game, word)[-1] for word in turn)


LESSONS = (
    Lesson(_two_steps, lambda game: not _has_a_losing_word(game)),
    Lesson(_gap_in_a_hand, _has_a_losing_word),
    Lesson(_draft_with(picks_due=1), _wins_by_a_whole_letter),
    Lesson(_draft_with(picks_due=1), _wins_by_a_last_word),
    Lesson(_draft_with(picks_due=2), _wins_by_two_last_words),
)
