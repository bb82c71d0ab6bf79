"""`skip 90s`: the line that moves the demo's clock."""

import math
import re
from datetime import UTC, datetime

from bot.client import Wordspar
from bot.db import timers
from bot.demo.server import Server

_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800}
_PART = r"(\d{1,9}(?:\.\d+)?) *(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?)"
_LONGEST_DAYS = 40
_POST_TIMER = "daily post"


def is_asked(text: str) -> bool:
    return bool(re.match(r"(?i)\s*skip\b", text))


async def skip(server: Server, text: str) -> str:
    """Let the time that the line names pass, and return what to say of it."""
    span = text.lower().strip().removeprefix("skip")
    if not re.fullmatch(rf"( *{_PART})+", span):
        return "Say how long, with a unit: `skip 90s`, `skip 5m`, `skip 2h` or `skip 1d`."
    seconds = sum(float(number) * _UNITS[unit[0]] for number, unit in re.findall(_PART, span))
    if seconds > _LONGEST_DAYS * _UNITS["d"]:
        return f"One skip can be at most {_LONGEST_DAYS} days."
    await server.env.let_pass(seconds)
    now = server.env.now()
    return f"It is now {now:%A} {now.day} {now:%B, %H:%M:%S} UTC.{await _next_post(server)}"


async def _next_post(server: Server) -> str:
    """Say when the next daily post is due, as a skip of whole days can stop short of it."""
    bot = server.env.bot
    assert isinstance(bot, Wordspar)
    async with bot.database.read() as tx:
        scheduled = await timers.of_kind(tx, _POST_TIMER)
    if not scheduled:
        return ""
    due = datetime.fromtimestamp(scheduled[0].due, UTC)
    hours, minutes = divmod(max(1, math.ceil((due - server.env.now()).total_seconds() / 60)), 60)
    span = f"{hours}h {minutes}m".removeprefix("0h ")
    return f" The next daily post is due on {due:%A at %H:%M} UTC: `skip {span}` shows it."
