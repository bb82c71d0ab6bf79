async def test_clues_name_their_guessers_who_share_the_points(w):
    board = await w.say(w.manager, "!secret co-op hard")
    secret, (first, second, *_) = w.peek()
    assert len(board.words) == 100
    assert "already" in await w.say(w.carol, "!secret coop")
    await w.choose(w.alice, board, first)
    answer = await w.say(w.bob, f"!guess {second}")
    assert [row.split()[-1] for row in answer.blocks[1].splitlines()] == ["Alice", "Bob"]
    assert "8 guesses left" in answer
    assert "+12 points each for Alice and Bob" in await w.slash(w.alice, "guess", word=secret)
    top = await w.say(w.carol, "!top")
    assert top.text.count("`#1`") == 2
    assert "Manager" not in top


async def test_ten_guesses_between_everyone(w):
    await w.slash(w.alice, "secret", coop=True)
    secret, others = w.peek()
    for number, word in enumerate(others[:10]):
        seen = await w.say([w.alice, w.bob, w.carol][number % 3], f"!guess {word}")
    assert f"The secret was `{secret}`" in seen
    assert w.query("SELECT count(*), sum(won) FROM results") == [(3, 0)]


async def test_a_member_with_a_game_of_their_own_joins_by_a_control(w):
    own = await w.say(w.bob, "!secret easy")
    board = await w.say(w.alice, "!secret coop")
    assert (await w.say(w.bob, "!board")).words == own.words
    miss = next(word for word in w.peek()[1] if word not in own.words)
    assert "is not on the board" in await w.say(w.bob, f"!guess {miss}")
    assert (await w.choose(w.bob, board, miss)).gives_clue_for(miss)


async def test_an_onlooker_can_neither_spend_the_points_nor_end_the_round(w):
    await w.say(w.alice, "!secret coop")
    for command in ("!hint", "!resign"):
        assert "not joined" in await w.say(w.bob, command)
    assert "try `bake`" in await w.say(w.bob, "!solve bake cake")
    assert "not on the board" in await w.say(w.bob, "!guess zzzzzz")
    assert w.count("seats") == 1


async def test_resigning_leaves_the_others_playing_and_the_secret_unseen(w):
    await w.say(w.alice, "!secret coop easy")
    secret, (first, second, *_) = w.peek()
    await w.say(w.alice, f"!guess {first}")
    await w.say(w.bob, f"!guess {second}")
    assert "others play on" in await w.say(w.alice, "!resign")
    assert "still being played" in await w.say(w.alice, "!review")
    assert (await w.say(w.alice, f"!guess {secret}")).refused
    assert "+8 points for Bob" in await w.say(w.bob, f"!guess {secret}")
    assert w.query("SELECT won FROM results ORDER BY seat") == [(0,), (1,)]


async def test_starting_rounds_for_others_uses_none_of_your_ten(w):
    for _ in range(10):
        await w.say(w.alice, "!secret coop")
        await w.say(w.bob, f"!guess {w.peek()[0]}")
    assert "+10 points" in await w.win_round(w.alice)
    assert "Practice" in await w.win_round(w.bob)
