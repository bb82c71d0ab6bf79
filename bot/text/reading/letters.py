"""What counts as a letter, and where one word ends and the next begins."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

COMMAS = ",;|、،，；"
PIECE = re.compile(rf"[^\s{COMMAS}]+")

_WRAPPING = "\"'`“”„‘’‚«»‹›「」[](){}*_~.…。!?:>•·◦▪●○■➢\uf0b7\uf0a7–—-"
SUBSTANCE = rf"[^\s{COMMAS}{re.escape(_WRAPPING)}]"
"""The pattern of a character that `split` keeps wherever it stands."""
# Soft hyphens, joiners, direction marks, variation selectors and the stroke that stretches Arabic.
_NO_LETTER = re.compile(
    "[\x00\x1a\u00ad\u034f\u061c\u0640\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069"
    "\ufe00-\ufe0f\ufeff]+"
)
# Each is one letter to those who write it, though Unicode can spell it as two.
_WHOLE_LETTERS = "\u0e33\u0eb3\u0587"
_SPLIT_AM = re.compile("\u0e4d([\u0e48-\u0e4b]?)\u0e32|\u0ecd([\u0ec8-\u0ecb]?)\u0eb2")
_LONGEST_LIGATURE = 3
# Normalising a run of marks takes quadratic time, and no word holds so long a run.
_MARK = r"[^\w\s\x00-\x7f]"
_LONG_RUN = re.compile(rf"(?<!{_MARK})({_MARK}{{32}}){_MARK}+")
# Lowering takes twelve bytes a character, so long text goes in batches that end with a word.
_BATCH = re.compile(rf".{{1,4096}}[^\s{COMMAS}]{{0,64}}", re.DOTALL)
_TWO_WORDS = re.compile(rf"[\W_]*[^\W_][^\s{COMMAS}]*[\s{COMMAS}][\W_]*[^\W_]")
_ACCENTS = re.compile("[\u0300-\u036f]")


def tidy(text: str) -> str:
    """Give one form, in lower case, to text that looks the same."""
    return _BATCH.sub(lambda batch: _tidy_batch(batch[0], lower=True), text)


def tidy_list(text: str) -> str:
    """Tidy a list as `tidy` does, but keep its capitals, which set titles and headwords off.

    A whole list can also show that its capital I is Turkish.
    """
    if "İ" in text and text.count("İ") > text.count("i"):
        text = text.replace("I", "ı")
    return _BATCH.sub(lambda batch: _tidy_batch(batch[0], lower=False), text)


def split(tidied: str) -> Iterator[str]:
    """Yield the pieces between spaces and commas, without the quotes and stops around each."""
    return (bare for piece in PIECE.finditer(tidied) if (bare := piece[0].strip(_WRAPPING)))


def is_phrase(entry: str) -> bool:
    return bool(_TWO_WORDS.match(entry))


def is_word(piece: str) -> bool:
    if piece.isascii():
        return piece.isalpha()
    # Marks count as letters: the vowels of Hindi and Thai are marks.
    return piece.isalpha() or all(unicodedata.category(char)[0] in "LM" for char in set(piece))


@lru_cache(maxsize=2048)
def caseless(word: str) -> str:
    """Return what is left of a word in capitals, which cannot tell ı from i, or ß from ss."""
    return unicodedata.normalize("NFKD", tidy(word).upper())


@lru_cache(maxsize=2048)
def unaccented(word: str) -> str:
    return _ACCENTS.sub("", caseless(word))


def umlauts_as_e(word: str) -> str:
    """Spell a word as German is typed on a keyboard without ä, ö and ü."""
    return caseless(word).replace("\u0308", "E")


def _tidy_batch(text: str, *, lower: bool) -> str:
    text = _NO_LETTER.sub("", text)
    if text.isascii():
        return text.lower() if lower else text
    text = text.translate({ord(char): _plain(char) for char in set(text)})
    text = _LONG_RUN.sub(r"\1", text)
    if lower:
        # A Turkish capital İ lowers to two characters, which would make its word longer.
        text = re.sub("i\u0307+", "i", text.lower())
    return _SPLIT_AM.sub(_join_am, unicodedata.normalize("NFC", text))


def _plain(char: str) -> str:
    """Return the ordinary form of a wide letter or a ligature.

    A sign such as ™ is not spelt out.
    """
    plain = unicodedata.normalize("NFKC", char)
    if len(plain) == 1:
        return plain
    ligature = char.isalpha() and len(plain) <= _LONGEST_LIGATURE and is_word(plain)
    return plain if ligature and char not in _WHOLE_LETTERS else char


def _join_am(parts: re.Match[str]) -> str:
    thai_tone, lao_tone = parts.groups()
    return f"{thai_tone}\u0e33" if lao_tone is None else f"{lao_tone}\u0eb3"
