from bot.games.secret.rules import Clue, Position, matches
from bot.ui.controls import MOST_WORD_BUTTONS


async def test_words_that_no_longer_fit_leave_the_board_but_can_be_typed(w):
    card = await w.say(w.alice, "!secret hard assist")
    secret, others = w.peek()
    position = Position(tuple(card.words))
    for _ in range(5):
        probe = next((x for x in position.untried if x not in position.candidates), others[0])
        position = position.after(Clue(probe, matches(probe, secret)))
        card = await w.say(w.alice, f"!guess {probe}")
        fits = list(position.candidates)
        assert card.words == card.options == fits
        assert card.blocks[1].endswith(f"{len(fits)} left")
        assert bool(card.menus) == (len(fits) > MOST_WORD_BUTTONS)
    assert "+5 points" in await w.choose(w.alice, card, secret)


async def test_the_button_says_the_cost_first_and_leaves_the_others_in_place(w):
    card = await w.say(w.alice, "!secret")
    question = await w.click(w.alice, card, "Cross off")
    assert "easy's rate" in question
    assert w.count("matches WHERE assisted") == 0
    await w.click(w.alice, question, "Yes, cross off")
    (assisted,) = w.screen(w.alice)
    assert (assisted.message.id, assisted.buttons) == (card.message.id, ["Hint", "Resign"])
    assert "+10 points" in await w.choose(w.alice, assisted, w.peek()[0])


async def test_where_it_costs_nothing_the_button_does_not_ask(w):
    card = await w.say(w.alice, "!secret easy")
    assert "Cross off" not in (await w.click(w.alice, card, "Cross off")).buttons


async def test_the_command_assists_a_live_round_from_then_on(w):
    await w.say(w.alice, "!secret")
    await w.say(w.alice, f"!guess {w.peek()[1][0]}")
    question = await w.say(w.alice, "!secret assist")
    assert "easy's rate" in question
    assert w.query("SELECT assisted FROM matches") == [(0,)]
    await w.click(w.alice, question, "Yes, cross off")
    (card,) = w.posts()
    assert "left" in card.blocks[1]


async def test_a_list_of_what_the_board_shows_is_not_sold_as_a_hint(w):
    await w.say(w.alice, "!secret assist")
    await w.say(w.alice, f"!guess {w.peek()[1][0]}")
    assert "cost nothing" in await w.say(w.alice, "!hint left")
    assert w.count("hints") == 0


async def test_only_a_player_may_cross_off_in_co_op(w):
    card = await w.say(w.alice, "!secret coop")
    assert "not joined" in await w.click(w.bob, card, "Cross off")


async def test_the_helps_first_game_is_easy_and_assisted(w):
    card = await w.click(w.alice, await w.say(w.alice, "!help"), "Guess the secret")
    assert len(card.words) == 16
    assert w.query("SELECT assisted FROM matches") == [(1,)]
