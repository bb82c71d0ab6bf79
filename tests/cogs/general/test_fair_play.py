"""Ways to gain or lose by something other than play."""

import pytest


async def test_a_manager_cannot_stop_a_co_op_in_which_they_have_guessed(w):
    await w.say(w.manager, "!secret coop")
    await w.say(w.manager, f"!guess {w.peek()[1][0]}")
    await w.say(w.bob, f"!guess {w.peek()[1][1]}")
    for command in ("!stop", f"!stop {w.manager.mention}"):
        assert "`!resign`" in await w.say(w.manager, command)
    await w.say(w.manager, "!resign")
    assert "A moderator stopped this round" in await w.say(w.manager, "!stop")
    assert w.query("SELECT user_id, ranked FROM results") == [(w.manager.id, 1)]


async def test_stopping_one_member_ends_their_challenge_or_takes_them_out_of_a_co_op(w):
    await w.say(w.alice, f"!duel {w.bob.mention}")
    assert "stopped Alice's challenge" in await w.say(w.manager, f"!stop {w.bob.mention}")
    await w.say(w.alice, "!secret coop easy")
    secret, (miss, *_) = w.peek()
    await w.say(w.bob, f"!guess {miss}")
    assert "others play on" in await w.say(w.manager, f"!stop {w.bob.mention}")
    assert "+9 points for Alice" in await w.say(w.alice, f"!guess {secret}")
    assert w.count("results") == 1


async def test_solve_refuses_a_list_that_is_mostly_a_live_board_of_the_server(w):
    words = (await w.say(w.alice, "!secret coop easy")).words
    padding = [letter * 6 for letter in "abcdefghijklmnopqrstuvwxyz"]
    for asked in (words, words[:3], [*words[:9], *padding[:4]], [*words, *padding]):
        assert "in play" in await w.say(w.bob, f"!solve {' '.join(asked)}", w.other_channel)
    assert not (await w.say(w.bob, f"!solve {words[0]} {' '.join(padding)}")).refused
    elsewhere = w.env.create_guild()
    channel, visitor = elsewhere.create_text_channel("x"), elsewhere.add_member(w.bob.user)
    assert not (await w.say(visitor, f"!solve {' '.join(words)}", channel)).refused


async def test_a_co_op_hint_states_its_true_cost_and_names_its_taker(w):
    for _ in range(10):
        await w.win_round(w.alice)
    await w.say(w.alice, "!secret coop easy")
    assert "halves everyone's points" in await w.say(w.alice, "!hint")
    result = await w.say(w.bob, f"!guess {w.peek()[0]}")
    assert "+5 points for Bob" in result
    assert "1 hint taken, by Alice" in result


async def test_twenty_guesses_at_once_in_a_co_op_spend_one(w):
    await w.say(w.alice, "!secret coop")
    crowd = [w.join(f"Player{number}") for number in range(20)]
    await w.env.settle()
    said = [(member, f"!guess {word}") for member, word in zip(crowd, w.peek()[1], strict=False)]
    answers = await w.at_once(*said)
    (refusal,) = [seen for seen in answers if "cost no guess" in seen]
    assert "and 16 more: " in refusal
    assert "8 guesses left" in await w.say(*said[-1])


async def test_a_game_between_two_members_wipes_out_their_unanswered_challenges(w):
    await w.say(w.alice, f"!duel {w.bob.mention}")
    await w.say(w.bob, "!decline")
    await w.duel()
    result = await w.say(w.bob, "!resign")
    for _ in range(2):
        await w.say(w.alice, f"!duel {w.bob.mention}")
        await w.say(w.alice, "!decline")
    assert "Alice challenges Bob" in await w.click(w.alice, result, "Rematch")


async def test_a_rivals_erasure_does_not_use_up_the_limit_with_another(w):
    for _ in range(3):
        await w.duel()
        await w.say(w.bob, "!resign")
    await w.click(w.bob, await w.say(w.bob, "!forgetme"), "Erase my data")
    await w.say(w.alice, f"!duel {w.carol.mention}")
    assert "A win scores a point" in await w.say(w.carol, "!accept")


async def test_a_reset_starts_the_days_limits_afresh(w):
    for _ in range(10):
        await w.win_round(w.alice)
    await w.click(w.manager, await w.say(w.manager, "!config reset"), "Reset the leaderboards")
    assert "+10 points" in await w.win_round(w.alice)


@pytest.mark.parametrize("level", ["hard", "coop"])
async def test_again_starts_the_pressers_own_round(w, level):
    result = await w.win_round(w.alice, level)
    card = await w.click(w.bob, result, "Again")
    assert "Bob" in card
    assert len(card.words) == (100 if level == "hard" else 40)


async def test_a_win_with_four_hints_scores_a_point(w):
    await w.say(w.alice, "!secret")
    secret, others = w.peek()
    for word in [*others[:3], secret]:
        await w.say(w.alice, "!hint minimax")
        result = await w.say(w.alice, f"!guess {word}")
    assert "+1 point" in result


async def test_crossing_off_is_no_way_to_give_up_a_daily_for_nothing(w):
    await w.click(w.alice, await w.say(w.alice, "!daily"), "Play")
    question = await w.say(w.alice, "!secret assist")
    assert "`!top skill`" in question
    assert w.count("matches WHERE assisted") == 0
    await w.click(w.alice, question, "Yes, cross off")
    await w.give_up_daily(w.alice)
    assert w.query("SELECT assisted, wasted FROM matches, results") == [(1, 10.0)]


async def test_yesterdays_secret_is_kept_while_anyone_is_still_trying(w):
    await w.restart(down_hours=23.9)
    card = await w.say(w.alice, "!daily")
    for member in (w.alice, w.bob):
        await w.click(member, card, "Play")
    secret, (miss, *_) = w.peek()
    await w.slash(w.bob, "guess", word=miss)
    await w.wait(10)
    result = await w.give_up_daily(w.bob)
    review = await w.click(w.bob, result, "Review")
    assert (review.buttons, secret in review.spans + result.spans) == (["Details"], False)
    await w.give_up_daily(w.alice)
    review = await w.click(w.bob, result, "Review")
    assert (review.buttons[-1], secret in review.spans) == ("Share", True)


async def test_erasure_rates_a_live_draft_as_resigning_would(w):
    gains = []
    for leaver, stayer in ((w.alice, w.bob), (w.carol, w.manager)):
        for quitter in (stayer, leaver):
            await w.say(leaver, f"!draft {stayer.mention}")
            await w.say(stayer, "!accept")
            if quitter is w.carol:
                await w.click(quitter, await w.slash(quitter, "forgetme"), "Erase my data")
            else:
                await w.say(quitter, "!resign")
        gains.append(w.query("SELECT points FROM results WHERE user_id = ?", stayer.id))
    assert sorted(gains[0]) == sorted(gains[1])
