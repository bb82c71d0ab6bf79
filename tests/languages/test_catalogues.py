import subprocess
import sys
from datetime import date

import pytest
from babel.messages import Catalog
from discord import Locale

import data
from bot.framework.translator import SlashTranslator
from bot.refusal import Refusal
from bot.servers.language_names import read_language
from bot.text import catalogues
from bot.text.language import _, day, duration, listed, number
from bot.ui import charts
from scripts import messages
from tests.languages.conftest import in_greek_letters

each_language = pytest.mark.parametrize("code", data.languages()[1:])


@each_language
def test_no_message_is_missing(code, source):
    assert [each.id for each in messages.missing(messages.catalogue(code, source))] == []


@each_language
def test_no_translation_is_faulty(code, source):
    assert list(messages.faults(messages.catalogue(code, source))) == []


@pytest.mark.parametrize(
    ("english", "translated", "fault"),
    [
        ("{name} won.", "{name} ganó.", None),
        ("{name} won.", "{nombre} ganó.", "parameters"),
        ("{name} won.", "Ganó.", "parameters"),
        ("{name} won.", "{name ganó.", "brace"),
        ("See `!help`.", "Mira `!ayuda`.", "commands"),
        (("One word", "{count} words"), ("{count} palabra", "{count} palabras"), None),
        (("{count} word", "{count} words"), ("Una palabra", "Palabras"), "parameters"),
        ("Start a round", "a" * 101, "100 characters"),
    ],
)
def test_what_counts_as_faulty(english, translated, fault):
    catalogue = Catalog("es")
    catalogue.add(english, translated, auto_comments=[messages.SLASH])
    assert [fault in found for found in messages.faults(catalogue)] == [True] * bool(fault)


def test_a_message_is_found_wherever_it_is_marked():
    source = """f"{_('In')}"; _("Out {x}", x=ngettext("One", "Many", 2)); _(kept); N_("Kept");"""
    assert list(messages.marked(source)) == ["In", "Out {x}", ("One", "Many"), "Kept"]


def test_an_empty_or_doubtful_translation_counts_as_missing():
    catalogue = Catalog("es")
    catalogue.add("Done", "Hecho")
    catalogue.add("Empty", "")
    catalogue.add("Doubtful", "Dudoso", flags=["fuzzy"])
    catalogue.add(("One", "Many"), ("Uno", ""))
    absent = [each.id for each in messages.missing(catalogue)]
    assert absent == ["Empty", "Doubtful", ("One", "Many")]


@each_language
def test_lists_numbers_and_dates_can_be_written(code):
    with catalogues.speaking(code):
        lists = [listed("abcd"[:n], style) for n in range(1, 5) for style in ("and", "or", "unit")]
        written = [number(1234.5, 1), day(date(2026, 3, 9)), duration(90_061), lists[-3]]
    assert all(each.startswith("a") for each in lists)
    assert not set(written) & {"1,234.5", "9 March", duration(90_061), listed("abcd")}


def test_a_new_folder_is_a_language(pseudo):
    assert read_language("Greek") == pseudo
    with catalogues.speaking(pseudo):
        assert _("Language") == in_greek_letters("Language")
        assert _("In no catalogue") == "In no catalogue"
    assert _("Language") == "Language"


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        ("es", ["es", "ES", "Spanish", "Español", "espanol", "`es`", "Spanisch"]),
        ("pt-BR", ["pt-BR", "pt_br", "pt", "Portuguese", "português", "Português (Brasil)"]),
        ("pt-BR", ["Brazilian Portuguese"]),
        ("de", ["de", "German", "deutsch."]),
        ("en", ["en", "english", "Englisch"]),
    ],
)
def test_a_language_is_read_by_code_or_by_name(code, typed):
    with catalogues.speaking("de"):
        assert list(map(read_language, typed)) == [code] * len(typed)


@pytest.mark.parametrize("typed", ["", "Klingon", "../fr", "es de"])
def test_another_language_is_refused_with_those_on_offer(typed):
    with pytest.raises(Refusal, match=r"`pt-BR` \(Português \(Brasil\)\)"):
        read_language(typed)


def test_each_of_discords_locales_gets_the_nearest_language():
    locales = ["es-ES", "es-419", "pt-BR", "de", "en-GB", "ja"]
    assert list(map(catalogues.nearest, locales)) == ["es", "es", "pt-BR", "de", "en", "en"]


async def test_slash_commands_are_described_in_each_language_under_their_own_names(pseudo, w):
    tree = w.env.bot.tree
    sent = await tree.get_command("secret").get_translated_payload(tree, SlashTranslator())
    described = sent["description_localizations"]
    assert described[Locale.greek.value] == in_greek_letters(sent["description"])
    assert not sent["name_localizations"]
    (synced,) = [each.json for each in w.env.http_requests if each.path.endswith("/commands")]
    assert sent in synced


async def test_a_corrected_catalogue_is_sent_to_discord_again(pseudo, w):
    def syncs():
        return sum(each.path.endswith("/commands") for each in w.env.http_requests)

    await w.restart()
    assert syncs() == 1
    with (data.folder(pseudo) / catalogues.FILE).open("a") as file:
        file.write("# Corrected\n")
    await w.restart()
    assert syncs() == 2


def test_english_loads_no_catalogue():
    program = (
        "import sys; from bot.text import catalogues; catalogues.speak('en'); catalogues.digest();"
        "sys.exit('babel' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


@each_language
def test_the_charts_font_has_the_languages_letters(code):
    font = charts.font(28)
    absent = bytes(font.getmask("一"))
    letters = set("".join(data.secret_words(code))) | set("¿¡–")
    assert [each for each in letters if bytes(font.getmask(each)) == absent] == []
