"""Measure the duel solvers, the classic deal and the bot's levels.

Run `python -m benchmarks.studies.duel`.
"""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise
from random import Random
from statistics import mean, median
from string import ascii_lowercase

from benchmarks.report import table, timed
from benchmarks.studies.puzzle_players import best_moves
from bot.games.duel.advice import advise
from bot.games.duel.deal import deal
from bot.games.duel.draft import Game
from bot.games.duel.draft_solver import favourite
from bot.games.duel.opponent import LEVELS, choose, suited_deal
from bot.games.duel.rules import Duel, Side
from bot.games.duel.solvers import SOLVERS, TooLarge, solve
from data import duel_words

Player = Callable[[Game], str]
Targets = dict[str, bool]

DEALS = 2_000
DEALS_A_LEVEL = 400
HAND_SIZES = (10, 1_000, 10_000, 100_000, 200_000)
BEGINNERS = ("random", "smallest")


def verdict(targets: Mapping[str, bool]) -> int:
    rows = [(name, "met" if met else "MISSED") for name, met in targets.items()]
    table("Targets", ("Target", "Result"), rows)
    return 0 if all(targets.values()) else 1


def play(game: Game, side: Side, player: Player, opponent: Player) -> Duel:
    """Play a game to its end, with `player` as `side`."""
    while game.options:
        game = game.move((player if game.turn is side else opponent)(game))
    assert isinstance(game, Duel)
    return game


def levels(starts: Sequence[Game], rng: Random) -> Targets:
    """Play each start from both sides, so that the luck of the deal cancels out."""
    players: dict[str, Player] = {level: partial(choose, level=level, rng=rng) for level in LEVELS}
    players["random"] = lambda game: rng.choice(game.options)
    players["smallest"] = lambda game: game.options[0]
    pairs = [(beginner, level) for level in ("easy", "medium") for beginner in BEGINNERS]
    pairs += [("medium", "easy"), ("perfect", "medium")]
    shares = {
        (one, other): mean(
            play(start, side, players[one], players[other]).winner is side
            for start in starts
            for side in Side
        )
        for one, other in pairs
    }
    rows = [(*pair, f"{share:.0%}") for pair, share in shares.items()]
    table(f"Levels, {2 * len(starts):,} games a pair", ("Player", "Against", "Wins"), rows)
    return {
        "Each beginner beats easy more often than not": all(
            shares[beginner, "easy"] > 0.5 for beginner in BEGINNERS
        ),
        "Each level beats the one below in over 55%": (
            min(shares["medium", "easy"], shares["perfect", "medium"]) > 0.55
        ),
    }


def one_ahead(game: Game, rng: Random) -> str:
    """A model player who looks at what one move of their own leads to."""
    if not isinstance(game, Duel):
        return rng.choice(best_moves(game, 1))
    wins = [word for word in game.options if not game.move(word).options]
    return rng.choice(wins or game.options)


def steps(starts: Mapping[str, Sequence[Game]], judged_by: str, rng: Random) -> Targets:
    """Play each level on its starts. As in chat, the player has the side that wins."""

    def share(player: Player, level: str) -> float:
        bot, games = partial(choose, level=level, rng=rng), starts[level]
        sides = map(favourite, games)
        return mean(play(g, s, player, bot).winner is s for g, s in zip(games, sides, strict=True))

    players: dict[str, Player] = {
        "one move ahead": partial(one_ahead, rng=rng),
        "random": lambda game: rng.choice(game.options),
    }
    shares = {name: [share(player, level) for level in LEVELS] for name, player in players.items()}
    rows = [(name, *(f"{each:.0%}" for each in row)) for name, row in shares.items()]
    title = f"Wins from the winning side, in {len(starts['easy']):,} games a level"
    table(title, ("Player", *LEVELS), rows)
    real = all(easier - harder >= 0.05 for easier, harder in pairwise(shares[judged_by]))
    return {f"Each level is 5 points harder than the last, for the player `{judged_by}`": real}


def interleaved(size: int, rng: Random) -> Duel:
    """The longest duel that two hands of this size allow: every word can be played."""
    words: set[str] = set()
    letters = ascii_lowercase[: size // 2]
    while len(words) < 2 * size:
        words.add(letters[len(words) % len(letters)] + "".join(rng.choices(ascii_lowercase, k=7)))
    ordered = tuple(sorted(words))
    return Duel.opened(ordered[::2], ordered[1::2])


def scaling(rng: Random) -> Targets:
    seconds: dict[tuple[str, int], float] = {}
    cells: dict[str, list[str]] = {solver: [] for solver in SOLVERS}
    for size in HAND_SIZES:
        duel = interleaved(size, rng)
        for solver in SOLVERS:
            answered, took = min(timed(partial(answers, duel, solver)) for _ in range(3))
            seconds[solver, size] = took
            cells[solver].append(f"{took * 1000:.2f}" if answered else "limit")
    table(
        "Milliseconds to solve fully interleaved hands, by words a side",
        ("Solver", *(f"{size:,}" for size in HAND_SIZES)),
        [(f"`{solver}`", *row) for solver, row in cells.items()],
    )
    return {
        "Only `recursive` has a limit": not any(
            "limit" in row for solver, row in cells.items() if solver != "recursive"
        ),
        "Every solver answers or stops within 2 s": max(seconds.values()) < 2,
        # Quadratic time would take 100 times as long; the slack over 10 is for cache misses.
        "Ten times the words take under 30 times as long": all(
            seconds[solver, 100_000] < 30 * seconds[solver, 10_000] for solver in ("memo", "greedy")
        ),
    }


def answers(duel: Duel, solver: str) -> bool:
    try:
        solve(duel, solver)
    except TooLarge:
        return False
    return True


def traps(duel: Duel) -> int:
    """How often the winning side can go wrong while both play their smallest word."""
    if not duel.options:
        return 0
    here = 0 < len(advise(duel).keeps) < len(duel.options)
    return here + traps(duel.move(duel.options[0]))


def deals(duels: Sequence[Duel], seconds: Sequence[float]) -> Targets:
    alice = mean(solve(duel).winner is Side.ALICE for duel in duels)
    figures: dict[str, Sequence[float]] = {
        "Words played, smallest first": [len(solve(duel).line) for duel in duels],
        "Points where the winner can go wrong": [traps(duel) for duel in duels],
        "Milliseconds to deal": [took * 1000 for took in seconds],
    }
    table(
        f"{len(duels):,} deals, of which Alice wins {alice:.1%}",
        ("Figure", "Least", "Median", "Most"),
        [(name, *(f"{of(row):.0f}" for of in (min, median, max))) for name, row in figures.items()],
    )
    lengths, trap_counts, _ = figures.values()
    return {
        "Every deal lasts six words": min(lengths) >= 6,
        "Every deal has a way to go wrong": min(trap_counts) >= 1,
        "Alice wins 45–55% of deals": 0.45 <= alice <= 0.55,
        "Every solver answers every deal": all(
            answers(duel, solver) for duel in duels for solver in SOLVERS
        ),
    }


def main() -> int:
    rng = Random(0)
    duels, seconds = zip(
        *(timed(lambda: deal(duel_words(), rng)) for _ in range(DEALS)), strict=True
    )
    targets = scaling(rng) | deals(duels, seconds) | levels(duels, rng)
    suited = {
        level: [
            suited_deal(partial(deal, duel_words(), rng, side), side, level)
            for side in [*Side] * (DEALS_A_LEVEL // 2)
        ]
        for level in LEVELS
    }
    # With dealt hands, the winning side's only way to go wrong is to pass over a word that wins
    # at once. So no bot can beat a player who looks one move ahead, and random play is the judge.
    return verdict(targets | steps(suited, "random", rng))


if __name__ == "__main__":
    sys.exit(main())
