"""Each game that the release left live plays on, from the card that it drew for it."""

import pytest

from tests.release.stage import DM, PUZZLES, a_miss, text_of

ROUNDS = ["solo", "own-words", "coop", "private", "daily", DM]
LIVE = [*ROUNDS, "duel", "draft", "bot", *PUZZLES]


def a_move(stage, where):
    member = stage.zoe if where == "daily" else None
    match = stage.newest(where, member)
    member, verb, word = stage.best_move(match)
    action = "puzzle-move" if where in PUZZLES else verb
    return match, member, action, a_miss(match) if where in ROUNDS else word


@pytest.mark.parametrize("where", LIVE)
async def test_it_plays_on_by_its_old_control_and_to_its_end_by_command(stage, press, where):
    match, member, action, word = a_move(stage, where)
    assert not match.ending
    await press(member, where, action, word)
    assert stage.match(match.id).words[len(match.words)] == word
    await stage.play_out(where)
    ended = stage.match(match.id)
    assert ended.ending == "played"
    assert ended.moves[: len(match.moves)] == match.moves
    assert ended.hints == match.hints
    assert set(ended.points) == set(ended.players) - {None}


async def test_an_old_cards_stamp_still_keeps_it_from_a_later_position(stage, press):
    match = stage.newest("own-words")
    await stage.move("own-words", a_miss(match))
    moved = stage.match(match.id)
    await press(stage.bob, "own-words", "resign")
    assert stage.match(match.id) == moved
    assert "Yes, resign" not in str([m.components for m in stage.messages("own-words", stage.bob)])


async def test_a_waiting_challenge_is_accepted_and_played(stage, press):
    await press(stage.bob, "challenge", "accept")
    await stage.play_out("challenge")
    assert stage.newest("challenge").ending == "played"


async def finish_heat(stage, where, members):
    for member in members:
        await stage.slash(member, where, "guess", word=stage.newest(where, member).setup["secret"])
    await stage.wait(12, step=2)


def podium(stage, where):
    (card,) = [text for text in map(text_of, stage.messages(where)) if "Race over" in text]
    return card


async def test_a_race_in_mid_heat_is_run_to_its_podium(stage, press, only_race):
    await only_race("race")
    alice, bob, zoe, _ = stage.members
    second = stage.newest("race", bob)
    for member in (zoe, bob):
        await press(member, "race", "guess", second.setup["secret"])
    assert stage.match(second.id).words == [*second.words, second.setup["secret"]]
    await stage.wait(12, step=2)
    await press(alice, "race", "race-play")
    assert stage.newest("race", alice).setup["heat"] == 3
    await finish_heat(stage, "race", (alice, bob, zoe))
    card = podium(stage, "race")
    assert card.index("Alice") < card.index("Zoë") < card.index("Bob")


async def test_a_heat_that_was_not_yet_dealt_is_dealt(stage, press, only_race):
    await only_race("undealt")
    await stage.wait(2, step=1)
    for member in stage.members[:3]:
        shown = await press(member, "undealt", "race-play")
        assert stage.newest("undealt", member).setup["secret"] in shown
    await finish_heat(stage, "undealt", stage.members[:3])
    assert "Zoë" in podium(stage, "undealt")


async def test_a_lobby_is_left_joined_and_started(stage, press, only_race):
    await only_race("lobby")
    await press(stage.bob, "lobby", "race-leave")
    await press(stage.dan, "lobby", "race-join")
    await press(stage.alice, "lobby", "race-start")
    await stage.wait(2, step=1)
    await finish_heat(stage, "lobby", (stage.alice, stage.zoe, stage.dan))
    card = podium(stage, "lobby")
    assert [member.name for member in stage.members if member.name not in card] == ["Bob"]
