"""Controls that were made under another database, or after the backup that was restored."""

from asyncio import sleep
from inspect import signature

import pytest

from bot.ui.controls import control_id, read_id
from tests.process.play import at_rest, guess_wrong, seated
from tests.support.faults.story import story
from tests.support.loopback.inbox import Answer

GAME_IDS = ("match_id", "race_id", "tournament_id")


async def restore(site, backup):
    await at_rest(site)
    await site.kill()
    site.restore(backup)
    await site.start()


async def start_games(site, channel):
    """A finished round and puzzle, a live round, a challenge and a lobby, with their players."""
    cards = []
    for commands in (
        ["!secret", "!resign"],
        ["!puzzle", "!resign"],
        ["!secret"],
        ["!draft"],
        ["!race"],
    ):
        member = site.loopback.member(channel=channel)
        for command in commands:
            card = await member.say(command)
        cards.append((member, card))
    return cards


def games(site):
    return [
        site.stored.rows(f"SELECT {columns} FROM {table}")
        for table, columns in {
            "matches": "id, waiting, ending",
            "moves": "*",
            "seats": "*",
            "racers": "*",
        }.items()
    ]


@pytest.mark.parametrize("new_database", [False, True])
@story
async def test_controls_of_lost_games_leave_the_new_games_alone(site, new_database):
    backup = None if new_database else site.back_up()
    lost = await start_games(site, channel=0)
    await restore(site, backup)
    await start_games(site, channel=1)
    before, pressed = games(site), set()
    for member, card in lost:
        for control in card.controls:
            action, arguments = read_id(control["custom_id"])
            if arguments and arguments[0].isdigit():
                values = [option["value"] for option in control.get("options", ())[:1]]
                await sleep(1)
                answer = await member.use(card, action, *values)
                assert "no longer exists" in answer.text, action
                pressed.add(action)
    assert pressed >= {"again", "next-puzzle", "guess", "resign", "accept", "race-join"}
    assert games(site) == before


@story
async def test_every_control_that_names_a_game_says_when_it_does_not_exist(site):
    card, tried = await site.loopback.member().say("!help"), set()
    for action, handler in site.bot.registry.controls.items():
        _ctx, *names = signature(handler).parameters
        if names and names[0] in GAME_IDS:
            button = {"type": 2, "custom_id": control_id(action, *["7"] * len(names))}
            old = Answer(card.payload | {"components": [{"components": [button]}]}, to=None)
            answer = await site.loopback.member(manager=True).use(old, action)
            assert "no longer exists" in answer.text, action
            tried.add(action)
    assert tried >= {"review", "rematch", "confirm-resign", "race-again", "tournament-join"}
    assert site.stored.count("matches") == 0


@pytest.mark.parametrize("action", ["guess", "resign", "hint"])
@story
async def test_a_control_from_a_later_position_does_not_act_on_the_restored_game(site, action):
    alice = await seated(site)
    await at_rest(site)
    backup = site.back_up()
    await guess_wrong(site, alice)
    secret, later = site.stored.game_of(alice).setup["secret"], alice.sees()[-1]
    await restore(site, backup)
    await alice.use(later, action, *([secret] if action == "guess" else []))
    await sleep(5)
    assert (site.stored.game_of(alice).moves, site.stored.count("hints")) == ([], 0)
    card, note = alice.sees()
    assert card.control("guess")["custom_id"].endswith("~0")
    assert "That cost nothing" in note.text


@story
async def test_a_card_of_moves_that_a_restore_undid_cannot_play_after_as_many_others(site):
    alice = await seated(site)
    await at_rest(site)
    backup, (first, second, third, *_) = site.back_up(), site.stored.game_of(alice).misses
    undone = await alice.say(f"!guess {first}")
    await restore(site, backup)
    await alice.say(f"!guess {second}")
    site.loopback.screen.show(undone.payload, None)
    await alice.press(undone, "guess", third)
    await sleep(5)
    assert site.stored.game_of(alice).moves == [second]
