import re
from string import ascii_lowercase

import pytest

from bot.games.duel.solvers import SOLVERS as DUEL_SOLVERS
from bot.games.secret.rules import Clue, Position, matches
from bot.games.secret.solvers import SOLVERS, advise
from data import secret_words
from tests.bot.text.reading.fallout import SCREEN

WORDS = ("bake", "bike", "cake", "lake", "lime", "time")


@pytest.mark.parametrize(
    "puzzle",
    [
        "bake bike cake lake lime time bake=3",
        "BAKE = 3/4\n```\n1. Bake\n2. Bike\n3. Cake\n4. Lake\n5. Lime\n6. Time\n```",
        '["bake", "bike", "cake", "lake", "lime", "time"], “bake”=3.',
    ],
)
async def test_a_pasted_list_with_clues(w, puzzle):
    answer = await w.say(w.alice, f"!solve {puzzle}")
    assert answer.spans[0] == advise(Position(WORDS, (Clue("bake", 3),))).guess
    assert "3 words still fit" in answer


async def test_the_true_chance_is_given_where_a_win_cannot_be_promised(w):
    answer = await w.slash(w.alice, "solve", puzzle="aa bb cc dd —guesses 3 --solver minimax")
    assert "the chance is 75%" in answer
    assert "minimax" in answer


async def test_two_hands(w):
    answer = await w.say(w.alice, "!solve Ant, dog VS. bee")
    assert "second hand (Bob) wins" in answer
    assert answer.spans == ["ant", "bee"]


async def test_a_long_line_is_cut_short(w):
    words = [first + second for first in "abcdefghijkl" for second in "abcdefghijklmnopqrstuvwxyz"]
    answer = await w.say(w.alice, f"!solve {' '.join(words[::2])} vs {' '.join(words[1::2])}")
    assert answer.spans[-1] == "lz"
    assert "(283 more)" in answer


async def test_a_solver_names_its_limit(w):
    words = [first + second for first in "abcdefghijkl" for second in "abcdefghijklmnopqrstuvwxyz"]
    hands = f"{' '.join(words[::2])} vs {' '.join(words[1::2])}"
    answer = await w.say(w.alice, f"!solve {hands} --solver recursive")
    assert answer.refused
    assert "300 words" in answer


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        ("bake cakes lake", "differ in length"),
        ("bake cake bake=3 cake=0", "after the clue `cake=0`"),
        ("ant vs ant", "both hands"),
        ("ant vs", "Bob's hand is empty"),
        ("a vs b vs c", "two hands"),
        ("aa ab --guesses many", "from 1 to"),
        ("aa ab --solver magic", "not an option"),
    ],
)
async def test_a_fault_is_named(w, puzzle, cause):
    assert cause in await w.say(w.alice, f"!solve {puzzle}")


async def test_a_live_game_anywhere_points_to_hint(w):
    await w.say(w.alice, "!secret")
    assert "`!hint`" in await w.whisper(w.alice, "!solve bake cake")
    await w.say(w.alice, "!resign")
    assert "try" in await w.whisper(w.alice, "!solve bake cake")


async def test_a_slow_game_rules_out_two_hands_and_not_a_list(w):
    await w.say(w.alice, f"!draft {w.bob.mention} slow")
    await w.say(w.bob, "!accept")
    assert "free hint" in await w.say(w.alice, "!solve ant cat vs bee dog")
    advised = await w.say(w.alice, "!solve bake cake lake bike")
    assert not advised.refused
    assert not (await w.click(w.alice, advised, "3")).refused


@pytest.mark.parametrize("flag", ["--clue bake=1", "—clue=bake=1", "--clue BAKE: 1"])
async def test_a_clue_flag_is_not_taken_for_a_word(w, flag):
    answer = await w.say(w.alice, f"!solve bake cake glue {flag}")
    assert answer.spans[0] == "glue"
    assert "Clues: bake=1\nLeft: glue" in answer


async def test_two_hands_as_leetcode_prints_them(w):
    answer = await w.say(w.alice, '!solve a = ["ant","cat"], b = ["bee","dog"]')
    assert answer.spans == ["ant", "bee", "cat", "dog"]


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        ("㌖" * 5990, "not a word of letters only"),
        ("bake cake --tree", "The flags here"),
        (" ".join(f"{letter}x 0" for letter in ascii_lowercase) + " aa", "the limit is 20"),
    ],
    ids=["signs", "flag", "clues"],
)
async def test_what_chat_cannot_take_is_named(w, puzzle, cause):
    assert cause in await w.slash(w.alice, "solve", puzzle=puzzle)


@pytest.mark.parametrize("cards", [True, False])
async def test_a_whole_puzzle_takes_one_paste_even_across_a_restart(w, cards):
    if not cards:
        await w.deny("embed_links")
    card = await w.say(w.alice, f"!solve {' '.join(WORDS)}")
    assert card.buttons == [str(n) for n in sorted({matches(card.spans[0], x) for x in WORDS})]
    await w.restart()
    while card.buttons != ["Undo"]:
        card = await w.click(w.alice, card, str(matches(card.spans[0], "time")))
    assert "the secret is `time`" in card
    assert len(w.posts()) == 1


async def test_undo_takes_back_presses_and_typed_clues(w):
    start = await w.say(w.alice, f"!solve {' '.join(WORDS)} bake=3 --guesses 2 --solver minimax")
    lost = await w.click(w.alice, start, start.buttons[0])
    assert "the last guess" in lost
    back = await w.click(w.alice, lost, "Undo")
    assert (back.text, back.buttons) == (start.text, start.buttons)
    fresh = await w.click(w.alice, back, "Undo")
    assert "6 words still fit" in fresh
    assert "Undo" not in fresh.buttons


async def test_only_the_asker_presses_and_not_during_a_game(w):
    card = await w.say(w.alice, f"!solve {' '.join(WORDS)} bake=3")
    for label in (card.buttons[0], "Undo"):
        assert "someone else's" in await w.click(w.bob, card, label)
    await w.whisper(w.alice, "!secret")
    for label in (card.buttons[0], "Undo"):
        assert "`!hint`" in await w.click(w.alice, card, label)
    assert w.again(card).text == card.text


async def test_a_pasted_screen_allows_four_guesses(w):
    card = await w.say(w.alice, f"!solve {SCREEN}")
    assert "Clues: tires=2" in card
    assert "3 guesses left" in card


async def test_a_list_too_long_to_show_has_no_buttons(w):
    answer = await w.say(w.alice, f"!solve {' '.join(secret_words()[::8])} --solver minimax")
    assert "Too long for buttons" in answer
    assert answer.buttons == []


@pytest.mark.parametrize(
    ("puzzle", "solvers"),
    [(" ".join(secret_words()[::40]), SOLVERS), ("ant vs bee", DUEL_SOLVERS)],
    ids=["secret", "duel"],
)
async def test_the_four_solvers_side_by_side_on_a_phone(w, puzzle, solvers):
    (table,) = (await w.say(w.alice, f"!solve {puzzle} --compare")).blocks
    assert [row.split()[0] for row in table.splitlines()[1:]] == list(solvers)
    assert max(map(len, table.splitlines())) <= 28


TERMINAL = "BELT FUEL HANG LIFT NONE OKRA ONUS REAR REND TONE YAWN YOLK"


async def test_a_bare_list_offers_four_guesses_where_ten_would_lock_a_terminal(w):
    card = await w.say(w.alice, f"!solve {TERMINAL}")
    assert "Fallout" in card
    card = await w.click(w.alice, card, "I have only 4 guesses")
    assert "4 guesses left" in card
    while card.buttons != ["Undo"]:
        card = await w.click(w.alice, card, str(matches(card.spans[0], "lift")))
    assert "the secret is `lift`" in card
    assert "Fallout" not in await w.say(w.alice, f"!solve {' '.join(WORDS)}")


async def test_a_count_with_no_button_points_at_the_doubtful_clue(w):
    card = await w.say(w.alice, f"!solve {' '.join(WORDS)} bake=3")  # In truth, 1.
    card = await w.choose(w.alice, card, str(matches(card.spans[0], "time")))
    assert card.spans == ["bake"]
    card = await w.click(w.alice, card, "bake=1")
    assert "Clues: bake=1" in card
    assert "time" in card.text.partition("Left:")[2].splitlines()[0]


async def test_leetcodes_input_is_played_out(w):
    puzzle = 'secret = "cc", words = ["aa","bb","cc"], allowedGuesses = 2'
    card = await w.say(w.alice, f"!solve {puzzle}")
    assert "2 guesses left" in card
    assert "runs out before your secret, `cc`: `aa` → `bb`" in card


async def test_a_table_is_solved_by_the_column_that_is_named(w):
    table = "Word,Pair\nbake,ball\ncake,call\nlake,fall"
    assert "--read 2" in await w.say(w.alice, f"!solve {table}")
    card = await w.say(w.alice, f"!solve {table} —read 2")
    assert card.words == ["ball", "call", "fall"]


@pytest.mark.parametrize("title", ["Test", "TEST"])
async def test_a_title_above_a_gap_is_not_solved_as_a_word(w, title):
    pasted = "\n".join([title, "", *WORDS])
    card = await w.say(w.alice, f"!solve {pasted}")
    assert card.words == sorted(WORDS)
    assert "I left out `test`" in card


async def test_a_top_line_in_doubt_is_asked_about(w):
    pasted = "\n".join(["Test", *WORDS])
    assert "`--read lines-title`" in await w.say(w.alice, f"!solve {pasted}")
    assert (await w.say(w.alice, f"!solve {pasted} --read lines-title")).words == sorted(WORDS)


@pytest.mark.parametrize(
    "listed",
    [
        "Simple: planet, parent, planer\nplayer, prayer, slayer\nbasket, casket, gasket",
        "bake\ncake\nlake\nmake\n--- hard ---\nbike\nlike",
        "bake,horno,ball,bola\ncake,tarta,call,voz\nlake,lago,fall,otoño",
    ],
)
async def test_every_reading_that_is_offered_can_be_chosen(w, listed):
    question = await w.say(w.alice, f"!solve {listed}")
    offered = re.findall(r"`(--read \S+)`.*?: (\d+) words", question.text)
    assert len(offered) > 1
    for flag, size in offered:
        assert len((await w.say(w.alice, f"!solve {listed} {flag}")).words) == int(size), flag
