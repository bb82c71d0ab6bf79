"""Build the bundled word lists from SCOWL: `python -m data.build [SCOWL_DIR]`."""

import argparse
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from data.inflections import is_inflection

DATA_DIR = Path(__file__).parent
DEFAULT_SCOWL_DIR = Path("/usr/share/dict/scowl")

# A lower SCOWL level holds commoner words.
LEVELS = (10, 20, 35)
SPELLINGS = ("english", "american")
EXCLUSION_FILES = ("unsuitable.txt", "obscure.txt", "inflected.txt")
KEEP_FILE = "keep.txt"

SECRET_LENGTH = 6
DUEL_LENGTHS = range(3, 9)
DUEL_LEVEL = 20
# A duel passes through neighbouring first letters, so those with few words draw on every level.
SCARCE_LETTERS = frozenset("jknoquvxyz")

_WORD = re.compile(r"[a-z]+")


def read_scowl(folder: Path) -> dict[str, int]:
    """Return the lowest level of each word that is spelled with a to z alone."""
    levels: dict[str, int] = {}
    for level in LEVELS:
        for spelling in SPELLINGS:
            # Debian ships UTF-8 and upstream Latin-1. Read as Latin-1, both keep their a-z words.
            text = (folder / f"{spelling}-words.{level}").read_text(encoding="latin-1")
            for line in text.split("\n"):
                if _WORD.fullmatch(line):
                    levels.setdefault(line, level)
    return levels


def read_words(path: Path) -> set[str]:
    """Read words separated by white space, where `#` starts a comment."""
    words: set[str] = set()
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        for word in line.partition("#")[0].split():
            # An entry such as `Word,` would match nothing and let its word through unnoticed.
            if not _WORD.fullmatch(word):
                raise ValueError(f"{path}, line {number}: {word!r} is not a lower-case a-z word")
            words.add(word)
    return words


def usable_words(levels: Mapping[str, int], folder: Path) -> list[str]:
    """Return the sorted base words that no exclusion file in `folder` names."""
    excluded = {word for name in EXCLUSION_FILES for word in read_words(folder / name)}
    kept = read_words(folder / KEEP_FILE)
    return sorted(
        word
        for word in levels.keys() - excluded
        if word in kept or not is_inflection(word, levels.keys())
    )


def build(scowl_dir: Path, folder: Path) -> dict[str, int]:
    """Write both lists into `folder`, beside its exclusion files, and return their sizes."""
    levels = read_scowl(scowl_dir)
    words = usable_words(levels, folder)
    lists = {
        "secret.txt": [word for word in words if len(word) == SECRET_LENGTH],
        "duel.txt": [word for word in words if _suits_duel(word, levels[word])],
    }
    for name, chosen in lists.items():
        (folder / name).write_bytes("".join(f"{word}\n" for word in chosen).encode("ascii"))
    return {name: len(chosen) for name, chosen in lists.items()}


def _suits_duel(word: str, level: int) -> bool:
    if len(word) not in DUEL_LENGTHS:
        return False
    # Six-letter words are vetted at every level for the secret list, so duels get them too.
    return level <= DUEL_LEVEL or word[0] in SCARCE_LETTERS or len(word) == SECRET_LENGTH


def main(argv: Sequence[str] | None = None) -> None:
    """Rebuild the lists in place and print their sizes."""
    parser = argparse.ArgumentParser(
        prog="python -m data.build", description="Build the bundled word lists from SCOWL."
    )
    parser.add_argument(
        "scowl_dir",
        metavar="SCOWL_DIR",
        nargs="?",
        type=Path,
        default=DEFAULT_SCOWL_DIR,
        help="the folder that holds english-words.10 and the rest (default: %(default)s)",
    )
    scowl_dir = parser.parse_args(argv).scowl_dir
    try:
        sizes = build(scowl_dir, DATA_DIR)
    except OSError as error:
        parser.error(f"{error.filename}: {error.strerror}")
    except ValueError as error:
        parser.error(str(error))
    for name, size in sizes.items():
        print(f"{name}: {size} words")


if __name__ == "__main__":
    main()
