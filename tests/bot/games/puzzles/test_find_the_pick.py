from itertools import combinations, pairwise

from bot.games.duel.puzzles import FIND_THE_PICK
from bot.games.duel.puzzles.simple_rules import SCREENED_RULES
from bot.games.puzzle import HOUSE, Verdict
from tests.bot.games.puzzles.exhaustive import follows, winner
from tests.bot.games.puzzles.samples import samples, turns


def test_exactly_one_pick_or_one_pair_wins():
    for puzzle in samples(FIND_THE_PICK):
        assert puzzle.pair == (len(puzzle.options) % 2 == 1)
        tries = combinations(puzzle.options, 2 if puzzle.pair else 1)
        wins = [picks for picks in tries if winner(puzzle.setup, picks) == puzzle.side]
        assert wins == [puzzle.right]
    assert {len(puzzle.options) for puzzle in samples(FIND_THE_PICK)} == {4, 5, 6, 7, 8}


def test_no_simple_rule_finds_it():
    for puzzle in samples(FIND_THE_PICK):
        for rule in SCREENED_RULES:
            picks = [rule(puzzle.start)]
            if puzzle.pair:
                picks.append(rule(puzzle.start.move(picks[0])))
            assert winner(puzzle.setup, picks) != puzzle.side


def every_move():
    for start in samples(FIND_THE_PICK):
        for puzzle in turns(start, 1):
            for word in puzzle.options:
                yield puzzle, word, puzzle.play(word)


def test_it_is_missed_by_the_very_move_that_throws_the_win_away():
    for puzzle, word, after in every_move():
        keeps = winner(puzzle.setup, (*puzzle.moves, word)) == puzzle.side
        assert keeps == (word in puzzle.right) == (after.verdict is not Verdict.MISSED)
        replies = after.steps[len(puzzle.steps) + 1 :]
        assert all(keeps and step.seat == HOUSE for step in replies)
        if keeps:
            assert (after.game.turn is puzzle.side) == (after.verdict is Verdict.OPEN)
        if after.verdict is Verdict.SOLVED:
            theirs = after.game.hands[puzzle.side.other]
            assert not any(follows(reply, after.game.line[-1]) for reply in theirs)


def test_a_miss_shows_the_letter_given_away_and_how_the_bot_wins():
    stages = set()
    for puzzle, word, after in every_move():
        if miss := after.miss:
            stages.add(miss.drafting)
            line, hands = miss.ending.line, miss.ending.hands
            assert (miss.word, miss.right) == (word, puzzle.right)
            assert word in hands[puzzle.side]
            assert miss.reply in hands[puzzle.side.other]
            assert all(follows(later, earlier) for earlier, later in pairwise(line))
            assert line[-1] in hands[puzzle.side.other]
            assert not any(follows(reply, line[-1]) for reply in hands[puzzle.side])
            if miss.drafting:
                assert miss.reply in puzzle.options
                assert miss.letter == miss.reply[0]
                assert miss.reply in puzzle.right or set(puzzle.right) <= set(hands[puzzle.side])
            else:
                assert (word, miss.reply) in pairwise(line)
    assert stages == {True, False}
