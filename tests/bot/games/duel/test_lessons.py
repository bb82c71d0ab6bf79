from random import Random

import pytest

import data
from bot.games.duel.advice import advise
from bot.games.duel.lessons import position


@pytest.mark.parametrize("language", data.languages())
def test_whoever_takes_a_letters_last_word_passes_that_lesson(language):
    for seed in range(20):
        draft = position(4, data.duel_words(language), Random(seed))
        last_words = {word[0]: word for word in draft.pool}.values()
        assert [(word,) for word in draft.options if word in last_words] == [*advise(draft).turns]
