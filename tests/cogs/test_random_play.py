"""Random commands, presses, clock jumps and restarts. A failure prints its steps.

For a longer run: `RANDOM_SEEDS="$(seq 2 20)" pytest -m slow tests/cogs/test_random_play.py`.
"""

import os
from random import Random

import pytest

from tests.support.random_play.machine import RandomPlay


@pytest.mark.slow
@pytest.mark.parametrize("seed", os.environ.get("RANDOM_SEEDS", "1").split())
async def test_the_screen_and_the_leaderboards_follow_from_the_stored_moves(w, seed):
    play = RandomPlay(w, Random(seed))
    for _ in range(4):
        for step in play.steps():
            await play.take(step)
    print("Leaderboards reached:", *play.checked)
    assert len(play.checked) >= 4
