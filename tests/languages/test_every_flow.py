import ast
import re

import pytest

import data
from bot.text.catalogues import own_name
from bot.ui import charts
from scripts.messages import KEYWORDS, ROOT
from tests.languages.tour import Tour

_NAMES = {"Wordspar", "Alice", "Bob", "Carol", "Manager", "UTC"}
_NO_WORDING = re.compile(r"(?<!`)`[^`\n]+`(?!`)|<t:[^>]*>|https://\S+|\S+\.(txt|json|png)")


@pytest.mark.slow
async def test_no_flow_shows_text_that_is_not_marked_for_translation(pseudo, w, monkeypatch):
    drawn, write = [], charts._write
    monkeypatch.setattr(
        charts, "_write", lambda *given, **more: [drawn.append(given[3]), write(*given, **more)]
    )
    texts = await Tour(w, pseudo).run()
    assert drawn
    languages = re.findall(r"\w+", " ".join(map(own_name, data.languages())))
    allowed = {*data.secret_words(pseudo), *data.duel_words(pseudo), *_NAMES, *languages}
    # A board shows its newest clue in capitals.
    allowed |= {word.replace("ß", "ẞ").upper() for word in data.secret_words(pseudo)}
    unmarked = {
        line
        for text in (*texts, *drawn)
        for line in _NO_WORDING.sub("", text).splitlines()
        for word in re.findall(r"[^\W\d_]{2,}", line)
        if re.search("[a-zA-Z]", word) and word not in allowed
    }
    assert not unmarked, "\n".join(sorted(unmarked))


@pytest.mark.slow
@pytest.mark.parametrize("language", data.languages()[1:])
async def test_every_flow_keeps_within_discords_limits(language, w):
    """simcord refuses a card or a label that is too long, and `w` fails on the logged error."""
    texts = await Tour(w, language).run()
    assert max(map(len, texts)) < 2000  # A plain message is cut off there.


def unmarked_sentences(node):
    """Docstrings, logs and errors for a programmer are no player's reading."""
    called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
    if called in KEYWORDS or re.search(r"^log\.|Error$|^BadRegistration$", called):
        return
    if isinstance(node, ast.Constant) and re.search(r"[a-z] [a-z]+[.?]( |$)", str(node.value)):
        yield node.value
    if not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        for child in ast.iter_child_nodes(node):
            yield from unmarked_sentences(child)


def test_a_sentence_that_no_tour_meets_is_marked_too():
    assert list(unmarked_sentences(ast.parse('f"{a} is wrong." + _("It is right.")'))) == [
        " is wrong."
    ]
    folders = (
        "cogs",
        "bot/framework",
        "bot/games",
        "bot/matches",
        "bot/servers",
        "bot/text/reading",
    )
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    trees = (ast.parse(path.read_text("utf-8")) for path in [*paths, ROOT / "bot/solve/workers.py"])
    assert [text for tree in trees for text in unmarked_sentences(tree)] == []
