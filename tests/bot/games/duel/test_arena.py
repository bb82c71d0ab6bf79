"""Who is paired with whom in a tournament."""

from hypothesis import given
from hypothesis import strategies as st

from bot.games.duel.arena import REMATCH_SECONDS, Free, pair


def free(number, since=0, points=0, last_rival=None, run=0):
    return Free(number, since, points, last_rival, run)


def paired(players, now=10, others=False):
    return [{a.id, b.id} for a, b in pair(players, now, others=others)]


def test_the_longest_wait_goes_first_and_gets_the_nearest_score():
    players = [free(1, 5, points=0), free(2, 1, points=6), free(3, 9, points=5)]
    assert paired(players) == [{2, 3}]


def test_two_who_have_just_met_wait_only_while_others_may_come():
    two = [free(1, last_rival=2), free(2, last_rival=1)]
    assert paired(two, others=True) == []
    assert paired(two) == paired(two, REMATCH_SECONDS, others=True) == [{1, 2}]


def test_another_pair_is_split_to_spare_a_rematch():
    players = [free(1), free(2), free(3, 5, 9, last_rival=4), free(4, 5, 9, last_rival=3)]
    assert paired(players) == [{1, 3}, {2, 4}]


def test_first_pick_goes_to_whoever_is_due_it():
    players = [free(1, run=1), free(2, run=1), free(3, points=1, run=-1)]
    assert [(a.id, b.id) for a, b in pair(players, 0, others=False)] == [(3, 1)]


@given(st.lists(st.tuples(st.integers(0, 9), st.integers(0, 5), st.integers(0, 7)), max_size=8))
def test_nobody_is_paired_twice_and_at_most_one_is_left_for_long(drawn):
    players = [free(number, *values) for number, values in enumerate(drawn)]
    seated = [n for two in paired(players, 9 + REMATCH_SECONDS, others=True) for n in two]
    assert len(seated) == len(set(seated)) == len(players) // 2 * 2
