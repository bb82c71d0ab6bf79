"""What a message shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from bot.ui.controls import Control


class Tone(Enum):
    """The colour of a card's edge. Its words always say the same."""

    PLAY = 0x5865F2
    WON = 0x2EA66B
    LOST = 0xD9534F
    INFO = 0x8E9297


class Attachment(NamedTuple):
    name: str
    data: bytes
    alt_text: str | None = None


@dataclass(frozen=True)
class Content:
    """What one message shows. A handler may return it as it is, for an answer that all can see."""

    text: str
    title: str = ""
    """With a title it is shown as an embed, and without one as a plain message."""
    tone: Tone = Tone.INFO
    controls: Sequence[Control] = ()
    sections: Sequence[tuple[str, str]] = ()
    """The headings and texts of the embed's fields."""
    footer: str = ""
    """Discord shows no markup there, so it holds no names or commands."""
    attachment: Attachment | None = None
    ping: int | None = None
    """A member to mention above the text."""
    more_pings: Sequence[int] = ()
    """Others to mention with them."""
    ping_role: int | None = None
    silent: bool = False
    """The mention is shown, but notifies nobody."""
