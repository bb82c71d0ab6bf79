from contextvars import copy_context
from datetime import date
from gettext import NullTranslations

from bot.text.language import (
    LANGUAGE,
    Language,
    _,
    day,
    duration,
    listed,
    ngettext,
    number,
    percent,
)


def samples():
    return [
        listed("abc"),
        listed("ab", "or"),
        number(1234.5, 2),
        percent(0.256),
        percent(0.29, 1),
        day(date(2026, 3, 9)),
        duration(5400),
        duration(0),
    ]


def test_english():
    assert "; ".join(samples()) == (
        "a, b and c; a or b; 1,234.50; 26%; 29%; 9 March; 1 hour and 30 minutes; 0 seconds"
    )
    assert [ngettext("{count} word", "{count} words", n) for n in (1, 1000)] == [
        "1 word",
        "1,000 words",
    ]


def test_the_language_belongs_to_the_context():
    german = copy_context()
    german.run(LANGUAGE.set, Language("de", NullTranslations()))
    assert german.run(samples)[:3] == ["a, b und c", "a oder b", "1.234,50"]
    assert listed("ab") == "a and b"


def test_braces_in_a_value_stay_text():
    assert _("{message} left.", message="{0.__class__}") == "{0.__class__} left."
