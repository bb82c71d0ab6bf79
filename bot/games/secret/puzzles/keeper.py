"""Which guesses win whatever the answers, and the truthful answer that is worst for the player."""

from collections.abc import Iterator

from bot.games.secret.rules import Position
from bot.games.secret.table import MatchTable, WordSet


def sure_guesses(table: MatchTable, candidates: WordSet, left: int) -> Iterator[int]:
    """Yield the guesses that begin a sure win within `left` guesses, the winning one included."""
    if left == 1:
        if candidates.bit_count() == 1:
            yield candidates.bit_length() - 1
    elif left > 1:
        for guess in range(len(table.words)):
            groups = table.split(candidates, guess).values()
            if all(_can_win(table, group, left - 1) for group in groups):
                yield guess


def right_guesses(position: Position) -> tuple[str, ...]:
    """Return the untried words that keep a sure win, those that could be the secret first."""
    table, candidates = MatchTable(position.board), position.candidates
    guesses = sure_guesses(table, table.set_of(candidates), position.guesses_left)
    words = {table.words[guess] for guess in guesses}.intersection(position.untried)
    return tuple(sorted(words, key=lambda word: (word not in candidates, word)))


def worst_answer(position: Position, word: str) -> int:
    """Return the answer that leaves the fewest right guesses, and then the most words."""
    table = MatchTable(position.board)
    groups = table.split(table.set_of(position.candidates), table.numbers[word])

    def comfort(answer: int) -> tuple[int, int]:
        ways_on = sure_guesses(table, groups[answer], position.guesses_left - 1)
        return len(list(ways_on)), -groups[answer].bit_count()

    # The win is conceded only when no other answer is true.
    return min(groups, key=comfort, default=table.length)


def _can_win(table: MatchTable, candidates: WordSet, left: int) -> bool:
    if candidates.bit_count() <= left:
        return True  # Trying each in turn is enough.
    return next(sure_guesses(table, candidates, left), None) is not None
