"""What a day's daily is called, and a member's streak in words."""

from datetime import date

from bot.text.language import _, ngettext

DAY_ZERO = date(2025, 12, 31)
"""The day before Daily #1."""


def numbered(day: date) -> str:
    return _("Daily #{number}", number=(day - DAY_ZERO).days)


def own_streak(days: int) -> str:
    text = ngettext(
        "🔥 Your streak is **{count} day**.", "🔥 Your streak is **{count} days**.", days
    )
    return text if days else ""
