import pickle
from dataclasses import replace
from functools import reduce

from hypothesis import given
from hypothesis import strategies as st

from bot.games.secret.grade import grade
from bot.games.secret.review import review
from bot.games.secret.rules import Position, Round
from bot.games.secret.solvers import advise
from tests.bot.games.secret.reference import follow, new_rounds, played_rounds, quick, random_board


@st.composite
def tiny_rounds(draw):
    board = random_board(draw(st.integers(0, 10**6)), 5, draw(st.integers(2, 4)), "abc")
    return Round(Position(board, (), draw(st.integers(1, 5))), draw(st.sampled_from(board)))


def worst_way_on(game):
    """The most that any continuation wastes, checking at each point that stopping is no better."""
    wasted = grade(game).wasted
    if not game.over:
        assert wasted >= max(worst_way_on(game.guess(word)) for word in game.position.untried)
    return wasted


@quick
@given(tiny_rounds())
def test_giving_up_is_never_better_than_any_way_of_playing_on(game):
    assert worst_way_on(game) == game.position.allowance


@quick
@given(new_rounds(), st.data())
def test_neither_giving_up_nor_running_out_beats_the_worst_of_wins(game, data):
    misses = [word for word in game.position.board if word != game.secret]
    misses = data.draw(st.permutations(misses))[: game.position.allowance]
    stages = [reduce(Round.guess, misses[:turn], game) for turn in range(len(misses) + 1)]
    wins = [stage.guess(game.secret) for stage in stages if not stage.over]
    assert min(grade(stage).wasted for stage in stages) > max(grade(win).wasted for win in wins)


@quick
@given(played_rounds())
def test_a_win_wastes_the_sum_of_the_reviews_costs(game):
    game = game if game.over else game.guess(game.secret)
    costs = sum(step.cost for step in review(game).steps)
    assert grade(game).wasted == (costs if game.won else game.position.allowance)


@quick
@given(played_rounds())
def test_the_best_line_is_the_solvers_however_the_round_went(game):
    start = replace(game.position, clues=())
    best = follow(advise(start).tree, start, game.secret)
    line = tuple(clue.word for clue in best.position.clues)
    for played in (game, best, Round(start, game.secret)):
        assert grade(played).best_line == line
    assert grade(best).wasted == (0 if best.won else start.allowance)
    assert pickle.loads(pickle.dumps(grade(game))) == grade(game)
