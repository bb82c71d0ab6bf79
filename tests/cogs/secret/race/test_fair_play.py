"""While a heat is on, no route gives away a guess, a clue or the secret."""


async def test_no_command_shows_the_channel_a_word_of_the_board(w, track):
    await track.start(track.three)
    secret, others = track.peek()
    await track.miss(w.alice)
    await track.find(w.bob, misses=1)
    await track.miss(w.carol)
    for member in track.three:
        for text in ("!board", "!hint", "!hint left", "!review", "!stats", "!top race"):
            await w.say(member, text)
        for command in ("board", "hint", "review"):
            assert (await w.slash(member, command)).private
    assert (await w.slash(w.alice, "guess", word=others[1])).private
    assert (await w.slash(w.alice, "resign")).private
    await w.say(w.manager, f"!stop {w.carol.mention}")
    assert track.stage == ("pause", 1)
    for seen in w.posts()[1:]:
        assert not seen.blocks
        assert not {secret, *others} & {*seen.spans, *seen.options}
        assert "/6" not in seen


async def test_whoever_gives_up_learns_nothing_until_the_heat_ends(w, track):
    await track.start([w.alice, w.bob])
    secret, _ = track.peek()
    await track.miss(w.bob)
    question = await w.click(w.bob, track.card(w.bob), "Resign")
    assert f"`{secret}`" not in await w.click(w.bob, question, "Yes, resign")
    assert not (await track.press(w.bob, "Play")).options
    assert "still playing that heat" in await w.slash(w.bob, "review")
    await track.find(w.alice)
    assert f"`{secret}`" in track.card(w.bob)
    assert not (await w.slash(w.bob, "review")).refused


async def test_a_typed_guess_is_not_counted(w, track):
    await track.start([w.alice])
    secret, _ = track.peek()
    for text in (f"!guess {secret}", f"!{secret}"):
        refusal = await w.say(w.alice, text)
        assert "not counted" in refusal
        assert not refusal.message.reference
    card = await w.click(w.alice, refusal, "Play")
    assert card.private
    assert "10 guesses left" in card


async def test_there_are_no_hints(w, track):
    await track.start([w.alice])
    assert "no hints" in await w.slash(w.alice, "hint")
    assert not w.count("hints")


async def test_solve_refuses_the_board_until_the_heat_ends(w, track):
    await track.start([w.alice])
    asking = f"!solve {' '.join(track.card(w.alice).words)}"
    assert (await w.say(w.bob, asking, w.other_channel)).refused
    await track.find(w.alice)
    assert not (await w.say(w.bob, asking, w.other_channel)).refused
