import pytest

from bot.games.secret.race import POINTS_A_GUESS
from bot.games.secret.rules import ALLOWANCE
from bot.matches import scoring


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("gues", "guess"), ("hnit", "hint"), ("secert", "secret"), ("leaderbord", "leaderboard")],
)
async def test_a_near_miss_gets_a_suggestion(w, typed, meant):
    assert f"Did you mean `!{meant}`?" in await w.say(w.alice, f"!{typed} planet")


async def test_other_bots_commands_and_chatter_get_silence(w):
    theirs = "ban kick ping skip queue status pay rank level roll start shop hunt mute p s !help"
    for text in [*(f"!{name}" for name in theirs.split()), "!", "!!!", "! wow", "guess planet"]:
        assert await w.answers(w.alice, text) == [], text
    assert await w.answers(w.join("Other", bot=True), "!help") == []


async def test_an_unknown_command_by_mention_is_answered(w):
    assert "`!help`" in await w.say(w.alice, f"{w.mention} dance")


async def test_every_command_is_listed_explained_and_a_slash_command(w):
    overview = await w.say(w.alice, "!help?")
    listing = await w.choose(w.alice, overview, "commands")
    names = {command.name for command in w.env.bot.commands}
    assert {span[1:] for span in listing.spans} == names
    assert set(w.manager.available_commands(w.channel)) == names
    for name in names:
        assert (await w.say(w.alice, f"!help {name}")).spans[0].startswith(f"!{name}")
    assert "11 minus" in await w.choose(w.alice, overview, "scoring")
    assert "Lesson 1" in await w.click(w.bob, overview, "Learn the duel")


@pytest.mark.parametrize("command", ["resign", "duel", "top"])
async def test_help_after_a_command_explains_it_instead_of_running_it(w, command):
    await w.say(w.alice, "!secret")
    assert (await w.say(w.alice, f"!{command} Help?")).spans[0].startswith(f"!{command}")
    assert "not on the board" in await w.say(w.alice, "!guess help")


@pytest.mark.parametrize(
    ("typed", "taken"),
    [
        ("!top duels weekly", "Duels · this week"),
        ("!duel bot hard", "perfect bot"),
        ("!secret medium", "40 words"),
        ("!help co-op", "shares the ten guesses"),
    ],
)
async def test_options_by_their_other_names(w, typed, taken):
    assert taken in await w.say(w.alice, typed)


async def test_a_board_word_typed_as_a_command_is_explained(w):
    word = next(word for word in (await w.say(w.alice, "!secret hard")).words if word > "t")
    assert "`!guess`" in await w.say(w.alice, f"!{word}")
    assert w.count("moves") == 0


async def test_both_sides_of_a_waiting_challenge_are_told_what_to_do(w):
    await w.say(w.alice, f"!duel {w.bob.mention}")
    assert "Accept" in (await w.say(w.bob, "!board")).buttons
    assert "`!accept`" in await w.say(w.bob, "!hint")
    assert "`!decline` withdraws" in await w.say(w.alice, f"!duel {w.bob.mention}")
    assert "your own challenge" in await w.say(w.alice, "!accept")


async def test_help_recommends_nothing_that_is_turned_off(w):
    pages = ("!help commands", "!help scoring")
    assert all(["`!hint`" in await w.say(w.alice, page) for page in pages])
    await w.say(w.manager, "!config hints off")
    assert not any(["hint" in await w.say(w.alice, page) for page in pages])
    assert "!daily" not in await w.whisper(w.alice, "!help")


async def test_the_front_is_two_lines_three_buttons_and_a_menu(w):
    front = await w.say(w.alice, "!help")
    assert len(front.text.splitlines()) == 2
    assert front.buttons == ["Guess the secret", "Learn the duel", "Today's daily"]
    for topic in front.options:
        page = await w.choose(w.alice, front, topic)
        assert page.private
        assert not page.refused
    await w.click(w.alice, await w.choose(w.alice, front, "race"), "Start a race")
    assert "Join" in w.posts()[-1].buttons
    assert "Solve a puzzle" in (await w.whisper(w.alice, "!help")).buttons


@pytest.mark.parametrize("title", ["Commands", "Rules", "Settings"])
async def test_what_people_type_for_help(w, title):
    assert (await w.say(w.manager, f"!{title}?")).text.startswith(title)


async def test_the_scoring_page_states_the_rules_own_figures(w):
    page = await w.say(w.alice, "!help scoring")
    assert f"pays {POINTS_A_GUESS} × ({ALLOWANCE + 1} − guesses)" in page
    assert (
        "times {easy} on easy, {normal} on normal or {hard} on hard".format(**scoring.MULTIPLIERS)
        in page
    )
    assert f"first {scoring.RANKED_ROUNDS_A_DAY} rounds" in page
    assert f"from {scoring.FIRST_RATING}. The first {scoring.RANKED_DUELS_A_DAY} of" in page
