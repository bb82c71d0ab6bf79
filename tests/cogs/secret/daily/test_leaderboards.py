"""Skill, streaks, past periods, and the way from one board to another."""

import pytest

from bot.refusal import Refusal
from tests.support.daily_play import begin, give_up, jump, play_best, solve


def rows(card):
    return [row.replace("**", "") for row in card.text.splitlines() if row.startswith("`#")]


async def test_skill_takes_four_dailies_or_one_in_a_day(w):
    for day in range(4):
        assert "Carol: 0 of 4 unassisted" in await w.say(w.carol, "!top skill week")
        await play_best(w, w.alice)
        await (play_best if day else give_up)(w, w.bob)
        assert "Alice · 0.00 wasted" in await w.say(w.carol, "!top skill today")
        await jump(w, 24)
    board = await w.say(w.carol, "!top skill last week")
    assert rows(board) == ["`#1` Alice · 0.00 wasted", "`#2` Bob · 2.50 wasted"]


async def test_giving_up_is_never_better_than_playing_on(w):
    await solve(w, w.alice, misses=9)
    await give_up(w, w.bob)
    await begin(w, w.carol)
    await w.wait(61)
    await jump(w, 24)
    board = await w.say(w.carol, "!top skill yesterday")
    assert "`#1` Alice" in board
    assert "Bob · 10.00 wasted" in board
    assert "Carol · 10.00 wasted" in board


async def test_a_grade_outlives_a_restart_and_is_then_read_without_a_solver(
    w, workers, monkeypatch
):
    async def busy(*_):
        raise Refusal("Busy.")

    with monkeypatch.context() as patch:
        patch.setattr(workers.background, "run", busy)
        await play_best(w, w.alice)
        assert "Nobody" in await w.say(w.bob, "!top skill today")
    await w.restart(down_hours=1)
    monkeypatch.setattr(workers.background, "run", busy)
    assert "Alice · 0.00 wasted" in await w.say(w.bob, "!top skill today")


async def test_streaks_now_and_as_they_stood(w):
    for players in ([w.alice, w.carol], [w.alice, w.bob, w.carol], [w.alice], [w.alice]):
        for member in players:
            await solve(w, member)
        if len(players) == 3:
            expected = ["`#1` Alice · 2 days", "`#1` Carol · 2 days", "`#3` Bob · 1 day"]
            assert rows(await w.say(w.bob, "!top streak")) == expected
        await jump(w, 24)
    await give_up(w, w.alice)
    assert "Nobody" in await w.say(w.bob, "!top streak")
    assert rows(await w.say(w.bob, "!top streak last week")) == ["`#1` Alice · 4 days"]


async def test_past_periods_on_every_board(w):
    await w.restart(down_hours=30 * 24)  # Saturday 31 January
    await w.win_round(w.alice)
    await solve(w, w.alice)
    for mode in ("duel", "draft"):
        await w.duel(mode)
        await w.give_up(w.bob)
    for hours, period, boards in (
        (24, "yesterday", "secret daily duel draft skill streak"),
        (0, "last month", "secret daily duel draft streak"),
        (24, "last week", "secret daily duel draft"),
    ):
        await jump(w, hours)
        for board in boards.split():
            card = await w.say(w.carol, f"!top {board} {period}")
            assert f" · {period}\n`#1` Alice" in card
    for board in w.posts()[-1].menus[0].options:
        assert "Nobody was" in await w.say(w.bob, f"!top {board.value} yesterday")


async def test_a_bare_top_opens_a_board_with_players_and_menus_switch(w):
    assert "Nobody" in await w.say(w.alice, "!top")
    await solve(w, w.alice)
    card = await w.say(w.alice, "!top")
    assert "The daily · this week\n`#1` Alice" in card
    streaks = await w.choose(w.alice, card, "streak")
    assert streaks.message.id == card.message.id
    assert "Daily streaks · this week" in streaks
    assert "Daily streaks · last week" in await w.choose(w.alice, streaks, "lastweek")
    copy = await w.choose(w.bob, w.again(card), "skill")
    assert copy.private
    assert "Skill in the daily · last week" in copy


@pytest.mark.parametrize("period", ["this week", "all time", "Last Month"])
async def test_a_period_as_the_menu_names_it(w, period):
    assert f" · {period.lower()}" in await w.say(w.alice, f"!top {period}")


async def test_a_renamed_member_has_one_name(w):
    await w.win_round(w.alice)
    w.env.backend.edit_member(w.guild.id, w.alice.id, {"nick": "Zed"})
    card = await w.say(w.alice, "!top")
    assert (card.text.count("Zed"), card.text.count("Alice")) == (2, 0)
    await solve(w, w.alice)
    assert "Zed · 10 points" in await w.say(w.bob, "!top secret")


async def test_a_bare_top_opens_on_this_weeks_most_played(w):
    for _ in range(3):
        await w.win_round(w.alice)
    await jump(w, 4 * 24)
    await w.win_round(w.alice)
    for member in (w.bob, w.carol):
        await solve(w, member)
    card = await w.say(w.alice, "!top")
    assert card.text.startswith("The daily · this week")
    assert "Alice: no ranked game in this period" in card


async def test_a_period_of_a_rated_board_shows_the_change(w):
    await w.say(w.alice, "!puzzle")
    await w.say(w.alice, "!resign")
    ((change,),) = w.query("SELECT points FROM results")
    assert f"Alice · {change:+}" in await w.say(w.alice, "!top puzzle today")


@pytest.mark.parametrize("name", ["سارة", "דני"])
async def test_a_right_to_left_name_is_isolated(w, name):
    await w.win_round(w.join(name))
    assert f"`#1` \u2068{name}\u2069 · " in await w.say(w.alice, "!top")
