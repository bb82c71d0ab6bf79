"""What a day costs, and how that is told."""

from contextlib import contextmanager

from bot.clock import BOT_TIME
from tests.support.daily_play import begin, jump, solve
from tests.support.requests import export


async def cross_off_and_solve(w, member, misses):
    board = await begin(w, member)
    secret, others = w.peek()
    for word in others[:misses]:
        board = await w.slash(member, "guess", word=word)
    await w.click(member, await w.click(member, board, "Cross off"), "Yes, cross off")
    await w.slash(member, "guess", word=secret)


async def test_what_was_wasted_before_cross_off_still_counts(w):
    for member in (w.alice, w.bob):
        await solve(w, member, misses=1)
    await jump(w, 24)
    await cross_off_and_solve(w, w.alice, misses=8)
    await cross_off_and_solve(w, w.bob, misses=0)
    for _ in range(3):
        await jump(w, 24)
        assert "of 4 unassisted dailies" in await w.say(w.alice, "!top skill")
        for member in (w.alice, w.bob):
            await solve(w, member, misses=3)
    board = await w.say(w.alice, "!top skill")
    assert "`#2` Alice" in board
    assert "By guesses wasted" in board
    assert "Alice: 3 of 4 unassisted dailies" in await w.say(w.alice, "!top skill last week")


async def test_the_recap_marks_a_best_that_was_assisted(w):
    await cross_off_and_solve(w, w.alice, misses=0)
    await solve(w, w.bob, misses=3)
    await jump(w, 24)
    card = await w.say(w.carol, "!daily")
    assert "Fewest guesses (1): Alice · assisted" in card
    assert "luck aside: Bob" in card


async def test_a_stopped_day_is_excused_and_shown_so(w):
    await solve(w, w.alice, misses=1)
    await jump(w, 24)
    await begin(w, w.alice)
    await w.say(w.manager, f"!stop {w.alice.mention}")
    await jump(w, 24)
    await solve(w, w.alice, misses=2)
    assert "Streak: 2 days (best 2)\n1 miss forgiven" in await w.say(w.alice, "!stats")
    assert "Alice · 2 days" in await w.say(w.bob, "!top streak")


async def test_resigning_tells_its_cost(w):
    question = await w.click(w.alice, await begin(w, w.alice), "Resign")
    assert "10 wasted guesses" in question
    assert "10 wasted guesses" in await w.give_up_daily(w.alice)


async def test_yesterdays_board_is_dated_and_leads_to_todays(w):
    await jump(w, 23.8)
    await begin(w, w.alice)
    secret, _ = w.peek()
    await w.wait(21)
    board = await begin(w, w.alice)
    assert "the daily of 1 January" in board
    today = await w.click(w.alice, await w.choose(w.alice, board, secret), "Play today's")
    assert "January" not in today
    assert w.query("SELECT day FROM daily_tries") == [("2026-01-01",), ("2026-01-02",)]


async def test_an_export_has_what_was_dealt_once_it_is_no_secret(w):
    await begin(w, w.alice)
    secret, _ = w.peek()
    assert (await export(w, w.alice))["games"][0]["dealt"] is None
    await w.give_up_daily(w.alice)
    assert (await export(w, w.alice))["games"][0]["dealt"] is None
    await jump(w, 37)
    assert (await export(w, w.alice))["games"][0]["dealt"]["secret"] == secret


async def test_a_day_whose_secret_has_been_told_stays_closed(w, monkeypatch):
    await solve(w, w.alice, misses=3)
    secret, _ = w.peek()
    with clock_ahead(monkeypatch, days=1):
        await w.wait(1)
        assert any(secret in post for post in w.posts())
    assert "told already" in await begin(w, w.bob)
    assert w.count("daily_tries") == 1


async def test_copying_is_noticed_though_the_clock_was_once_a_year_ahead(w, monkeypatch):
    with clock_ahead(monkeypatch, days=365):
        await solve(w, w.alice, misses=5)
        await w.wait(0.5)
    for _ in range(6):
        await solve(w, w.alice)
        await jump(w, 24)
    assert w.query("SELECT mark FROM marks") == [("held",)]


@contextmanager
def clock_ahead(monkeypatch, days):
    true_time = BOT_TIME.now
    with monkeypatch.context() as patch:
        patch.setattr(BOT_TIME, "now", lambda: true_time() + days * 86_400)
        yield
