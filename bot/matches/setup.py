"""The typed form of what was dealt for a match."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from bot.db.records import Match


@dataclass(frozen=True, kw_only=True)
class Setup:
    """What a match starts from. Each game adds its own fields, whose values must suit JSON.

    The field names are stored, so renaming one needs a migration.
    """

    language: str | None = None
    """The language of its words, if that is not to be the server's."""
    friendly: str | None = None
    """Why it is unranked, if it would otherwise count."""
    event: str | None = None
    """The key of the race or tournament mode that runs it."""

    @classmethod
    def of(cls, match: Match) -> Self:
        """Read a match's set-up."""
        return cls.from_stored(match.setup)

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        """Read what `to_stored` made. Fields that only a subclass has are left out."""
        return cls(**{name: stored[name] for name in stored.keys() & cls.__dataclass_fields__})

    def to_stored(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value is not None}
