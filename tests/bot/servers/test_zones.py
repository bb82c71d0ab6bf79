from contextlib import suppress
from datetime import datetime, timedelta
from importlib.resources import files
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.refusal import Refusal
from bot.servers.zone_names import NAMES, ODD_OFFSETS
from bot.servers.zones import LONGEST_ZONE, MOST_SUGGESTIONS, read_zone, suggest_zones, zone_label

ZONES = sorted(set(files("tzdata").joinpath("zones").read_text().split()) - {"Factory"})
quick = settings(derandomize=True, max_examples=150, deadline=None, database=None)


def offsets(zone):
    return {datetime(2026, month, 15, tzinfo=ZoneInfo(zone)).utcoffset() for month in (1, 7)}


@pytest.mark.parametrize(
    ("zone", "typed"),
    [
        ("UTC", ["utc", "UTC+0", "GMT-00:00"]),
        ("Asia/Kolkata", ["Mumbai", "India", "UTC+5:30", "gmt +5.5", "+0530", "UTC+05.30"]),
        ("Asia/Shanghai", ["Beijing", "China", "Beijing time", "xian", "China Standard Time"]),
        ("America/Los_Angeles", ["San Francisco", "PST", "Pacific Time", "L.A.", "San Jose, USA"]),
        ("America/New_York", ["new york", "`america/new_york`.", "New-York", "Atlanta, Georgia"]),
        ("America/Chicago", ["Saint Louis", "Smallville, Texas", "Central Time (US)"]),
        ("America/Sao_Paulo", ["São Paulo", "SAO PAULO"]),
        ("Etc/GMT-2", ["UTC+2", "GMT+2", "utc + 2", "+02:00", "ＵＴＣ＋２", "UTC+2."]),
        ("Etc/GMT+5", ["GMT-5", "UTC−5", "UTC–05:00"]),
        ("Europe/Berlin", ["Germany", "Berlin, Germany", "München", "Alemanha", "Alemania"]),
        ("Europe/Berlin", ["Deutschland", "Berlim", "Mitteleuropäische Zeit", "(GMT+1) Berlin"]),
        ("Europe/Amsterdam", ["(UTC+01:00) Amsterdam, Berlin, Bern", "Países Baixos"]),
        ("America/New_York", ["(UTC-05:00) Eastern Time (US & Canada)", "Nueva York"]),
        ("America/Chicago", ["(UTC-06:00) Central Time (US & Canada)"]),
        ("America/Sao_Paulo", ["(UTC-03:00) Brasilia", "Horário de Brasília"]),
        ("Europe/Madrid", ["España", "Espanha", "Spanien"]),
        ("Europe/Rome", ["Roma", "Rom", "Italien"]),
        ("UTC", ["(UTC) Coordinated Universal Time"]),
        ("Europe/London", ["UK", "the UK", "Britain", "United Kingdom"]),
        ("Asia/Seoul", ["South Korea", "Korea"]),
        ("America/Argentina/Buenos_Aires", ["Argentina"]),
        ("America/Port_of_Spain", ["Trinidad and Tobago"]),
    ],
)
def test_a_zone_is_read_as_people_type_it(zone, typed):
    assert {text: read_zone(text) for text in typed} == dict.fromkeys(typed, zone)


def test_every_iana_name_is_itself_and_every_city_in_one_is_understood():
    for zone in set(ZONES) - {"EST", "MST"}:
        assert read_zone(zone.lower()) == read_zone(zone_label(zone)) == zone
        if "GMT" not in zone and not zone.endswith(("Cordoba", "San_Juan")):
            assert read_zone(zone.rpartition("/")[2].replace("_", " ")) in ZONES


@pytest.mark.parametrize("typed", ["EST", "Eastern Time (US & Canada)"])
def test_a_name_of_standard_time_keeps_its_summer_time(typed):
    assert read_zone(typed) == "America/New_York"


def test_the_tables_agree_with_the_time_zone_database():
    assert set(NAMES) <= set(ZONES)
    for minutes, zones in ODD_OFFSETS.items():
        assert all(timedelta(minutes=minutes) in offsets(zone) for zone in zones)


@pytest.mark.parametrize("hours", range(-12, 15))
def test_an_offset_keeps_its_sign(hours):
    zone = read_zone(f"GMT{hours:+03}")
    assert offsets(zone) == {timedelta(hours=hours)}
    assert zone_label(zone) == (f"UTC{hours:+}" if hours else "UTC")


@pytest.mark.parametrize(
    ("typed", "choices"),
    [
        ("USA", ["America/New_York", "America/Los_Angeles", "Pacific/Honolulu"]),
        ("Australia", ["Australia/Sydney", "Australia/Perth"]),
        ("MST", ["America/Denver", "America/Phoenix"]),
        ("Córdoba", ["America/Argentina/Cordoba", "Europe/Madrid"]),
        ("CST", ["America/Chicago", "Asia/Shanghai"]),
        ("Georgia", ["America/New_York", "Asia/Tbilisi"]),
        ("Paris, Texas", ["Europe/Paris", "America/Chicago"]),
        ("UTC+9:30", ["Australia/Adelaide", "Australia/Darwin"]),
        ("Paris, TX", ["Europe/Paris"]),
        ("Estados Unidos", ["America/New_York", "America/Los_Angeles"]),
        ("Brasil", ["America/Sao_Paulo", "America/Noronha"]),
        ("Alemanah", ["Europe/Berlin"]),
        ("(UTC+09:00) Berlin", ["Europe/Berlin"]),
        ("berln", ["Europe/Berlin"]),
    ],
)
def test_what_is_ambiguous_or_doubtful_gets_the_zones_to_choose_from(typed, choices):
    with pytest.raises(Refusal) as refusal:
        read_zone(typed)
    assert all(f"`{zone}`" in str(refusal.value) for zone in choices)
    assert set(choices) <= set(suggest_zones(typed))


@pytest.mark.parametrize("typed", ["", "UTC+15", "UTC+2,5", "UTC+1:30", "2", "../../etc/passwd"])
def test_what_is_no_zone_is_refused(typed):
    with pytest.raises(Refusal, match="do not know"):
        read_zone(typed)


def test_a_long_text_is_refused_with_the_limit():
    with pytest.raises(Refusal, match=str(LONGEST_ZONE)):
        read_zone("a" + "\u0301" * 1_000_000)
    assert suggest_zones("ﷺ" * 1_000_000) == []


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("", "UTC"),
        ("mumb", "Asia/Kolkata"),
        ("alem", "Europe/Berlin"),
        ("york", "America/New_York"),
        ("utc+2", "Etc/GMT-2"),
    ],
)
def test_suggestions_begin_with_the_likeliest(typed, first):
    assert suggest_zones(typed)[0] == first


fragments = st.sampled_from(["utc", "+", "-", "5", ":30", ",", "(", " ", "usa", "russia", "٣", "."])


@quick
@given(st.lists(fragments | st.text(max_size=8), max_size=8).map("".join))
def test_any_text_gives_real_zones_or_a_refusal(text):
    suggested = suggest_zones(text)
    assert len(set(suggested)) == len(suggested) <= MOST_SUGGESTIONS
    assert [read_zone(zone) for zone in suggested] == suggested
    with suppress(Refusal):
        assert read_zone(text) == suggested[0]
