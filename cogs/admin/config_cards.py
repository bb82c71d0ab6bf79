"""A server's settings, as its managers see them."""

from bot.config import Config
from bot.phrases import count
from cogs.chat.reply import Reply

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
    sections = [
        (label, f"{_value(config, setting)}\nTo change: {example(setting)}")
        for setting, (label, _) in _LABELS.items()
    ]
    text = "The value `default` undoes a change. `!config reset` starts the leaderboards afresh."
    return Reply(text, "Settings", sections=sections)


def changed(config: Config, setting: str) -> Reply:
    row = f"**{_LABELS[setting][0]}:** {_value(config, setting)}"
    return Reply(f"Saved. {row}\n`!config` shows every setting.")


def example(setting: str) -> str:
    return f"`!config {setting} {_LABELS[setting][1]}`"


def _value(config: Config, setting: str) -> str:
    values = {
        "prefix": f"` {config.prefix} `",
        "channels": ", ".join(f"<#{channel}>" for channel in config.channels) or "all",
        "timezone": f"`{config.time_zone}`",
        "challenge": count(config.challenge_minutes, "minute"),
        "turn": count(config.turn_minutes, "minute"),
        "round": count(config.round_minutes, "minute"),
        "hints": "on" if config.hints else "off",
    }
    return values[setting]
