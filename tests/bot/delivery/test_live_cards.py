"""A game has one live card, and it is always true."""

import pytest

from bot.delivery.channels import BURIED_UNDER


async def chatter(w, messages=BURIED_UNDER):
    for _ in range(messages):
        await w.carol.send(w.channel, "chatter")


async def test_a_typed_round_leaves_one_message_for_two_requests_a_move(w):
    await w.say(w.alice, "!secret")
    secret, others = w.peek()
    for word in [*others[:3], secret]:
        before = len(w.requests())
        card = await w.say(w.alice, f"!guess {word}")
        assert w.requests(before) == [("POST", "channels"), ("DELETE", "channels")]
        assert [seen.text for seen in w.posts()] == [card.text]
    assert (w.count("cards"), w.count("timers")) == (0, 0)


async def test_a_typed_draft_leaves_one_message(w):
    await w.duel("draft")
    result = await w.play_out()
    assert [seen.text for seen in w.posts()] == [result.text]


async def test_a_slash_move_takes_the_card_to_the_bottom(w):
    old = await w.slash(w.alice, "secret")
    new = await w.slash(w.alice, "guess", word=w.peek()[1][0])
    assert [seen.message.id for seen in w.posts()] == [new.message.id] != [old.message.id]


@pytest.mark.parametrize("game", ["!secret", "!duel bot", "!draft bot"])
async def test_a_control_edits_in_place_with_one_request(w, game):
    card = await w.say(w.alice, game)
    await chatter(w, BURIED_UNDER - 1)
    before = len(w.requests())
    assert (await w.choose(w.alice, card, card.options[0])).message.id == card.message.id
    assert w.requests(before) == [("POST", "interactions")]


async def test_a_card_that_is_well_up_the_channel_comes_down_when_it_changes(w):
    card = await w.say(w.alice, "!secret")
    await chatter(w)
    moved = await w.choose(w.alice, card, w.peek()[1][0])
    assert w.channel.history()[-1].id == moved.message.id
    await chatter(w)
    await w.wait(60)
    (result,) = w.posts()
    assert "ran out of time" in result
    assert w.channel.history()[-1].id == result.message.id


@pytest.mark.parametrize("game", ["!secret", "!secret coop", "!duel", "!draft bot", "!puzzle"])
@pytest.mark.parametrize("end", ["!resign", "stop from afar", "time", "erasure"])
async def test_no_end_leaves_a_move_or_a_countdown(w, game, end):
    await w.say(w.manager, "!config round 1")
    await w.say(w.manager, "!config turn 1")
    await w.say(w.manager, "!config challenge 1")
    await w.say(w.alice, game)
    if end == "time":
        await w.wait(1)
    elif end == "erasure":
        await w.click(w.alice, await w.slash(w.alice, "forgetme"), "Erase my data")
    elif end == "stop from afar":
        await w.say(w.manager, f"!stop {w.alice.mention}", w.other_channel)
    else:
        await w.say(w.alice, end)
    assert w.count("matches WHERE ending IS NULL") == 0
    for seen in w.screen(w.alice):
        assert not seen.options
        assert not {"Accept", "Hint", "Resign"} & set(seen.buttons)
        assert "<t:" not in seen


async def test_a_deleted_card_is_posted_again_by_the_next_change(w):
    card = await w.duel()
    w.env.backend.delete_message(w.channel.id, card.message.id)
    await w.slash(w.bob, "hint")
    (again,) = w.posts()
    assert again.options == card.options


async def test_an_old_menu_spends_nothing_and_shows_the_present_position(w):
    first = await w.say(w.alice, "!secret")
    _, (typed, chosen, *_) = w.peek()
    w.env.inject_error("DELETE", "/channels/*", status=403, code=50013)
    await w.say(w.alice, f"!guess {typed}")
    assert "moved on" in await w.choose(w.alice, first, chosen)
    (card,) = w.posts()
    assert "9 guesses left" in card
    assert w.count("moves") == 1


async def test_a_question_about_an_earlier_position_vanishes_and_charges_nothing(w):
    card = await w.say(w.alice, "!secret")
    question = await w.click(w.alice, card, "Hint")
    await w.restart()  # The bot can no longer take the question back.
    await w.say(w.alice, f"!guess {w.peek()[1][0]}")
    assert "cost nothing" in await w.click(w.alice, question, "Take the hint")
    assert w.count("hints") == 0
    question = await w.click(w.alice, w.posts()[-1], "Hint")
    await w.say(w.alice, f"!guess {w.peek()[1][1]}")
    assert w.again(question) is None


async def test_a_press_on_a_game_that_has_just_ended_shows_its_result(w):
    card = await w.say(w.alice, "!secret")
    secret, (miss, *_) = w.peek()
    await w.choose(w.alice, card, secret)
    # As on a phone that has yet to show that edit.
    stored = w.env.backend.get_message(w.channel.id, card.message.id)
    stored.components = [row.to_dict() for row in card.message.components]
    assert "is over" in await w.choose(w.alice, card, miss)
    assert w.posts()[0].buttons == ["Again", "Review", "Share"]
    assert "found the secret in 1 guess" in w.posts()[0]
    assert (len(w.posts()), w.count("moves")) == (1, 1)


async def test_a_typed_hint_that_never_arrives_is_not_charged(w):
    await w.say(w.alice, "!secret")
    w.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await w.answers(w.alice, "!hint")
    assert (w.count("hints"), w.count("timers")) == (0, 0)
    assert "hint taken" not in w.posts()[-1]
    await w.say(w.alice, "!hint")
    await w.wait(5)
    assert w.count("hints") == 1


async def test_a_private_round_shows_the_channel_nothing(w):
    card = await w.slash(w.alice, "secret", private=True)
    secret, (first, second, *_) = w.peek()
    await w.choose(w.alice, card, first)
    await w.slash(w.alice, "guess", word=second)
    assert (await w.slash(w.alice, "hint")).private
    result = await w.slash(w.alice, "guess", word=secret)
    assert "+8 points" in result
    assert [seen.text for seen in w.screen(w.alice)] == [result.text]
    assert (await w.slash(w.alice, "review")).private
    assert (await w.click(w.alice, result, "Again")).private
    await w.wait(60)
    assert w.posts() == []


async def test_typing_in_a_private_round_leads_back_to_it(w):
    offer = await w.say(w.alice, "!secret private")
    card = await w.click(w.alice, offer, "Play")
    assert card.private
    word = next(word for word in card.words if word not in w.env.bot.all_commands)
    for text in (f"!guess {word}", f"!{word}"):
        (refusal,) = [seen for seen in await w.answers(w.alice, text) if seen.buttons]
        assert "Press Play" in refusal
        assert word not in refusal.spans
    assert "`/hint`" in await w.say(w.alice, "!hint")
    assert (w.count("moves"), w.count("hints")) == (0, 0)
    assert "both `coop` and `private`" in await w.say(w.bob, "!secret coop private")


async def test_what_a_button_opens_is_private_and_a_review_can_be_shared(w):
    result = await w.win_round(w.alice, misses=1)
    assert (await w.choose(w.bob, await w.say(w.bob, "!help"), "commands")).private
    assert (await w.click(w.alice, await w.say(w.alice, "!top"), "My stats")).private
    review = await w.click(w.alice, result, "Review")
    assert review.private
    shared = await w.click(w.alice, review, "Share")
    assert (shared.private, shared.text, w.again(review)) == (False, review.text, None)
    assert (await w.click(w.bob, shared, "Details")).message.attachments


@pytest.mark.parametrize("typed", ["!board", "!secret assist", "!guess planet"])
async def test_what_was_offered_in_public_goes_when_a_private_round_ends(w, typed):
    await w.say(w.alice, "!secret private")
    assert (await w.say(w.alice, typed)).buttons
    await w.wait(20)
    await w.slash(w.alice, "guess", word=w.peek()[0])
    assert w.posts() == []


async def test_a_typed_question_goes_once_it_is_answered_or_outdated(w):
    await w.say(w.alice, "!secret private")
    await w.click(w.alice, await w.say(w.alice, "!secret assist"), "Yes, cross off")
    assert w.posts() == []
    await w.say(w.bob, "!secret")
    question = await w.say(w.bob, "!secret assist")
    await w.say(w.bob, f"!guess {w.peek()[1][0]}")
    assert w.again(question) is None
