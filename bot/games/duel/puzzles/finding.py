"""Finding drafts that one pick, or one pair, wins."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from math import log2
from random import Random

from bot.games.duel.deal import deal_pool
from bot.games.duel.draft import Draft
from bot.games.duel.draft_solver import DraftSolver
from bot.games.duel.puzzles.find_the_pick import FindThePick
from bot.games.duel.puzzles.simple_rules import SCREENED_RULES, Rule
from bot.games.duel.rules import Side
from bot.games.puzzle import Kind, Verdict

# The highest target of each band, and its numbers of words left.
BANDS = ((1090, (4,)), (1160, (5,)), (1250, (6,)), (1330, (7,)), (1400, (8,)))
# A smaller pool than a full draft has is quicker to read, and to solve.
POOL = 10
DRAFTS_A_POOL = 25
SHORTEST_ODDS = 6


def odds(puzzle: FindThePick) -> float:
    """Return in how many random tries one follows the hints' line without a slip."""
    against = 1.0
    while puzzle.verdict is Verdict.OPEN:
        against *= len(puzzle.options) / len(puzzle.right)
        puzzle = puzzle.play(puzzle.right[0])
    return against


def difficulty(words_left: int, against: float) -> int:
    """Rises with the words left, and with the odds against finishing by luck."""
    return round(690 + 70 * words_left + 30 * log2(against))


def _draws(words: Sequence[str], target: int, rng: Random) -> Iterator[FindThePick | None]:
    _, sizes = next(band for band in BANDS if target <= band[0])
    while True:
        dealt = deal_pool(words, rng.choice(list(Side)), rng)
        fresh = replace(dealt, pool=tuple(sorted(rng.sample(dealt.pool, POOL))))
        solver = DraftSolver(fresh)
        for _ in range(DRAFTS_A_POOL):
            picks = rng.sample(fresh.pool, len(fresh.pool) - rng.choice(sizes))
            yield _puzzle_of(replace(fresh, picks=tuple(picks)), solver)


def _puzzle_of(draft: Draft, solver: DraftSolver) -> FindThePick | None:
    if solver.winner(draft) is not draft.turn:
        return None
    puzzle = FindThePick(draft, 0)
    # Either word of a pair may come first, so two right words are exactly one pair.
    wanted = 1 + puzzle.pair
    winning = (word for word in draft.options if solver.winner(draft.move(word)) is draft.turn)
    right = set(islice(winning, wanted + 1))
    if len(right) > wanted or any(_finds(rule, draft, right) for rule in SCREENED_RULES):
        return None
    if (against := odds(puzzle)) < SHORTEST_ODDS:
        return None
    return replace(puzzle, difficulty=difficulty(len(draft.options), against))


def _finds(rule: Rule, draft: Draft, right: set[str]) -> bool:
    for _ in right:
        if (word := rule(draft)) not in right:
            return False
        draft = replace(draft, picks=(*draft.picks, word))
    return True


# These are slow to find, and the words left all but settle the difficulty, so the first will do.
FIND_THE_PICK = Kind("find_the_pick", 1050, BANDS[-1][0], _draws, FindThePick.load, shortlist=1)
