"""Finding known words in typed text, in any order, and as people really type them."""

import re
from collections.abc import Collection

from bot.refusal import Refusal, quoted
from bot.text.language import N_, _, translated
from bot.text.phrases import spans
from bot.text.reading.letters import unaccented
from bot.text.reading.words import did_you_mean, pieces

_ALSO_SAID = {
    "alltime": "all",
    "assisted": "assist",
    "coop": "secret",
    "day": "today",
    "hard": "perfect",
    "medium": "normal",
    "monthly": "month",
    "normal": "medium",
    "weekly": "week",
}
"""What a word means where it is not an option itself."""


def read_options(text: str, *kinds: Collection[str]) -> list[str | None]:
    """Return, for each kind of option, the one that the text names. Refuse any other word."""
    found: list[str | None] = [None] * len(kinds)
    known = [option for kind in kinds for option in kind]
    for piece in untranslated(pieces(text), known):
        word = piece.replace("-", "")
        if word not in known:
            singular = re.sub("ies$", "y", word).removesuffix("s")
            word = _ALSO_SAID.get(word, singular)
        if word not in known:
            reason = _("{text} is not an option here.", text=quoted(piece))
            advice = did_you_mean(word, known).strip()
            raise Refusal(f"{reason} {advice or _all_of(known)}")
        place = next(place for place, kind in enumerate(kinds) if word in kind)
        if found[place] not in (None, word):
            reason = N_("That says both `{one}` and `{other}`. Choose one.")
            raise Refusal(_(reason, one=found[place], other=word))
        found[place] = word
    return found


def untranslated(words: list[str], options: Collection[str]) -> list[str]:
    """Put back into English each option that was typed as a button or a slash choice shows it."""
    translations = _translations(options)
    longest_first = sorted(translations, key=len, reverse=True)
    read = []
    while words:
        for label in longest_first:
            if tuple(map(unaccented, words[: len(label)])) == label:
                read.append(translations[label])
                words = words[len(label) :]
                break
        else:
            read.append(words[0])
            words = words[1:]
    return read


def _translations(options: Collection[str]) -> dict[tuple[str, ...], str]:
    """Map the words of each option's translation, without accents, to the option."""
    translations = {}
    for option in options:
        for label in (option, option.capitalize()):
            shown = translated(label)
            if shown != label and shown.lower() not in options:
                translations[tuple(map(unaccented, pieces(shown)))] = option
    return translations


def _all_of(options: Collection[str]) -> str:
    return _("You can say {words}.", words=spans(options, "or"))
