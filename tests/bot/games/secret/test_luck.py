from random import Random
from statistics import fmean

import pytest

from bot.games.secret.deal import deal_alike
from bot.games.secret.luck import BEYOND_BELIEF, NO_EVIDENCE, weigh
from bot.games.secret.rules import Round, matches
from data import secret_words


def played(dealt, choose):
    while not dealt.over:
        dealt = dealt.guess(choose(dealt))
    return dealt


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("among", ["candidates", "untried"])
def test_every_bet_is_fair_to_a_player_who_does_not_know_the_secret(seed, among):
    position = deal_alike(secret_words(), 40, Random(seed)).position
    rounds = (
        played(Round(position, secret), lambda game: getattr(game.position, among)[0])
        for secret in position.board
    )
    stakes = zip(*(weigh([100] * 4, each) for each in rounds), strict=True)
    assert [fmean(stake) for stake in stakes] == pytest.approx([100] * 4)


def test_the_secret_first_is_beyond_belief_on_the_fourth_day_however_long_they_were_honest():
    rng, evidence = Random(1), NO_EVIDENCE
    dealt = deal_alike(secret_words(), 40, rng)
    miss = min(dealt.position.board, key=lambda word: matches(word, dealt.secret))
    for _ in range(100):
        evidence = weigh(evidence, dealt.guess(miss))
    odds = [max(evidence := weigh(evidence, dealt.guess(dealt.secret))) for _ in range(4)]
    assert odds[2] < BEYOND_BELIEF <= odds[3]


@pytest.mark.parametrize("opening", [min, max], ids=["least like it", "most like it"])
def test_the_secret_second_is_beyond_belief_by_the_tenth_day_whatever_came_first(opening):
    rng, evidence = Random(2), NO_EVIDENCE
    for _ in range(10):
        dealt = deal_alike(secret_words(), 40, rng)
        likeness = {w: matches(w, dealt.secret) for w in dealt.position.board if w != dealt.secret}
        first = opening(likeness, key=likeness.get)
        evidence = weigh(evidence, dealt.guess(first).guess(dealt.secret))
    assert max(evidence) >= BEYOND_BELIEF
