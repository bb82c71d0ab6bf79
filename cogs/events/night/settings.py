"""When and where a server holds its game night, as managers type it."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from bot.refusal import Refusal, quoted
from bot.servers.config import Config
from bot.servers.settings import Picker, Setting, is_off, read_place
from bot.servers.times import DAY, is_about_time, is_filler, read_time, unmistakable
from bot.text.language import N_, _, weekdays
from bot.text.phrases import time_of_day
from bot.text.reading.letters import unaccented
from cogs.events.service import AnyEventService

KEY = "night"
IN_TURN = "alternate"
_FRIDAY, _EVENING = 4, 20 * 60
_EXAMPLE = "#games Friday 20:00"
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
        [Picker.CHANNEL, _days, _hours, partial(_kinds, kinds)],
        _parts,
    )


def _read(kinds: Kinds, text: str) -> Plan | None:
    if is_off(text):
        return None
    example = f"`!config night {_EXAMPLE}`"
    channel_id, rest = read_place(text, example)
    names = {name.lower(): kind.key for kind in kinds() for name in (kind.key, _(kind.name))}
    days, chosen, others = set(), set(), list[str]()
    for word in rest.split():
        if is_about_time(word):
            others.append(word)
        elif (weekday := _read_weekday(word)) is not None:
            days.add(weekday)
            if others and is_filler(others[-1]):  # German's "8 am Freitag" is not 8am.
                others.pop()
        elif kind := names.get(word) or names.get(word.removesuffix("s")):
            chosen.add(kind)
        elif word not in (IN_TURN, "both"):
            reason = N_("{text} is no day, time or event that I know. Write it as {example}.")
            raise Refusal(_(reason, text=quoted(word), example=example))
    if len(days) != 1:
        raise Refusal(_("Name one day of the week, as in {example}.", example=example))
    # Midnight on Friday night is the start of Saturday.
    days_later, minute = divmod(read_time(" ".join(others), _EVENING), DAY)
    weekday = (days.pop() + days_later) % len(weekdays())
    return Plan(channel_id, weekday, minute, chosen.pop() if len(chosen) == 1 else None)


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
    return [channel, weekdays("en")[plan.weekday], unmistakable(plan.minute), plan.kind or IN_TURN]


def _days() -> Mapping[str, str]:
    return dict(zip(weekdays("en"), weekdays(), strict=True))


def _hours() -> Mapping[str, str]:
    return {unmistakable(minute): time_of_day(minute) for minute in range(0, DAY, 60)}


def _kinds(kinds: Kinds) -> Mapping[str, str]:
    return {IN_TURN: _("Each event in turn"), **{kind.key: _(kind.name) for kind in kinds()}}
