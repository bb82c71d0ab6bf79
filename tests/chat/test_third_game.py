from bot import client


async def test_one_line_registers_a_game_with_every_shared_command(w, monkeypatch):
    monkeypatch.setattr(client, "EXTENSIONS", (*client.EXTENSIONS, "tests.chat.third_game"))
    await w.restart()
    assert "Say it back" in await w.say(w.alice, "!help")
    board = await w.slash(w.alice, "parrot")
    assert "Say polly" in await w.say(w.alice, "!board")
    assert "starts with p" in await w.say(w.alice, "!hint")
    assert "counts as a loss" in await w.click(w.alice, board, "Resign")
    await w.say(w.alice, "!parrot polly")
    assert "You said polly" in await w.say(w.alice, "!review")
    assert "Alice · 7 crackers" in await w.say(w.bob, "!top parrot")
    await w.say(w.alice, "!parrot")
    await w.wait(1.5)
    assert "Parrot timed out" in w.posts()[-1]
    assert "2 squawks" in await w.say(w.alice, "!stats")
