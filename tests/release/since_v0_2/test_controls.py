"""Every id that the release put on a control still does its work.

Moves, and the buttons of a live race, are used in `test_live_games.py`.
"""

import pytest

from tests.release.surface import exported


async def test_no_id_is_unknown(stage, recorded, use):
    await stage.use(stage.dan, "tour", "wordspar:no-such-action")
    unknown = stage.messages("tour", stage.dan)[-1].content
    assert unknown.startswith("⚠️")
    assert [
        each for each in recorded("controls") if unknown in await use(stage.dan, "tour", each)
    ] == []


async def test_a_rounds_buttons(stage, press):
    match = stage.newest("coop")
    await press(stage.alice, "coop", "assist")
    assert stage.query("SELECT assisted FROM matches WHERE id = ?", match.id) == [(True,)]
    assert "wordspar:take-hint:" in await press(stage.bob, "own-words", "hint")
    assert "wordspar:confirm-resign:" in await press(stage.bob, "own-words", "resign")
    match = stage.newest("own-words")
    await stage.use(stage.bob, "own-words", f"wordspar:take-hint:{match.id}#~~~1")
    assert len(stage.match(match.id).hints) == len(match.hints) + 1
    await stage.use(stage.bob, "own-words", f"wordspar:confirm-resign:{match.id}#~~~1")
    assert stage.match(match.id).ending == "resigned"


async def test_a_turns_notice(stage, press):
    match = stage.newest("duel")
    mover, _, word = stage.best_move(match)
    await press(mover, "duel", "notify")
    assert (mover.id,) in stage.query("SELECT user_id FROM quiet_members")
    assert word in await press(mover, "duel", "board")


@pytest.mark.parametrize(
    ("who", "action", "ending"), [("bob", "decline", "declined"), ("zoe", "withdraw", "withdrawn")]
)
async def test_a_challenge_is_ended(stage, press, who, action, ending):
    await press(getattr(stage, who), "challenge", action)
    assert stage.newest("challenge").ending == ending


async def test_a_new_game_is_begun(stage, use, only_race):
    for member, action, mode in (
        (stage.manager, "again", "secret"),
        (stage.manager, "secret", "secret"),
        (stage.manager, "challenge", "duel"),
        (stage.bob, "next-puzzle", "puzzle"),
    ):
        before = stage.newest("tour").id
        await use(member, "tour", action)
        match = stage.newest("tour")
        assert (match.id > before, match.mode, match.ending) == (True, mode, None), action
        assert member.id in match.players
        await stage.say(member, "tour", "?resign")
    await stage.use(stage.manager, "tour", "wordspar:puzzle")
    assert stage.newest("tour", stage.manager).mode == "puzzle"
    ((duel,),) = stage.query("SELECT min(id) FROM matches WHERE mode = 'duel'")
    await stage.use(stage.alice, "past", f"wordspar:rematch:{duel}#~match~{duel}~0")
    rematch = stage.newest("past")
    assert (rematch.mode, rematch.ending) == ("duel", None)
    await only_race("lobby")
    races = stage.query("SELECT id FROM races")
    shown = await use(stage.alice, "tour", "race-again")
    ((new,),) = set(stage.query("SELECT id FROM races")) - set(races)
    assert f"wordspar:race-join:{new}" in shown


async def test_reviews_speak_of_the_moves(stage, use):
    assert stage.newest("daily", stage.bob).words[0] in await use(stage.bob, "daily", "review")
    for action in ("daily-review", "race-review"):
        assert "Alice** found" in await use(stage.alice, "daily", action)


async def test_leaderboards_stats_and_help(stage, press):
    assert "Alice" in await press(stage.manager, "tour", "top-board", "daily")
    assert "Bob" in await press(stage.manager, "tour", "top-period", "today")
    assert "Alice" in await press(stage.alice, "tour", "stats")
    for custom_id, value in (("wordspar:help:commands", None), ("wordspar:help", "commands")):
        assert "forgetme" in await stage.shown(stage.use(stage.alice, "tour", custom_id, value))


async def test_a_solve_goes_on_from_the_list_in_its_message(stage, press):
    assert "=2" in await press(stage.manager, "tour", "solve-count", "2")
    assert "bake=3" not in await press(stage.manager, "tour", "solve-undo")


async def test_a_managers_controls(stage, press, use):
    await press(stage.manager, "tour", "column", "0")
    assert stage.query("SELECT words FROM word_lists")[0][0].split()[:2] == ["bake", "beke"]
    await stage.say(stage.manager, "past", "?config daily off")
    await use(stage.manager, "tour", "daily-here")
    shown = await stage.shown(stage.say(stage.manager, "past", "?config"))
    assert shown.count(stage.channels["tour"].mention) > shown.count(stage.channels["duel"].mention)
    await use(stage.manager, "tour", "reset")
    assert stage.query("SELECT season FROM servers WHERE id = ?", stage.guild.id) == [(3,)]


async def test_a_members_data_is_handed_over_kept_and_erased(stage, press, use, recorded):
    def seats():
        return stage.query("SELECT match_id FROM seats WHERE user_id = ?", stage.manager.id)

    answer = await stage.use(stage.manager, "tour", *recorded("controls")["mydata"])
    assert len((await exported(answer))["games"]) == len(seats())
    before = len(stage.messages("tour"))
    await press(stage.manager, "tour", "cancel")
    assert len(stage.messages("tour")) == before - 1
    assert seats()
    await use(stage.manager, "tour", "forgetme")
    assert seats() == []
