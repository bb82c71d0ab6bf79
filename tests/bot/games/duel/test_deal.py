from collections import Counter
from collections.abc import Callable
from random import Random

import pytest

from bot.games.duel.advice import advise
from bot.games.duel.deal import deal, deal_pool
from bot.games.duel.draft import Draft, Game
from bot.games.duel.draft_solver import DraftSolver
from bot.games.duel.rules import Duel, Side
from bot.games.duel.shapes import FIRST_PICKER_WINS, SECOND_PICKER_WINS, Shape
from bot.games.duel.solvers import SOLVERS, solve
from tests.bot.games.duel.strategies import true_keeps

# As in English, some letters have too few words to deal from.
WORDS = [initial + rest for initial in "abcdefghijmnopqrst" for rest in "aeiouy"] + ["kit", "zoo"]


def shape_of(draft: Draft) -> Shape:
    counts = Counter(ord(word[0]) for word in draft.pool)
    return tuple(counts[letter] for letter in range(min(counts), max(counts) + 1))


def cover(draft: Draft) -> str:
    held = {word[0] for word in draft.hands[draft.turn]}
    words = [word for word in draft.options if word[0] not in held] or draft.options
    return max(word for word in words if word[0] == words[0][0])


def scarcest(draft: Draft) -> str:
    left = Counter(word[0] for word in draft.options)
    return max(word for word in draft.options if word[0] == min(left, key=left.__getitem__))


RULES: list[Callable[[Draft], str]] = [
    lambda draft: draft.options[0],
    lambda draft: draft.options[-1],
    cover,
    scarcest,
]


@pytest.mark.parametrize("seed", range(20))
def test_a_deal_lasts_and_can_be_thrown_away(seed: int) -> None:
    duel = deal(WORDS, Random(seed))
    alice, bob = duel.hands
    assert duel == Duel.opened(alice, bob)
    assert (len(alice), len(bob), len(set(alice + bob) & set(WORDS))) == (10, 10, 20)
    assert len({solve(duel, solver).winner for solver in SOLVERS}) == 1
    traps = 0
    while duel.options:
        traps += 0 < len(true_keeps(duel)) < len(duel.options)
        duel = duel.move(duel.options[0])
    assert traps >= 1
    assert len(duel.line) >= 6


def test_deals_favour_neither_side() -> None:
    rng = Random(0)
    assert 80 <= sum(solve(deal(WORDS, rng)).winner is Side.ALICE for _ in range(200)) <= 120


def test_a_deal_depends_on_the_seed_alone() -> None:
    assert deal(WORDS, Random(1)) == deal(WORDS[::-1], Random(1)) != deal(WORDS, Random(2))
    pools = [deal_pool(WORDS, Side.BOB, Random(seed)) for seed in (1, 1, 2)]
    assert pools[0] == pools[1] != pools[2]


def test_too_few_words_are_refused() -> None:
    with pytest.raises(ValueError, match="7 letters in a row"):
        deal(WORDS[:36], Random(0))


def test_pools_have_a_screened_shape_and_favour_neither_picker() -> None:
    rng = Random(0)
    drafts = [deal_pool(WORDS, Side.BOB, rng) for _ in range(400)]
    for draft in drafts:
        assert draft == Draft(tuple(sorted(set(draft.pool) & set(WORDS))), Side.BOB)
        assert len(draft.pool) in (12, 14)
        assert shape_of(draft) in FIRST_PICKER_WINS + SECOND_PICKER_WINS
    assert 160 <= sum(shape_of(draft) in FIRST_PICKER_WINS for draft in drafts) <= 240


@pytest.mark.parametrize("seed", range(1, 5))
def test_no_simple_rule_wins_a_pool_from_its_winning_side(seed: int) -> None:
    draft = deal_pool(WORDS, Side(seed % 2), Random(seed))
    favourite = DraftSolver(draft).winner(draft)
    assert (favourite is draft.first) is (shape_of(draft) in FIRST_PICKER_WINS)
    for rule in RULES:
        game: Game = draft
        while isinstance(game, Draft):
            game = game.move(rule(game) if game.turn is favourite else advise(game).word)
        assert solve(game).winner is favourite.other
