import pytest

from bot.refusal import Refusal
from bot.servers.times import DAY, read_time, unmistakable
from bot.text.catalogues import speaking

MORNING, EVENING = 9 * 60, 20 * 60


@pytest.mark.parametrize("usual", [MORNING, EVENING])
@pytest.mark.parametrize(
    ("language", "text", "hours"),
    [
        ("en", "6pm", 18),
        ("en", "at 6:30 p.m", 18.5),
        ("en", "08:30", 8.5),
        ("en", "1830", 18.5),
        ("en", "12am", 0),
        ("en", "12:00", 12),
        ("en", "12 noon", 12),
        ("en", "8 in the morning", 8),
        ("en", "3 in the afternoon", 15),
        ("en", "11 at night", 23),
        ("en", "night at 12", 24),
        ("en", "12 midnight", 24),
        ("en", "night 1am", 25),
        ("es", "a las 4 de la tarde", 16),
        ("es", "9 de la mañana", 9),
        ("es", "8 p m", 20),
        ("es", "12 de la noche", 24),
        ("pt-BR", "às 19h30", 19.5),
        ("pt-BR", "ao meio-dia", 12),
        ("de", "um 19 uhr", 19),
        ("de", "8 uhr abends", 20),
        ("de", "um mitternacht", 24),
        ("de", "8 uhr am abend", 20),
        ("de", "am um 20 uhr 30", 20.5),
        ("de", "20uhr", 20),
        ("de", "8 am abend", 20),
        ("de", "12 am", 0),
        ("de", "11:30 mittags", 11.5),
        ("es", "20hs", 20),
        ("pt-BR", "feira 20h30min", 20.5),
        ("en", "evening 12am", 24),
        ("en", "night at 4am", 28),
    ],
)
def test_a_clear_time_is_the_same_for_every_setting(usual, language, text, hours):
    with speaking(language):
        assert read_time(text, usual) == 60 * hours


@pytest.mark.parametrize("text", ["9:00", "9 uhr", "9h", "um 9.00 uhr"])
def test_a_morning_hour_in_full_is_asked_about_only_where_the_evening_is_usual(text):
    with speaking("de"):
        assert read_time(text, MORNING) == 9 * 60
        with pytest.raises(Refusal, match=r"`9(:00)?pm`"):
            read_time(text, EVENING)


@pytest.mark.parametrize(
    "text",
    ["6", "9 o'clock", "4 at night", "12 in the morning", "8am in the evening", "9pm morning"],
)
def test_a_half_of_the_day_in_doubt_is_asked_about(text):
    with pytest.raises(Refusal, match="morning or evening"):
        read_time(text, MORNING)


@pytest.mark.parametrize(
    "text", ["25:00", "24:30", "13pm", "pm", "9 10", "soon", "evening", "in 15 min"]
)
def test_what_is_no_time_is_refused(text):
    with pytest.raises(Refusal, match="not a time of day"):
        read_time(text, MORNING)


def test_every_time_that_a_menu_holds_is_read_back():
    assert all(read_time(unmistakable(minute), EVENING) == minute for minute in range(0, DAY, 15))
