"""The ways to play guess the secret, each with its own policy."""

from bot.hosts.secret.modes.coop import Coop
from bot.hosts.secret.modes.daily import DailyTry
from bot.hosts.secret.modes.heat import Heat
from bot.hosts.secret.modes.solo import Solo
from bot.store.records import Match

SOLO, COOP, DAILY_TRY, HEAT = Solo(), Coop(), DailyTry(), Heat()
MODES = {mode.key: mode for mode in (SOLO, DAILY_TRY, HEAT)}
"""A co-op round has a solo round's key, as the two share a leaderboard and a daily limit."""


def mode_of(match: Match) -> Solo:
    return COOP if match.shared else MODES[match.mode]
