"""A new server, from the welcome to a week's crowning, by taps alone. Carol copies the answers.

All that is typed is the demo's own `skip`, which stands for waiting.
"""

import re

from bot.text.language import weekdays

_THURSDAY = 3


def new_server(player):
    yield "welcome"
    _skip_to_thursday(player)  # Four dailies are left in that week, which is enough for a hold.
    player.press("Settings")
    yield "panel"
    player.select("Daily post · choose a channel", "games")
    player.select("Change another setting", "Weekly prize")
    yield "panel-prize"
    player.select("Weekly prize · choose a role", "Champion")
    yield "panel-set"
    player.skip("10h")
    yield "first-post"
    for _ in range(4):
        for name, choice in (("Alice", 0), ("Bob", -1)):
            player.become(name)
            player.press("Play")
            position = player.board()
            while not position.clues or position.clues[-1].matches < 6:
                position = player.guess(position, position.candidates[choice])
        player.become("Carol")
        player.press("Play")
        player.choose(position.clues[-1].word)
        player.skip("1d")
    yield "crowning"
    player.become("Alice")
    player.press("Settings")
    yield "panel-held"
    player.press("Members")
    yield "members"
    player.select("Decide on a member", "Carol")
    yield "member-held"
    player.press("Unrank")
    yield "member-unranked"


def _skip_to_thursday(player):
    """To just after the midnight that begins it."""
    player.skip("1s")
    told = player.page.locator(".channel-message", has_text="It is now").last.inner_text()
    weekday, hour = re.search(r"It is now (\w+) .*, (\d\d):", told).groups()
    days = (_THURSDAY - weekdays().index(weekday) - 1) % 7 + 1
    player.skip(f"{24 * days - int(hour)}h")
