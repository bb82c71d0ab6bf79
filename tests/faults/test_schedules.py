import pytest

from tests.support.faults.schedule import play_through_faults
from tests.support.faults.story import story


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 7))
@story
async def test_after_any_faults_the_screen_is_true_and_nobody_lost_on_time(site, seed):
    wrong, counts = await play_through_faults(site, seed)
    assert wrong == []
    assert counts.keys() >= {"secret", "puzzle", "duel", "draft", "race", "tournament", "moves"}
