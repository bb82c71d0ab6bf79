from tests.support.daily_play import jump, solve


async def test_players_games_and_who_came_back(w):
    assert "Nobody has finished" in await w.say(w.alice, "!stats server")
    for member in (w.alice, w.bob, w.carol):
        await w.win_round(member)
    await w.say(w.alice, f"!duel {w.bob.mention}")  # It lapses, and is no game.
    await jump(w, 4 * 24)
    await w.wait(6)
    await solve(w, w.alice)
    await w.win_round(w.alice)
    for card in (await w.say(w.bob, "!stats Server"), await w.slash(w.bob, "stats", server=True)):
        assert "1 player today.\n1 of last week's 3 players came back" in card
        assert card.text.endswith("Guess the secret · 4\nThe daily · 1")
        assert "from 0 to 1, lowest 0, highest 3" in card.message.attachments[0].description
    assert (await w.whisper(w.alice, "!stats server")).refused


async def test_a_flag_beside_a_mention_is_read_as_in_the_slash_command(w):
    await w.win_round(w.alice)
    slash = await w.slash(w.bob, "stats", member=w.alice, server=True)
    for text in (f"{w.alice.mention} server", f"Server, {w.alice.mention}"):
        assert (await w.say(w.bob, f"!stats {text}")).text == slash.text
