import time

from bot.last_hour import LastHour


def test_it_counts_an_hour_and_no_more(monkeypatch):
    hour = LastHour()
    monkeypatch.setattr(time, "monotonic", lambda: 0)
    hour.note_answer(9)
    hour.note_error()
    monkeypatch.setattr(time, "monotonic", lambda: 1800)
    for seconds in (0.0123, 0.0123, 0.456):
        hour.note_answer(seconds)
    counts = hour.counts()
    assert (counts.errors, counts.percentile(50), counts.percentile(99)) == (1, 12, 9000)
    monkeypatch.setattr(time, "monotonic", lambda: 3600)
    counts = hour.counts()
    assert (counts.errors, counts.milliseconds.total(), counts.percentile(99)) == (0, 3, 460)
