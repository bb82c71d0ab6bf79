"""Reading takes time and memory in proportion to the text: `python -m benchmarks.reading`.

Each reader gets ordinary and hostile text at its usual size and at ten times that.
"""

import resource
import subprocess
import sys
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice, product
from random import Random
from string import ascii_lowercase

from benchmarks.report import Figure, report, sized, table, timed
from bot.cli.inputs import MOST_BYTES as MOST_FILE_BYTES
from bot.refusal import Refusal, quoted
from bot.solve.positions import split_hands
from bot.text.reading.words import did_you_mean, on_board, read_word
from cogs.secret.wordlists.dealing import deal_from
from cogs.secret.wordlists.service import MOST_BYTES
from cogs.secret.wordlists.vetting import options
from cogs.solve.cards import MOST_CLUES
from cogs.solve.request import MOST_CHARACTERS, read_request
from data import secret_words
from tests.bot.text.reading.readers import read_position

# Ten times the text may cost this many times more. Quadratic work would cost a hundred times.
MOST_GROWTH = 20
MEMORY_CAP = 10**9
BOARD = secret_words()[:100]


def listed(row: str, letters: str = ascii_lowercase) -> Callable[[int], str]:
    def text(size: int) -> str:
        words = islice(product(letters, repeat=6), size // len(row.format("x" * 6)) + 1)
        return "".join(row.format("".join(word)) for word in words)

    return text


def repeated(unit: str, lead: str = "") -> Callable[[int], str]:
    return lambda size: lead + unit * (size // len(unit.encode()) + 1)


TEXTS: dict[str, Callable[[int], str]] = {
    "a word to a line": listed("{}\n"),
    "Greek words": listed("{} ", "αβγδεζηθικλμνξοπρστυφχψω"),
    "a table": listed("{0},{0}s,12,some notes\n"),
    "definitions": listed("1. {} - what it means\n"),
    "articles and tabs": listed("der {0}\t{0}s\n"),
    "a wide table": listed("{0}a,{0}b,{0}c,{0}d,{0}e,{0}f,{0}g,x {0}\n"),
    "headings": listed("## {}\nwhat it means\n\n"),
    "groups": listed("- {}\n  - what it means\n"),
    "JSON records": listed('{{"word": "{0}", "like": ["{0}s"]}}\n'),
    "underlines": repeated("\na\n===\n"),
    "totals": repeated("total 1,1 1.1 1,1 1 1 1,1,1 1-1 1 1 1 1 1 1 1x y z\n"),
    "marks": repeated("a - b: c. "),
    "clues": listed("{} 0 "),
    "a screen": repeated("0xF4F0 ;'[TIRES]%$#\n"),
    "repeats": repeated("ab\n"),
    "one-letter lines": repeated("ำ\n", "1. a,\n"),
    "short phrases": repeated("😀 a b\n"),
    "signs that spell out": repeated("㌖"),
    "ligatures": repeated("ﷺ"),
    "a run of marks": lambda size: "a" + "\u0301" * (size // 4) + "\u0316" * (size // 4),
    "short runs of marks": repeated("a" + "\u0301" * 15 + "\u0316" * 15),
    "one long word": repeated("a", "😀"),
    "digits": repeated("1"),
    "spaces": repeated(" ", "a"),
    "commas": repeated(",", "a"),
    "line breaks": repeated("\n", "1"),
    "brackets": repeated("=["),
    "quotes": repeated('"a",\''),
}


def as_move(text: str) -> None:
    quoted(text)
    did_you_mean(on_board(read_word(text), BOARD), BOARD)


def as_puzzle(text: str) -> None:
    split_hands(text) or read_position(text, most_clues=MOST_CLUES)


def attempt(reader: Callable[[str], object], text: str) -> None:
    with suppress(Refusal):
        reader(text)


def cost(reader: Callable[[str], object], text: str) -> tuple[float, int]:
    """Seconds of processor time, and peak bytes."""
    work = partial(attempt, reader, text)
    seconds = min(timed(work)[1] for _ in range(2))
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def growth(name: str, reader: Callable[[str], object], size: int) -> list[Figure]:
    """Costs too small to measure are raised to a floor before they are divided."""
    rows, worst = [], 0.0
    for kind, text in TEXTS.items():
        (time, peak), (time_10, peak_10) = (
            cost(reader, cut(text(n), n)) for n in (size, 10 * size)
        )
        worst = max(worst, time_10 / max(time, 0.001), peak_10 / max(peak, 50_000))
        times = (f"{1000 * seconds:,.1f}" for seconds in (time, time_10))
        rows.append((kind, *times, f"{peak / 2**20:.2f}", f"{peak_10 / 2**20:.2f}"))
    table(f"{name}, {size:,} bytes", ("Text", "ms", "ms at 10×", "MiB", "MiB at 10×"), rows)
    measure = f"{name}: most growth at ten times the size"
    return [Figure(measure, f"{worst:.1f}×", f"≤ {MOST_GROWTH}×", worst <= MOST_GROWTH)]


def cut(text: str, size: int) -> str:
    return text.encode()[:size].decode(errors="ignore")


def on_the_event_loop() -> list[Figure]:
    typed = [text(4 * MOST_CHARACTERS)[:MOST_CHARACTERS] for text in TEXTS.values()]
    slowest = max(cost(reader, text)[0] for reader in (as_move, read_request) for text in typed)
    words = listed("{} ")(sized(350_000, 3_500)).split()
    deal = timed(partial(deal_from, words, 100, Random(1)))[1]
    return [
        Figure(measure, f"{1000 * seconds:.0f} ms", "≤ 100 ms", seconds <= 0.1)
        for measure, seconds in [("Slowest option", slowest), ("A deal from 50,000 words", deal)]
    ]


def from_the_command_line() -> list[Figure]:
    """The largest file must get an answer or a refusal, never a traceback."""
    cap = partial(resource.setrlimit, resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    failed = []
    size, texts = sized(MOST_FILE_BYTES, 1000), list(TEXTS.items())[: sized(None, 1)]
    for (kind, text), game in product(texts, ("secret", "duel")):
        data = cut(text(size), size - 5) + " vs b" * (game == "duel")
        command = [sys.executable, "-c", "from bot.cli import app; app()", "solve", game, "-"]
        done = subprocess.run(command, input=data.encode(), capture_output=True, preexec_fn=cap)
        if done.returncode not in (0, 1) or b"Traceback" in done.stderr:
            failed.append(f"{kind} ({game})")
    measure = "Failures on 32 MiB under a 1 GB cap"
    return [Figure(measure, ", ".join(failed) or "none", "none", not failed)]


def main() -> int:
    return report(
        [
            *growth("A move", as_move, sized(MOST_CHARACTERS, 100)),
            *growth("A puzzle", as_puzzle, sized(MOST_CHARACTERS, 100)),
            *growth(
                "An upload", lambda text: options(text.encode(), True), sized(MOST_BYTES // 10, 30)
            ),
            *on_the_event_loop(),
            *from_the_command_line(),
        ]
    )


if __name__ == "__main__":
    sys.exit(main())
