"""The bundled word lists. `data/README.md` says where they come from."""

from functools import cache
from importlib.resources import files

__all__ = ["duel_words", "secret_words"]


@cache
def secret_words() -> tuple[str, ...]:
    """Return the six-letter words for secret boards, sorted."""
    return _load("secret.txt")


@cache
def duel_words() -> tuple[str, ...]:
    """Return the words of three to eight letters for duels, sorted."""
    return _load("duel.txt")


def _load(name: str) -> tuple[str, ...]:
    return tuple(sorted(files(__name__).joinpath(name).read_text(encoding="ascii").split()))
