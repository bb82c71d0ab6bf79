"""When and where a server holds its game night, as managers type it."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from bot.refusal import Refusal, quoted
from bot.servers.config import Config
from bot.servers.settings import Picker, Setting, is_off, read_place, read_time, whole_hours
from bot.text.language import N_, _, weekdays
from bot.text.phrases import time_of_day
from bot.text.reading.letters import unaccented
from cogs.events.service import AnyEventService

KEY = "night"
IN_TURN = "alternate"
_FRIDAY, _EVENING = 4, 20 * 60
_EXAMPLE = "#games Friday 20:00"
_FILLERS = N_("every each weekly on at a o'clock")
"""Words that may stand around a day and a time. Each language lists its own."""
_LATE = N_("night nights evening evenings")
"""Words that put an hour in the evening, likewise."""
_LEAST_LETTERS = 2

Kinds = Callable[[], Sequence[AnyEventService]]
"""A function that returns the kinds of event that are loaded."""


class Plan(NamedTuple):
    """Where and when a server holds its nights, and of what. It is stored as a JSON list."""

    channel_id: int
    weekday: int
    """From 0 for Monday."""
    minute: int
    kind: str | None
    """An event's key, or None for each in turn."""

    def kind_on(self, day: date, kinds: Sequence[AnyEventService]) -> AnyEventService:
        """Return the chosen kind of event, or else the one whose turn that week is."""
        chosen = (kind for kind in kinds if kind.key == self.kind)
        return next(chosen, kinds[day.toordinal() // 7 % len(kinds)])


def plan_of(config: Config) -> Plan | None:
    return Plan(*stored) if (stored := config.of_features.get(KEY)) else None


def setting(kinds: Kinds) -> Setting[Sequence[Any]]:
    return Setting(
        KEY,
        partial(_read, kinds),
        N_("Game night"),
        _EXAMPLE,
        lambda stored: _show(kinds, Plan(*stored)),
        N_("I hold a game night there each week, on that day and at that time."),
        [Picker.CHANNEL, _days, whole_hours, partial(_kinds, kinds)],
        _parts,
    )


def _read(kinds: Kinds, text: str) -> Plan | None:
    if is_off(text):
        return None
    example = f"`!config night {_EXAMPLE}`"
    channel_id, rest = read_place(text, example)
    names = {name.lower(): kind.key for kind in kinds() for name in (kind.key, _(kind.name))}
    days, chosen, others = set(), set(), []
    late = unaccented(f"{_LATE} {_(_LATE)}").split()
    usual = *late, IN_TURN, "both", "@", _FILLERS, _(_FILLERS)
    fillers = unaccented(" ".join(usual)).split()
    for word in (word for word in rest.split() if unaccented(word) not in fillers):
        if (weekday := _read_weekday(word)) is not None:
            days.add(weekday)
        elif kind := names.get(word) or names.get(word.removesuffix("s")):
            chosen.add(kind)
        elif re.search(r"\d|^([ap]\.?m|noon|midnight)$", word):
            others.append(word)
        else:
            reason = N_("{text} is no day, time or event that I know. Write it as {example}.")
            raise Refusal(_(reason, text=quoted(word), example=example))
    if len(days) != 1:
        raise Refusal(_("Name one day of the week, as in {example}.", example=example))
    when = " ".join(others)
    evening = set(late) & set(unaccented(rest).split())
    if evening and re.fullmatch(r"([5-9]|1[01])([:.h]\d\d|h)?", when):
        when += "pm"
    if re.fullmatch("[1-9]|1[01]", when):
        reason = N_("`{hour}` could be morning or evening. Say `{hour}am` or `{hour}pm`.")
        raise Refusal(_(reason, hour=when))
    minute = read_time(when) if when else _EVENING
    return Plan(channel_id, days.pop(), minute, chosen.pop() if len(chosen) == 1 else None)


def _read_weekday(word: str) -> int | None:
    """Read a day such as `Friday`, `fridays` or `thurs`, in English or the server's language."""
    start = unaccented(word.removesuffix("s") if len(word) > _LEAST_LETTERS else word)
    if len(start) < _LEAST_LETTERS:
        return None
    for names in (weekdays(), weekdays("en")):
        fits = [number for number, name in enumerate(names) if unaccented(name).startswith(start)]
        if len(fits) == 1:
            return fits[0]
    return None


def _show(kinds: Kinds, plan: Plan) -> str:
    return _(
        "{channel}, {weekday} at {time} ({event})",
        channel=f"<#{plan.channel_id}>",
        weekday=weekdays()[plan.weekday],
        time=time_of_day(plan.minute),
        event=_kinds(kinds).get(plan.kind or "", _("Each event in turn")),
    )


def _parts(stored: Sequence[Any] | None) -> list[str]:
    plan = Plan(*stored) if stored else Plan(0, _FRIDAY, _EVENING, None)
    channel = f"<#{plan.channel_id}>" if stored else ""
    return [channel, weekdays("en")[plan.weekday], time_of_day(plan.minute), plan.kind or IN_TURN]


def _days() -> Mapping[str, str]:
    return dict(zip(weekdays("en"), weekdays(), strict=True))


def _kinds(kinds: Kinds) -> Mapping[str, str]:
    return {IN_TURN: _("Each event in turn"), **{kind.key: _(kind.name) for kind in kinds()}}
