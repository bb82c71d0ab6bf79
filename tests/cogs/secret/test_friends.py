"""A board for friends."""

import json

import pytest

from tests.support.requests import forget


async def play(w, member, card, misses):
    board = await w.click(member, card, "Play")
    secret, others = w.peek()
    for word in [*others[:misses], secret]:
        result = await w.slash(member, "guess", word=word)
    return board, result


async def exported(w, member):
    return (await (await w.slash(member, "mydata")).message.attachments[0].read()).decode()


async def test_everyone_plays_one_board_once_and_the_card_ranks_them_and_closes_in_a_day(w):
    card = await w.say(w.alice, "!secret friends easy")
    secret, _ = w.peek()
    first, result = await play(w, w.alice, card, 2)
    second, _ = await play(w, w.bob, card, 0)
    assert first.private
    assert result.private
    assert first.words == second.words
    assert len(first.words) == 16
    assert "found the secret in 3 guesses" in await w.click(w.alice, card, "Play")
    await w.click(w.carol, card, "Play")
    await w.wait(0.1)
    assert "`#1` Bob · 1 guess\n`#2` Alice · 3 guesses\n1 still playing" in w.again(card)
    assert secret not in w.again(card)
    w.alter("UPDATE matches SET deadline = 1 WHERE mode = 'secret friends'")
    await w.wait(0.5)
    assert f"The secret was `{secret}`" in w.again(card)
    assert w.query("SELECT patience FROM matches WHERE parent_id IS NULL") == [(86_400,)]
    assert w.count("matches WHERE ending IS NULL") == w.count("results WHERE ranked") == 0


async def test_nothing_gives_the_secret_away_until_its_starter_closes_it(w):
    card = await w.say(w.alice, "!secret friends")
    secret, others = w.peek()
    await play(w, w.carol, card, 1)
    board = await w.click(w.bob, card, "Play")
    await w.slash(w.bob, "guess", word=others[0])
    assert "no hints" in await w.slash(w.bob, "hint")
    result = await w.give_up_daily(w.bob)
    review = await w.click(w.bob, result, "Review")
    details = await w.click(w.bob, review, "Details")
    assert review.buttons == ["Details"]
    assert not any(
        secret in seen.text.lower().replace(" ", "") for seen in (result, review, details)
    )
    assert "would spoil" in await w.slash(w.bob, "review", member=w.carol)
    assert "in play" in await w.say(w.manager, f"!solve {' '.join(board.words)}")
    for member in (w.alice, w.bob):
        assert [game["dealt"] for game in json.loads(await exported(w, member))["games"]] == [None]
    assert "Only the member who opened" in await w.click(w.bob, card, "Close")
    assert secret in await w.click(w.alice, card, "Close")
    assert secret in await w.click(w.bob, result, "Review")


async def test_a_starter_who_chooses_the_secret_does_so_in_private_and_does_not_play(w):
    offer = await w.say(w.alice, "!secret friends choose easy")
    assert not offer.blocks
    choice = await w.click(w.alice, offer, "Choose the secret")
    assert choice.private
    await w.alice.select(choice.message, [choice.words[3]], custom_id=choice.menus[0].custom_id)
    card = w.posts()[-1]
    assert "Alice has chosen a secret" in card
    assert choice.words[3] not in str(card.payload)
    assert "for the others to play" in await w.click(w.alice, card, "Play")
    assert (await w.click(w.bob, card, "Play")).words == choice.words
    assert "found the secret" in await w.slash(w.bob, "guess", word=choice.words[3])


async def test_a_board_is_no_game_of_its_starters_and_they_have_one_at_a_time(w):
    await w.say(w.alice, "!secret friends")
    assert "no game in this channel" in await w.say(w.alice, "!resign")
    assert "Press Close" in await w.say(w.alice, "!secret friends")
    assert not (await w.say(w.bob, "!secret friends")).refused


async def test_erasure_takes_a_player_off_the_card_and_leaves_no_starters_board_open(w):
    card = await w.say(w.alice, "!secret friends")
    await play(w, w.bob, card, 0)
    await w.click(w.carol, card, "Play")
    await w.click(w.bob, await w.slash(w.bob, "forgetme"), "Erase my data")
    await w.wait(0.5)
    assert "Bob" not in w.again(card)
    await w.click(w.alice, await w.slash(w.alice, "forgetme"), "Erase my data")
    await w.wait(0.5)
    assert w.count("matches WHERE ending IS NULL") == 0
    assert not any("Alice" in post for post in w.posts())


async def test_erasure_gives_no_second_try(w):
    card = await w.say(w.alice, "!secret friends")
    await play(w, w.bob, card, 6)
    await forget(w, w.bob)
    assert "before erasing your data" in await w.click(w.bob, card, "Play")


async def test_the_others_learn_the_secret_when_its_starter_is_erased(w):
    card = await w.say(w.alice, "!secret friends")
    secret, _ = w.peek()
    await play(w, w.bob, card, 2)
    unfinished = await w.click(w.carol, card, "Play")
    await forget(w, w.alice)
    await w.wait(0.5)
    assert f"The secret was `{secret}`.\n`#1` Bob" in w.again(card)
    assert "The board closed before Carol had finished" in w.again(unfinished)
    assert w.count("seats WHERE name = 'Alice'") == 0


async def test_a_long_outage_moves_the_deadline_and_tells_no_secret(w):
    card = await w.say(w.alice, "!secret friends")
    await w.click(w.bob, card, "Play")
    await w.give_up_daily(w.bob)
    await w.wait(1)
    await w.restart(down_hours=86)
    await w.wait(1)
    ((deadline,),) = w.query("SELECT deadline FROM matches WHERE ending IS NULL")
    assert f"<t:{deadline}:R>" in w.posts()[-1]
    assert [game["dealt"] for game in json.loads(await exported(w, w.bob))["games"]] == [None]


@pytest.mark.parametrize("named", [False, True])
async def test_a_moderator_can_stop_a_board_that_is_being_played(w, named):
    await w.click(w.bob, await w.say(w.alice, "!secret friends"), "Play")
    await w.say(w.manager, f"!stop {w.alice.mention}" if named else "!stop")
    assert w.count("matches WHERE ending IS NULL") == 0


async def test_the_secret_is_chosen_from_the_servers_own_words(w):
    words = [start + end for start in "bcft" for end in ("ake", "all", "ill", "old")]
    await w.say(w.manager, "!wordlist upload", attachments=[("w.txt", " ".join(words).encode())])
    english = await w.slash(w.alice, "secret", choose=True, english=True)
    assert not set(english.words) & set(words)
    await w.choose(w.alice, await w.slash(w.alice, "secret", choose=True), "cake")
    assert w.peek()[0] == "cake"


async def test_two_boards_are_told_apart(w):
    titles = []
    for starter in (w.bob, w.carol):
        card = await w.say(starter, "!secret friends")
        await w.click(w.alice, card, "Play")
        titles.append(card.title)
    assert titles[0] != titles[1]
    assert (await w.say(w.alice, "!resign")).buttons == [*titles, "Cancel"]


async def test_stats_say_that_a_board_is_left_out(w):
    await play(w, w.bob, await w.say(w.alice, "!secret friends"), 1)
    assert "only games that stats leave out" in await w.say(w.bob, "!stats")


async def test_a_try_that_outlasts_the_board_has_no_result(w):
    await w.click(w.bob, await w.say(w.alice, "!secret friends"), "Play")
    w.alter("UPDATE matches SET deadline = 1 WHERE parent_id")
    await w.wait(0.5)
    assert w.query("SELECT ending FROM matches WHERE parent_id") == [("closed",)]
    assert w.count("results") == 0
