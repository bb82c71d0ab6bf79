"""A setting as a feature declares it, and the readers of the values that managers type."""

import re
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar, cast

from bot.refusal import Refusal, quoted
from bot.servers.config import PREFIX_RULE, Config, is_prefix
from bot.text.language import _, duration, listed
from bot.text.phrases import time_of_day
from bot.text.reading.letters import tidy, unaccented
from bot.text.reading.words import pieces

T = TypeVar("T")

MOST_CHANNELS = 25
MOST_MINUTES = 7 * 24 * 60
CHANNEL = re.compile(r"<#(\d{1,19})>")
_DURATION = re.compile(
    r"(?:(?P<days>\d{1,6}) ?d(?:ays?)?,? ?(?:and )?(?! ?\d+$))?"  # "1d 2" is unclear.
    r"(?:(?P<hours>\d{1,6}) ?h(?:rs?|ours?)?,? ?(?:and )?)?"
    r"(?:(?P<minutes>\d{1,6}) ?(?:m|mins?|minutes?)?)?"
)


class Picker(Enum):
    """A menu that Discord fills."""

    CHANNEL = auto()
    CHANNELS = auto()
    ROLE = auto()


Menu = Picker | Callable[[], Mapping[str, str]]
"""A picker, or a function that gives each value of a menu, as it would be typed, its label."""


class Setting(NamedTuple, Generic[T]):
    """Something that a server's managers can set."""

    key: str
    """Its name in the store."""
    read: Callable[[str], T | None]
    """From typed text to the value, or None for its default. The value is stored as JSON."""
    label: str
    example: str
    show: Callable[[T], str]
    purpose: str = ""
    menus: Sequence[Menu] = ()
    """How it is set by taps. Their choices are joined, and read as if typed."""
    parts: Callable[[T | None], Sequence[str]] = lambda _: ()
    """For several menus: what each stands at, given the value."""
    front_row: int = 0
    """From 1, its place among the few menus on the panel's first page. With 0 it has none."""
    default: T | None = None
    """For a feature's setting: its value until a manager gives one."""

    def of(self, config: Config) -> T | None:
        """Return this setting's value in a server, or None if it is off."""
        return cast(
            T | None, vars(config).get(self.key, config.of_features.get(self.key, self.default))
        )


def is_off(text: str) -> bool:
    """Say whether a text asks for a setting to be turned off."""
    return pieces(text) in (["none"], ["off"], ["no"], ["clear"], pieces(_("off")))


def read_prefix(text: str) -> str | None:
    if is_off(text):
        return None
    prefix = text[1:-1] if re.fullmatch("[\"'`“‘].+[\"'`”’]", text) else text
    if not is_prefix(prefix):
        raise Refusal(f"{_('{text} cannot be the prefix.', text=quoted(text))} {_(PREFIX_RULE)}")
    return prefix


def read_channels(text: str) -> list[int]:
    if pieces(text) in (["all"], ["any"], pieces(_("all"))):
        return []
    channels = list(dict.fromkeys(map(int, CHANNEL.findall(text))))
    if not channels or set(pieces(CHANNEL.sub(" ", text))) - {"and"}:
        raise Refusal(
            _("Choose channels by typing # and picking them, or say `!config channels all`.")
        )
    if len(channels) > MOST_CHANNELS:
        raise Refusal(_("That is too many channels. Choose {most} at most.", most=MOST_CHANNELS))
    return channels


def read_place(text: str, example: str) -> tuple[int, str]:
    """Return the one channel that a text names, and the rest of the text."""
    channels = set(map(int, CHANNEL.findall(text)))
    if len(channels) != 1:
        raise Refusal(
            _("Name one channel, by typing # and picking it: {example}, say.", example=example)
        )
    return channels.pop(), " ".join(pieces(CHANNEL.sub(" ", text)))


def read_role(text: str) -> int | None:
    if is_off(text):
        return None
    if mention := re.fullmatch(r"<@&(\d{1,19})>\.?", text):
        return int(mention[1])
    raise Refusal(_("Name one role other than everyone, by typing @ and picking it, or say `off`."))


def read_minutes(text: str) -> int:
    """Read a length of time such as `90`, `2 h` or `1 hour and 30 minutes`, in any language."""
    units = {"d": 86_400, "h": 3_600, "m": 60}
    said = {duration(n * size): unit for unit, size in units.items() for n in (1, 2)}
    said[listed("12")] = "and"
    english = {unaccented(phrase.strip("12 ")): word for phrase, word in said.items()}
    text = re.sub(r"[^\W\d]+", lambda word: english.get(unaccented(word[0]), word[0]), tidy(text))
    parts = _DURATION.fullmatch(text.removesuffix("."))
    days, hours, minutes = map(int, parts.groups("0")) if parts else (0, 0, 0)
    minutes += 60 * (24 * days + hours)
    if not 1 <= minutes <= MOST_MINUTES:
        raise Refusal(
            _("Give whole minutes, hours or days, up to 7 days: `15 min` or `1h30m`, say.")
        )
    return minutes


def read_switch(text: str) -> bool:
    answer = " ".join(pieces(text))
    answer = {_("on"): "on", _("off"): "off"}.get(answer, answer)
    if answer not in ("on", "yes", "true", "off", "no", "false"):
        raise Refusal(_("{text} is neither `on` nor `off`. Say one of those.", text=quoted(text)))
    return answer in ("on", "yes", "true")


def role_setting(key: str, label: str, purpose: str) -> Setting[int]:
    return Setting(key, read_role, label, "@role", "<@&{}>".format, purpose, [Picker.ROLE])


def whole_hours() -> dict[str, str]:
    """Return the options of a menu of times of day."""
    return {time: time for time in map(time_of_day, range(0, 24 * 60, 60))}
