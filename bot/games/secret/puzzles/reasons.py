"""Why a word cannot be the secret."""

from typing import NamedTuple

from bot.games.secret.rules import Clue, Position, matches


class Clash(NamedTuple):
    """A clue that rules a word out, and the answer it would have had were that word the secret."""

    clue: Clue
    would_be: int


def clashes(position: Position, word: str) -> tuple[Clash, ...]:
    answers = (Clash(clue, matches(clue.word, word)) for clue in position.clues)
    return tuple(clash for clash in answers if clash.would_be != clash.clue.matches)
