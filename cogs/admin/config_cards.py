"""A server's settings, as its managers see them."""

from bot.config import Config
from cogs.chat.reply import Reply
from cogs.chat.text import count, lines, paragraphs, small_print

_LABELS = {
    "prefix": ("Prefix", "?"),
    "channels": ("Game channels", "#games"),
    "timezone": ("Time zone", "Berlin"),
    "challenge": ("Time to accept", "10 min"),
    "turn": ("Time for a duel turn", "5 min"),
    "round": ("Time for a guess", "2 h"),
    "hints": ("Hints", "off"),
}


def card(config: Config) -> Reply:
    rows = (lines(_row(config, setting), small_print(example(setting))) for setting in _LABELS)
    closing = "The value `default` undoes a change. `!config reset` clears the leaderboards."
    return Reply(paragraphs(lines(*rows), closing), "Settings")


def changed(config: Config, setting: str) -> Reply:
    return Reply(f"Saved. {_row(config, setting)}\n`!config` shows every setting.")


def example(setting: str) -> str:
    return f"`!config {setting} {_LABELS[setting][1]}`"


def _row(config: Config, setting: str) -> str:
    values = {
        "prefix": f"` {config.prefix} `",
        "channels": ", ".join(f"<#{channel}>" for channel in config.channels) or "all",
        "timezone": f"`{config.time_zone}`",
        "challenge": count(config.challenge_minutes, "minute"),
        "turn": count(config.turn_minutes, "minute"),
        "round": count(config.round_minutes, "minute"),
        "hints": "on" if config.hints else "off",
    }
    return f"**{_LABELS[setting][0]}:** {values[setting]}"
