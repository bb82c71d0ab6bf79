from itertools import product
from string import ascii_lowercase

import pytest

GREEK = ["".join(letters) for letters in product("αβγδ", "εζη", "θικ", "λμ")]


def upload(w, text, command="!wordlist upload"):
    data = text if isinstance(text, bytes) else text.encode()
    return w.say(w.manager, command, attachments=[("words.txt", data)])


async def test_a_list_reports_what_it_dropped_and_deals_unranked_rounds(w):
    text = "\ufeff" + "\r\n".join([*GREEK, GREEK[0].upper(), "r2d2", "x", "lonely"])
    report = await upload(w, text, "!wordlist")
    assert "took 72 words of 4 letters" in report
    assert f"Dropped 1, repeated: `{GREEK[0]}`" in report
    assert "not letters only: `r2d2`" in report
    assert "not 2 to 16 letters long: `x`" in report
    assert "of their length: `lonely`" in report
    shown = await w.slash(w.manager, "wordlist", action="show")
    assert (await shown.message.attachments[0].read()).decode().split() == sorted(GREEK)
    board = await w.say(w.alice, "!secret hard")
    secret, _ = w.peek()
    assert board.words == sorted(GREEK)
    await w.say(w.manager, "!wordlist remove")
    result = await w.say(w.alice, f"!guess {secret.upper()}")
    assert result.text.startswith("4/4")
    assert "Unranked" in result
    assert "Nobody" in await w.say(w.alice, "!top")
    assert (await w.say(w.alice, "!secret")).words[0].isascii()


async def test_english_stays_ranked_beside_a_list(w):
    await w.slash(w.manager, "wordlist", file=("list.csv", ",".join(GREEK).encode()))
    assert "+10 points" in await w.win_round(w.alice, "easy english")
    assert "Unranked" in await w.win_round(w.alice)


async def test_the_longest_words_still_fit_a_phone(w):
    await upload(w, " ".join("".join(p) + "x" * 12 for p in product("abcd", repeat=4)))
    await w.deny("embed_links")
    await w.say(w.alice, "!secret hard coop")
    for number, word in enumerate(w.peek()[1][:9]):
        await w.say(w.join(f"{number}" + "_" * 31), f"!guess {word}")
    assert "Embed Links" in await w.say(w.alice, "!board")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (" ".join(letter * 6 for letter in ascii_lowercase), "too unlike"),
        ("one two", "at least 16"),
        ("", "No fair board"),
        ("words".encode("utf-16"), "UTF-8"),
        (b"a" * (2**20 + 1), "1 MiB"),
        (" ".join(map("".join, product("abcdefghijklmno", repeat=4))), "50,000"),
    ],
    ids=["unfair", "few", "empty", "utf-16", "bytes", "words"],
)
async def test_a_refused_list_keeps_the_old_one(w, data, cause):
    await upload(w, " ".join(GREEK))
    assert cause in await upload(w, data)
    assert "72 words" in await w.say(w.manager, "!wordlist")
