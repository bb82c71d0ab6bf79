import json
import signal
from contextlib import nullcontext
from itertools import product
from random import Random
from string import ascii_lowercase

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.games.duel.draft import Draft
from bot.games.duel.rules import Side
from bot.games.duel.solvers import SOLVERS as DUEL_SOLVERS
from bot.games.duel.solvers import solve as solve_duel
from bot.games.secret.rules import matches
from bot.games.secret.solvers import SOLVERS
from bot.solve.judge.lists import random_letters
from data import secret_words

BOARD = secret_words()[::60]
SMALL = "bake bike cake lake"


def solve(*arguments, stdin=SMALL):
    return CliRunner().invoke(app, ["solve", *map(str, arguments)], input=stdin)


def solved(*arguments, stdin=SMALL):
    result = solve(*arguments, "--json", stdin=stdin)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize("guesses", [3, 10])
def test_the_figures_are_the_trees(solver, guesses):
    options = ["--solver", solver, "--guesses", guesses, "--tree"]
    report = solved("secret", "-", *options, stdin=" ".join(BOARD))
    used, wins = [], 0
    for secret in BOARD:
        node, count = report["tree"], 1
        while node["guess"] != secret and count < guesses:
            node, count = node["next"][str(matches(node["guess"], secret))], count + 1
        used.append(count)
        wins += node["guess"] == secret
    assert report["guess"] == report["tree"]["guess"]
    assert report["candidates"] == len(BOARD)
    assert report["expected_guesses"] == pytest.approx(sum(used) / len(BOARD))
    assert (report["worst_case"], report["win_chance"]) == (max(used), wins / len(BOARD))
    assert report["proven"] == (solver == "optimal")


def test_clues_use_up_the_allowance():
    report = solved("secret", "-", "--clue", "AA = 0", "--guesses", 3, stdin="aa bb cc dd ee")
    assert (report["candidates"], report["win_chance"]) == (4, 0.5)


def test_a_secret_is_played_out():
    report = solved("secret", "-", "--secret", "Lake")
    assert report["played"][-1] == {"guess": "lake", "matches": 4}
    assert report["won"]
    assert (
        "Out of guesses"
        in solve("secret", "-", "--secret", "cc", "--guesses", 2, stdin="aa bb cc").stdout
    )


def test_the_deepest_strategy_prints():
    words = " ".join(chr(0x4E00 + number) * 2 for number in range(1000))
    result = solve(
        "secret", "-", "--guesses", 1000, "--tree", "--solver", "minimax", "--json", stdin=words
    )
    assert result.stdout.count('"guess"') == 1001


@pytest.mark.parametrize(
    ("stdin", "options", "cause"),
    [
        (" \n", [], "empty"),
        ("bake cakes lake", [], "`cakes` has 5 letters"),
        ("aa\nab\nac\nad\nae\nthe list\naf", [], "looks like a heading"),
        ("a b", [], "2 to 16"),
        ("bake c4ke", [], "`c4ke`"),
        (" ".join(map("".join, product(ascii_lowercase, repeat=3))), [], "limit is 1,000"),
        ("bake".encode("utf-16"), [], "UTF-8"),
        (SMALL, ["--secret", "make"], "`make` is not in the list"),
        (SMALL, ["--secret", "cake", "--clue", "bike=3"], "does not fit"),
        (SMALL, ["--clue", "bake=3", "--clue", "cake=1"], "after the clue `cake=1`"),
        (SMALL, ["--clue", "bake"], "word=count"),
        (SMALL, ["--clue", "bkae=1"], "Did you mean `bake`?"),
        (SMALL, ["--clue", "bake=5"], "more letters"),
        (SMALL, ["--clue", "bake=4"], "matched in full"),
        (SMALL, ["--clue", "bake=3", "--guesses", 1], "use up"),
        (SMALL, ["--guesses", 0], "from 1 to"),
        (SMALL, ["--solver", "greedy"], "minimax"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_faulty_list_or_clue_is_named(stdin, options, cause):
    result = solve("secret", "-", *options, stdin=stdin)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


@pytest.fixture
def bob(tmp_path):
    (tmp_path / "bob.txt").write_text('["Bear", "bush"]')
    return tmp_path / "bob.txt"


@pytest.mark.parametrize("solver", DUEL_SOLVERS)
def test_a_duel(bob, solver):
    report = solved("duel", "-", bob, "--solver", solver, stdin="cat ant")
    assert report["winner"] == "alice"
    assert report["line"] in (["ant", "bear", "cat"], ["ant", "bush", "cat"])


@pytest.mark.parametrize(
    ("stdin", "cause"), [("bear", "both hands"), ("", "Alice's hand is empty"), ("été", "a to z")]
)
def test_a_faulty_hand_is_named(bob, stdin, cause):
    result = solve("duel", "-", bob, stdin=stdin)
    assert result.exit_code == 1
    assert cause in result.stderr


def test_a_solver_names_its_limit(bob):
    words = list(map("".join, product("abcdefgh", repeat=4)))
    bob.write_text(" ".join(words[1::2]))
    alice = " ".join(words[::2])
    assert solved("duel", "-", bob, stdin=alice)["line"] == words
    result = solve("duel", "-", bob, "--solver", "recursive", stdin=alice)
    assert result.exit_code == 1
    assert "recursive" in result.stderr


def test_files_that_cannot_be_read(tmp_path):
    assert "No such file" in solve("secret", tmp_path / "missing").stderr
    assert "only one hand" in solve("duel", "-", "-").stderr


def test_the_clues_are_repeated_and_a_few_words_that_fit_are_named():
    printed = solve("secret", "-", "--clue", "Bike: 2", stdin="BAKE (3) bike cake lake").stdout
    assert "Clues:        bake=3, bike=2\n" in printed
    assert "Fitting:      cake, lake\n" in printed
    assert "Fitting" not in solve("secret", "-", stdin=" ".join(BOARD)).stdout


@pytest.mark.parametrize("files", [["-"], ["-", "-"]])
def test_both_hands_as_leetcode_prints_them(files):
    report = solved("duel", *files, stdin='a = ["ant","cat"], b = ["bee","dog"]')
    assert report == {"winner": "bob", "line": ["ant", "bee", "cat", "dog"]}


def test_comparing_the_secret_solvers():
    words = " ".join(BOARD)
    rows = {
        row["solver"]: row for row in solved("secret", "-", "--compare", stdin=words)["comparison"]
    }
    assert tuple(rows) == SOLVERS
    for solver, row in rows.items():
        alone = solved("secret", "-", "--solver", solver, stdin=words)
        assert (row["guess"], row["expected_guesses"]) == (
            alone["guess"],
            alone["expected_guesses"],
        )
    assert len(BOARD) == rows["random"]["work"] < rows["minimax"]["work"] < rows["optimal"]["work"]
    assert "Work is guesses weighed" in solve("secret", "-", "--compare").stdout


def test_comparing_the_duel_solvers_outlives_one_that_gives_up():
    words = list(map("".join, product("abcdefgh", repeat=3)))
    hands = f"{' '.join(words[::2])} vs {' '.join(words[1::2])}"
    recursive, memo, bisect, greedy = solved("duel", "-", "--compare", stdin=hands)["comparison"]
    assert [row["winner"] for row in (recursive, memo, bisect, greedy)] == [None, *["bob"] * 3]
    assert bisect["work"] < greedy["work"] < memo["work"]
    assert greedy["work"] == pytest.approx(len(words), abs=1)
    assert "gave up" in solve("duel", "-", "--compare", stdin=hands).stdout


@pytest.mark.parametrize(
    "stdin",
    [
        'Input: secret = "cc", words = ["aa","bb","cc"], allowedGuesses = 2',
        'secret = "cc", wordlist = ["aa","bb","cc"], numguesses = 2',
        '"cc"\n["aa","bb","cc"]\n2\n',
    ],
)
def test_leetcodes_secret_and_allowance_count_unless_a_flag_says_otherwise(stdin):
    flagged = solved("secret", "-", "--secret", "cc", "--guesses", 2, stdin="aa bb cc")
    assert solved("secret", "-", stdin=stdin) == flagged
    report = solved("secret", "-", "--guesses", 10, "--secret", "bb", stdin=stdin)
    assert (report["win_chance"], report["played"][-1]["guess"]) == (1, "bb")


def test_a_flag_chooses_a_reading_and_the_answer_names_it():
    table = "Word,Pair\nbake,ball\ncake,call\nlake,fall"
    assert "`--read 2`  Column 2 (`pair`): 3 words" in solve("secret", "-", stdin=table).stderr
    result = solve("secret", "-", "--read", 2, stdin=table)
    assert "ball, call, fall" in result.stdout
    assert "Column 2 (`pair`)" in result.stderr
    assert "no reading called `3`" in solve("secret", "-", "--read", 3, stdin=table).stderr
    assert solve("secret", "-").stderr == ""


def plain_winner(game):
    if not isinstance(game, Draft):
        return solve_duel(game).winner
    wins = any(plain_winner(game.move(word)) is game.turn for word in game.options)
    return game.turn if wins else game.turn.other


@pytest.mark.parametrize("first", Side)
@pytest.mark.parametrize("seed", range(8))
def test_a_draft_agrees_with_a_plain_search(first, seed):
    pool = Random(seed).sample(list(map("".join, product("abc", "xyz"))), 2 + seed % 6)
    report = solved("draft", "-", "--first", first.name.title(), stdin=" ".join(pool))
    game = Draft(tuple(pool), first)
    winner = plain_winner(game)
    assert report["winner"] == winner.name.lower()
    assert report["winning_picks"] == [
        w for w in game.options if plain_winner(game.move(w)) is first
    ]
    assert sorted(report["picks"]) == sorted(pool)
    for word in report["picks"][:-1] + report["duel"][1:]:
        game = game.move(word)
        assert plain_winner(game) is winner
    assert (game.winner, report["line"]) == (winner, report["picks"] + list(game.line))


@pytest.mark.parametrize(
    ("stdin", "options", "cause"),
    [
        ("ant", [], "2 to 16 words"),
        (" ".join(ascii_lowercase[:17]), [], "this has 17"),
        ("ant été", [], "a to z"),
        ("ant bee", ["--first", "carol"], "alice or bob"),
    ],
)
def test_a_faulty_pool_is_named(stdin, options, cause):
    result = solve("draft", "-", *options, stdin=stdin)
    assert result.exit_code == 1
    assert cause in result.stderr


LEETCODE = " ".join(random_letters(Random(3), 100))


def test_leetcodes_kind_of_list_is_proven_unless_the_effort_is_cut():
    assert solved("secret", "-", stdin=LEETCODE)["proven"]
    assert not solved("secret", "-", "--effort", 0.1, stdin=LEETCODE)["proven"]


def test_ctrl_c_gives_the_best_strategy_so_far(monkeypatch):
    shares = []

    def press_ctrl_c(share):
        shares.append(share)
        signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr("bot.cli.reports.progress", lambda: nullcontext(press_ctrl_c))
    handler = signal.getsignal(signal.SIGINT)
    report = solved("secret", "-", stdin=LEETCODE)
    minimax = solved("secret", "-", "--solver", "minimax", stdin=LEETCODE)
    assert (report["proven"], len(shares)) == (False, 1)
    assert report["expected_guesses"] <= minimax["expected_guesses"]
    assert signal.getsignal(signal.SIGINT) is handler


def test_the_default_search_stops_at_its_time_limit_and_a_chosen_effort_does_not(monkeypatch):
    monkeypatch.setattr("bot.cli.solve.MOST_SECONDS", 0)
    assert not solved("secret", "-", stdin=LEETCODE)["proven"]
    assert solved("secret", "-", "--effort", 12, stdin=LEETCODE)["proven"]


@pytest.mark.parametrize("filler", [",", " ", "\n", "."])
def test_a_huge_text_with_no_words_is_refused_for_its_size(filler):
    result = CliRunner().invoke(app, ["solve", "secret", "-"], input=filler * (3 << 20))
    assert (result.exit_code, "over the limit" in result.stderr) == (1, True)
