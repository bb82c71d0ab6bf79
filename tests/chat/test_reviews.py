import re

from bot.games.duel.advice import advise as advise_move
from bot.games.secret.rules import Clue, Position, matches
from bot.games.secret.solvers import advise


async def test_a_review_weighs_each_guess(w):
    assert "not finished a game" in await w.say(w.alice, "!review")
    board = tuple((await w.say(w.alice, "!secret")).words)
    secret, others = w.peek()
    position, trail = Position(board), []
    for word in [*others[:9], secret]:
        await w.say(w.alice, f"!guess {word}")
        trail.append(len(position.candidates))
        position = position.after(Clue(word, matches(word, secret)))
    review = await w.say(w.alice, "!review")
    assert [int(n) for n in re.findall(r"(\d+) words? →", review.text)] == trail
    assert f"averages {advise(Position(board)).expected_guesses:.1f}" in review
    assert "ruled it out" in review
    assert int(re.search(r"Skill:\*\* (\d+)", review.text)[1]) < 100
    assert "You, 0: 40" in review.message.attachments[0].description


async def test_perfect_play_has_full_skill(w):
    position = Position(tuple((await w.say(w.alice, "!secret")).words))
    secret, _ = w.peek()
    while secret not in [clue.word for clue in position.clues]:
        word = advise(position).guess
        await w.say(w.alice, f"!guess {word}")
        position = position.after(Clue(word, matches(word, secret)))
    review = await w.slash(w.alice, "review")
    assert "Skill: 100 of 100" in review
    assert "ruled it out" not in review


async def test_review_names_the_move_that_lost_the_win(w):
    await w.duel()
    number = 1
    while 0 < len((best := advise_move((game := (await w.position())[0]))).keeps) == len(
        game.options
    ) or (not best.keeps):
        await w.move()
        number += 1
    slip = next(word for word in game.options if word not in best.keeps)
    seen = await w.move(lambda _: slip)
    if "Rematch" not in seen.buttons:
        seen = await w.play_out()
    review = await w.click(w.bob, seen, "Review")
    assert f"Word {number + 1} of the duel: " in review
    assert review.spans == [slip, *best.keeps]


async def test_a_duel_without_a_slip_was_lost_anyway(w):
    await w.duel()
    await w.play_out()
    assert "lost anyway" in await w.say(w.alice, "!review")
