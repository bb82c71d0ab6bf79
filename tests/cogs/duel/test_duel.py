import re

import pytest

from bot.games.duel.advice import advise
from bot.games.duel.rules import closely_greater


async def test_the_opening_shows_both_hands_and_plays_alices_smallest_word(w):
    opening = await w.duel()
    game, mover = await w.position()
    held = {"🔵": [], "🟥": []}
    for mark, run in re.findall("([🔵🟥])([^🔵🟥`]+)", " ".join(opening.ladder)):
        held[mark] += re.findall("[a-z]+", run)
    assert list(held.values()) == [[w for w in hand if w >= game.line[0]] for hand in game.hands]
    assert opening.text.index("Alice") < opening.text.index("Bob")
    assert f"Alice opens with `{min(game.hands[0])}`" in opening
    assert mover is w.bob
    assert "Bob, your turn" in opening
    assert tuple(opening.options) == game.options


async def test_best_play_gives_the_solvers_winner_one_point(w):
    await w.duel()
    winner = ["Alice", "Bob"][advise((await w.position())[0]).winner]
    result = await w.play_out()
    assert f"{winner} wins" in result
    assert len(result.spans) > 6
    assert f"`#1` {winner} · 1 point" in await w.say(w.carol, "!top duel")


async def test_an_illegal_word_is_told_which_rule_it_breaks(w):
    seen, broken = await w.duel(), set()
    assert "not your turn" in await w.say(w.alice, "!play anything")
    assert "is not in your hand" in await w.say(w.bob, "!play zzz")
    assert "`!play word`" in await w.say(w.bob, f"!pick {seen.options[0]}")
    assert "takes `!pick word` or `!play word`" in await w.say(w.bob, "!guess planet")
    while "Rematch" not in seen.buttons:
        game, mover = await w.position()
        hand, last = game.hands[game.turn], game.line[-1]
        if hand[0] <= last:
            assert "does not come after" in await w.say(mover, f"!play {hand[0]}")
            broken.add("order")
        if hand[-1] > last and not closely_greater(hand[-1], last):
            assert f"must start with {last[0].upper()} or" in await w.say(
                mover, f"!play {hand[-1]}"
            )
            broken.add("letter")
        assert (await w.position())[0] == game
        seen = await w.move()
        await w.wait(0.2)
    assert broken == {"order", "letter"}


async def test_a_duel_by_buttons_and_menus_then_a_rematch_that_swaps_sides(w):
    challenge = await w.say(w.alice, f"!duel {w.bob.mention}")
    assert [user.id for user in challenge.message.mentions] == [w.bob.id]
    assert "someone else" in await w.click(w.carol, challenge, "Accept")
    assert "not yours" in await w.click(w.carol, challenge, "Decline")
    assert "your own" in await w.click(w.alice, challenge, "Accept")
    seen = await w.click(w.bob, challenge, "Accept")
    assert seen.message.id == challenge.message.id
    assert "someone else's" in await w.choose(w.carol, seen, seen.options[0])
    while seen.options:
        _, mover = await w.position()
        seen = await w.choose(mover, seen, seen.options[0])
    assert "Alice challenges Bob" in await w.click(w.alice, seen, "Rematch")
    assert "Bob opens" in await w.click(w.bob, seen, "Rematch")


async def test_a_duel_by_slash_commands(w):
    assert "challenges Bob" in await w.slash(w.alice, "duel", opponent=w.bob)
    seen = await w.slash(w.bob, "accept")
    assert await w.alice.autocomplete(w.channel, "play", "word", "") == []
    while seen.options:
        _, mover = await w.position()
        offered = [c["value"] for c in await mover.autocomplete(w.channel, "play", "word", "")]
        assert offered == seen.options
        seen = await w.slash(mover, "play", word=offered[0])
    assert "wins" in seen


async def test_an_open_challenge_goes_to_whoever_accepts(w):
    await w.say(w.alice, "!duel")
    assert "has not begun" in await w.say(w.alice, "!play word")
    assert "Carol, your turn" in await w.say(w.carol, "!accept")
    assert "No challenge" in await w.say(w.bob, "!accept")


async def test_of_several_challenges_one_must_be_named(w):
    await w.say(w.alice, f"!duel {w.bob.mention}")
    await w.say(w.carol, f"!draft {w.bob.mention}")
    await w.say(w.bob, "!duel")
    assert "Several" in await w.say(w.bob, "!accept")
    assert "Bob declined Carol's challenge" in await w.say(w.bob, f"!decline {w.carol.mention}")
    assert "Alice opens" in await w.say(w.bob, "!accept")
    endings = w.query("SELECT ending FROM matches ORDER BY id")
    assert endings == [(None,), ("declined",), (None,)]


@pytest.mark.parametrize("command", ["!decline", "!resign"])
async def test_withdrawing_a_challenge_is_no_loss(w, command):
    await w.say(w.alice, "!duel")
    assert "Alice withdrew" in await w.say(w.alice, command)
    assert w.count("results") == 0


@pytest.mark.parametrize("mode", ["duel", "draft"])
async def test_the_bot_answers_in_the_same_message_and_is_unranked(w, mode):
    seen = await w.say(w.alice, f"!{mode} bot perfect")
    while seen.options:
        assert (await w.position())[1] is w.alice
        seen = await w.move()
    assert "Unranked, against the perfect bot" in seen
    assert w.query("SELECT ranked, points FROM results") == [(0, 0)]
    assert "Nobody" in await w.say(w.alice, f"!top {mode}")
    rematch = await w.click(w.alice, seen, "Rematch")
    assert ("Wordspar opens" if mode == "duel" else "Wordspar will open") in rematch
    assert (await w.choose(w.alice, rematch, rematch.options[0])).message.id == rematch.message.id


async def test_every_way_to_challenge_the_bot(w):
    assert "medium bot" in await w.say(w.alice, f"!duel {w.mention}")
    assert "easy bot" in await w.say(w.bob, f"{w.mention} duel {w.mention} Easy")
    assert "perfect bot" in await w.slash(w.carol, "draft", bot="perfect")
    assert "medium bot" in await w.whisper(w.alice, "!duel bot")
    assert "`!duel bot`" in await w.whisper(w.bob, "!duel")
    assert "Type @" in await w.say(w.manager, "!duel bob")


async def test_naming_the_wrong_challenger_changes_nothing(w):
    await w.say(w.alice, f"!duel {w.bob.mention}")
    assert "No challenge" in await w.say(w.alice, f"!decline {w.carol.mention}")
    assert "not a mention" in await w.say(w.bob, "!accept carol")
    assert w.query("SELECT waiting, ending FROM matches") == [(1, None)]


async def test_a_move_is_answered_even_if_its_message_cannot_be_edited(w):
    opening = await w.say(w.alice, "!duel bot")
    w.env.inject_error("POST", "/interactions/*/callback", status=400, code=50083)
    answer = await w.choose(w.alice, opening, opening.options[0])
    assert answer.message.id != opening.message.id
    assert opening.options[0] in answer.spans


async def test_accept_during_a_duel_with_that_member_offers_to_show_or_resign_it(w):
    await w.duel()
    challenge = await w.say(w.alice, "!duel")
    refusal = await w.click(w.bob, challenge, "Accept")
    board = await w.click(w.bob, refusal, "Show that game")
    assert [seen.text for seen in w.posts()] == [challenge.text, board.text]
    question = await w.click(w.bob, refusal, "Resign it")
    await w.bob.click(question.message, label="Yes, resign")
    assert "Bob, your turn" in await w.click(w.bob, challenge, "Accept")


async def test_a_challenge_that_lapses_names_who_did_not_answer(w):
    await w.say(w.alice, f"!draft {w.bob.mention}")
    await w.wait(5)
    assert "Bob did not answer Alice's challenge" in w.posts()[0]
    assert "Review" not in w.posts()[0].buttons


async def test_the_forced_opening_is_a_move_so_waiting_loses(w):
    await w.duel()
    await w.move()
    await w.wait(10)
    assert w.query("SELECT seat, won FROM results ORDER BY seat") == [(0, 0), (1, 1)]


async def test_a_no_show_has_no_result_to_review(w):
    await w.duel()
    await w.wait(10)
    assert "Bob never moved, so the game with Alice is called off" in w.posts()[0]
    assert (w.posts()[0].buttons, w.count("results")) == (["Rematch"], 0)


async def test_a_draft_that_is_resigned_before_picking_is_called_off_as_a_missed_game(w):
    for _ in range(3):
        question = await w.click(w.bob, await w.duel("draft"), "Resign")
        assert "only as a missed game" in question
        await w.bob.click(question.message, label="Yes, resign")
        assert "no result" in w.posts()[-1]
    assert w.count("results") == 0
    assert "Friendly" in await w.duel("draft")


async def test_a_result_shows_how_the_two_stand_against_each_other(w):
    await w.win_round(w.alice)
    await w.say(w.alice, f"!duel {w.carol.mention}")
    await w.say(w.carol, "!accept")
    await w.say(w.carol, "!resign")
    for mode, loser in (("duel", w.bob), ("draft", w.alice), ("duel", w.bob)):
        await w.duel(mode)
        result = await w.give_up(loser)
    assert "Between you: Alice 2, Bob 1" in result
    await w.click(w.bob, result, "Rematch")
    await w.say(w.alice, "!accept")
    assert "Between you: Bob 2, Alice 2" in await w.give_up(w.alice)
