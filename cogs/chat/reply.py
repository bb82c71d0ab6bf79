"""An answer, as a cog describes it: what to say, to whom, and where."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from bot.store.cards import Subject
from cogs.chat.controls import Control


class Tone(Enum):
    """A card's colour. Its words always say the same."""

    PLAY = 0x5865F2
    WON = 0x2EA66B
    LOST = 0xD9534F
    INFO = 0x8E9297


class Place(Enum):
    """What becomes of the message whose control was used."""

    KEEP = auto()
    REPLACE = auto()
    REMOVE = auto()
    """It was a question, and vanishes."""


class Attachment(NamedTuple):
    name: str
    data: bytes
    alt_text: str | None = None


@dataclass(frozen=True)
class Reply:
    """One message: an answer to a request, or a live card as it stands."""

    text: str
    title: str = ""
    """With a title the reply is a card. Without, it is a plain message."""
    tone: Tone = Tone.INFO
    controls: Sequence[Control] = ()
    sections: Sequence[tuple[str, str]] = ()
    """A card's headed parts, after its text."""
    footer: str = ""
    """A card's small print. Discord shows no markup there, so it holds no names or commands."""
    attachment: Attachment | None = None
    ping: int | None = None
    place: Place = Place.KEEP
    quotes: bool = True
    """An answer to a typed command shows that command above it."""
    private: bool = False
    """Only the caller sees it, where Discord allows that. A typed command does not."""
    stand_in: "Reply | None" = None
    """Set on what must stay private, and shown in its place wherever others could read it."""
    ping_role: int | None = None
    card: Subject | None = None
    """The live card that this is. It then takes the place of that card's last message."""
    succeeds: Subject | None = None
    """For a new live card: a finished one, whose message it may take over."""
    live: bool = False
    """For a live card: it may change again, so the outbox must remember its message."""
    rest: float = 0
    """For a live card: the seconds to leave before its next edit."""
    position: int | None = None
    """The position that it shows. Its controls act on no other."""
    about: Subject | None = None
    """For an aside: the card that it belongs to. It goes when that leaves the position, if any."""
    advice: str = ""
    """Shown under a live card this once."""
    note: str = ""
    """Said afterwards, and only to whoever used the control."""
    on_sent: Callable[[bool], Awaitable[None]] | None = None
    """Told whether the reply arrived."""
    refusal: str = ""
    """For a plain refusal: its reason, which one message can give to several members."""
    notifies: bool = True
    """Otherwise its mention is only shown."""

    @property
    def public(self) -> "Reply":
        if self.stand_in and self.live:
            return replace(self.stand_in, about=self.card)
        return self.stand_in or self
