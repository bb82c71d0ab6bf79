import re
from datetime import date
from functools import reduce
from random import Random
from types import SimpleNamespace

import pytest

from bot.db.records import Ending, Match, Move, Result, Seat
from bot.games.duel.draft import Draft
from bot.games.duel.review import review as review_duel
from bot.games.duel.rules import Duel, Side
from bot.games.secret.deal import deal_alike
from bot.games.secret.review import review
from bot.games.secret.rules import Position, Round
from bot.games.secret.solvers import advise
from bot.ui import tiles
from cogs.duel import reviews as duel_reviews
from cogs.duel import setup as duels
from cogs.secret import reviews
from cogs.secret import setup as rounds
from cogs.secret.daily.mode import DAILY_TRY
from cogs.secret.modes import SOLO
from data import secret_words

ALICE = SimpleNamespace(user_id=1, name="Alice")
SEATS = (Seat(0, 1, "Alice"), Seat(1, 2, "Bob"))
BOARD = ("bake", "bike", "cake", "lake", "make", "calm", "blob", "zzzz")


def finished(**fields):
    common = {"server_id": 1, "channel_id": 1, "day": date(2026, 3, 9), "time_limit": 60}
    return Match(**{**common, "seats": SEATS, "ending": Ending.PLAYED, **fields})


def play(secret, *guesses, board=BOARD, allowance=10):
    return reduce(Round.guess, guesses, Round(Position(board, (), allowance), secret))


async def round_card(game, reveal=True, mode="secret", **fields):
    """The review, and its details."""
    moves = tuple(Move(0, clue.word) for clue in game.position.clues)
    match = finished(
        game="secret",
        mode=mode,
        setup=rounds.setup_of(game, "easy").to_stored(),
        moves=moves,
        **fields,
    )
    found, mode = review(game), {"secret": SOLO, "daily": DAILY_TRY}[mode]
    card = reviews.card(match, mode, found, reveal=reveal, retry=True)
    return card, await reviews.details(match, mode, found, reveal=reveal)


def shown(*cards):
    return repr(
        [
            (
                card.title,
                card.text,
                card.footer,
                card.attachment and card.attachment.alt_text,
                labels(card),
            )
            for card in cards
        ]
    )


def labels(card):
    return [control.label for control in card.controls]


def duel_card(start, *words, **fields):
    mode = "draft" if isinstance(start, Draft) else "duel"
    end, moves = start, []
    for word in words:
        moves.append(Move(end.turn, word))
        end = end.move(word)
    fields = {"moves": tuple(moves), "results": (Result(end.turn, False, False, 0),), **fields}
    setup = duels.setup_of(start, Side.ALICE).to_stored()
    match = finished(game="duel", mode=mode, setup=setup, **fields)
    return duel_reviews.card(match, review_duel(start, words))


async def start_round(w):
    await w.say(w.alice, "!secret")
    secret, others = w.peek()
    return Round(Position(tuple(sorted([secret, *others]))), secret)


async def test_a_review_leads_with_one_guess_and_keeps_the_figures_behind_details(w):
    assert "not finished a game" in await w.say(w.alice, "!review")
    game, left = await start_round(w), []
    for word in [*w.peek()[1][:9], game.secret]:
        await w.say(w.alice, f"!guess {word}")
        game = game.guess(word)
        left.append(0 if game.won else len(game.position.candidates))
    seen = await w.say(w.alice, "!review")
    assert seen.text.startswith("Review · Normal level · 1 January\nFor guess ")
    assert f"Alice found `{game.secret}` in 10 guesses" in seen
    assert not re.search(r"\d\.\d|\d\+\d", seen.text)
    details = await w.click(w.alice, seen, "Details")
    assert details.private
    assert f"{review(game).wasted:.1f} guesses wasted" in details
    chart = ", ".join(f"{turn}: {words}" for turn, words in enumerate(left, 1))
    assert f"of 40: Played, {chart}; Best play" in details.message.attachments[0].description


async def test_perfect_play_wastes_nothing_and_gets_no_advice(w):
    game = await start_round(w)
    while not game.over:
        game = game.guess(word := advise(game.position).guess)
        await w.say(w.alice, f"!guess {word}")
    seen = await w.slash(w.alice, "review")
    assert ("No guess here" in seen, seen.buttons) == (True, ["Details"])
    details = await w.click(w.alice, seen, "Details")
    assert "Skill: 0.0 guesses wasted" in details
    assert f"Best play: {' → '.join(clue.word for clue in game.position.clues)}" in details


async def test_a_wasted_guess_is_shown_a_better_one_and_the_clue_that_ruled_it_out():
    card, _ = await round_card(play("lake", "bake", "zzzz", "lake"))
    assert card.text.splitlines()[:3] == [
        "For guess 2, `make` was better than `zzzz`.",
        "It leaves 2 words at worst, where `zzzz` could leave 4.",
        "If `zzzz` were the secret, `bake` would have scored 0/4, not 3/4.",
    ]


async def test_a_guess_that_won_gets_no_advice_however_rash():
    card, details = await round_card(play("zzzz", "zzzz"))
    assert labels(card) == ["Details"]
    assert "Luck:** the answers saved" in details.text


async def test_savings_under_a_tenth_of_a_guess_are_left_out():
    board = deal_alike(secret_words(), 40, Random(1)).position.board
    games = (play(board[0], word, board=board) for word in board[1:])
    game = next(game for game in games if 0 < review(game).wasted < 0.1)
    assert labels((await round_card(game))[0]) == ["Details"]


async def test_a_hopeless_last_guess_mattered():
    card, _ = await round_card(play("lake", "bike", "zzzz", allowance=2))
    assert "For guess 2" in card.text
    assert "The secret was `lake`" in card.text


@pytest.mark.parametrize("guesses", [["zzzz"], ["bake", "zzzz"], ["bake", "bike", "blob", "calm"]])
async def test_an_unrevealed_review_is_the_same_for_every_secret_that_fits(guesses):
    fitting = play("lake", *guesses).position.candidates
    cards = [await round_card(play(word, *guesses), False, "daily") for word in fitting]
    assert len(cards) > 1
    assert len({shown(*both) for both in cards}) == 1


async def test_an_unrevealed_review_names_no_word_but_those_guessed():
    guesses = ("calm", "zzzz", "blob")
    text = shown(*await round_card(play("cake", *guesses), False, "daily"))
    assert {word for word in BOARD if word in text or " ".join(word) in text} == set(guesses)
    assert "Best play" not in text
    assert "Try again" not in text


def test_the_losing_word_is_tied_to_the_ending():
    card = duel_card(Duel.opened(("ant", "cat"), ("ape", "bee")), "bee", "cat")
    assert card.title == "Review · Duel · 9 March"
    assert tiles.plain(card.text).replace("\xa0", " ").splitlines() == [
        "**Bob** needed **C** or **D** after `cat`, and had no later word left.",
        "🏆 **Alice** wins.",
        "",
        "**Bob** had a sure win by playing `ape` instead of `bee`.",
        "This is how it stood:",
        *("🔵 **Alice** · 🟥 **Bob**", "`A` 🔵 __ant__ 🟥 **ape**", "`B` 🟥 **bee**", "`C` 🔵 cat"),
        "Playing `bee` lets **Alice** answer `cat`.",
        "The duel ran `ant` → `bee` → `cat`, and **Bob** had no later **C** or **D** word to play.",
    ]


def test_a_drafts_review_shows_the_position_the_letter_lost_and_the_ending():
    card = duel_card(
        Draft(("ant", "ape", "bee", "bug"), Side.ALICE), "ant", "ape", "bee", "ape", "bug"
    )
    lead, _, _, *rungs, price, ending = tiles.plain(card.text).replace("\xa0", " ").splitlines()[3:]
    assert lead.endswith("instead of `ape` and `bee`.")
    assert rungs == ["`A` 🔵 ant ▫️ ape", "`B` ▫️ bee bug"]
    assert price.endswith("leaves `bug` for **Alice**, and with it the last word in **B**.")
    assert ending.startswith("The duel ran `ant` → `ape` → `bug`, and **Bob** had no later **B**")


def test_a_duel_without_a_slip_offers_the_side_that_won():
    card = duel_card(Duel.opened(("ant", "cat"), ("bee",)), "bee", "cat")
    assert "**Bob** could not have won: **Alice** was dealt the winning side" in card.text
    assert labels(card) == ["Try that side", "Details"]


@pytest.mark.parametrize(
    ("alice_won", "lead"), [(True, "**Bob** had a sure win"), (False, "**Alice** was winning")]
)
def test_a_slip_lost_a_resigned_game_only_if_its_maker_resigned(alice_won, lead):
    card = duel_card(
        Duel.opened(("ant", "cat"), ("ape", "bee")),
        "bee",
        ending=Ending.RESIGNED,
        results=(Result(0, False, alice_won, 0),),
    )
    outcome, rest = card.text.split("\n\n")
    assert outcome.startswith("**Bob** resigned" if alice_won else "**Alice** resigned")
    assert rest.startswith(lead)
    assert "would have run" in rest
    assert labels(card) == ["Try again", "Details"]


async def test_the_details_of_an_unfinished_draft_show_the_real_hands(w):
    await w.duel("draft")
    for _ in range(3):
        last = await w.move()
    await w.say(w.alice, "!resign")
    details = await w.click(w.alice, await w.say(w.alice, "!review"), "Details")
    assert details.ladder == last.ladder
