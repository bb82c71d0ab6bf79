"""Several games at once in one channel, and `!games`."""

import json

from cogs.duel.challenges import MOST_GAMES
from tests.support.race import Track


def setups(w, mode):
    rows = w.query("SELECT setup FROM matches WHERE mode = ? AND ending IS NULL ORDER BY id", mode)
    return [json.loads(setup) for (setup,) in rows]


def moves(w):
    return w.query("SELECT mode, word FROM moves JOIN matches ON id = match_id ORDER BY made_at")


def same_deal(w, mode, like):
    """Give the newest match of a mode the set-up of the oldest live one of another, or its own."""
    w.alter(
        f"""UPDATE matches SET setup = (SELECT setup FROM matches WHERE mode = '{like}'
                                        AND ending IS NULL ORDER BY id LIMIT 1)
            WHERE id = (SELECT max(id) FROM matches WHERE mode = '{mode}')"""
    )


async def begin_daily(w, member):
    return await w.click(member, await w.say(member, "!daily"), "Play")


async def duel_with(w, rival):
    """Alice accepts, so that the first move is hers."""
    await w.say(rival, f"!duel {w.alice.mention}")
    return await w.say(w.alice, f"!accept {rival.mention}")


async def test_no_kind_of_game_blocks_another(w):
    for rival in (w.bob, w.carol):
        await duel_with(w, rival)
    await w.say(w.bob, "!secret coop easy")
    for command in (
        "!secret",
        "!puzzle",
        "!duel bot",
        "!draft",
        f"!draft {w.bob.mention}",
        "!race",
    ):
        assert not (await w.say(w.alice, command)).refused, command
    assert not (await begin_daily(w, w.alice)).refused
    assert w.count(f"seats WHERE user_id = {w.alice.id} AND live_in") == 8
    for command in ("!secret", "!puzzle", f"!duel {w.bob.mention}", "!draft"):
        assert "Show that game" in (await w.say(w.alice, command)).buttons, command


async def test_games_with_members_have_a_limit_which_holds_up_no_other_kind(w):
    for number in range(MOST_GAMES):
        await w.say(w.alice, f"!duel {w.join(f'Friend{number}').mention}")
    assert "which is the most" in await w.say(w.alice, f"!duel {w.bob.mention}")
    await w.say(w.bob, "!draft")
    assert "which is the most" in await w.say(w.alice, "!accept")
    assert not (await w.say(w.alice, "!duel bot")).refused


async def test_a_move_goes_to_the_one_game_in_which_it_is_legal_and_awaited(w):
    await w.say(w.alice, "!secret")
    card = await duel_with(w, w.bob)
    await w.say(w.alice, f"!draft {w.carol.mention}")
    miss = w.peek()[1][0]
    assert (await w.say(w.alice, f"!guess {miss.upper()}.")).gives_clue_for(miss)
    assert not (await w.slash(w.alice, "play", word=card.options[0])).refused
    assert moves(w) == [("secret", miss), ("duel", card.options[0])]


async def test_a_move_that_is_legal_in_two_games_asks_and_costs_nothing(w):
    word = (await duel_with(w, w.bob)).options[0]
    await duel_with(w, w.carol)
    same_deal(w, "duel", "duel")
    question = await w.say(w.alice, f"!play {word}")
    assert question.buttons == ["Duel · Bob", "Duel · Carol", "Cancel"]
    assert moves(w) == []
    assert "someone else's game" in await w.click(w.manager, question, "Duel · Bob")
    await w.alice.click(question.message, label="Duel · Carol")
    assert w.query("SELECT match_id = (SELECT max(id) FROM matches) FROM moves") == [(1,)]
    assert w.again(question) is None


async def test_a_word_of_no_game_says_so(w):
    for rival in (w.bob, w.carol):
        await duel_with(w, rival)
    assert "is no move in any of your games" in await w.say(w.alice, "!play zzzz")
    assert "None of your games here takes `!guess`" in await w.say(w.alice, "!guess planet")
    await w.say(w.bob, "!secret")
    assert "It is not your turn" in await w.say(w.bob, "!play zzzz")


async def test_a_private_games_guess_is_never_answered_in_public(w):
    await begin_daily(w, w.alice)
    await w.say(w.alice, "!secret")
    (daily,), (round_,) = setups(w, "daily"), setups(w, "secret")
    only_daily = next(word for word in daily["board"] if word not in round_["board"])
    assert "was not counted" in await w.say(w.alice, f"!guess {only_daily}")
    same_deal(w, "secret", "daily")
    miss = next(word for word in daily["board"] if word != daily["secret"])
    question = await w.say(w.alice, f"!guess {miss}")
    answer = await w.click(w.alice, question, "The daily")
    assert answer.private
    assert answer.gives_clue_for(miss)
    assert moves(w) == [("daily", miss)]
    assert not any(post.gives_clue_for(miss) for post in w.posts())
    assert w.again(question) is None


async def test_a_control_acts_on_its_own_game(w):
    card = await w.say(w.alice, "!secret")
    await begin_daily(w, w.alice)
    word = next(word for word in card.options if word != setups(w, "secret")[0]["secret"])
    await w.choose(w.alice, card, word)
    assert moves(w) == [("secret", word)]


async def choice_of_two(w, command):
    await w.say(w.alice, "!secret")
    await w.say(w.alice, f"!guess {w.peek()[1][0]}")
    await w.say(w.alice, "!duel bot")
    question = await w.say(w.alice, command)
    assert question.buttons == ["Guess the secret", "Duel with the bot", "Cancel"]
    assert w.count("hints") == w.count("results") == 0
    return await w.click(w.alice, question, "Guess the secret")


async def test_hint_never_chooses_and_keeps_its_option(w):
    hint = await w.click(w.alice, await choice_of_two(w, "!hint left"), "Take the hint")
    assert hint.blocks
    assert "still fit" in hint


async def test_resign_never_chooses(w):
    sure = await choice_of_two(w, "!resign")
    await w.alice.click(sure.message, label="Yes, resign")
    assert w.query("SELECT mode FROM results") == [("secret",)]


async def test_resign_in_a_lobby_does_not_give_up_another_game_unasked(w):
    await duel_with(w, w.bob)
    await w.say(w.alice, "!race")
    assert (await w.say(w.alice, "!resign")).buttons == ["Duel · Bob", "Cancel"]
    assert w.count("results") == 0


async def test_board_shows_the_game_that_awaits_the_member(w):
    await w.say(w.alice, f"!duel {w.bob.mention}")
    await w.say(w.bob, "!accept")
    await duel_with(w, w.carol)
    card = await w.say(w.alice, "!board")
    assert "Alice, your turn" in card
    assert "You have 1 more game here" in card


async def test_two_challenges_from_one_member_get_a_button_each(w):
    for mode in ("duel", "draft"):
        await w.say(w.bob, f"!{mode} {w.alice.mention}")
    question = await w.say(w.alice, f"!accept {w.bob.mention}")
    await w.alice.click(question.message, label="Draft challenge · Bob")
    assert w.query("SELECT mode FROM matches WHERE NOT waiting") == [("draft",)]


async def test_accepting_an_open_challenge_ends_the_pairs_other_one(w):
    await w.say(w.alice, f"!duel {w.bob.mention}")
    card = await w.say(w.alice, "!duel")
    await w.bob.click(card.message, label="Accept")
    await w.wait(0.25)
    assert w.query("SELECT waiting FROM matches WHERE ending IS NULL") == [(0,)]
    assert any("have begun their game from another challenge" in post for post in w.posts())


async def test_a_moderator_says_which_game_to_stop(w):
    await w.say(w.alice, "!secret")
    await duel_with(w, w.bob)
    question = await w.say(w.manager, f"!stop {w.alice.mention}")
    assert "moderators' role" in await w.click(w.bob, question, "Guess the secret")
    await w.manager.click(question.message, label="Duel · Bob")
    assert w.query("SELECT mode FROM matches WHERE ending = 'stopped'") == [("duel",)]


async def test_games_lists_those_that_await_you_first_and_then_the_finished(w):
    await w.win_round(w.alice)
    await w.say(w.alice, f"!duel {w.bob.mention}")
    await w.say(w.bob, "!accept")
    await w.say(w.carol, f"!draft {w.alice.mention}", w.other_channel)
    listed = await w.slash(w.alice, "games")
    assert listed.private
    text = listed.text.replace("**", "")
    order = [
        "Draft challenge · Carol\n↳ Your turn · ⏳",
        f"/{w.other_channel.id}/",
        "Duel · Bob\n↳ Their turn",
        "Guess the secret · Won",
    ]
    assert sorted(order, key=text.index) == order
    opened, finished = ([option.value for option in menu.options] for menu in listed.menus)
    assert len(opened) == 1
    assert "Review" in (await w.choose(w.alice, listed, finished[0])).title
    assert "The wording duel" in (await w.choose(w.alice, listed, opened[0])).title


async def test_typed_games_shows_nothing_of_other_channels_or_of_private_results(w):
    await w.slash(w.alice, "secret", private=True)
    await w.slash(w.alice, "resign")
    await w.say(w.alice, f"!duel {w.bob.mention}", w.other_channel)
    await w.say(w.alice, "!puzzle")
    listed = await w.say(w.alice, "!games")
    assert "Puzzle" in listed
    assert not any(hidden in listed for hidden in ("Bob", "Lost", "Guess the secret"))
    whole = await w.click(w.alice, listed, "All my games, in private")
    assert whole.private
    assert all(shown in whole for shown in ("Bob", "Lost", "Puzzle"))
    assert "no games" in await w.click(w.carol, listed, "All my games, in private")


async def test_games_are_paged_with_none_left_out(w):
    for _ in range(9):
        await w.win_round(w.alice)
    await w.say(w.alice, "!puzzle")
    first = await w.slash(w.alice, "games")
    second = await w.click(w.alice, first, "Next")
    assert second.buttons == ["Previous"]
    every = [match_id for (match_id,) in w.query("SELECT id FROM matches ORDER BY id DESC")]
    assert list(map(int, first.options + second.options)) == every


async def test_a_hint_between_heats_is_not_charged_to_another_game_unasked(w):
    await w.say(w.manager, f"!duel {w.alice.mention} slow")
    await w.say(w.alice, "!accept")
    track = Track(w)
    await track.start([w.alice, w.bob])
    await track.find(w.alice, 1)
    assert "Which game is the hint for?" in await w.slash(w.alice, "hint")
    assert w.count("hints") == 0
    assert "You are in this channel's race" in await w.slash(w.alice, "games")


async def test_a_slip_that_may_be_a_private_guess_is_not_repeated(w):
    await begin_daily(w, w.alice)
    await w.say(w.alice, "!secret")
    secret = setups(w, "daily")[0]["secret"]
    answer = await w.say(w.alice, f"!guess {secret}s")
    assert answer.refused
    assert secret not in answer
    assert not answer.message.reference


async def test_decline_asks_between_ones_own_challenge_and_anothers(w):
    await w.say(w.alice, f"!duel {w.bob.mention} slow")
    await w.say(w.carol, f"!draft {w.alice.mention} slow")
    question = await w.say(w.alice, "!decline")
    assert "Alice withdrew" in await w.click(w.alice, question, "Duel challenge · Bob")


async def test_challenging_back_accepts_only_at_the_same_pace(w):
    await w.say(w.alice, "!draft slow")
    assert "Bob challenges Alice" in await w.say(w.bob, f"!draft {w.alice.mention}")
    await w.say(w.carol, f"!draft {w.alice.mention} slow")
    assert w.count("matches WHERE NOT waiting") == 1


async def test_slow_can_be_typed_in_the_servers_language(w):
    await w.say(w.manager, "!config language de")
    await w.say(w.alice, f"!duel {w.bob.mention} langsam")
    assert setups(w, "duel")[0]["slow_in"]


async def test_board_shows_a_challenge_that_awaits_the_member(w):
    await w.duel()
    await w.say(w.carol, f"!draft {w.alice.mention} slow")
    assert "Carol challenges Alice" in await w.say(w.alice, "!board")


async def test_a_question_is_its_members_and_goes_once_it_is_answered(w):
    await duel_with(w, w.bob)
    await duel_with(w, w.carol)
    question = await w.say(w.alice, "!resign")
    assert "someone else's" in await w.click(w.bob, question, "Duel · Bob")
    assert "Yes, resign" in (await w.click(w.alice, question, "Duel · Bob")).buttons
    assert w.again(question) is None


async def test_the_rules_go_from_a_game_once_another_has_been_finished(w):
    await w.say(w.alice, f"!draft {w.bob.mention}")
    card = await w.say(w.bob, "!accept")
    assert "Pick your hands from the pool" in card
    for member in (w.alice, w.bob):
        await w.say(member, "!draft bot", w.other_channel)
        await w.say(member, "!resign", w.other_channel)
    mover = w.alice if "Alice, your turn" in card else w.bob
    assert "Pick your hands" not in await w.say(mover, f"!pick {card.options[0]}")


async def test_a_public_list_has_every_live_game(w):
    for number in range(MOST_GAMES):
        await w.say(w.alice, f"!duel {w.join(f'Friend{number}').mention} slow")
    assert (await w.say(w.alice, "!games")).text.count("↳") == MOST_GAMES


async def test_private_games_take_no_room_on_a_public_list(w):
    await w.win_round(w.alice)
    for _ in range(8):
        w.env.backend.advance_clock(20)
        await w.slash(w.alice, "secret", private=True)
        await w.slash(w.alice, "resign")
    assert "Won" in await w.say(w.alice, "!games")
    listed = await w.slash(w.alice, "games")
    assert "Alice gave up" in await w.choose(w.alice, listed, listed.options[0])
