"""Telling the second half of a double tap from a tap that is meant.

Between the two halves a card is redrawn, a question goes or a menu closes. So the second lands on
a button that nobody chose.
"""

from collections import OrderedDict
from typing import NamedTuple

import discord

DOUBLE_TAP_SECONDS = 0.6
# No hand taps twice, with a redrawing in between, any faster than this.
_QUICKEST_SECONDS = 0.05


class Tap(NamedTuple):
    """A use of a control, and where that stood on its message. A menu has no label."""

    at: float
    message_id: int
    label: str | None
    column: int
    rows_above: int
    rows_below: int

    def doubles(self, first: "Tap") -> bool:
        """Say whether this tap fell, just after the first, on a button that had come there."""
        soon = _QUICKEST_SECONDS < self.at - first.at < DOUBLE_TAP_SECONDS
        if not soon or self.label is None:
            return False
        if self.message_id != first.message_id or first.label is None:
            return True  # What was tapped has gone, and anything may have slid into its place.
        # As rows come and go, a phone holds a message still by its top or by its bottom.
        same_row = self.rows_above == first.rows_above or self.rows_below == first.rows_below
        return same_row and self.column == first.column and self.label != first.label


class DoubleTaps:
    """Each member's last tap, for as long as a second one could double it."""

    def __init__(self) -> None:
        self._last: OrderedDict[int, Tap] = OrderedDict()

    def is_second_tap(self, interaction: discord.Interaction, custom_id: str) -> bool:
        """Note a press, and say whether it fell where another button stood a moment ago."""
        if not (tap := _tap(interaction, custom_id)):
            return False
        first = self._last.get(interaction.user.id)
        is_second = False
        if first and tap.doubles(first):
            is_second, tap = True, first._replace(at=tap.at)  # A third tap doubles the first too.
        self._last[interaction.user.id] = tap
        self._last.move_to_end(interaction.user.id)
        while next(iter(self._last.values())).at < tap.at - DOUBLE_TAP_SECONDS:
            self._last.popitem(last=False)
        return is_second


def _tap(interaction: discord.Interaction, custom_id: str) -> Tap | None:
    if not (message := interaction.message):
        return None
    rows = [row.children for row in message.components if isinstance(row, discord.ActionRow)]
    for above, row in enumerate(rows):
        for column, control in enumerate(row):
            if control.custom_id == custom_id:
                label = control.label if isinstance(control, discord.Button) else None
                # Discord's own time of the press, which no delay on the way here can change.
                at = interaction.created_at.timestamp()
                return Tap(at, message.id, label, column, above, len(rows) - above - 1)
    return None
