import json

import pytest
from simcord import interactions

import data
from bot.text import catalogues
from bot.text.reading.letters import unaccented
from cogs.scores.cards import PERIOD_NAMES
from tests.languages.conftest import in_greek_letters
from tests.support.world import Seen


def newest_setup(w):
    return json.loads(w.query("SELECT setup FROM matches ORDER BY id DESC LIMIT 1")[0][0])


def dealt_words(part):
    """The words in the lists of a stored set-up."""
    if isinstance(part, dict):
        return {word for each in part.values() for word in dealt_words(each)}
    if not isinstance(part, list):
        return set()
    nested = {word for each in part for word in dealt_words(each)}
    return nested | {each for each in part if isinstance(each, str)}


def is_greek(seen):
    return any("α" <= letter <= "ω" for letter in seen.text)


@pytest.fixture
def locale(monkeypatch):
    """Set the locale of members' apps, which simcord gives as en-US."""
    usual = interactions.base_payload

    def set_to(code):
        def localised(*given, **more):
            record, payload = usual(*given, **more)
            return record, {**payload, "locale": code}

        monkeypatch.setattr(interactions, "base_payload", localised)

    return set_to


@pytest.mark.parametrize("code", data.languages()[1:])
async def test_every_mode_is_ranked_and_dealt_from_the_servers_language(code, w):
    await w.say(w.manager, f"!config language {code}")
    secret, duel = set(data.secret_words(code)), set(data.duel_words(code))
    for opening, words in {
        "!secret": secret,
        "!secret coop": secret,
        "!puzzle secret": secret,
        "!puzzle duel": duel,
        f"!duel {w.bob.mention}": duel,
        f"!draft {w.carol.mention}": duel,
    }.items():
        await w.answers(w.alice, opening)
        assert set() < dealt_words(newest_setup(w)) <= words, opening
        await w.answers(w.manager, f"!stop {w.alice.mention}")
    await w.win_round(w.bob)
    assert w.query("SELECT ranked, won FROM results ORDER BY match_id DESC LIMIT 1") == [(1, 1)]


async def test_a_heat_that_begins_by_itself_is_dealt_from_the_servers_language(w):
    await w.say(w.manager, "!config language de")
    lobby = await w.say(w.alice, "!race")
    await w.bob.click(lobby.message, custom_id=lobby.message.components[0].children[0].custom_id)
    await w.wait(5)
    assert dealt_words(newest_setup(w)) <= set(data.secret_words("de"))


async def test_a_change_of_language_leaves_a_live_round_todays_daily_and_a_streak(w):
    async def win_daily(member):
        card = await w.say(member, "!daily")
        await w.click(member, card, card.buttons[0])
        secret, _ = w.peek()
        await member.slash(w.channel, "guess", word=secret)
        return newest_setup(w)

    english = await win_daily(w.alice)
    await w.say(w.carol, "!secret")
    secret, _ = w.peek()
    await w.say(w.manager, "!config language Español")
    assert not (await w.say(w.carol, f"!guess {secret}")).refused
    assert await win_daily(w.bob) == english
    w.env.backend.advance_clock(86_400)
    assert dealt_words(await win_daily(w.alice)) <= set(data.secret_words("es"))
    await w.say(w.manager, "!config language default")
    assert "2 days" in await w.say(w.alice, "!stats")


async def test_a_word_may_be_guessed_without_its_accents(w):
    await w.say(w.manager, "!config language pt-BR")
    await w.say(w.alice, "!secret hard")
    word = next(word for word in newest_setup(w)["board"] if not word.isascii())
    await w.say(w.alice, f"!guess {unaccented(word)}")
    assert w.query("SELECT word FROM moves") == [(word,)]


async def test_each_server_is_answered_in_its_own_language_whatever_the_members(pseudo, w, locale):
    locale("de")
    assert is_greek(await w.say(w.manager, f"!config language {pseudo}"))
    assert is_greek(await w.slash(w.manager, "config"))
    other = w.env.create_guild()
    channel = other.create_text_channel("games")
    await w.env.settle()
    assert not is_greek(await w.say(other.add_member(w.alice.user), "!help", channel))
    await w.restart()
    assert is_greek(await w.say(w.manager, "!config"))


async def test_an_option_can_be_typed_as_it_is_shown(pseudo, w):
    await w.say(w.manager, f"!config language {pseudo}")
    await w.say(w.alice, f"!secret {in_greek_letters('hard').upper()} assist")
    assert newest_setup(w)["level"] == "hard"


@pytest.mark.parametrize("code", data.languages()[1:])
async def test_a_period_and_a_switch_can_be_typed_as_they_are_shown(code, w):
    translate = catalogues.read(code).gettext
    await w.say(w.manager, f"!config language {code}")
    for shown in map(translate, PERIOD_NAMES.values()):
        board = await w.say(w.alice, f"!top duel {shown}")
        assert not board.refused
        assert f" · {shown}" in board
    for shown in map(translate, ("off", "on")):
        saved = await w.say(w.manager, f"!config hints {shown}")
        assert f"**{translate('Hints')}:** {shown}" in saved.text


async def test_in_direct_messages_the_starters_locale_decides(pseudo, w, locale):
    await w.whisper(w.alice, "!help")
    locale(pseudo)
    await w.alice.user.slash("secret")
    assert dealt_words(newest_setup(w)) <= set(data.secret_words(pseudo))
    # A typed message has no locale.
    assert is_greek(await w.whisper(w.alice, "!guess 0"))
    await w.wait(61)
    assert is_greek(Seen(w.alice.user.dm_channel.history()[-1]))
    await w.whisper(w.alice, "!secret")
    assert newest_setup(w)["language"] == pseudo


@pytest.mark.parametrize(
    ("language", "span", "evening"),
    [
        ("es", "1 dia, 2 horas y 1 minuto", "viernes a las 8 de la noche"),
        ("pt-BR", "1 dia, 2 horas e 1 minuto", "sexta às 8h da noite"),
        ("de", "1 Tag, 2 Stunden und 1 Minute", "Freitag um 8 Uhr abends"),
    ],
)
async def test_times_are_read_as_the_language_says_them(w, language, span, evening):
    await w.say(w.manager, f"!config language {language}")
    await w.say(w.manager, f"!config turn {span}")
    await w.say(w.manager, f"!config night {w.channel.mention} {evening}")
    config = w.env.bot.configs[w.guild.id]
    assert config.turn_minutes == 26 * 60 + 1
    assert list(config.of_features["night"][1:3]) == [4, 20 * 60]


async def test_the_daily_reads_a_time_as_the_game_night_does(w):
    await w.say(w.manager, "!config language de")
    assert "um 9:00" in await w.say(w.manager, f"!config daily {w.channel.mention} 9 Uhr")
    assert "um 18:00" in await w.say(w.manager, "!config daily um 6 Uhr abends")
