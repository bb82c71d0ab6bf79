"""The bot's time is set only by two sources that agree."""

from email.utils import formatdate
from types import SimpleNamespace

import pytest

from bot import clock

START, DAY = 1_800_000_000, 86_400


@pytest.fixture
def machine(monkeypatch):
    machine = SimpleNamespace(wall=START, uptime=50, time=clock.BotTime())
    monkeypatch.setattr(clock, "time", SimpleNamespace(monotonic=lambda: machine.uptime))
    monkeypatch.setattr(clock, "_host_time", lambda: machine.wall)
    answer(machine, START)
    return machine


def answer(machine, at, took=0.2):
    machine.time.check(formatdate(at, usegmt=True), machine.uptime - took)


def test_one_response_with_a_wrong_date_changes_nothing(machine):
    for at in (START + DAY, START, START + DAY, START - DAY):
        answer(machine, at)
        assert machine.time.now() == START


def test_two_responses_that_agree_set_it(machine):
    answer(machine, START + DAY)
    answer(machine, START + DAY)
    assert machine.time.now() == START + DAY


def test_a_machine_that_has_slept_catches_up_at_its_first_response(machine):
    machine.wall += DAY  # The monotonic clock stands still in sleep.
    assert machine.time.now() == START
    answer(machine, START + DAY)
    assert machine.time.now() == START + DAY


def test_slow_responses_do_not_set_it_back(machine):
    machine.uptime += 14
    answer(machine, START, took=14)
    answer(machine, START, took=14)
    assert machine.time.now() == START + 14
