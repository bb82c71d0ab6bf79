"""The two things that wrap content: an answer to a request, and a live card."""

from collections.abc import Awaitable, Callable
from dataclasses import KW_ONLY, dataclass, replace
from enum import Enum, auto

from bot.db.cards import CardId
from bot.ui.content import Content
from bot.ui.controls import Stamp, read_id
from bot.ui.markdown import paragraphs

OnSent = Callable[[bool], Awaitable[None]]
"""A function that is told whether an answer arrived."""


class Origin(Enum):
    """What becomes of the message whose control was used."""

    KEEP = auto()
    REPLACE = auto()
    REMOVE = auto()


@dataclass(frozen=True)
class Answer:
    """A message that is sent once, in answer to a request, with who sees it and where it goes."""

    content: Content
    _: KW_ONLY
    private: bool = False
    """Only the member sees it, where Discord allows that. A typed command does not."""
    public_fallback: "Answer | None" = None
    """For content that must stay private: what is sent in its place where others could read it."""
    origin: Origin = Origin.KEEP
    quotes: bool = True
    """As the answer to a typed command, it shows that command above it."""
    about: CardId | None = None
    """The card that it follows up. It is deleted when that card ends, or leaves `position`."""
    position: int | None = None
    """The position of a match that it was made for. Its controls act on no other."""
    digest: str = ""
    """The match's, in that position."""
    refusal: str = ""
    """For a plain refusal: the reason, which one message can give to several members."""
    on_sent: OnSent | None = None


@dataclass(frozen=True)
class LiveCard:
    """A card as it stands now. The outbox keeps one message in step with it."""

    content: Content
    _: KW_ONLY
    final: bool = False
    """It will not change again, so the outbox forgets it once it has been shown."""
    position: int | None = None
    """The position of a match that it shows. Its controls act on no other."""
    digest: str = ""
    """The match's, in that position."""
    private: bool = False
    public_fallback: Answer | None = None
    """For a private card: what is sent in its place where others could read it."""
    seconds_between_edits: float = 0


@dataclass(frozen=True)
class CardAnswer:
    """A live card as the answer to a request that changed it. `Context.card` makes one."""

    card_id: CardId
    card: LiveCard
    _: KW_ONLY
    origin: Origin = Origin.REPLACE
    previous_card: CardId | None = None
    """A finished card whose message this one may take over."""
    advice: Content | None = None
    """Text and controls that are shown with the card this once."""
    note: str = ""
    """A sentence that follows, for whoever used the control alone."""
    on_sent: OnSent | None = None

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.card_id, self.card.position, self.card.digest)

    @property
    def content(self) -> Content:
        """The card's content, with any advice."""
        content = self.card.content
        if not self.advice:
            return content
        # A phone shows a tall card's end, which must be the position and the controls.
        text, controls = paragraphs(self.advice.text, content.text), list(content.controls)
        if self.advice.controls:  # The hint's own button takes the place of Hint.
            controls = [each for each in controls if read_id(each.custom_id or "")[0] != "hint"]
        return replace(content, text=text, controls=[*controls, *self.advice.controls])


Reply = Content | Answer | CardAnswer
"""What the handler of a command or a control returns."""
