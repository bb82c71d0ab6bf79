"""What `wordspar judge` prints."""

import json
from collections.abc import Iterator, Mapping, Sequence
from math import ceil, log10
from typing import Any

from bot.cli.reports import aligned, line_text
from bot.refusal import quoted

Report = Mapping[str, Any]

_BAR = 30
_HAND_SHOWN = 20
_LONGEST_LINE = 100
# Below this many milliseconds a time is mostly the call itself.
_MEASURABLE = 1
_REMARKS = {
    "printed": "It printed {text}, which is left out here.",
    "changed": "It changed a list that it was given. Each call had a fresh copy.",
    "went_on": "It went on guessing after it had found the secret, and past the allowance. "
    "Those games are lost, as on LeetCode.",
}


def secret_text(report: Report) -> Iterator[str]:
    if (fault := report["fault"]) and fault["kind"] != "crash":
        return  # The figures of a run that was cut short would mislead.
    yield "Won {won} of {secrets} secrets.".format(**report)
    if report["games"] > report["secrets"]:
        yield "Won {games_won} of {games} games. One loss loses its secret.".format(**report)
    yield ""
    players = {"yours": report, **report["solvers"]}
    rows = [
        (name, str(each["won"]), f"{each['mean_guesses']:.2f}", str(each["worst_guesses"]))
        for name, each in players.items()
    ]
    yield from aligned([("Guesses", "Won", "Mean", "Worst"), *rows])
    if not report["best_proven"]:
        yield "The figures of optimal are the best that it found, and are not proven."
    if len(report["lists"]) > 1:
        yield ""
        yield from aligned([("List", "Won", "Mean", "Best"), *map(_list_row, report["lists"])])
    yield ""
    yield from _chart(report["guesses_needed"], report["games"] - report["games_won"])
    if report["loss"]:
        yield ""
        yield from _loss(report["loss"])


def duel_text(report: Report) -> Iterator[str]:
    if wrong := report["counterexample"]:
        if report["fault"]:
            yield "It gave no answer for:"
        else:
            yield f"Wrong answer: it returned {wrong['returned']} for:"
        yield from (f"  {name} = {_hand(wrong[name])}" for name in "ab")
        yield f"The answer is {wrong['winner'] == 'alice'}. {wrong['winner'].capitalize()} wins:"
        yield from line_text(wrong["line"])
        return
    cases = "cases that it finished" if report["fault"] else "cases"
    yield f"Right in all {report['cases']:,} {cases}."
    rows = [(f"{row['words']:,}", f"{row['milliseconds']:,.2f} ms") for row in report["growth"]]
    if size := report["too_slow_at"]:
        rows.append((f"{size:,}", "too slow"))
    yield ""
    yield from aligned([("Words a hand", "Time"), *rows])
    if not size:
        yield _growth(*(row["milliseconds"] for row in report["growth"][-2:]))


def faults_text(report: Report, source: str) -> Iterator[str]:
    def located(text: str, line: int | None) -> str:
        if not line:
            return text
        code = "".join(source.split("\n")[line - 1 : line]).strip()[:_LONGEST_LINE]
        return f"{text}\n  line {line}: {code}"

    if fault := report["fault"]:
        text = f"It crashed with {fault['text']}" if fault["kind"] == "crash" else fault["text"]
        if fault["kind"] == "timeout":
            text += " --time-limit allows longer."
        yield located(text, fault["line"])
        if "secret" in fault:
            yield "  The secret was {secret} ({list}).".format(**fault)
    for kind, remark in report["remarks"].items():
        yield located(_REMARKS[kind].format(text=quoted(remark["text"], 40)), remark["line"])


def _list_row(each: Report) -> Sequence[str]:
    means = (f"{each[field]:.2f}" for field in ("mean_guesses", "best_mean_guesses"))
    return each["name"], "{won} of {secrets}".format(**each), *means


def _chart(needed: Mapping[int, int], lost: int) -> Iterator[str]:
    bars = {str(n): needed.get(n, 0) for n in range(1, max(needed, default=0) + 1)}
    bars |= {"lost": lost} if lost else {}
    yield "Games, by the guesses needed:"
    for label, games in bars.items():
        yield f"{label:>4} {'█' * ceil(_BAR * games / max(bars.values()))} {games}"


def _loss(loss: Report) -> Iterator[str]:
    yield "A loss, with the secret {secret} ({list}):".format(**loss)
    slip, seen = loss["thrown_away"], set()
    for number, move in enumerate(loss["played"], start=1):
        word, count = move["guess"], move["matches"]
        answer = f"{word} {count}/{len(word)}" if count >= 0 else f"{word!r} is not in the list"
        mark = "  <- threw it away" if slip and slip["number"] == number else ""
        if word in seen and count >= 0:
            answer += ", again"
        yield f"{number:>2}. {answer}{mark}"
        seen.add(word)
    if slip:
        yield (
            "Guess {number} cut the chance of winning from {chance_before:.0%} to "
            "{chance_after:.0%}. The best guess was {better}."
        ).format(**slip)
    if loss["guesses_left"]:
        yield f"It returned with {loss['guesses_left']} of its guesses unused."
    elif not slip:
        yield "That was bad luck: none of the last guesses gave up any chance of winning."


def _hand(words: Sequence[str]) -> str:
    more = f" and on to {len(words):,} words. --json has all." if words[_HAND_SHOWN:] else ""
    return json.dumps(words[:_HAND_SHOWN]) + more


def _growth(before: float, last: float) -> str:
    if last < _MEASURABLE or (power := log10(last / max(before, _MEASURABLE / 10))) < 0.5:
        return "Its time hardly grows."
    shape = "about linear" if power < 1.5 else "worse than linear"
    return f"Ten times the words took {10**power:.0f} times as long: {shape}."
