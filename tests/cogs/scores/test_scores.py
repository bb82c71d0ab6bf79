from io import BytesIO

from PIL import Image


async def test_pages_and_your_own_rank(w):
    for number in range(11):
        await w.win_round(w.join(f"Player{number}"), "normal")
    await w.win_round(w.alice)
    first = await w.say(w.alice, "!leaderboard")
    assert first.text.count("`#1`") == 10
    assert "Alice: Rank 12 of 12, 10 points" in first
    copy = await w.click(w.bob, first, "Next")
    assert copy.private
    assert (await w.click(w.bob, copy, "Previous")).message.id == copy.message.id
    second = await w.click(w.alice, first, "Next")
    assert second.message.id == first.message.id
    assert "`#12` Alice" in second
    assert second.text == (await w.slash(w.alice, "top", page=2)).text.replace("`/", "`!")


async def test_weeks_start_on_monday_and_months_on_the_first(w):
    await w.win_round(w.alice)  # Thursday 1 January
    await w.restart(down_hours=4 * 24)
    await w.win_round(w.alice, misses=1)
    assert "Alice · 9 points" in await w.say(w.bob, "!top week")
    assert "Alice · 19 points" in await w.slash(w.bob, "top", game="secret", period="month")
    await w.restart(down_hours=27 * 24)
    assert "Nobody" in await w.say(w.bob, "!top Month, secret")
    assert "Alice · 19 points" in await w.say(w.bob, "!top")


async def test_servers_and_direct_messages_keep_their_own_scores(w):
    await w.win_round(w.alice)
    assert "Unranked" in await w.whisper(w.alice, "!secret")
    assert "point" not in await w.whisper(w.alice, f"!guess {w.peek()[0]}")
    assert "Won 1 of 1 round" in await w.whisper(w.alice, "!stats")
    other = w.env.create_guild()
    channel, visitor = other.create_text_channel("x"), other.add_member(w.alice.user)
    assert "Nobody" in await w.say(visitor, "!top", channel)
    assert "Alice · 10 points" in await w.say(w.alice, "!top")


async def test_stats_have_a_picture_whose_figures_are_in_the_text(w):
    assert "no game here yet" in await w.say(w.bob, f"!stats {w.alice.mention}")
    for misses in (1, 1, 4):
        await w.win_round(w.alice, misses=misses)
    stats = await w.slash(w.bob, "stats", member=w.alice)
    assert "Won 3 of 3 rounds" in stats
    assert "3.0 guesses\n2 wins on guess 2, 1 win on guess 5" in stats
    (render_charts,) = stats.message.attachments
    assert "2: 2, 3: 0, 4: 0, 5: 1" in render_charts.description
    image = Image.open(BytesIO(await render_charts.read()))
    assert (image.format, image.mode) == ("PNG", "RGB")
    assert "not a mention" in await w.say(w.bob, "!stats alice")


async def test_a_long_report_holds_up_no_game(w):
    async with w.env.bot.database.report():
        await w.duel()
        assert not (await w.move()).refused
        assert "found" in await w.win_round(w.carol)
