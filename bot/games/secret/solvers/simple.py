"""The solvers that look no further than the next answer."""

from random import Random

from bot.games.secret.rules import Position
from bot.games.secret.solvers.tally import Tally
from bot.games.secret.strategy import Pick
from bot.games.secret.table import MatchTable, WordSet, members


def brute(table: MatchTable, position: Position) -> Pick:
    """Pick the next untried word, whatever the answers were."""
    untried = [table.numbers[word] for word in position.untried]
    return lambda _candidates, left: untried[position.guesses_left - left]


def random(seed: int) -> Pick:
    """Pick any word that fits every answer so far."""

    def pick(candidates: WordSet, _left: int) -> int:
        # Seeded by the candidates too, so that later advice keeps to the tree given now.
        return Random(f"{seed} {candidates:x}").choice(list(members(candidates)))

    return pick


def minimax(table: MatchTable, tally: Tally | None = None) -> Pick:
    """Pick the word whose largest answer group is smallest, preferring a possible secret."""
    # Commonest answer first, so that one look rejects most guesses.
    answers = [sorted(row.values(), key=int.bit_count, reverse=True) for row in table.answers]

    def pick(candidates: WordSet, left: int) -> int:
        guesses = list(members(candidates))
        # A ruled-out word cannot win, so it is never worth the last guess.
        if left > 1 and len(guesses) > 2:
            guesses += (word for word in range(len(table.words)) if not candidates >> word & 1)
        best, smallest = guesses[0], candidates.bit_count()
        for guess in guesses:
            largest = 0
            for secrets in answers[guess]:
                size = (candidates & secrets).bit_count()
                if size >= smallest:
                    break
                largest = max(largest, size)
            else:
                best, smallest = guess, largest
                if smallest <= 1:
                    break
        if tally:
            tally.weighed += guesses.index(guess) + 1
        return best

    return pick
