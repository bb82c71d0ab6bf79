"""Group DMs, and servers that have not added the bot."""

import json
from asyncio import sleep
from random import Random

import pytest

from tests.process.play import a_miss
from tests.support.faults.members import Members
from tests.support.faults.steps import DAY, MINUTE
from tests.support.faults.story import story
from tests.support.player import duel_after

_BY_TOKEN = {"callback", "follow_up", "edit_response", "delete_response"}


def friends(site, **place):
    """The one who has the install, and one who does not."""
    number = site.loopback.add_place(**place or {"group_dm": True})
    return site.loopback.member(number), site.loopback.member(number)


def assert_only_tokens_were_used(site):
    asked = [line for line in site.loopback.rest.log if line.channel_id]
    assert {line.route for line in asked} <= _BY_TOKEN
    assert [line for line in asked if line.status not in (200, 204)] == []


async def restart(site):
    await site.kill()
    await sleep(20 * MINUTE)
    await site.start()


@story
async def test_the_players_commands_are_offered_everywhere_only_if_the_application_allows(
    site, caplog
):
    def everywhere():
        sent = site.loopback.application.commands
        assert all(
            0 in each["integration_types"] and {0, 1} <= {*each["contexts"]} for each in sent
        )
        for_users = {each["name"] for each in sent if 1 in each["integration_types"]}
        assert for_users == {each["name"] for each in sent if 2 in each["contexts"]}
        return for_users

    assert everywhere() == set()
    caplog.set_level("INFO")
    site.loopback.application.allows_user_installs = True
    await restart(site)
    assert everywhere() == {
        *("secret", "guess", "duel", "draft", "accept", "decline", "pick", "play", "puzzle"),
        *(
            "hint",
            "board",
            "resign",
            "review",
            "stats",
            "solve",
            "help",
            "mydata",
            "forgetme",
            "games",
            "learn",
        ),
    }
    assert "integration_type=1" in caplog.text


@pytest.mark.parametrize("game", ["round", "co-op", "puzzle", "draft"])
@story
async def test_a_game_is_played_out_by_controls_through_long_pauses_and_a_kill(site, game):
    alice, bob = pair = friends(site)
    players = Members(site, Random(1), by_controls=True)
    command = game if game in ("puzzle", "draft") else "secret"
    first = await alice.slash(command, **{"coop": True} if game == "co-op" else {})
    if game == "draft":
        await sleep(20 * MINUTE)
        await bob.use(first, "accept")
    await restart(site)
    while match := site.stored.game_of(alice):
        if game == "draft":
            mover = pair[duel_after(match.setup, match.moves).turn]
        else:
            mover = pair[len(match.moves) % 2 if game == "co-op" else 0]
        await players.move(mover, match)
        await sleep(20 * MINUTE)
        assert site.stored.game_of(alice) != match

    (card,) = bob.sees()
    assert (card.id, ":R>" in card.text) == (first.id, False)
    assert site.stored.rows("SELECT server_id, ending FROM matches") == [(1, "played")]
    assert site.stored.rows("SELECT DISTINCT ranked FROM results") == [(False,)]
    assert site.stored.count("cards") == site.stored.count("timers") == 0
    assert_only_tokens_were_used(site)


@pytest.mark.parametrize("killed", [False, True])
@story
async def test_a_question_that_is_answered_after_a_pause_changes_the_card(site, killed):
    alice, bob = friends(site)
    card = await alice.slash("secret")
    await sleep(20 * MINUTE)
    question = await alice.use(card, "resign")
    await sleep(1)
    if killed:
        await site.kill()
        await site.start()
    await alice.press(question, "confirm-resign")
    await sleep(2)
    newest = bob.sees()[-1]
    assert newest.control("again")
    assert (newest.id == card.id) is not killed
    assert_only_tokens_were_used(site)


@story
async def test_a_turn_lasts_a_day_and_the_next_press_tells_that_it_ran_out(site):
    alice, bob = friends(site, forces_private=False)
    await bob.use(await alice.slash("duel"), "accept")
    await sleep(1)
    assert site.stored.rows("SELECT patience, unseen FROM matches") == [(DAY, 0)]
    await restart(site)
    await sleep(1)
    site.stored.skip(DAY)
    await sleep(MINUTE)
    (card,) = bob.sees()
    over = await bob.use(card, "resign")
    assert (over.id, over.control("rematch")) == (card.id, over.controls[0])
    assert site.stored.count("servers WHERE left_at NOT NULL") == 0
    assert_only_tokens_were_used(site)


@story
async def test_where_answers_are_forced_private_a_round_works_and_a_challenge_says_why_not(site):
    alice, bob = friends(site, forces_private=True)
    for command, options in (("duel", {}), ("secret", {"coop": True})):
        assert "only to you" in (await alice.slash(command, **options)).text
    card = await alice.slash("secret")
    await restart(site)
    word = a_miss(site, alice)
    moved = await alice.use(card, "guess", word)
    assert (moved.id, moved.gives_clue_for(word), bob.sees()) == (card.id, True, [])
    assert_only_tokens_were_used(site)


@story
async def test_these_games_are_exported_and_erased(site):
    alice, _ = friends(site)
    await alice.slash("secret")
    await alice.slash("guess", word=site.stored.game_of(alice).setup["secret"])
    (file,) = site.loopback.files.of(await alice.slash("mydata")).values()
    (match,) = json.loads(file)["games"]
    assert match["server_id"] is None
    question = await alice.slash("forgetme")
    await alice.use(question, question.controls[0]["label"])
    assert site.stored.count("matches") == 0


@story
async def test_a_board_for_friends_is_played_by_controls_alone(site):
    alice, bob = friends(site)
    card = await alice.slash("secret", friends=True, level="easy")
    board = await bob.use(card, "Play")
    assert board.private
    secret = site.stored.game_of(bob).setup["secret"]
    assert "found the secret" in await bob.use(board, "guess", secret)
    await sleep(5)
    (public,) = alice.sees()
    assert "1 guess" in public
    await restart(site)
    assert secret in await alice.use(public, "Close")
    assert_only_tokens_were_used(site)
