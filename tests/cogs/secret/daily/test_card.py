"""The one public card of a day, and what it gives away."""

import json

from tests.support.daily_play import alter, begin, cards, give_up, jump, play_best, solve


async def test_finishers_edit_the_one_card_and_post_nothing(w):
    card = await w.say(w.alice, "!daily")
    assert "Daily #1 · 1 January" in card
    for misses, member in ((2, w.alice), (0, w.bob), (1, w.carol), (3, w.manager)):
        await w.click(member, card, "Play")
        secret, others = w.peek()
        for word in [*others[:misses], secret]:
            await w.slash(member, "guess", word=word)
    (edited,) = w.posts()
    assert edited.message.id == card.message.id
    assert "4 played today · 🔥 server streak 1" in edited
    best = [line.split() for line in edited.text.splitlines() if "6` " in line]
    assert [(len(scores), who) for *scores, who in best] == [
        (1, "**Bob**"),
        (2, "**Carol**"),
        (3, "**Alice**"),
    ]
    assert edited.blocks == ["in 1   █ 1\nin 2   █ 1\nin 3   █ 1\nin 4   █ 1"]


async def test_daily_brings_the_card_down_or_across(w):
    await solve(w, w.alice)
    await w.answers(w.bob, "chatter")
    for ask in (lambda: w.say(w.bob, "!daily"), lambda: w.slash(w.bob, "daily")):
        assert "6` Alice" in await ask()
        (card,) = cards(w)
        assert card.message.id == w.channel.history()[-1].id
    await w.say(w.bob, "!daily", w.other_channel)
    assert (len(cards(w)), len(cards(w, w.other_channel))) == (0, 1)


async def test_a_thousand_players_fit_a_phone(w):
    await solve(w, w.alice, misses=1)
    alter(
        w,
        """CREATE TEMP TABLE crowd AS WITH RECURSIVE n (n) AS (
               SELECT 2 UNION ALL SELECT n + 1 FROM n WHERE n < 1000) SELECT n FROM n;
           CREATE TEMP TABLE copy AS SELECT * FROM matches, crowd;
           UPDATE copy SET id = n;
           ALTER TABLE copy DROP COLUMN n;
           INSERT INTO matches SELECT * FROM copy;
           INSERT INTO seats (match_id, seat, user_id, name, ranked, day)
               SELECT n, 0, n, printf('%.32c', 'W'), 1, day FROM seats, crowd;
           INSERT INTO moves SELECT n, number, seat, word, made_at FROM moves, crowd;
           INSERT INTO daily_tries SELECT server_id, day, n, n, 0, 0, 0 FROM daily_tries, crowd;
           INSERT INTO results (match_id, seat, server_id, user_id, mode, season, day, ranked,
                                won, points, guesses, wasted)
               SELECT n, 0, server_id, n, mode, season, day, 1, n % 11 > 0, 2, 1 + n % 10, 0
               FROM results, crowd;""",
    )
    card = await w.say(w.bob, "!daily")
    assert "1,000 played" in card
    assert sum(int(row.split()[-1]) for row in card.blocks[0].splitlines()) == 1000
    assert len(card.text.splitlines()) <= 16
    await jump(w, 24)
    tomorrow = await w.say(w.bob, "!daily")
    assert " more" in tomorrow
    assert len(tomorrow.text) < 500


async def test_the_next_card_opens_with_yesterday(w):
    line = await play_best(w, w.alice)
    await solve(w, w.bob)
    await give_up(w, w.carol)
    await jump(w, 24)
    old, new = cards(w)[0], await w.say(w.bob, "!daily")
    assert f"The secret was ||`{line[-1]}`||" in old
    assert f"Daily #2 · 2 January\nYesterday: ||`{line[-1]}`||" in new
    rows = dict(row.split(": ", 1) for row in new.text.splitlines() if ": " in row)
    assert "Bob" in rows["Fewest guesses (1)"]
    assert "Alice" in rows["Best choices, luck aside"]
    assert rows["A perfect player guesses"] == f"||{' → '.join(line)}||"
    assert "server streak 1" in new
    for card, label in ((old, "My review"), (new, "Review yesterday")):
        review = await w.click(w.alice, card, label)
        assert review.private
        assert f"Alice found `{line[-1]}`" in review
        assert "did not finish" in await w.click(w.manager, card, label)
    assert (await w.click(w.alice, old, "Play today's")).words
    assert "1 played" in w.again(new)


async def test_whoever_misses_the_secret_learns_it_only_tomorrow(w):
    board = await begin(w, w.alice)
    secret, (miss, *_) = w.peek()
    await w.slash(w.alice, "guess", word=miss)
    result = await w.give_up_daily(w.alice)
    assert "once the day is over" in result
    review = await w.click(w.alice, result, "Review")
    assert "Share" not in review.buttons
    export = await w.slash(w.alice, "mydata")
    (game,) = json.loads(await export.message.attachments[0].read())["games"]
    assert secret not in [*game.values(), *(move["word"] for move in game["moves"])]
    assert "in play" in await w.slash(w.alice, "solve", puzzle=" ".join(board.words))
    await begin(w, w.alice)
    await w.slash(w.alice, "review")
    for command in ("board", "hint", "stats", "daily"):
        await w.slash(w.alice, command)
    for seen in w.screen(w.alice):
        alt_texts = " ".join(file.description or "" for file in seen.message.attachments)
        assert secret not in seen.spans + " ".join(seen.blocks).split()
        assert "Best play" not in seen.text + alt_texts
    await jump(w, 24)
    review = await w.click(w.alice, await w.say(w.alice, "!daily"), "Review yesterday")
    assert f"The secret was `{secret}`" in review
    assert not (await w.click(w.alice, review, "Share")).private


async def test_a_winner_cannot_share_the_secret_today(w):
    review = await w.click(w.alice, await solve(w, w.alice), "Review")
    assert review.private
    assert "Share" not in review.buttons


async def test_a_try_that_spans_midnight_keeps_the_secret_off_the_cards_for_an_hour(w):
    await w.say(w.manager, "!config round 7d")
    await solve(w, w.alice)
    await begin(w, w.bob)
    secret, _ = w.peek()
    await jump(w, 24.5)
    assert "someone is still playing" in await w.say(w.carol, "!daily")
    assert not any(secret in card.spans for card in cards(w))
    await jump(w, 0.5)
    assert [secret in card.spans for card in cards(w)] == [True, True]


async def test_a_closed_card_shows_no_streak_that_ended_on_its_day(w):
    await solve(w, w.alice)
    await jump(w, 24)
    await give_up(w, w.alice)
    assert "server streak 1" in cards(w)[-1]
    await jump(w, 24)
    assert "The secret was" in cards(w)[-1]
    assert "server streak" not in cards(w)[-1]


async def test_a_try_that_is_open_after_midnight_has_yet_to_cost_its_streak(w):
    await solve(w, w.alice)
    await jump(w, 47.9)
    await begin(w, w.alice)
    await w.wait(8)
    assert "Streak: 1 day" in await w.say(w.alice, "!stats")
    assert "`#1` Alice" in await w.say(w.alice, "!top streak")
    assert "still open" in await w.click(w.alice, await w.say(w.bob, "!daily"), "Review yesterday")
