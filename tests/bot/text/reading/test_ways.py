import json
import re
from calendar import month_abbr
from contextlib import suppress
from random import Random
from textwrap import fill

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.refusal import Refusal
from bot.solve.positions import read_puzzle
from bot.text.reading.source import Limit
from bot.text.reading.ways import ways_to_read
from bot.text.reading.words import SeveralReadings, read_as
from cogs.secret.wordlists.vetting import MOST_REPORTED, need_a_choice, options
from tests.bot.text.reading.readers import read_position, read_words
from tests.support.composed_lists import TAKEN, outcomes

WORDS = ["otter", "cat", "badger", "heron", "newt"]
OTHERS = ["nutria", "gato", "tejón", "garza", "tritón"]
LIMIT = Limit(100)


def rows(pattern, head=""):
    each = (pattern.format(word, n + 1, OTHERS[n]) for n, word in enumerate(WORDS))
    return head + "\n".join(each)


def columns(text):
    with pytest.raises(SeveralReadings):
        read_words(text)
    likely, _ = ways_to_read(text, LIMIT)
    return {way.heading or way.name: read_as(way, LIMIT) for way in likely}


@pytest.mark.parametrize(
    "text",
    [
        rows("{0} - a small animal, often wet"),
        rows("{1}. {0}: an animal"),
        rows("{0}—an animal"),
        "word,notes\notter,all damp\ncat\nbadger,a shy one\nheron\nnewt,so wet",
        rows("{0} (noun) an animal"),
        rows("{0} {1}234"),
        rows("{1} {0} {1},234 0.5%"),
        rows("{0}\t{1}234"),
        rows("{0}/SM", "5\n"),
        rows("{0}/SM\tpo:noun", "5\r\n") + "\n",
        rows("{0},{1}"),
        rows("{0},{1}", "Animal,Legs\n"),
        rows("{1};{0};2024-01-0{1}", "sep=;\nid;animal;seen\n"),
        rows('{0},"small, wet\nand shy"', "word,definition\n") + "\nword,definition",
        rows('{0},"never closed', "word,notes\n"),
        rows("{0},a small wet animal"),
        rows("| {0} | {1} |", "| Animal | Legs |\n|---|---|\n"),
        rows("{0},,"),
        rows("{0},{1}", "Animal,Weight\n,kg\n"),
        rows("a) {0}"),
        rows("{0}-a small animal"),
        rows('{{"word": "{0}", "legs": {1}}}'),
        json.dumps({"about": "Some animals", "animals": WORDS}),
    ],
)
def test_only_the_words_are_taken(text):
    assert read_words(text) == (WORDS, [], [], [])


@pytest.mark.parametrize(
    ("text", "set_aside"),
    [
        (
            rows("{0}", "Animals, chosen on Friday\n") + "\nguinea pig",
            ["animals, chosen on friday", "guinea pig"],
        ),
        (rows("{1}. {0}") + "\n6. killer whale", ["killer whale"]),
        (", ".join([*WORDS, "guinea pig"]), ["guinea pig"]),
        (json.dumps([*WORDS, "guinea pig"]), ["guinea pig"]),
        ("Animals:\n" + " ".join(WORDS), ["animals:"]),
        (rows("{0}", "Word\n"), ["word"]),
        (rows("{0},{1}", "Our pets,\n\nAnimal,Legs\n") + "\nsea lion,0", ["our pets", "sea lion"]),
        (rows("{0},{1}", "Animal,Legs\n") + "\nTotal,15", ["total,15"]),
        (rows("{0},{1}", "About it,Figures\nWord,Legs\n"), ["about it figures"]),
        (rows("{0}", "Animals\n=======\n"), ["animals"]),
        ("Wet\n- otter\n- cat\n- badger\n\nDry\n- heron\n- newt", ["wet", "dry"]),
        ("Week 1\notter\ncat\nbadger\nWeek 2\nheron\nnewt", ["week 1", "week 2"]),
    ],
)
def test_titles_and_phrases_are_set_aside_whole(text, set_aside):
    assert read_words(text) == (WORDS, [], [], set_aside)


def test_a_table_with_a_header_offers_its_columns_of_words():
    found = columns(rows("{0},{2},lives by water", "Animal,Spanish,Notes\n"))
    assert found == {"animal": (WORDS, [], [], []), "spanish": (OTHERS, [], [], [])}
    assert list(columns(rows("{0}\t{2}", "front\tback\n"))) == ["front", "back", "all"]


def test_a_top_row_in_doubt_is_offered_both_ways():
    text = rows("{0},very shy", "Animal,Habits\n")
    ways = ways_to_read(text, LIMIT).likely
    assert {way.name: read_as(way, LIMIT).words for way in ways} == {
        "1": WORDS,
        "1+title": ["animal", *WORDS],
    }


def test_two_columns_of_words_with_no_header_may_be_one_list():
    found = columns(rows("{0},{2}"))
    assert (found["1"].words, found["2"].words) == (WORDS, OTHERS)
    assert sorted(found["all"].words) == sorted(WORDS + OTHERS)


@pytest.mark.parametrize("defined", [3, 5, 7])
def test_only_some_words_need_have_a_definition(defined):
    words = WORDS + OTHERS
    text = "\n".join(word + " - a wet animal" * (n < defined) for n, word in enumerate(words))
    assert read_words(text) == (words, [], [], [])


def test_a_wrapped_list_is_no_table():
    assert len(read_words(rows("{0}, {2},")).words) == 10
    assert len(read_words("aa,ab,ac,ad\nba,bb,bc,bd\nca,cb,cc,cd").words) == 12


@pytest.mark.parametrize("text", ["tires (2) tried trees", "tires 2. tried", "2 tires\ntried"])
def test_a_lone_number_is_not_numbering(text):
    assert "2" in read_words(text).unreadable


@pytest.mark.parametrize("unit", ["ab ", "ab\n", "[],", "ab，"])
def test_endless_repeats_are_refused_with_the_limit(unit):
    with pytest.raises(Refusal, match=r"over 100,000 entries.* limit is 100 words"):
        read_words(unit * 100_001, LIMIT)


def test_the_report_is_bounded():
    dropped = options(("ﷺ" * 100_000 + " x1" * 5000).encode(), every=False)[0].vetted.dropped
    assert [len(found) for found in dropped.values()] == [MOST_REPORTED, 1]
    assert max(len(entry) for found in dropped.values() for entry in found) <= 40


BITS = [*WORDS, *'\n\n\n\r\t ,,;|"[]=:/#.-İ\u0301ﷺ', "1", "23", " - ", "word", "\\ud800", "\x00"]


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.sampled_from(BITS), max_size=12).map("".join), st.integers(1, 5), st.text())
def test_any_text_gives_clean_words_or_a_refusal(line, times, tail):
    with suppress(Refusal):
        words = read_words(f"{line}\n" * times + tail).words
        assert len(set(words)) == len(words)
        assert all(read_words(word).words == [word] for word in set(words) - {"word", "words"})


def test_a_column_is_not_emptied_by_its_header():
    assert read_words("word,legs\ncat,many\n,1\n,2").words == ["cat"]
    assert read_words("word,legs\ncat,4\nhen,2").words == ["cat", "hen"]


RHYMES = [first + second + "ke" for first in "bclm" for second in "aeiou"]
PAIRS = [first + second + "ll" for first in "bcft" for second in "aeiou"]


def twenty(row, head=""):
    each = zip(RHYMES, PAIRS, ["der", "die", "das"] * 7, ["NaN", "", "2", "1.5"] * 5, strict=False)
    return head + "\n".join(row.format(*cells) for cells in each)


def offered(text):
    return [option.vetted.words for option in options(text.encode(), False)]


@pytest.mark.parametrize(
    "text",
    [
        twenty("{0} [beɪk] n. {1} something"),
        twenty("1. {0}  We like to {0} with the {1}."),
        twenty("{0} - to {1}, or roast"),
        twenty("{0}- a round {1}"),
        twenty("{0}") + "\n\nDone",
        fill(" ".join(RHYMES), 25) + "\n\nGood luck",
        twenty("{0} (to be {1})").replace("\n", ", "),
        ", ".join(RHYMES[:-1]) + f" and {RHYMES[-1]}.",
        twenty("{0}", "EASY\n\n").replace("lake", "\nHARD\n\nlake"),
        "\n".join(f"Day {n + 1}: " + ", ".join(RHYMES[4 * n : 4 * n + 4]) for n in range(5)),
        twenty("{0}. A round {1}.").title().replace("A Round", "A round"),
        twenty("{0} a round fruit").upper().replace("A ROUND FRUIT", "a round fruit"),
        twenty("{0}:a round {1}"),
        twenty("{0},We like to {0}.", "Vocab,Example sentence\n"),
        twenty("{0},2", "word,level\n").replace("bake,2", "bake,easy"),
        twenty("{0} / {1},We saw it.,done", "Wort,Beispiel,Status\n"),
        "Third Grade Words\n\n" + fill(" ".join(RHYMES), 25),
        "Week 3\n======\n" + fill(" ".join(RHYMES), 25),
        twenty("{0},{1} dry; roast"),
        twenty("•\t{0}"),
        twenty("to {0}"),
        twenty("{0},{3}"),
        "word,added\n"
        + "\n".join(f"{w},3 {month_abbr[n % 12 + 1]} 2024" for n, w in enumerate(RHYMES)),
        twenty("{0},{3}", "Spelling week 3,\nWord,Score\n"),
        twenty("{0},{3},7", "Item,Score,Rank\n"),
    ],
)
def test_one_plain_reading_is_taken_in_chat_and_on_the_command_line(text):
    assert offered(text) == [RHYMES]
    assert list(read_position(text).board) == RHYMES


@pytest.mark.parametrize("row", ["{0}", "1. {0}", "{0},12", "{0}\ta thing to do"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_title_above_a_gap_is_no_word(row, ending):
    text = twenty(row, "Test\n\n").replace("\n", ending)
    assert offered(text) == [RHYMES]
    puzzle = read_puzzle(text)
    assert list(puzzle.position.board) == RHYMES
    assert "I left out `test`." in puzzle.note


BOTH = sorted(RHYMES + PAIRS)
LIKE = [{"word": word, "like": [other]} for word, other in zip(RHYMES, PAIRS, strict=True)]


@pytest.mark.parametrize(
    ("text", "lists"),
    [
        (twenty("{0},{1}", "Word,Pair\n"), [RHYMES, PAIRS, BOTH]),
        (twenty("{0},{1}", "first,other\n"), [RHYMES, PAIRS, BOTH]),
        (twenty("{0}={1}"), [RHYMES, PAIRS, BOTH]),
        (twenty("to {0},{1}"), [RHYMES, PAIRS]),
        (twenty("{2} {0}\t{1}"), [RHYMES, PAIRS]),
        (twenty("{2} {0};{1}, otro;nombre", "Wort;Palabra;Tipo\n"), [RHYMES, PAIRS]),
        (json.dumps(LIKE, indent=2), [RHYMES, PAIRS, BOTH]),
        (json.dumps(dict(zip(RHYMES, PAIRS, strict=True))), [RHYMES, PAIRS]),
        (twenty("{0}").replace("\n", "\n\n", 1), [RHYMES[1:], RHYMES]),
        (
            twenty("{0}", "Easy\n").replace("lake", "Hard\nlake"),
            [RHYMES, sorted([*RHYMES, "hard"]), sorted([*RHYMES, "easy", "hard"])],
        ),
        (twenty("{0}").capitalize(), [RHYMES[1:], RHYMES]),
    ],
    ids=lambda value: str(value)[:24],
)
def test_chat_and_the_command_line_offer_each_list_that_may_be_meant(text, lists):
    assert offered(text) == lists
    with pytest.raises(SeveralReadings) as refusal:
        read_position(text)
    ways = re.findall(r"`--read (\S+)`", str(refusal.value))
    assert [list(read_puzzle(text, way=way).position.board) for way in ways] == lists


def test_a_later_column_is_not_taken_unasked_because_the_first_gives_no_list():
    text = "\n".join(
        f"{a}{'s' * (n % 3)},{b}" for n, (a, b) in enumerate(zip(RHYMES, PAIRS, strict=True))
    )
    assert need_a_choice(options(f"Word,Pair\n{text}".encode(), False))
    with pytest.raises(SeveralReadings, match="--read 2"):
        read_position(f"Word,Pair\n{text}")


def test_headings_above_definitions_are_the_first_choice():
    text = twenty("## {0}\nwarm food")
    assert offered(text) == [RHYMES]
    with pytest.raises(SeveralReadings, match="one:\n`--read headings`"):
        read_position(text)
    assert list(read_puzzle(text, way="headings").position.board) == RHYMES


def test_faulty_json_is_refused_with_its_line():
    with pytest.raises(Refusal, match=r"JSON.* line 3"):
        read_words('[{"word": "bake"},\n{"word": "cake"}\n{"word": "lake"}]')


def test_composed_files_give_their_own_list_or_a_question_that_offers_it():
    counts, wrong = outcomes(range(500))
    assert wrong == []
    assert all(counted[TAKEN] >= 3 / 4 * counted.total() for counted in counts.values())


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(7075, id="the likeliest of many readings is a short one"),
        pytest.param(15995, id="headings among many longer readings"),
        pytest.param(8076, id="a title that counts its words"),
        pytest.param(17131, id="a title and odd lines together"),
    ],
)
def test_rare_compositions_are_taken_or_offered(seed):
    assert outcomes([seed])[1] == []


@pytest.mark.parametrize("between", [" ", ", "])
def test_a_title_above_one_line_of_words_is_no_word(between):
    assert offered(f"Test\n\n{between.join(RHYMES)}") == [RHYMES]


@pytest.mark.parametrize("width", range(30, 80, 7))
def test_a_comma_list_wrapped_by_an_editor_is_read_whole(width):
    words = [*RHYMES, *(f"{word}ing" for word in PAIRS)]
    Random(1).shuffle(words)
    assert offered(fill(", ".join(words), width)) == [sorted(words)]


def test_phrases_among_words_are_not_split_unasked():
    assert offered(twenty("{0}\n{1} game"))[0] == RHYMES


def test_a_slip_does_not_pass_the_choice_to_another_column():
    with pytest.raises(SeveralReadings):
        read_position(twenty("{0},{1}", "Word,Pair\n").replace("bake", "bakes"))
