"""Small random games, and the slow, plain answers that the fast ones are checked against."""

from functools import cache

from hypothesis import settings
from hypothesis import strategies as st

from bot.games.duel.draft import Draft, Game
from bot.games.duel.rules import Duel, Side

quick = settings(derandomize=True, deadline=None, database=None, max_examples=80)

# Few letters make long duels. Nothing starts with f, so some of them meet a gap.
WORDS = [initial + rest for initial in "abcdeg" for rest in ("", "a", "ab", "m", "z")]


def word_lists(least: int, most: int) -> st.SearchStrategy[list[str]]:
    sizes = st.sampled_from(range(most, least - 1, -1))
    return st.builds(lambda words, size: words[:size], st.permutations(WORDS), sizes)


@st.composite
def opened_duels(draw: st.DrawFn) -> Duel:
    words = tuple(draw(word_lists(1, 16)))
    split = draw(st.sampled_from([(len(words) + 1) // 2] * 3 + [1, len(words)]))
    return Duel.opened(words[:split], words[split:])


@st.composite
def duels(draw: st.DrawFn) -> Duel:
    """A duel at any point, its end included."""
    duel = draw(opened_duels())
    for _ in range(draw(st.integers(0, 5))):
        if not duel.options:
            break
        duel = duel.move(draw(st.sampled_from(duel.options)))
    return duel


@st.composite
def drafts(draw: st.DrawFn, most_left: int = 6) -> Draft:
    """A draft at any point, with few enough words left to search them all."""
    pool = draw(word_lists(2, 12))
    picked = draw(st.integers(max(0, len(pool) - most_left), len(pool) - 2))
    return Draft(tuple(sorted(pool)), draw(st.sampled_from(Side)), tuple(pool[:picked]))


def fresh_drafts(most: int) -> st.SearchStrategy[Draft]:
    return st.builds(Draft, word_lists(2, most).map(sorted).map(tuple), st.sampled_from(Side))


def true_winner(game: Game) -> Side:
    """Try every move, knowing nothing but the rules."""
    return game.turn if true_keeps(game) else game.turn.other


@cache
def true_keeps(game: Game) -> tuple[str, ...]:
    return tuple(word for word in game.options if true_winner(game.move(word)) is game.turn)
