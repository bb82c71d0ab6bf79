from bot.games.secret.rules import matches
from tests.support.daily_play import assert_unspoiled, begin, jump, solve


async def test_everyone_gets_one_private_try_at_the_same_secret(w):
    board = await begin(w, w.alice)
    secret, (miss, *_) = w.peek()
    assert board.private
    assert board.buttons == ["Resign", "Cross off"]
    assert (await begin(w, w.bob)).words == board.words
    assert w.peek()[0] == secret
    clue = await w.choose(w.alice, board, miss)
    assert clue.private
    assert clue.text.startswith(f"{matches(miss, secret)}/6")
    assert (await w.choose(w.alice, clue, secret)).private
    line = w.posts()[-1]
    assert "2 played" in line
    assert f"`{matches(miss, secret)} 6` Alice\n" in line
    assert "+18 points" in w.again(board)
    assert "Your streak is 1 day" in w.again(board)
    assert "Daily #1" in await w.click(w.alice, w.again(board), "Share")
    posts = len(w.posts())
    assert "one try" in await w.click(w.alice, line, "Play")
    assert len(w.posts()) == posts
    assert_unspoiled(w, board)
    assert "Alice · 18 points" in await w.say(w.bob, "!top daily")
    assert "1 win on guess 2" in await w.slash(w.alice, "stats")


async def test_no_path_shows_the_channel_a_guess_or_a_clue(w):
    board = await begin(w, w.alice)
    secret, (miss, other, *_) = w.peek()
    typed = await w.say(w.alice, f"!guess {other}")
    assert typed.message.reference is None
    assert (await w.say(w.alice, f"!gues {other}")).message.reference is None
    assert w.count("moves") == 0
    assert (await w.slash(w.alice, "guess", word=miss)).private
    assert (await w.slash(w.alice, "guess", word=miss)).private
    assert (await w.slash(w.alice, "board")).private
    assert "9 guesses left" in await w.click(w.alice, await w.say(w.alice, "!board"), "Play")
    assert "no hints" in await w.say(w.alice, "!hint left")
    assert "`!hint`" in await w.say(w.alice, "!solve bake cake")
    await w.slash(w.alice, "guess", word=secret)
    assert (await w.slash(w.alice, "review")).private
    offer = await w.say(w.alice, "!review")
    assert "would spoil" in await w.click(w.bob, offer, "Review")
    review = await w.click(w.alice, offer, "Review")
    assert review.private
    assert miss in review
    assert_unspoiled(w, board)


async def test_no_way_of_ending_early_spoils_it(w):
    await w.say(w.manager, "!config round 1")
    for member in (w.alice, w.bob, w.carol):
        board = await begin(w, member)
        await w.slash(member, "guess", word=w.peek()[1][0])
    question = await w.say(w.alice, "!resign")
    assert w.count("results") == 0
    assert (await w.click(w.alice, question, "Yes, resign")).private
    stopped = await w.slash(w.manager, "stop", member=w.bob)
    assert "I stopped the game" in stopped
    await w.wait(1.5)
    assert "missed ██ 2" in w.posts()[1]
    assert_unspoiled(w, board)


async def test_a_lapsed_interaction_does_not_fall_back_to_the_channel(w):
    board = await begin(w, w.alice)
    secret, (miss, *_) = w.peek()
    await jump(w, 1 / 3)
    w.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062, times=2)
    await w.alice.slash(w.channel, "guess", word=miss)
    await w.alice.slash(w.channel, "guess", word=secret)
    assert " 6` Alice" in w.posts()[-1]
    assert_unspoiled(w, board)


async def test_servers_and_days_differ(w):
    today = await begin(w, w.alice)
    await w.give_up_daily(w.alice)
    elsewhere = w.env.create_guild()
    channel, visitor = elsewhere.create_text_channel("x"), elsewhere.add_member(w.alice.user)
    theirs = await w.click(visitor, await w.say(visitor, "!daily", channel), "Play")
    await w.restart(down_hours=24)
    tomorrow = await begin(w, w.alice)
    assert today.words != theirs.words != tomorrow.words != today.words


async def test_a_daily_begun_before_midnight_counts_for_that_day(w):
    await w.restart(down_hours=23.9)
    board = await begin(w, w.alice)
    await jump(w, 1 / 3)
    assert (await begin(w, w.alice)).words == board.words
    await solve(w, w.alice)
    assert "Nobody" in await w.say(w.alice, "!top daily today")
    await solve(w, w.alice)
    assert "streak is 2 days" in await begin(w, w.alice)


async def test_a_missed_day_ends_a_streak(w):
    for _ in range(2):
        await solve(w, w.alice)
        await w.restart(down_hours=24)
    assert "Streak: 2 days (best 2)" in await w.say(w.alice, "!stats")
    await w.restart(down_hours=24)
    assert "Streak: 0 days (best 2)" in await w.say(w.alice, "!stats")


async def test_a_change_of_time_zone_does_not_reopen_yesterday(w):
    await solve(w, w.alice)
    await w.say(w.manager, "!config timezone Honolulu")
    assert "one try" in await begin(w, w.alice)


async def test_a_daily_can_be_finished_from_another_channel(w):
    await begin(w, w.alice)
    board = await w.click(w.alice, await w.say(w.alice, "!daily", w.other_channel), "Play")
    assert f"only in {w.channel.mention}" in board
    assert "+20 points" in await w.choose(w.alice, board, w.peek()[0])


async def test_an_assisted_daily_keeps_a_streak_at_easys_rate_and_is_not_ranked_by_skill(w):
    board = await begin(w, w.alice)
    await w.click(w.alice, await w.click(w.alice, board, "Cross off"), "Yes, cross off")
    assert "+10 points" in await w.slash(w.alice, "guess", word=w.peek()[0])
    assert "+20 points" in await solve(w, w.bob)
    assert "`6` Bob\n`6` Alice · assisted" in w.posts()[-1]
    assert "Alice · 1 day" in await w.say(w.bob, "!top streak")
    assert "Alice" not in await w.say(w.bob, "!top skill today")


async def test_seven_days_earn_one_forgiven_miss(w):
    for _ in range(7):
        await solve(w, w.alice)
        await jump(w, 24)
    await jump(w, 24)
    assert "Alice · 7 days" in await w.say(w.bob, "!top streak")
    await solve(w, w.alice)
    assert "streak is 8 days" in await begin(w, w.alice)
    await jump(w, 48)
    assert "Streak: 0 days (best 8)" in await w.say(w.alice, "!stats")
