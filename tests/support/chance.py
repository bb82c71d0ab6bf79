"""Seeds for everything that the bot leaves to chance."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

_SOURCES = (
    "bot.db.files.SystemRandom",
    "cogs.duel.dealing.SystemRandom",
    "cogs.duel.service.Random",
    "cogs.duel.tournament.pairing.SystemRandom",
    "cogs.puzzles.service.Random",
    "cogs.secret.service.SystemRandom",
    "cogs.secret.setup.SystemRandom",
)


@contextmanager
def seeded(seed: object) -> Iterator[None]:
    seeds = Random(str(seed))
    # discord.py seeds its waits between reconnections anew, from the system.
    backoff = SimpleNamespace(seed=lambda: None, uniform=Random(str(seed)).uniform)
    with ExitStack() as patches:
        for source in _SOURCES:
            patches.enter_context(patch(source, lambda: Random(seeds.random())))
        patches.enter_context(
            patch("discord.backoff.random", SimpleNamespace(Random=lambda: backoff))
        )
        yield
