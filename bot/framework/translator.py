"""Slash commands' descriptions and choices in each language. Their names stay as they are."""

from functools import cache

from discord import Locale
from discord.app_commands import (
    TranslationContextLocation,
    TranslationContextTypes,
    Translator,
    locale_str,
)

from bot.text import catalogues

TRANSLATED = (
    TranslationContextLocation.command_description,
    TranslationContextLocation.group_description,
    TranslationContextLocation.parameter_description,
    TranslationContextLocation.choice_name,
)


class SlashTranslator(Translator):
    """Translates slash commands for a sync. It reads every catalogue, so is not kept after."""

    def __init__(self) -> None:
        self._read, self._nearest = cache(catalogues.read), cache(catalogues.nearest)

    async def translate(
        self, string: locale_str, locale: Locale, context: TranslationContextTypes
    ) -> str | None:
        if context.location not in TRANSLATED:
            return None
        text = self._read(self._nearest(locale.value)).gettext(string.message)
        return None if text == string.message else text
