"""Making a race, joining it, and starting it."""

from cogs.events import service as events
from tests.support.pressing import Press, press_together


async def test_options_are_read_as_people_type_them(w, track):
    for text, title, footer in [
        ("", "5 heats", "Easy level"),
        ("3", "3 heats", "Easy level"),
        ("Normal, 10 Heats!", "10 heats", "Normal level"),
        ("assisted three heats", "3 heats", "Easy level · Assisted"),
        ("1-heat medium assist", "1 heat", "Normal level · Assisted"),
        ("heats:２ easy", "2 heats", "Easy level"),
    ]:
        lobby = await w.say(w.alice, f"!race {text}")
        assert lobby.text.startswith(f"Race · {title}\n")
        assert lobby.text.endswith(footer)
        assert lobby.buttons == ["Join", "Leave", "Start"]
        await w.click(w.alice, lobby, "Leave")
    lobby = await w.slash(w.alice, "race", heats="4", level="normal", assist=True)
    assert "4 heats" in lobby
    assert "Normal level · Assisted" in lobby


async def test_bad_options_name_their_fault_and_make_no_race(w):
    for text, fault in [
        *((number, "1 to 10 heats") for number in ("0", "11", "9" * 30)),
        *((number, "one whole number") for number in ("2 3", "2.5", "9" * 500)),
        ("hard", "`easy`, `normal` or `assist`"),
        ("easy normal", "both"),
    ]:
        assert fault in await w.say(w.alice, f"!race {text}")
    assert "!secret" in await w.whisper(w.alice, "!race")
    assert not w.count("races")


async def test_a_channel_has_one_race_which_comes_to_the_bottom_when_asked_for(w):
    lobby = await w.say(w.alice, "!race")
    again = await w.say(w.bob, "!race 2")
    assert (again.text, w.count("races")) == (lobby.text, 1)
    assert [post.message.id for post in w.posts()] == [again.message.id]
    assert not (await w.say(w.bob, "!race", w.other_channel)).refused


async def test_members_join_once_and_can_leave(w, track):
    await track.lobby(track.three)
    assert "You are in" in await track.press(w.bob, "Join")
    assert "3 in: Alice, Bob and Carol" in await track.board()
    await track.press(w.bob, "Leave")
    assert "2 in: Alice and Carol" in await track.board()
    assert not [seen for seen in w.screen(w.bob) if seen.private]
    assert "not in that race" in await track.press(w.bob, "Leave")


async def test_only_the_maker_starts_early_unless_they_have_left(w, track):
    await track.lobby([w.alice, w.bob])
    assert "Only the member who opened" in await track.press(w.bob, "Start")
    await track.press(w.alice, "Leave")
    assert "not in that race" in await track.press(w.carol, "Start")
    await track.press(w.bob, "Start")
    assert "heat 1 of 5" in await track.board()


async def test_two_presses_of_start_begin_one_heat(w, track):
    lobby = await w.say(w.alice, "!race")
    await press_together(w, *[Press(w.alice, lobby, "Start")] * 2)
    assert track.stage == ("heat", 1)
    assert w.count("matches") == 1


async def test_it_starts_by_itself_after_two_minutes(w, track):
    await track.lobby([w.alice, w.bob])
    await w.wait(119 / 60)
    assert track.stage == ("lobby", 0)
    await track.wait(1)
    assert len(track.card(w.bob).options) == 16


async def test_it_lapses_with_one_member_and_frees_the_channel(w, track):
    await track.lobby([w.alice], "3 normal")
    await w.wait(2)
    lapsed = await track.board()
    assert "lapsed" in lapsed
    assert [(seen.private, seen.buttons) for seen in w.screen(w.alice) if "lapsed" in seen] == [
        (False, ["Again"]),
        (True, []),
    ]
    assert "3 heats" in await w.click(w.bob, lapsed, "Again")


async def test_a_full_race_names_its_limit(w, track, monkeypatch):
    # simcord takes too long over a real crowd. The race's benchmark has one.
    monkeypatch.setattr(events, "MOST_PLAYERS", 20)
    lobby = await w.say(w.alice, "!race")
    crowd = [w.join(f"Racer{number}") for number in range(events.MOST_PLAYERS)]
    answers = await press_together(w, *(Press(member, lobby, "Join") for member in crowd))
    (refused,) = [seen for seen in map(w.outcome, answers) if seen.refused]
    assert "full, with 20 players" in refused
    assert "20 in" in await track.board()


async def test_a_member_with_another_game_joins_and_keeps_it(w, track):
    await w.say(w.bob, "!secret easy")
    secret, _ = w.peek()
    await w.say(w.alice, "!race")
    assert "You are in" in await track.press(w.bob, "Join")
    assert "+10 points" in await w.say(w.bob, f"!guess {secret}")
