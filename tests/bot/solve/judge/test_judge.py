import json
from textwrap import dedent, indent

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.games.duel.rules import Duel
from bot.games.duel.solvers import solve
from bot.games.secret.rules import Clue, Position, matches
from bot.games.secret.solvers import advise
from bot.solve.judge.hands import large
from bot.solve.judge.lists import built_in
from data import secret_words

WORDS = list(secret_words()[::-150])
PROBED = "aaa bbb ccc ddd abz cdz"
FIRST_THAT_FITS = """
    while (count := master.guess(words[0])) < len(words[0]):
        words = [w for w in words if sum(map(eq, w, words[0])) == count]
"""
GREEDY = """
    last, hands, turn = a[0], [a, b], 1
    while True:
        at = bisect_right(hands[turn], last)
        if at == len(hands[turn]) or ord(hands[turn][at][0]) - ord(last[0]) > 1 or {}:
            return turn == 1
        last, turn = hands[turn][at], 1 - turn
"""
METHODS = {
    "secret": "findSecretWord(self, words: List[str], master: Master)",
    "duel": "canAliceWin(self, a: List[str], b: List[str])",
}


@pytest.fixture
def run(tmp_path):
    def run(game, source, *options, words=WORDS):
        (tmp_path / "solution.py").write_text(source, "utf-8")
        listed = ["-"] if game == "secret" else []
        arguments = ["judge", game, tmp_path / "solution.py", *listed, *options]
        return CliRunner().invoke(app, list(map(str, arguments)), input=" ".join(words))

    return run


def solution(game, body):
    """The body begins on line 3."""
    return f"class Solution:\n    def {METHODS[game]}:\n" + indent(dedent(body).strip(), " " * 8)


@pytest.fixture
def judged(run):
    def judged(game, body, *options, **named):
        return json.loads(run(game, solution(game, body), "--json", *options, **named).stdout)

    return judged


def test_the_figures_are_those_of_playing_the_list_in_its_own_order(judged):
    used = []
    for secret in WORDS:
        left, count = WORDS, 1
        while left[0] != secret:
            left = [w for w in left if matches(w, left[0]) == matches(secret, left[0])]
            count += 1
        used.append(count)
    report = judged("secret", FIRST_THAT_FITS)
    assert (report["secrets"], report["won"]) == (len(WORDS), len(WORDS))
    assert report["mean_guesses"] == pytest.approx(sum(used) / len(WORDS))
    assert report["guesses_needed"] == {str(n): used.count(n) for n in set(used)}
    best = advise(Position(tuple(WORDS))).expected_guesses
    assert report["best_mean_guesses"] == pytest.approx(best)
    assert (report["loss"], report["fault"], report["remarks"]) == (None, None, {})


def test_a_loss_names_the_guess_that_gave_up_a_sure_win(judged):
    report = judged("secret", FIRST_THAT_FITS, "--guesses", 4, words=[*PROBED.split(), "eee"])
    assert (report["won"], report["best_won"]) == (6, 7)
    loss = report["loss"]
    before = Position((*PROBED.split(), "eee"), (), 4)
    played = [(move["guess"], move["matches"]) for move in loss["played"]]
    chances = []
    for clue in played[:-1]:
        chances.append(advise(before).win_chance)
        before = before.after(Clue(*clue))
    chances.append(advise(before).win_chance)
    assert loss["thrown_away"]["number"] == chances.count(1)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("pass", "10 of its guesses unused"),
        ("while True: master.guess('nothing')", "'nothing' is not in the list  <- threw it away"),
        ("while True: master.guess(words[0])", ", again  <- threw it away"),
    ],
)
def test_a_loss_without_a_fair_try_says_why(run, body, said):
    result = run("secret", solution("secret", body))
    assert result.exit_code == 1
    assert said in result.stdout


def test_a_seed_repeats_a_random_solution(judged):
    body = "for word in random.sample(list(set(words)), 5): master.guess(word)"
    first, again, other = (judged("secret", body, "--repeat", 9, "--seed", n) for n in (1, 1, 2))
    assert first == again
    assert first["guesses_needed"] != other["guesses_needed"]
    assert first["games"] == 9 * first["secrets"]
    assert first["won"] == 0 < first["games_won"]


def test_best_play_wins_the_built_in_set_and_guessing_only_what_fits_cannot():
    lists = {name: Position(tuple(words)) for name, words in built_in().items()}
    assert all(advise(position, "minimax").win_chance == 1 for position in lists.values())
    assert advise(lists["Needs a probe"], "random").win_chance < 1
    assert sum(len(position.board) for position in lists.values()) == 325


@pytest.mark.parametrize("game", METHODS)
@pytest.mark.parametrize(
    ("body", "kind", "cause"),
    [
        ("x = 1\nx / 0", "crash", "ZeroDivisionError"),
        ("x = 1\nif x", "crash", "SyntaxError"),
        ("x = 1\nsys.exit(3)", "crash", "SystemExit"),
        ("x = 1\ninput()", "crash", "EOFError"),
        ("x = 1\ndef f(): f()\nf()", "crash", "RecursionError"),
        ("x = 1\nwhile x: pass", "timeout", "still running"),
        ("x = 1\nsum(count())", "timeout", "still running"),
    ],
)
def test_a_fault_is_reported_with_its_line(run, game, body, kind, cause):
    limit = ["--time-limit", 1] if kind == "timeout" else []
    result = run(game, solution(game, body), "--json", *limit, words=WORDS[:3])
    fault = json.loads(result.stdout)["fault"]
    assert (result.exit_code, fault["kind"], fault["line"]) == (1, kind, 4)
    assert cause in fault["text"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "no `findSecretWord`, and no other function"),
        ("class Solution:\n    def solve(self): pass", "no other function or method of two"),
        ("def one(a, b): pass\ndef two(a, b): pass", "`one`, `two` could be the solution"),
        ("import os\nos._exit(0)", "ended its process"),
        ("\ufeffx = 1\r\nimport nowhere\r\n", "line 2: import nowhere"),
        (solution("secret", "master.guess(0)"), "takes a str, not int\n  line 3: master.guess(0)"),
    ],
)
def test_a_fault_is_put_plainly(run, source, cause):
    result = run("secret", source)
    assert result.exit_code == 1
    assert cause in result.stdout


MATCHES = "def same(a, b):\n    return sum(map(eq, a, b))\n"
WITH_A_HELPER = """
    while (count := master.guess(words[0])) < len(words[0]):
        words = [w for w in words if same(w, words[0]) == count]
"""


@pytest.mark.parametrize(
    "source",
    [
        "def solve(words, master):" + FIRST_THAT_FITS,
        f"def solve(words, master):{FIRST_THAT_FITS}\ndef test(words, secret): solve(words, None)",
        f"{MATCHES}def play(words, master, unused=0):{WITH_A_HELPER}",
        f"from neighbour import same\ndef findSecretWord(words, master):{WITH_A_HELPER}",
        f"xrange = range\ndef solve(words, master):\n    xrange(1){FIRST_THAT_FITS}",
        solution("secret", FIRST_THAT_FITS).replace("findSecretWord", "find_secret_word"),
    ],
)
def test_the_one_function_of_two_arguments_is_judged_whatever_its_name(run, tmp_path, source):
    (tmp_path / "neighbour.py").write_text(f"from operator import eq\n{MATCHES}")
    assert json.loads(run("secret", source, "--json").stdout)["won"] == len(WORDS)


@pytest.mark.parametrize("game", METHODS)
@pytest.mark.parametrize("line", ["for i in xrange(9): pass", "print 'x'", "{}.iteritems()"])
def test_python_2_is_named_and_gets_no_score(run, game, line):
    result = run(game, solution(game, f"x = 1\n{line}"))
    assert result.exit_code == 1
    assert result.stdout.startswith("This is Python 2")
    assert result.stdout.endswith(f"line 4: {line}\n")


def test_a_crash_loses_only_its_own_game(judged):
    report = judged("secret", "assert master.guess(words[0]) < 6\n" + dedent(FIRST_THAT_FITS))
    assert (report["won"], report["fault"]["secret"]) == (len(WORDS) - 1, WORDS[0])


def test_what_costs_nothing_is_remarked_on(judged):
    body = """
        import os
        print("hello"); os.write(1, b"{}")
        while words:
            master.guess(words.pop())
    """
    report = judged("secret", body, "--guesses", len(WORDS))
    assert report["won"] == len(WORDS)
    lines = {kind: remark["line"] for kind, remark in report["remarks"].items()}
    assert lines == {"printed": 4, "changed": 6}


def test_guessing_past_the_allowance_loses_even_after_the_secret(judged):
    report = judged("secret", "for word in words[:10]: master.guess(word)", "--guesses", 4)
    assert (report["won"], report["correct"], report["remarks"]["went_on"]["line"]) == (0, False, 3)


@pytest.mark.parametrize(
    ("game", "body", "options", "status"),
    [
        ("secret", FIRST_THAT_FITS, [], 0),
        ("secret", "master.guess(words[0])", [], 1),
        ("secret", "master.guess(words[0])", ["--guesses", 1], 0),  # Best play wins no more.
        ("duel", "return True", [], 1),
    ],
)
def test_the_exit_status_is_0_only_for_a_right_solution(run, game, body, options, status):
    assert run(game, solution(game, body), *options).exit_code == status


def test_a_right_duel_solution_is_timed_up_to_the_largest_hands(judged):
    report = judged("duel", GREEDY.format(False), "--time-limit", 60)
    assert (report["correct"], report["counterexample"], report["fault"]) == (True, None, None)
    assert [row["words"] for row in report["growth"]] == [10, 100, 1000, 10_000, 100_000]


@pytest.mark.parametrize(
    ("bug", "size"),
    [("hands[turn][at][0] == last[0]", 2), ("last[0] == 'q'", 2), ("len(b) > 12", 14)],
)
def test_a_wrong_answer_is_shrunk_to_a_smallest_one(judged, bug, size):
    wrong = judged("duel", GREEDY.format(bug))["counterexample"]
    best = solve(Duel.opened(wrong["a"], wrong["b"]))
    assert wrong["returned"] is (best.winner.name == "BOB")
    assert wrong["line"] == list(best.line)
    assert len(wrong["a"] + wrong["b"]) == size


def test_no_answer_is_not_taken_for_false(judged):
    assert judged("duel", "pass")["counterexample"]["returned"] == "None"


def test_a_slow_duel_solution_is_right_as_far_as_it_got(run):
    body = "while len(a) > 500: pass\n" + dedent(GREEDY.format(False))
    result = run("duel", solution("duel", body), "--time-limit", 1)
    assert result.exit_code == 0
    assert ["1,000", "too", "slow"] in map(str.split, result.stdout.splitlines())


@pytest.mark.parametrize("size", [10, 100, 10_000])
def test_large_hands_are_played_to_the_end_with_each_winner(size):
    solved = [solve(Duel.opened(*hands)) for hands in large(size)]
    assert [len(each.line) for each in solved] == [2 * size, 2 * size - 1]


@pytest.mark.parametrize("game", METHODS)
def test_the_help_says_whose_code_is_run(game):
    assert "your own code" in CliRunner().invoke(app, ["judge", game, "--help"]).stdout
