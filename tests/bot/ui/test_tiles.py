import discord
import pytest

import data
from bot.games.secret.rules import Clue
from bot.ui import Content, bold_name, tiles
from bot.ui.layout import message_parts
from bot.ui.tile_images import painters
from cogs.secret.boards import clue_rows

IDS = dict.fromkeys(painters(), 2**63)


@pytest.mark.parametrize("language", data.languages())
def test_every_bundled_letter_has_a_tile(language):
    assert set("".join(data.secret_words(language))) <= set(tiles.LETTERS)


def test_no_two_tiles_look_alike():
    assert len({paint() for paint in painters().values()}) == len(painters())


def test_a_word_in_another_script_makes_the_whole_card_plain():
    text = clue_rows([Clue("planet", 1)]) + clue_rows([Clue("камень", 1)])
    assert tiles.render(text, IDS, 4096) == tiles.plain(text)


def test_a_card_that_tiles_would_make_too_long_is_whole_in_plain_text():
    content = Content(clue_rows([Clue("planet", 1)] * 10) + "\nThe end", "A card")
    assert (
        "<:l_p:" in message_parts(content, "!", discord.Permissions.all(), IDS)["embed"].description
    )
    without_embeds = message_parts(content, "!", discord.Permissions.none(), IDS)["content"]
    assert "<:" not in without_embeds
    assert "The end" in without_embeds


def test_a_name_cannot_hold_a_tile():
    name = bold_name(tiles.either(tiles.word("a"), "b"))
    assert "<:" not in tiles.render(name, IDS, 4096)
