"""What a member can make out in a message, whether simcord or the loopback has shown it."""

import re
from typing import Any

from bot.db.cards import CardId
from bot.ui.controls import read_stamp

Json = dict[str, Any]

EPHEMERAL, LOADING = 1 << 6, 1 << 7


class Readable:
    """Anything with a `payload`, which is a message as Discord's JSON."""

    __slots__ = ()
    payload: Json

    @property
    def id(self) -> int:
        return int(self.payload["id"])

    @property
    def channel_id(self) -> int:
        return int(self.payload["channel_id"])

    @property
    def by_bot(self) -> bool:
        return self.payload["author"].get("bot", False)

    @property
    def private(self) -> bool:
        return bool(self.payload["flags"] & EPHEMERAL)

    @property
    def loading(self) -> bool:
        return bool(self.payload["flags"] & LOADING)

    @property
    def title(self) -> str:
        return "".join(embed.get("title", "") for embed in self.payload["embeds"])

    @property
    def text(self) -> str:
        """All that it says, with each of a card's sections as `heading: text`."""
        payload = self.payload
        parts = [payload["content"]]
        for embed in payload["embeds"]:
            sections = (f"{field['name']}: {field['value']}" for field in embed.get("fields", ()))
            footer = embed.get("footer", {}).get("text")
            parts += [embed.get("title"), embed.get("description"), *sections, footer]
        return "\n".join(filter(None, parts))

    @property
    def refused(self) -> bool:
        return (self.payload["content"] or "").startswith("⚠️")

    @property
    def blocks(self) -> list[str]:
        return re.findall(r"```\n(.*?)\n```", self.text, re.DOTALL)

    @property
    def spans(self) -> list[str]:
        """What is in its code spans, outside its blocks."""
        return re.findall(r"(?<!\\)`([^`\n]+)`", re.sub(r"(?s)```.*?```", "", self.text))

    @property
    def words(self) -> list[str]:
        """The words of its board."""
        return [word for word in self.blocks[0].split() if not word.isupper()]  # That is a clue.

    @property
    def ladder(self) -> list[str]:
        """Its ladder's lines, in plain text."""
        return re.findall(r"(?m)^`[A-Z]` .*$", self.text.replace("\xa0", " "))

    @property
    def advised(self) -> str:
        """The word that a hint names."""
        return re.findall(r", (?:try|play|pick) `(\w+)`", self.text)[0]

    @property
    def controls(self) -> list[Json]:
        """The buttons and menus that can be used."""
        every = (control for row in self.payload["components"] for control in row["components"])
        return [each for each in every if "custom_id" in each and not each.get("disabled")]

    @property
    def card_id(self) -> CardId | None:
        """The card that the message shows, going by its first control."""
        return read_stamp(self.controls[0]["custom_id"]).card if self.controls else None

    @property
    def buttons(self) -> list[str]:
        return [control["label"] for control in self.controls if "label" in control]

    @property
    def options(self) -> list[str]:
        """The words on offer, in menus or else as buttons."""
        controls = self.controls
        in_menus = [option["value"] for each in controls for option in each.get("options", ())]
        buttons = (each for each in controls if f":{each.get('label')}#" in each["custom_id"])
        return in_menus or [button["label"] for button in buttons]

    def gives_clue_for(self, word: str) -> bool:
        return bool(re.search(rf"\d/6 · {word}\b", self.title))

    def control(self, action: str) -> Json:
        """Return the first control with this action in its id, or with this label."""
        for control in self.controls:
            if f":{action}:" in control["custom_id"] or action == control.get("label"):
                return control
        raise LookupError(f"No {action!r} among {self.controls}")

    def __contains__(self, words: str) -> bool:
        return words in self.text.replace("**", "")
