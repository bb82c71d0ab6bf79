from collections.abc import Callable
from functools import partial
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games.duel.deal import deal
from bot.games.duel.draft import Draft, Game
from bot.games.duel.opponent import LEVELS, choose, suited_deal
from bot.games.duel.rules import Side
from tests.bot.games.duel.strategies import drafts, duels, quick, true_keeps

Player = Callable[[Game], str]

WORDS = [initial + rest for initial in "abcdefg" for rest in "aeiou"]
unfinished = duels().filter(lambda duel: duel.options) | drafts(most_left=5)


def share(player: Player, opponent: Player, starts: list[Game]) -> float:
    wins = 0
    for start in starts:
        for side in Side:
            game = start
            while game.options:
                game = game.move((player if game.turn is side else opponent)(game))
            wins += game.turn is not side
    return wins / (2 * len(starts))


@pytest.fixture(scope="module", params=["duel", "draft"])
def starts(request: pytest.FixtureRequest) -> list[Game]:
    rng = Random(0)
    if request.param == "duel":
        return [deal(WORDS, rng) for _ in range(60)]
    # Smaller than a dealt pool, to keep the test quick.
    return [Draft(tuple(sorted(rng.sample(WORDS[:20], 8))), Side(n % 2)) for n in range(30)]


@quick
@given(unfinished, st.integers())
def test_every_level_moves_legally_and_perfect_keeps_a_win(game: Game, seed: int) -> None:
    words = {level: choose(game, level, Random(seed)) for level in LEVELS}
    assert set(words.values()) <= set(game.options)
    assert words["perfect"] in (true_keeps(game) or game.options)


def test_each_level_beats_the_one_below(starts: list[Game]) -> None:
    easy, medium, perfect = (partial(choose, level=level, rng=Random(0)) for level in LEVELS)
    assert share(medium, easy, starts) > 0.55
    assert share(perfect, medium, starts) > 0.55


def test_a_beginner_beats_easy(starts: list[Game]) -> None:
    rng = Random(0)
    easy = partial(choose, level="easy", rng=rng)
    assert share(lambda game: rng.choice(game.options), easy, starts) > 0.55
    assert share(lambda game: game.options[0], easy, starts) > 0.55


def test_a_higher_level_is_dealt_a_duel_that_luck_wins_less_often() -> None:
    rng, wins = Random(0), []
    for level in LEVELS:
        wins.append(0)
        for _ in range(10):
            start = suited_deal(partial(deal, WORDS, rng, Side.BOB), Side.BOB, level)
            for game in [start] * 20:
                while game.options:
                    game = game.move(rng.choice(game.options[: None if game.turn else 1]))
                wins[-1] += game.winner is Side.BOB
    assert wins[0] > wins[1] + 20 > wins[2] + 40


def test_an_unknown_level_is_refused() -> None:
    with pytest.raises(ValueError, match="hard"):
        choose(deal(WORDS, Random(0)), "hard", Random(0))
