"""Time zones as people type them: a city, a country, an abbreviation, an offset or an IANA name."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

import data
from bot.refusal import Refusal, quoted
from bot.servers.zone_names import COUNTRIES, NAMES, ODD_OFFSETS
from bot.text.language import LANGUAGE, N_, _
from bot.text.phrases import spans
from bot.text.reading.letters import tidy
from bot.text.reading.words import nearest

LONGEST_ZONE = 100
MOST_SUGGESTIONS = 25

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-])(\d\d?)(?: ?(00|30|45)| (0|5|75))?(?: ?h)?")
_FILLER = re.compile(r"^the |(?: (?:standard|daylight|summer))? time(?: ?zone)?$")
# As Windows and many calendars list a zone: "(UTC+01:00) Amsterdam, Berlin, Bern".
_LABEL = re.compile(r"\W{0,3}\(((?:utc|gmt)[^)]{0,9})\)(.+)", re.IGNORECASE)
_PARTS = re.compile("[,(]")
_COMMON = """Pacific/Honolulu America/Los_Angeles America/Denver America/Chicago America/Mexico_City
    America/New_York America/Bogota America/Santiago America/Sao_Paulo UTC Europe/London
    Africa/Lagos Europe/Berlin Europe/Athens Africa/Johannesburg Europe/Istanbul Asia/Dubai
    Asia/Karachi Asia/Kolkata Asia/Jakarta Asia/Singapore Asia/Tokyo Australia/Sydney
    Pacific/Auckland"""
_RANK = {zone: rank for rank, zone in enumerate(["UTC", *NAMES])}


def read_zone(text: str) -> str:
    """Return the IANA name of the zone that is meant, or refuse and list any choices."""
    if len(text) > LONGEST_ZONE:
        raise Refusal(
            _("The name of a time zone has {most} characters at most.", most=LONGEST_ZONE)
        )
    zones = _meanings(text)
    if len(zones) == 1:
        return zones[0]
    if zones:
        reason = N_("{text} could mean several time zones. Choose {zones}.")
    elif zones := _near(text):
        reason = N_("I do not know the time zone {text}. Did you mean {zones}?")
    else:
        reason = N_(
            "I do not know the time zone {text}. Name a large city or a country, or an "
            "offset from `UTC-12` to `UTC+14`."
        )
    raise Refusal(_(reason, text=quoted(text), zones=spans(zones, "or")))


def suggest_zones(typed: str) -> list[str]:
    """IANA names for what has been typed so far, the likeliest first."""
    typed = typed[:LONGEST_ZONE]
    key = _key(typed)
    begun = _begun(key, _names()) or _begun(key, _translated())
    # An old name, such as Asia/Calcutta, is offered only to whoever types all of it.
    current = sorted(set(begun) & {*_listed(), "UTC"}, key=_by_rank)
    found = [*_meanings(typed), *current] or _near(typed)
    return list(dict.fromkeys(found))[:MOST_SUGGESTIONS]


def common_zones() -> dict[str, str]:
    """Return a menu's worth of zones from west to east, each as its city and its offset today."""
    from babel.dates import get_timezone_location

    labels = {}
    for zone in _COMMON.split():
        hours = (datetime.now(ZoneInfo(zone)).utcoffset() or timedelta()) / timedelta(hours=1)
        city = get_timezone_location(ZoneInfo(zone), LANGUAGE.get().locale, return_city=True)
        labels[zone] = zone if zone == "UTC" else f"{city} (UTC{hours:+g})"
    return labels


def zone_label(zone: str) -> str:
    """Show a zone's name. IANA's `Etc/GMT-2` is what everyone else calls `UTC+2`."""
    offset = re.fullmatch(r"Etc/GMT([+-][1-9]\d?)", zone)
    return f"UTC{-int(offset[1]):+}" if offset else zone


def _begun(key: str, names: dict[str, list[str]]) -> list[str]:
    return [zone for name, zones in names.items() if f" {key}" in f" {name}" for zone in zones]


def _meanings(text: str) -> list[str]:
    if label := _LABEL.fullmatch(text):
        return _labelled(*label.groups())
    if whole := _look_up(text):
        return whole
    # "San Jose, USA": the town may be unknown, but not its region, and the parts must agree.
    town, *regions = map(_look_up, _PARTS.split(text))
    if not regions or not all(regions):
        return []
    parts = [town, *regions] if town else regions
    named = [zone for zones in parts for zone in zones]
    agreed = [zone for zone in named if all(_clock(zone) in map(_clock, zones) for zones in parts)]
    return _distinct(agreed or named)


def _labelled(offset: str, places: str) -> list[str]:
    """Return the zones of those places that have the offset for some part of the year."""
    offsets = {each for zone in _look_up(offset) for each in _clock(zone)}
    for parts in (_PARTS.split(places)[:1], _PARTS.split(places)):
        zones = [zone for part in parts for zone in _look_up(part) if offsets & {*_clock(zone)}]
        if zones:
            return _distinct(zones)
    return []


def _look_up(text: str) -> list[str]:
    key = _key(text)
    short = _FILLER.sub("", key)
    zones = _names().get(key) or _names().get(short) or _at_offset(key)
    zones = zones or _translated().get(key) or _translated().get(short, [])
    return _distinct(sorted(zones, key=_by_rank))


def _near(text: str) -> list[str]:
    if label := _LABEL.fullmatch(text):
        return _meanings(label[2]) or _look_up(label[1])
    key = _FILLER.sub("", _key(_PARTS.split(text)[0]))
    # A wrong digit is no slip of spelling, and Etc/GMT+2 is near to its opposite.
    near = None if re.search(r"\d", key) else nearest(key, _translated() | _names(), cutoff=0.8)
    return _look_up(near) if near else []


def _at_offset(key: str) -> list[str]:
    if not (offset := _OFFSET.fullmatch(key)):
        return []
    sign, hours, minutes, decimals = offset.groups()
    past = int(minutes) if minutes else round(float(f"0.{decimals or 0}") * 60)
    east = int(f"{sign}1") * (int(hours) * 60 + past)
    if past:
        return ODD_OFFSETS.get(east, [])
    return _names().get(f"etc gmt {-east // 60:+}", []) if east else ["UTC"]


def _key(text: str) -> str:
    """Lower-case words without accents or stops. A sign is kept only before a number."""
    plain = unicodedata.normalize("NFKD", tidy(text).replace("&", " and "))
    plain = re.sub(r"[\u0300-\u036f'’]|(?<!\d)\.", "", re.sub("[−–]", "-", plain))
    words = re.findall(r"(?:[+-] ?)?\d+|[^\W\d_]+", plain)
    return " ".join("st" if word == "saint" else word.replace(" ", "") for word in words)


def _by_rank(zone: str) -> tuple[int, int]:
    # The database lists a country's most populous zones first, as far as geography allows.
    return _RANK.get(zone, len(_RANK)), _listed().get(zone, 0)


def _distinct(zones: Iterable[str]) -> list[str]:
    """Return the first of each group of zones that keep the same time."""
    first: dict[object, str] = {}
    for zone in zones:
        first.setdefault(_clock(zone), zone)
    return list(first.values())


@cache
def _clock(zone: str) -> tuple[timedelta | None, ...]:
    year, rules = datetime.now(UTC).year + 1, ZoneInfo(zone)
    return tuple(datetime(year, month, 15, tzinfo=rules).utcoffset() for month in range(1, 13))


@cache
def _names() -> dict[str, list[str]]:
    """Return the zones that each name may mean. Later sources overrule earlier ones."""
    zones = sorted(set(_read("zones").split()) - {"Factory"}, key=lambda z: ("/" in z, z))
    # Etc/GMT+2 is two hours behind Greenwich, so nobody who types GMT+2 means it.
    cities = {_key(z.rpartition("/")[2]): [z] for z in reversed(zones) if "GMT" not in z}
    common: dict[str, list[str]] = {}
    for zone, names in NAMES.items():
        for name in names.split(","):
            common.setdefault(_key(name), []).append(zone)
    return _countries() | cities | {_key(zone): [zone] for zone in zones} | common


@cache
def _translated() -> dict[str, list[str]]:
    """Return the zones of each country, city and zone, by Babel's names in the bot's languages."""
    from babel import Locale
    from babel.core import get_global

    # A zone's name, such as "Central European Time", is shared by many places.
    sharing: dict[str, list[str]] = {}
    for zone, name in get_global("meta_zones").items():
        if zone in _listed() or zone in NAMES:
            sharing.setdefault(name, []).append(zone)
    named: list[tuple[str, list[str]]] = [("Coordinated Universal Time", ["UTC"])]
    for locale in (Locale.parse(code, sep="-") for code in data.languages()):
        for code, zones in _by_country().items():
            # A country with outlying zones means what its English name does.
            english = _key(Locale("en").territories.get(code, code))
            named.append((locale.territories.get(code, ""), _names().get(english, zones)))
        for zone, names in locale.time_zones.items():
            named.append((names.get("city", ""), _names().get(_key(zone), [])))
        for shared, zones in sharing.items():
            main = [zone for zone in zones if zone in NAMES] or zones
            named += [
                (name, main) for name in locale.meta_zones.get(shared, {}).get("long", {}).values()
            ]
    found: dict[str, list[str]] = {}
    for name, zones in named:
        if name and zones:
            found.setdefault(_key(name), []).extend(zones)
    return found


@cache
def _by_country() -> dict[str, list[str]]:
    zones: dict[str, list[str]] = {}
    for code, _place, zone, *_rest in _rows("zone.tab"):
        zones.setdefault(code, []).append(zone)
    return zones


def _countries() -> dict[str, list[str]]:
    by_name: dict[str, list[str]] = {}
    for name, code in [*(row[::-1] for row in _rows("iso3166.tab")), *COUNTRIES.items()]:
        # "Korea (South)" is also "Korea" and "South Korea".
        main, _bracket, aside = name.partition("(")
        for key in {_key(name), _key(main), _key(f"{aside} {main}")}:
            by_name.setdefault(key, []).extend(_by_country().get(code, []))
    return by_name


@cache
def _listed() -> dict[str, int]:
    """Return the zones of inhabited places, by their present names, with each one's rank."""
    return {row[2]: place for place, row in enumerate(_rows("zone.tab"))}


def _rows(table: str) -> list[list[str]]:
    lines = _read(f"zoneinfo/{table}").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def _read(name: str) -> str:
    return files("tzdata").joinpath(name).read_text("utf-8")
