"""What cogs are built from: their base classes, the context, and the decorators of handlers."""

from bot.framework.cog import Cog, HelpPage
from bot.framework.command import command
from bot.framework.context import Context, Person
from bot.framework.game import GameCog
from bot.framework.handlers import control, live_card, on_timer
from bot.framework.leaderboard import Leaderboard, StatsSection
from bot.framework.options import Converter, Member, OneOf, Suggested

__all__ = [
    "Cog",
    "Context",
    "Converter",
    "GameCog",
    "HelpPage",
    "Leaderboard",
    "Member",
    "OneOf",
    "Person",
    "StatsSection",
    "Suggested",
    "command",
    "control",
    "live_card",
    "on_timer",
]
