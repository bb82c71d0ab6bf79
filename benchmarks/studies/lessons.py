"""Whether the lessons teach: `python -m benchmarks.studies.lessons`. Exits with 1 if they do not.

Two model players draft against the medium bot, on the same pools. Both then play their earliest
legal word, so they differ only in their picks.
"""

import sys
from random import Random

from benchmarks.report import Figure, report, sized
from bot.games.duel.deal import deal_pool
from bot.games.duel.draft import Draft
from bot.games.duel.opponent import choose
from bot.games.duel.rules import Side
from data import duel_words

GAMES = sized(300, 2)


def at_random(draft: Draft, rng: Random) -> str:
    return rng.choice(draft.options)


def as_taught(draft: Draft, rng: Random) -> str:
    """Make a wall if this turn can, or else take a letter's last word, on the earliest letter."""
    theirs = {word[0] for word in draft.hands[draft.turn.other]}
    last_words = {word[0]: word for word in sorted(draft.pool)}

    def worth(word: str) -> tuple[bool, bool, int, str]:
        left = sum(other[0] == word[0] for other in draft.options)
        makes_a_wall = word[0] not in theirs and left <= draft.picks_due
        return makes_a_wall, word == last_words[word[0]], -ord(word[0]), word

    return max(draft.options, key=worth)


def wins(pick, seed: int) -> bool:
    rng = Random(seed)
    side = rng.choice(list(Side))
    game = deal_pool(duel_words(), rng.choice(list(Side)), rng, side)
    while game.options:
        if game.turn is not side:
            game = game.move(choose(game, "medium", rng))
        else:
            game = game.move(pick(game, rng) if isinstance(game, Draft) else game.options[0])
    return game.turn is not side


def main() -> int:
    lucky, taught = (
        sum(wins(pick, seed) for seed in range(GAMES)) / GAMES for pick in (at_random, as_taught)
    )
    return report(
        [
            Figure("Random picks beat the medium bot", f"{lucky:.0%}"),
            Figure("The lessons' picks", f"{taught:.0%}", "15 points more", taught >= lucky + 0.15),
        ]
    )


if __name__ == "__main__":
    sys.exit(main())
