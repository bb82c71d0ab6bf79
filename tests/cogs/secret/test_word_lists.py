from itertools import product
from random import Random
from string import ascii_lowercase

import pytest

from cogs.secret.wordlists.dealing import sample_to_deal
from cogs.secret.wordlists.store import delete_old_uploads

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


RHYMES = [first + second + "ke" for first in "bclm" for second in "aeiou"]
TABLE = "Greek,Rhyme,Colour,Notes\n" + "\n".join(
    f"{word},{rhyme},red,seen on Friday" for word, rhyme in zip(GREEK, RHYMES, strict=False)
)


def stored(w):
    return [word for (words,) in w.query("SELECT words FROM word_lists") for word in words.split()]


async def test_a_title_and_phrases_are_dropped_whole_and_a_sample_is_shown(w):
    report = await upload(w, "\n".join(["Good ones from Mike", *RHYMES, "ice cream"]))
    assert stored(w) == RHYMES
    assert "Dropped 2, a heading or phrase: `good ones from mike`, `ice cream`" in report
    assert report.words == RHYMES[:12]


async def test_phrases_are_split_only_on_request_even_if_too_few_words_are_left(w):
    rows = [f"{word} game" if at % 2 else word for at, word in enumerate(RHYMES)]
    menu = await upload(w, "\n".join(rows))
    assert stored(w) == []
    assert "Every word" in await w.choose(w.manager, menu, menu.options[0])
    assert stored(w) == sorted([*RHYMES, "game"])


async def test_a_manager_chooses_a_tables_column_and_the_old_list_stays_until_then(w):
    await upload(w, " ".join(GREEK))
    question = await upload(w, TABLE)
    _, rhyme = question.options
    assert question.menus[0].options[1].label == "bake, beke… 20 words · Column 2 (rhyme)"
    await w.restart()
    assert "Manage Server" in await w.choose(w.alice, question, rhyme)
    assert stored(w) == sorted(GREEK)
    assert "Column 2 (`rhyme`)" in await w.choose(w.manager, question, rhyme)
    assert stored(w) == RHYMES
    assert w.again(question).menus == []


@pytest.mark.parametrize("before", [[], sorted(GREEK)])
async def test_an_upload_can_be_read_another_way_and_undone(w, before):
    await upload(w, " ".join(before))
    card = await upload(
        w, "\n".join(f"{a} - a big {b}" for a, b in zip(RHYMES, GREEK, strict=False))
    )
    assert "One word from each line" in card
    assert stored(w) == RHYMES
    await w.restart()
    for label in card.buttons:
        assert "Manage Server" in await w.click(w.alice, card, label)
    menu = await w.click(w.manager, card, "Read it another way")
    card = await w.choose(w.manager, menu, menu.options[1])
    assert "Every word" in card
    assert stored(w) == RHYMES + sorted(GREEK[:20])
    await w.click(w.manager, card, "Undo")
    assert stored(w) == before


async def test_undo_does_not_reach_past_a_later_change(w):
    older, newer = await upload(w, " ".join(GREEK)), await upload(w, " ".join(RHYMES))
    assert (await w.click(w.manager, older, "Undo")).refused
    await w.say(w.manager, "!wordlist remove")
    assert (await w.click(w.manager, newer, "Undo")).refused
    assert stored(w) == []


async def test_an_older_menu_cannot_choose_from_a_newer_table(w):
    older, newer = await upload(w, TABLE), await upload(w, TABLE)
    assert "no longer waiting" in await w.choose(w.manager, older, older.options[0])
    await upload(w, " ".join(GREEK))
    assert "no longer waiting" in await w.choose(w.manager, newer, newer.options[0])
    assert stored(w) == sorted(GREEK)


async def test_a_table_waits_for_an_hour(w):
    question = await upload(w, TABLE)
    ((offered_at,),) = w.query("SELECT offered_at FROM word_list_offers")
    await w.restart(down_hours=1)
    assert "no longer waiting" in await w.choose(w.manager, question, question.options[0])
    await upload(w, TABLE)
    for hours, kept in ((1.9, 1), (2.1, 0)):
        async with w.env.bot.database.write() as tx:
            await delete_old_uploads(tx, offered_at + int(hours * 3600))
        assert w.count("word_list_offers") == kept


async def test_a_huge_report_is_cut_to_one_that_can_be_sent(w):
    report = await upload(w, " ".join(f"{'ﷺ' * 50}{number}" for number in range(6000)))
    assert "Dropped 1,000 or more, not letters only" in report
    assert report.message.attachments[0].size < 200_000


async def test_a_deal_holds_only_a_sample_of_a_long_list(w):
    words = list(map("".join, product("abcdefgh", repeat=4)))
    await upload(w, " ".join(words + RHYMES))
    async with w.env.bot.database.read() as tx:
        drawn = await sample_to_deal(tx, w.guild.id, Random(1))
    assert len(set(drawn)) == 1000
    assert set(drawn) < set(words + RHYMES)


@pytest.mark.parametrize(
    "later", ["lonely", "Forth,Back\n" + "\n".join(f"{word},{word[::-1]}" for word in GREEK)]
)
async def test_an_upload_that_changes_nothing_leaves_the_last_undo_working(w, later):
    saved = await upload(w, "\n".join(GREEK))
    assert "Word list saved" not in await upload(w, later)
    assert "Upload undone" in await w.click(w.manager, saved, "Undo")
    assert w.count("word_lists") == 0
