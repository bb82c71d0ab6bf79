"""Random commands, presses, clock jumps and restarts. A failure prints its steps.

For a longer run: `RANDOM_SEEDS="$(seq 2 20)" pytest tests/chat/test_random_play.py`.
"""

import os
from random import Random

import pytest

from tests.random_play.machine import RandomPlay

_CHANCE = (
    "bot.hosts.secret.rounds.SystemRandom",
    "bot.hosts.duel.challenges.SystemRandom",
    "bot.hosts.duel.duels.Random",
    "bot.hosts.puzzles.host.Random",
)


@pytest.mark.parametrize("seed", os.environ.get("RANDOM_SEEDS", "1").split())
async def test_the_screen_and_the_leaderboards_follow_from_the_stored_moves(w, monkeypatch, seed):
    deals, play = Random(f"deals {seed}"), RandomPlay(w, Random(seed))
    for source in _CHANCE:
        monkeypatch.setattr(source, lambda: Random(deals.random()))
    for _ in range(4):
        for step in play.steps():
            await play.take(step)
    print("Leaderboards reached:", *play.checked)
    assert len(play.checked) >= 4
