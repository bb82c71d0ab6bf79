"""A tour of every flow that reads no wording, so that it can be made in any language.

It types every command, rightly and wrongly, and presses each kind of control that appears.
"""

import re
from random import Random

import discord
from simcord.results import to_discord_message

from bot.ui.controls import read_id
from data import secret_words

SHOWN = {"content", "title", "description", "name", "value", "text", "label", "placeholder"}
# Pressed once the rest has been seen, since they end what is being toured.
ENDINGS = re.compile("resign|cancel|decline|leave|reset|forget|erase|withdraw|pause")
DURING = ["!board", "!hint", "!hint left", "!guess 0", "!play 0", "!pick 0 1", "!secret", "!review"]
OPENINGS = [
    "!secret easy",
    "!secret hard assist",
    "!secret easy coop",
    "!secret easy private",
    "!secret friends easy",
    "!secret friends choose easy",
    "!learn 4",
    "!draft {bob} slow",
    "!daily",
    "!race easy",
    "!duel bot",
    "!duel {bob}",
    "!draft bot",
    "!draft {bob}",
    "!tournament 5",
    *["!puzzle secret"] * 2,
    "!puzzle duel",
    "!solve {words}",
]
_MOST_PRESSES = 60


def shown(payload):
    """Each text that a request puts before a reader."""
    if isinstance(payload, list):
        for part in payload:
            yield from shown(part)
    elif isinstance(payload, dict):
        for key, part in payload.items():
            if not isinstance(part, str):
                yield from shown(part)
            elif key in SHOWN and not (key == "value" and "name" not in payload):
                yield part


class Tour:
    def __init__(self, w, language):
        self.w, self.language = w, language
        self.rng = Random(0)
        self.pressed = set()
        self.channel = w.channel

    async def run(self):
        """Return every text that the bot showed."""
        w = self.w
        await self.say(w.manager, f"!config language {self.language}")
        start = len(w.env.http_requests)
        await self.say(w.manager, f"!config daily {w.channel.mention} 9:00")
        words = secret_words(self.language)[:16]
        for opening in OPENINGS:
            await self.play(opening.format(bob=w.bob.mention, words=" ".join(words)))
        await self.let_games_lapse()
        for command in w.env.bot.commands:
            for rest in ("", " 0", f" {w.bob.mention}"):
                await self.explore(w.manager, f"!{command.name}{rest}")
            await self.say(w.alice, f"!{command.name}")
            await self.say(w.alice, f"!help {command.name}")
            await self.say(w.alice, f"!{command.name}q")
        for setting in w.env.bot.configs.settings:
            await self.say(w.manager, f"!config {setting}")
            await self.say(w.manager, f"!config {setting} 0 0 0 0")
        listed = [("words.txt", "\n".join([*words, words[0], "0"]).encode())]
        await self.explore(w.manager, "!wordlist upload", attachments=listed)
        await self.explore(w.manager, "!wordlist show")
        requests = (each for each in w.env.http_requests[start:] if "/commands" not in each.path)
        return list(dict.fromkeys(text for each in requests for text in shown(each.json)))

    async def say(self, member, text, **options):
        self.w.env.backend.advance_clock(2)  # Slowly enough for the limit on commands a minute.
        return await member.send(self.channel, text, **options)

    async def begin(self, member, text, **options):
        """In a channel of its own, where no earlier game is live."""
        self.channel = self.w.guild.create_text_channel("games")
        return await self.say(member, text, **options)

    async def explore(self, member, text, **options):
        since = await self.begin(member, text, **options)
        while await self.press(since, [member]):
            pass

    async def play(self, opening):
        """Play a game out and review it, and give up whatever that has started."""
        w = self.w
        players = [w.alice, w.bob]
        since = await self.begin(w.alice, opening)
        for step in range(_MOST_PRESSES):
            if step == 3:
                for text in DURING:
                    await self.say(w.alice, text)
            if not (await self.press(since, players) or await self.move(since, players)):
                break
        await self.give_up(since, players)
        await self.say(w.alice, "!review")
        while await self.press(since, players):
            pass
        await self.give_up(since, players)

    async def give_up(self, since, players):
        for member in players:
            await self.say(member, "!resign")
            await self.press(since, [member], ending=True)
        await self.say(self.w.manager, "!stop")

    async def let_games_lapse(self):
        w = self.w
        await self.begin(w.alice, "!duel bot")
        await self.say(w.bob, "!secret")
        await self.say(w.carol, f"!draft {w.manager.mention}")
        for days in (1, 7):
            w.env.backend.advance_clock(days * 86_400)
            await w.wait(75)

    def controls(self, since, members):
        """From the newest message back, each control with a member who can see it."""
        for member in members:
            # As `history`, which would build every message at each step.
            for stored in reversed(self.w.env.backend.messages[self.channel.id].values()):
                if stored.id < since.id:
                    break
                if not (stored.components and stored.visible_to(member.id)):
                    continue
                message = to_discord_message(self.w.env, stored)
                for row in message.components:
                    for control in row.children:
                        if control.custom_id and not control.disabled:
                            yield member, message, control

    async def press(self, since, members, ending=False):
        """Use a control of a kind that is new to its member. False if there is none."""
        for member, message, control in self.controls(since, members):
            action, arguments = read_id(control.custom_id)
            if bool(ENDINGS.search(action)) != ending or self.is_move(control):
                continue
            named = [part for part in arguments if not part.isdigit()]
            for value in self.choices(control):
                joining = since.id if action in ("join", "accept", "start") else None
                if (key := (member.id, action, *named, value, joining)) not in self.pressed:
                    self.pressed.add(key)
                    await self.use(member, message, control, value)
                    return True
        return False

    async def move(self, since, members):
        """Have each member choose a word at random. False if none has a choice."""
        moved = False
        for member in members:
            moves = [each for each in self.controls(since, [member]) if self.is_move(each[2])]
            if moves := [each for each in moves if each[1].id == moves[0][1].id]:
                _, message, control = self.rng.choice(moves)
                await self.use(member, message, control, self.rng.choice(self.choices(control)))
                moved = True
        return moved

    def is_move(self, control):
        options = getattr(control, "options", None)
        label = options[0].label if options else getattr(control, "label", None) or ""
        return label in ([options[0].value] if options else read_id(control.custom_id)[1])

    def choices(self, control):
        if "language" in control.custom_id:  # The tour stays in its language.
            return []
        if isinstance(control, discord.Button):
            return [None]
        if control.type is discord.ComponentType.channel_select:
            return [self.w.channel]
        return [each.value for each in getattr(control, "options", ())]

    async def use(self, member, message, control, value):
        self.w.env.backend.advance_clock(2)
        if value is None:
            await member.click(message, custom_id=control.custom_id)
        else:
            await member.select(message, [value], custom_id=control.custom_id)
