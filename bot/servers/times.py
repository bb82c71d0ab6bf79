"""Reading a time of day, for every setting that has one."""

import re
from itertools import pairwise

from bot.refusal import Refusal, quoted
from bot.text.language import N_, _
from bot.text.reading.letters import unaccented

NOON, DAY = 12 * 60, 24 * 60

# Each language lists its own words. The English ones are understood everywhere.
_FILLERS = N_("every each daily weekly day on at in the a o'clock")
_HOURS = N_("h hrs hours")
_MORNING = N_("morning mornings")
_AFTERNOON = N_("afternoon afternoons evening evenings")
_NIGHT = N_("night nights")
_NOON = N_("noon midday")
_MIDNIGHT = N_("midnight")
_PERIODS = (_MORNING, _AFTERNOON, _NIGHT, _NOON, _MIDNIGHT)

_HALF = re.compile(r"(?<![^\s\d])([ap])\.? ?m\b\.?")
_UNIT = re.compile(r"(?<=\d)(?!min)(?=[^\W\d]{2})")
_CLOCK = re.compile(
    r"(?P<hour>[01]?\d|2[0-4])(?:[:.h]?(?P<minute>[0-5]\d)(?:min)?)?(?P<h>h)?", re.ASCII
)
_LAST_SMALL_HOUR, _FIRST_EVENING_HOUR, _FIRST_HOUR_NEAR_NOON = 3, 5, 10


def is_about_time(word: str) -> bool:
    """Say whether a word can be part of a time of day, or may stand beside one."""
    if re.search(r"\d|^(?:[ap]\.?m|p|m|@)$", word):
        return True
    return any(_is_among(word, words) for words in (_FILLERS, _HOURS, *_PERIODS))


def read_time(text: str, usual: int) -> int:
    """Return the minutes since the day began, which pass `DAY` for the night that follows it.

    `usual` is the setting's time if none is named. Where that is in the afternoon or evening, a
    time such as 8:30 is asked about. An hour from 1 to 11 alone always is.
    """
    text = _without_german_am(text)
    halves = _HALF.findall(text)
    words = _UNIT.sub(" ", _HALF.sub(" ", text)).replace("@", " ").split()
    periods = {period for period in _PERIODS for word in words if _is_among(word, period)}
    rest = [word for word in words if re.search(r"\d", word) or not is_about_time(word)]
    if not rest and not halves:
        named = {_NOON: NOON, _MIDNIGHT: DAY}
        if times := [minute for period, minute in named.items() if period in periods]:
            return times[0]
        if periods <= ({_AFTERNOON, _NIGHT} if usual > NOON else {_MORNING}):
            return usual
    has_unit = any(_is_among(word, _HOURS) for word in words)
    clock = _CLOCK.fullmatch((":" if has_unit else " ").join(rest))
    if not clock or len(halves) > 1 or (halves and not 1 <= int(clock["hour"]) <= 12):
        raise _no_time(text)
    hour, minute = int(clock["hour"]), int(clock["minute"] or 0)
    if halves:
        hour = _in_its_half(clock, periods, is_pm=halves == ["p"])
    elif 1 <= hour <= 12 and (periods or not clock["hour"].startswith("0")):
        written_in_full = clock["minute"] or clock["h"] or has_unit
        hour = _on_the_24_hour_clock(clock, periods, bool(written_in_full) and usual < NOON)
    if periods & {_NIGHT, _MIDNIGHT} and hour <= _LAST_SMALL_HOUR:
        hour += 24
    if hour == 24 and minute and clock["hour"] == "24":
        raise _no_time(text)
    return 60 * hour + minute


def unmistakable(minute: int) -> str:
    """Write a time of day so that `read_time` never asks about it."""
    hour, past = divmod(minute, 60)
    return f"{hour}:{past:02}" + ("am" if 1 <= hour < 12 else "")


def is_filler(word: str) -> bool:
    """Say whether a word, such as "at", means nothing to a time."""
    return _is_among(word, _FILLERS)


def _without_german_am(text: str) -> str:
    """Drop an "am" that is a word of the reader's language, as in "8 Uhr am Abend"."""
    words, kept = text.split(), list[str]()
    for word, following in pairwise([*words, ""]):
        follows_a_number = bool(kept) and kept[-1][-1].isdigit()
        is_a_half = follows_a_number and not any(_is_among(following, each) for each in _PERIODS)
        if word != "am" or is_a_half or not is_filler(word):
            kept.append(word)
    return " ".join(kept)


def _in_its_half(clock: re.Match[str], periods: set[str], *, is_pm: bool) -> int:
    """Place an hour that has am or pm, or ask if the words around it say the opposite."""
    hour = int(clock["hour"]) % 12
    if is_pm:
        if _MORNING in periods:
            raise _question(clock)
        return hour + 12
    if periods & {_NIGHT, _MIDNIGHT, _AFTERNOON} and hour < _FIRST_EVENING_HOUR:
        return hour + 24
    if periods & {_NIGHT, _AFTERNOON}:
        raise _question(clock)
    return hour


def _on_the_24_hour_clock(clock: re.Match[str], periods: set[str], as_written: bool) -> int:
    """Place an hour from 1 to 12 by the words around it, or ask which half of the day is meant."""
    hour = int(clock["hour"])
    if periods & {_NIGHT, _MIDNIGHT} and (hour == 12 or hour <= _LAST_SMALL_HOUR):
        return hour % 12
    if periods == {_MORNING} and hour < 12:
        return hour
    if periods == {_NOON} and hour >= _FIRST_HOUR_NEAR_NOON:
        return hour
    if periods == {_AFTERNOON} and hour == 12:
        raise _question(clock)  # It may be noon, or the evening's end.
    if (
        periods
        and _MORNING not in periods
        and (_NIGHT not in periods or hour >= _FIRST_EVENING_HOUR)
    ):
        return hour % 12 + 12
    if not periods and (as_written or hour == 12):
        return hour
    raise _question(clock)


def _question(clock: re.Match[str]) -> Refusal:
    hour = f"{int(clock['hour'])}:{clock['minute']}" if clock["minute"] else int(clock["hour"])
    reason = N_("`{hour}` could be morning or evening. Say `{hour}am` or `{hour}pm`.")
    return Refusal(_(reason, hour=hour))


def _no_time(text: str) -> Refusal:
    reason = N_("{text} is not a time of day. Write it as `9am`, `18:30` or `6pm`.")
    return Refusal(_(reason, text=quoted(text)))


def _is_among(word: str, words: str) -> bool:
    return unaccented(word.replace("’", "'")) in unaccented(f"{words} {_(words)}").split()
