"""How long a challenge stands and a turn lasts, in a quick game and in a slow one."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.db.records import Match
from bot.matches import seating
from bot.servers.config import Config
from cogs.duel.setup import DuelSetup, is_slow

SLOW_CHALLENGE_SECONDS = 3 * 24 * 3600
SLOW_TURN_SECONDS = 2 * 24 * 3600


def challenge_seconds(match: Match, config: Config) -> int:
    usual = seating.time_limit(match.server_id, config.challenge_minutes)
    return max(usual, SLOW_CHALLENGE_SECONDS) if is_slow(match) else usual


def turn_seconds(match: Match, config: Config) -> int:
    usual = seating.time_limit(match.server_id, config.turn_minutes)
    return max(usual, SLOW_TURN_SECONDS) if is_slow(match) else usual


def dated(match: Match, now: int) -> Match:
    """Return a match with the day on which its end counts. For a slow game, that is today."""
    zone = DuelSetup.of(match).slow_in
    if not zone:
        return match
    return replace(match, day=max(match.day, datetime.fromtimestamp(now, ZoneInfo(zone)).date()))
