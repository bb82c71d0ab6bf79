"""Small boards, and plain slow play to check the solvers against."""

from collections import defaultdict
from functools import cache
from random import Random

from hypothesis import settings
from hypothesis import strategies as st

from bot.games.secret.rules import Position, Round, matches

quick = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def random_board(seed, size, length, letters):
    rng = Random(seed)
    words = {"".join(rng.choices(letters, k=length)): None for _ in range(size)}
    return tuple(words)


def strangers(size):
    """Words that share no letter, so that a miss rules out only itself."""
    return tuple(chr(0x4E00 + number) * 2 for number in range(size))


@st.composite
def boards(draw):
    # Drawn from a seed, because Hypothesis's own lists are mostly too short to need a search.
    size = draw(st.sampled_from([14, 12, 10, 8, 5, 3, 1]))
    letters = draw(st.sampled_from(["abcd", "abc", "aбç", "ab", "abcdefg"]))
    return random_board(draw(st.integers(0, 10**6)), size, draw(st.integers(2, 6)), letters)


@st.composite
def new_rounds(draw):
    board = draw(boards())
    allowance = draw(st.sampled_from([3, 4, 10, 2, 5, 1]))
    return Round(Position(board, (), allowance), draw(st.sampled_from(board)))


@st.composite
def positions(draw):
    """A round that is still open, after up to two guesses."""
    game = draw(new_rounds())
    for word in draw(st.lists(st.sampled_from(game.position.board), max_size=2, unique=True)):
        if not game.guess(word).over:
            game = game.guess(word)
    return game.position


@st.composite
def played_rounds(draw):
    """A round that was won, lost or given up."""
    game = draw(new_rounds())
    for word in draw(st.permutations(game.position.board))[: draw(st.sampled_from([10, 2, 1]))]:
        if not game.over:
            game = game.guess(word)
    return game


def groups(guess, candidates):
    by_count = defaultdict(list)
    for word in candidates:
        if word != guess:
            by_count[matches(guess, word)].append(word)
    return [tuple(group) for group in by_count.values()]


@cache
def best_play(board, candidates, left):
    """The least (secrets lost, total guesses), found by trying every strategy."""
    if not left or not candidates:
        return len(candidates), 0
    useful = (guess for guess in board if groups(guess, candidates) != [candidates])
    return min(best_play_with(guess, board, candidates, left) for guess in useful)


def best_play_with(guess, board, candidates, left):
    results = [best_play(board, group, left - 1) for group in groups(guess, candidates)]
    return sum(lost for lost, _ in results), len(candidates) + sum(total for _, total in results)


def lost_and_total(advice):
    size = advice.candidates
    return size - round(advice.win_chance * size), round(advice.expected_guesses * size)


def follow(tree, position, secret):
    """Play a strategy by the rules, which refuse a word that is repeated or off the board."""
    game = Round(position, secret).guess(tree.guess)
    while not game.over:
        tree = tree.next[game.position.clues[-1].matches]
        game = game.guess(tree.guess)
    return game
