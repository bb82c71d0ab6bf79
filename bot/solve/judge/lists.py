"""The lists that a solution meets unless it is given one. Best play wins on every secret."""

from random import Random
from string import ascii_lowercase

from bot.games.secret.deal import deal_alike
from data import secret_words


def built_in() -> dict[str, list[str]]:
    rng = Random(843)
    english = secret_words()
    # Only a word that is already ruled out can tell which of the first twenty is the secret.
    loners = [letter * 6 for letter in ascii_lowercase[:20]]
    probes = [f"{ascii_lowercase[at : at + 5]}z" for at in range(0, 20, 5)]
    lists = {
        "One word": ["planet"],
        "English look-alikes": list(deal_alike(english, 40, rng).position.board),
        "English": rng.sample(english, 100),
        "Random letters": random_letters(rng, 100),
        # No guess gets 0, which many solutions take to be the likeliest answer.
        "One ending": [f"{word}s" for word in random_letters(rng, 60, 5)],
        "Needs a probe": loners + probes,
    }
    return {name: rng.sample(words, len(words)) for name, words in lists.items()}


def random_letters(rng: Random, size: int, length: int = 6) -> list[str]:
    words: dict[str, None] = {}
    while len(words) < size:
        words["".join(rng.choices(ascii_lowercase, k=length))] = None
    return list(words)
