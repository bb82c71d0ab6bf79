"""Whole-turn advice in chat, another try, and the bot's levels."""

import re
from random import Random

import pytest

from bot.db.records import Move
from bot.games.duel.advice import advise
from bot.games.duel.draft import Draft
from bot.games.duel.draft_solver import favourite
from bot.games.duel.rules import Side
from bot.games.secret.rules import Position, Round, matches
from cogs.duel import dealing
from cogs.duel.service import DuelService
from cogs.secret import service
from cogs.secret import setup as rounds
from data import meaning

pytestmark = pytest.mark.usefixtures("bot_in_process")

QUEUE = """palate penny pork quantify quarry queasy queue ration realize solution total turret
    tutorial unnerve"""
NOTICE = """jaywalk jostle juggle kimono knocker last lid locate maximize minion neuron niche
    normally notice"""


@pytest.fixture
def pool(monkeypatch):
    def deal(words, first):
        monkeypatch.setattr(dealing, "deal_pool", lambda *_: Draft(tuple(words.split()), first))

    return deal


async def by_hints(w, member, card):
    """Play on by the Hint button and the one button of its advice."""
    while "Hint" in card.buttons:
        hint = await w.click(member, await w.click(member, card, "Hint"), "Take the hint")
        await member.click(hint.message, label=hint.buttons[0])
        card = w.posts()[-1]
    return card


async def test_a_hint_opens_with_a_winning_pair_and_lists_the_others_as_pairs(w, pool):
    pool(QUEUE, Side.ALICE)
    await w.duel("draft")
    await w.say(w.alice, "!pick queue")
    game, _ = await w.position()
    hint = await w.slash(w.bob, "hint")
    pairs = list(zip(hint.spans[::2], hint.spans[1::2], strict=True))
    assert f"Bob, pick `{pairs[0][0]}` and `{pairs[0][1]}`." in hint
    assert len(pairs) > 1
    assert {favourite(game.move(one).move(other)) for one, other in pairs} == {Side.BOB}
    await w.bob.click(hint.message, label=hint.buttons[0])
    assert (await w.position())[0].picks[1:] == pairs[0]


async def test_a_pair_is_reviewed_whole_and_can_be_tried_again(w, pool, monkeypatch):
    pool(NOTICE, Side.BOB)
    choose = DuelService.bot_moves

    async def opens_with_notice(self, actor, match, game):
        if not game.hands[Side.BOB]:
            return [Move(Side.BOB, "notice")]
        return await choose(self, actor, match, game)

    monkeypatch.setattr(DuelService, "bot_moves", opens_with_notice)
    await w.say(w.alice, "!draft bot perfect")
    before, _ = await w.position()
    await w.say(w.alice, "!pick last locate")
    review = await w.click(w.alice, await w.play_out(), "Review")
    assert "instead of `last` and `locate`." in review
    assert " you" not in review.text.lower()
    assert "notice" in " ".join(review.ladder)
    assert "Alice had a sure win" in await w.click(w.alice, review, "Details")
    again = await w.click(w.alice, review, "Try again")
    assert ((await w.position())[0], again.private) == (before, False)
    assert "Unranked, against the perfect bot" in again
    await w.choose(w.alice, again, *re.search(r"picking `(\w+)` and `(\w+)`", review.text).groups())
    assert "Alice wins" in await w.play_out()
    assert "beaten" not in await w.say(w.alice, "!stats")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("penny zzz", "`zzz` is not in the pool"),
        ("penny penny", "`penny` twice"),
        ("penny queue", "`queue` has been picked"),
    ],
)
async def test_a_bad_pair_says_why_and_that_nothing_was_picked(w, pool, typed, cause):
    pool(QUEUE, Side.ALICE)
    await w.duel("draft")
    await w.say(w.alice, "!pick queue")
    refusal = await w.say(w.bob, f"!pick {typed}")
    assert (cause in refusal, "Nothing was picked" in refusal, w.count("moves")) == (True, True, 1)


@pytest.mark.parametrize("mode", ["duel", "draft"])
async def test_each_level_can_be_beaten_and_then_offers_the_next(w, mode):
    card = await w.say(w.alice, f"!{mode} bot easy")
    last = "Try a draft" if mode == "duel" else "Rematch"
    offers = ["Play the medium bot", "Play the perfect bot", last]
    for level, offer in zip(["easy", "medium", "perfect"], offers, strict=True):
        assert "You have the side that wins with best play" in card
        result = await w.play_out()
        assert "Alice wins" in result
        assert f"Highest bot level beaten: {level}" in await w.say(w.alice, "!stats")
        assert result.buttons[0] == offer
        card = await w.click(w.alice, result, result.buttons[0])
        await w.wait(1)
    game, _ = await w.position()
    assert advise(game).winner is game.turn


@pytest.mark.parametrize(
    "command", ["!duel bot easy", "!draft bot easy", "!puzzle duel", "!puzzle secret", "!secret"]
)
async def test_hints_alone_win_by_taps_and_earn_no_level(w, command):
    result = await by_hints(w, w.alice, await w.say(w.alice, command))
    assert w.query("SELECT won FROM results") == [(1,)]
    assert result.buttons[0] in ("Rematch", "Next", "Again")
    assert "beaten" not in await w.say(w.alice, "!stats")


async def test_the_loser_of_a_dealt_duel_can_try_the_side_that_won(w):
    await w.duel()
    start, _ = await w.position()
    result = await w.play_out()
    _, loser = await w.position()
    await w.click(loser, await w.click(loser, result, "Review"), "Try that side")
    game, mover = await w.position()
    assert (game.hands, mover, game.turn) == (start.hands, loser, favourite(start))


async def test_another_try_at_a_round_keeps_the_clues_and_draws_the_secret_afresh(w, monkeypatch):
    dealt = Round(Position(("bake", "bike", "blob", "cake", "lake", "make", "zzzz")), "lake")
    monkeypatch.setattr(rounds, "deal_alike", lambda *_: dealt)
    await w.say(w.alice, "!secret")
    for word in ("bake", "zzzz", "lake"):
        await w.say(w.alice, f"!guess {word}")
    review, secrets = await w.say(w.alice, "!review"), set()
    for seed in range(6):
        monkeypatch.setattr(service, "SystemRandom", lambda seed=seed: Random(seed))
        again = await w.click(w.alice, review, "Try again")
        assert ("9 guesses left" in again, again.blocks[1]) == (True, "1 b a k e  3/4")
        secrets.add(w.peek()[0])
        await w.choose(w.alice, again, w.peek()[0])
    assert {"lake"} < secrets | {"lake"} <= {"bike", "cake", "lake", "make"}
    assert w.query("SELECT DISTINCT ranked, points, guesses FROM results WHERE id > 1") == [
        (0, 0, None)
    ]


async def test_under_cross_off_a_hinted_word_that_no_longer_fits_can_be_tapped(w, monkeypatch):
    board = ("closet", "diesel", "frothy", "grower", "ticket", "trowel", "wonder")
    first, secret, probe = "wonder", "closet", "frothy"
    monkeypatch.setattr(rounds, "deal_alike", lambda *_: Round(Position(board), secret))
    card = await w.choose(w.alice, await w.say(w.alice, "!secret easy assist"), first)
    assert probe not in card.options
    await w.click(w.alice, await w.say(w.alice, "!hint"), f"Guess {probe}")
    assert w.query("SELECT word FROM moves ORDER BY number") == [(first,), (probe,)]


async def test_the_first_round_says_that_cross_off_is_on(w):
    assert "Cross off is on" in await w.click(
        w.alice, await w.say(w.alice, "!help"), "Guess the secret"
    )


async def test_a_finished_round_gives_the_meaning_and_squares_to_share(w):
    await w.say(w.alice, "!secret")
    secret, (miss, *_) = w.peek()
    await w.say(w.alice, f"!guess {miss}")
    result = await w.say(w.alice, f"!guess {secret}")
    assert (f"{secret}: {meaning(secret)}" in result) == bool(meaning(secret))
    shared, score = await w.click(w.alice, result, "Share"), matches(miss, secret)
    assert shared.message.content.splitlines() == [
        "Wordspar · Normal level · 2/10",
        "🟩" * score + "⬜" * (6 - score),
        "🟩" * 6,
        "1 January",
    ]


async def test_a_members_game_is_reviewed_unless_that_would_spoil_it(w):
    assert "has not finished" in await w.say(w.bob, f"!review {w.alice.mention}")
    await w.win_round(w.alice, misses=1)
    await w.win_round(w.bob)
    assert "Alice found" in await w.say(w.bob, f"!review {w.alice.mention}")
    await w.slash(w.alice, "secret", private=True)
    await w.slash(w.alice, "guess", word=w.peek()[0])
    assert "was private" in await w.slash(w.bob, "review", member=w.alice)
    await w.click(w.alice, await w.say(w.alice, "!daily"), "Play")
    await w.slash(w.alice, "guess", word=w.peek()[0])
    assert "would spoil" in await w.slash(w.bob, "review", member=w.alice)
    assert "Try again" not in (await w.slash(w.alice, "review")).buttons
