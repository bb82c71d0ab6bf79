import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games.secret.race import FREE_SECONDS, heat_points
from tests.bot.games.secret.reference import quick

limits, times = st.sampled_from([90, 180]), st.floats(0, 180)


@pytest.mark.parametrize(
    ("guesses", "seconds", "limit", "points"),
    [(1, 0, 90, 575), (3, 24.5, 90, 465), (4, 60, 180, 470), (10, 90, 90, 50), (10, 91.2, 90, 50)],
)
def test_a_find_pays_for_the_guesses_and_the_seconds_to_spare(guesses, seconds, limit, points):
    assert heat_points(guesses, seconds, limit) == points


@quick
@given(st.integers(1, 9), times, st.floats(0, 45), limits)
def test_a_guess_saved_outweighs_three_quarters_of_a_minute(guesses, seconds, delay, limit):
    assert heat_points(guesses, seconds + delay, limit) > heat_points(guesses + 1, seconds, limit)


@quick
@given(st.integers(1, 9), st.integers(FREE_SECONDS, 60), limits)
def test_half_a_minute_costs_over_half_a_guess(guesses, seconds, limit):
    prompt = heat_points(guesses, seconds, limit)
    a_guess = prompt - heat_points(guesses + 1, seconds, limit)
    assert prompt - heat_points(guesses, seconds + 30, limit) > a_guess / 2


def test_tapping_faster_than_anyone_can_read_earns_nothing():
    assert heat_points(3, 2, 90) == heat_points(3, FREE_SECONDS, 90)
