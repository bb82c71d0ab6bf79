"""Recognise regular English inflections by finding their base word in a vocabulary.

Spelling alone misjudges a few words (`news` is no plural of `new`) and cannot see irregular forms
(`geese`). `keep.txt` and `inflected.txt` correct those.
"""

from collections.abc import Set

_VOWELS = frozenset("aeiouy")
_TAKES_ES = ("s", "x", "z", "ch", "sh", "o")


def is_inflection(word: str, vocabulary: Set[str]) -> bool:
    """Say whether `word` is an -s, -ed, -ing, comparative or superlative form of a known word."""
    if _s_bases(word) & vocabulary:
        return True
    if any(_bases(word, suffix) & vocabulary for suffix in ("ed", "ing")):
        return True
    # Only adjectives have both forms, which tells `taller` from `baker` and `forest`.
    return any(
        _bases(word, suffix) & vocabulary and word.removesuffix(suffix) + twin in vocabulary
        for suffix, twin in (("er", "est"), ("est", "er"))
    )


def _s_bases(word: str) -> set[str]:
    """Return the words of which `word` could be the plural or the third person."""
    if not word.endswith("s") or word.endswith("ss"):
        return set()
    bases = {word[:-1]}
    if word.endswith("es") and word[:-2].endswith(_TAKES_ES):
        bases |= {word[:-2], _undoubled(word[:-2])}
    if word.endswith("ies"):
        bases.add(word[:-3] + "y")
    if word.endswith("ves"):
        bases |= {word[:-3] + "f", word[:-3] + "fe"}
    return bases


def _bases(word: str, suffix: str) -> set[str]:
    """Return the words that could give `word` by taking `suffix`, which starts with a vowel."""
    stem = word.removesuffix(suffix)
    # A stem needs a vowel: `thing` is no form of `the`, nor `shed` of `she`.
    if stem == word or _VOWELS.isdisjoint(stem):
        return set()
    bases = {stem, stem + "e", _undoubled(stem)}
    if stem.endswith("i"):
        bases.add(stem[:-1] + "y")
    if stem.endswith("y"):
        bases.add(stem[:-1] + "ie")
    if stem.endswith("ick"):
        bases.add(stem[:-1])
    return bases


def _undoubled(stem: str) -> str:
    return stem[:-1] if stem[-2:] == stem[-1] * 2 else stem
