import pytest

from data.inflections import is_inflection


@pytest.mark.parametrize(
    ("word", "known"),
    [
        ("cats", "cat"),
        ("boxes", "box"),
        ("heroes", "hero"),
        ("quizzes", "quiz"),
        ("babies", "baby"),
        ("wolves", "wolf"),
        ("knives", "knife"),
        ("walked", "walk"),
        ("baked", "bake"),
        ("stopped", "stop"),
        ("carried", "carry"),
        ("panicked", "panic"),
        ("making", "make"),
        ("running", "run"),
        ("dying", "die"),
        ("taller", "tall tallest"),
        ("biggest", "big bigger"),
        ("easier", "easy easiest"),
    ],
)
def test_regular_forms_are_found(word: str, known: str) -> None:
    assert is_inflection(word, {word, *known.split()})


@pytest.mark.parametrize(
    ("word", "known"),
    [
        ("discuss", "discus"),
        ("cactus", ""),
        ("hundred", ""),
        ("thing", "the"),
        ("shed", "she"),
        ("baker", "bake"),
        ("forest", "for fore"),
        ("temper", "tempest"),
    ],
)
def test_base_words_are_left(word: str, known: str) -> None:
    assert not is_inflection(word, {word, *known.split()})
