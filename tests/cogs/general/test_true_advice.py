"""What a card recommends wins if it is played as written, and what it blames does lose.

The words are read off the cards, and judged by searches that share no code with the bot.
"""

import re
from collections import Counter
from dataclasses import replace
from datetime import date
from functools import cache
from random import Random

import pytest

from bot.db.records import Ending, Match, Move, Result, Seat
from bot.games.duel.advice import advise
from bot.games.duel.deal import deal, deal_pool
from bot.games.duel.draft import Draft, play_all
from bot.games.duel.review import review
from bot.games.duel.rules import Side
from bot.games.puzzle import Verdict
from bot.games.secret import solvers
from bot.games.secret.deal import deal_alike
from bot.games.secret.review import review as review_round
from cogs.duel import hints, reviews
from cogs.duel import setup as duels
from cogs.puzzles.cog import KINDS
from cogs.secret import hints as round_hints
from cogs.secret import reviews as round_reviews
from cogs.secret import setup as rounds
from cogs.secret.modes import SOLO
from data import duel_words, secret_words
from tests.bot.games.puzzles import exhaustive
from tests.bot.games.puzzles.samples import samples, turns

SEATS = (Seat(0, 1, "Alice"), Seat(1, 2, "Bob"))


def match_of(game, mode, setup, moves=()):
    common = {"server_id": 1, "channel_id": 1, "day": date(2026, 3, 9), "time_limit": 60}
    return Match(
        **common,
        game=game,
        mode=mode,
        setup=setup,
        seats=SEATS,
        moves=tuple(moves),
        ending=Ending.PLAYED,
    )


def spans(text):
    return re.findall(r"`(\w+)`", text)


def true_winner(setup, words):
    if "pool" in setup:
        return exhaustive.winner({"picks": [], **setup}, words)
    hands = tuple(map(frozenset, setup["hands"]))
    return exhaustive.duel_winner(hands, [min(hands[0]), *words][-1], (len(words) + 1) % 2)


def check_ending(text, game, loser):
    """The line that a card tells is legal in the hands that it names, and ends as it says."""
    line = spans(re.search(r"The duel (?:runs|ran|would have run) (.*?), (?:and|leaving)", text)[1])
    assert all(map(exhaustive.follows, line[1:], line))
    assert len(line) % 2 == loser
    assert not any(exhaustive.follows(word, line[-1]) for word in game.hands[loser])


def random_game(mode, seed):
    """Pools are cut to ten words, which the plain search can bear."""
    rng = Random(seed)
    if mode == "duel":
        start = deal(duel_words(), rng)
    else:
        pool = deal_pool(duel_words(), Side.ALICE, rng).pool
        start = Draft(tuple(sorted(rng.sample(pool, 10))), Side(seed % 2))
    game, moves = start, []
    while game.options:
        moves.append(Move(game.turn, rng.choice(game.options)))
        game = game.move(moves[-1].word)
    return start, match_of("duel", mode, duels.setup_of(start, Side.ALICE).to_stored(), moves)


@pytest.mark.parametrize("mode", ["duel", "draft"])
def test_every_turn_that_a_hint_names_wins(mode):
    named = 0
    for seed in range(25):
        start, match = random_game(mode, seed)
        for position in range(match.position):
            before = [move.word for move in match.moves[:position]]
            game = play_all(start, before)
            lead, verdict = hints.explain(advise(game), game, match, SEATS[game.turn]).splitlines()
            assert ("beats you" in verdict) == (true_winner(match.setup, before) != game.turn)
            if "beats you" in verdict:
                continue
            others = [spans(each) for each in re.split(", | or ", verdict) if spans(each)]
            for turn in [spans(lead), *others]:
                after = play_all(game, turn)
                assert after.turn != game.turn or type(after) is not type(game), "half a turn"
                assert true_winner(match.setup, before + turn) == game.turn
                named += 1
    assert named > 100


@pytest.mark.parametrize("mode", ["duel", "draft"])
def test_what_a_review_recommends_wins_and_what_it_blames_loses(mode):
    blamed = tied = 0
    for seed in range(40):
        start, match = random_game(mode, seed)
        words = [move.word for move in match.moves]
        card = reviews.card(match, review(start, words))
        end = play_all(start, words)
        check_ending(card.text, end, end.turn)
        position = int(card.controls[0].custom_id.rpartition(":")[2])
        if "could not have won" in card.text:
            assert all(true_winner(match.setup, words[:n]) != end.turn for n in range(len(words)))
            continue
        better, played = map(spans, re.search(".*instead of.*", card.text)[0].split("instead of"))
        assert played == words[position : position + len(better)]
        assert true_winner(match.setup, words[:position] + better) == end.turn
        assert true_winner(match.setup, words[:position] + played) != end.turn
        if found := re.search(r"leaves `(\w+)` .* the last word in", card.text):
            assert found[1] in set(better) & set(end.hands[end.turn.other])
            assert not [w for w in end.hands[end.turn] if w[0] == found[1][0] and w > found[1]]
            assert found[1][0] <= end.letters[-1], "the duel never got to that letter"
            tied += 1
        blamed += 1
    assert blamed >= 10
    assert mode == "duel" or tied > blamed / 2


@cache
def least_guesses(board, candidates):
    """In all, over every secret that fits."""
    useful = (word for word in board if len({exhaustive.count(word, c) for c in candidates}) > 1)
    return min((guesses_with(board, candidates, word) for word in useful), default=1)


def guesses_with(board, candidates, word):
    scores = {exhaustive.count(word, secret) for secret in candidates if secret != word}
    groups = (exhaustive.fitting(candidates, [(word, score)]) for score in scores)
    return len(candidates) + sum(least_guesses(board, group) for group in groups)


async def test_a_rounds_hint_is_the_best_guess_and_its_review_names_a_better_one():
    blamed = 0
    for seed in range(15):
        rng = Random(seed)
        game = deal_alike(secret_words(), 12, rng)
        board, match = (
            game.position.board,
            match_of("secret", "secret", rounds.setup_of(game, "easy").to_stored()),
        )
        while not game.over and len(game.position.clues) < 4:
            hint = round_hints.card(solvers.advise(game.position), "optimal", match, SEATS[0])
            fit = exhaustive.fitting(board, game.position.clues)
            assert guesses_with(board, fit, spans(hint.text)[0]) == least_guesses(board, fit)
            game = game.guess(rng.choice(game.position.untried))
        clues = game.position.clues
        match = match_of("secret", "secret", match.setup, (Move(0, word) for word, _ in clues))
        text = round_reviews.card(match, SOLO, review_round(game), reveal=True, retry=True).text
        if found := re.match(r"For guess (\d), `(\w+)` was better than `(\w+)`", text):
            fit = exhaustive.fitting(board, clues[: int(found[1]) - 1])
            assert guesses_with(board, fit, found[2]) < guesses_with(board, fit, found[3])
            blamed += 1
    assert blamed >= 10


def keeps_the_win(puzzle, words):
    if hasattr(puzzle, "start"):
        return exhaustive.winner(puzzle.setup, [*puzzle.moves, *words]) == puzzle.side
    (word,), position = words, puzzle.position
    fit = exhaustive.fitting(position.board, position.clues)
    if hasattr(puzzle, "named"):
        return fit == (word,)
    return exhaustive.works(position.board, fit, word, position.guesses_left)


_RECOMMENDED = r"way to win was (.*)\.|(`\w+`) is a sure win|Only (`\w+`)|secret was (`\w+`)"


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.rules.name)
def test_a_puzzles_hint_and_answer_win_and_a_miss_does_lose(kind):
    missed = 0
    for puzzle in (each for start in samples(kind.rules)[::2] for each in turns(start, 1)):
        assert keeps_the_win(puzzle, kind.advice(puzzle))
        assert keeps_the_win(puzzle, spans(re.search(_RECOMMENDED, kind.explain(puzzle))[0]))
        for word in puzzle.options[:4]:
            after = puzzle.play(word)
            assert (after.verdict is not Verdict.MISSED) == keeps_the_win(puzzle, [word])
            if after.verdict is Verdict.MISSED:
                answer = spans(re.search(_RECOMMENDED, kind.explain(after))[0])
                # The second pick of a pair is judged with the first.
                turn = getattr(after, "mistake", None)
                began = (
                    type(puzzle)(puzzle.start, 0, after.moves[: turn.moves_before])
                    if turn
                    else puzzle
                )
                assert keeps_the_win(began, answer)
                missed += 1
    assert missed > 10


@pytest.mark.parametrize("mode", ["duel", "draft"])
def test_what_a_review_says_happened_is_in_the_stored_moves(mode):
    told = Counter()
    for seed in range(60):
        start, match = random_game(mode, seed)
        ending = [Ending.PLAYED, Ending.TIMED_OUT, Ending.RESIGNED][seed % 3]
        if ending is not Ending.PLAYED:
            match = replace(match, moves=match.moves[: Random(seed).randrange(len(match.moves))])
        words = [move.word for move in match.moves]
        end = play_all(start, words)
        loser = seed % 2 if ending is Ending.RESIGNED else end.turn
        match = replace(match, ending=ending, results=(Result(loser, False, False, 0),))
        for draw in (reviews.card, reviews.details):
            text = draw(match, review(start, words)).text
            assert text.startswith(f"**{SEATS[loser].name}**")
            assert text.splitlines()[1] == f"🏆 **{SEATS[1 - loser].name}** wins."
            for tense, line in re.findall(r"The duel (ran|would have run) (.*?), ", text):
                happened = not end.options and spans(line) == list(end.line)
                assert tense == "would have run" or happened
                told[tense] += 1
    assert min(told["ran"], told["would have run"]) >= 10
