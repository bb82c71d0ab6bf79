"""Each mode's live card, measured in the demo's page. `SHOTS=folder` keeps a picture of each.

The games are played first, and a copy of each card is posted in one channel, which is loaded once.
"""

import os
import shutil
from dataclasses import replace
from pathlib import Path

import discord
import pytest
import simcord

import data
from bot.db import lookup
from bot.demo.page import make_preview
from bot.demo.server import simulated_server
from bot.games.secret.rules import Clue, matches
from bot.games.secret.solvers import advise
from bot.ui.controls import read_id
from cogs.secret.setup import replay
from tests.browser.driver import OFFLINE, PHONE

# From the top of the position to the bottom of the controls. A ladder begins with Alice's mark.
_HEIGHT = """(message, fromClues) => {
    const walker = document.createTreeWalker(message, NodeFilter.SHOW_TEXT);
    const board = message.querySelector("pre")?.getBoundingClientRect();
    const tops = board ? [fromClues ? board.bottom : board.top] : [];
    while (walker.nextNode()) {
        if (walker.currentNode.data.includes("🔵")) {
            const range = document.createRange();
            range.selectNode(walker.currentNode);
            tops.push(range.getBoundingClientRect().top);
        }
    }
    const controls = [...message.querySelectorAll(".preview-select, .component-button")];
    const bottoms = controls.map((control) => control.getBoundingClientRect().bottom);
    return tops.length && bottoms.length ? Math.max(...bottoms) - Math.min(...tops) : null;
}"""
# These show too many words for one screen, so only their clues and controls must fit.
_LONG_BOARDS = "hard-first", "hard-second", "hard-poor-start"


class Cards:
    """The live cards of every mode, by name."""

    def __init__(self, server):
        self.server, self.seen = server, {}
        self.alice, self.bob, _ = server.members.values()

    async def say(self, member, text):
        await self.server.env.let_pass(2)
        await member.send(self.server.channel, self.server.with_mentions(text))

    def newest(self, member, *actions):
        for message in reversed(self.server.channel.history(viewer=member)):
            for control in (each for row in message.components for each in row.children):
                if read_id(control.custom_id)[0] in actions:
                    return message, control
        raise LookupError(actions)

    async def press(self, member, action):
        message, control = self.newest(member, action)
        await self.server.env.let_pass(2)
        await member.click(message, custom_id=control.custom_id)

    def keep(self, name, member):
        self.seen[name] = self.newest(member, "resign")[0]

    async def keep_with_hint(self, name, member):
        self.keep(name, member)
        await self.say(member, "!hint")
        self.keep(f"{name}-hint", member)

    async def live_round(self):
        async with self.server.env.bot.database.read() as tx:
            (match,) = await lookup.played_by(tx, self.alice.id)
        return replay(match)

    async def guess_poorly(self):
        """Make the guess that rules out the fewest words."""
        played = await self.live_round()

        def words_left(word):
            clue = Clue(word, matches(word, played.secret))
            return len(played.position.after(clue).candidates)

        await self.say(self.alice, f"!guess {max(played.position.untried, key=words_left)}")

    async def guess_well(self):
        """Make the best guess that does not end the round."""
        played = await self.live_round()
        words = [advise(played.position, "minimax").guess, *played.position.untried]
        await self.say(self.alice, f"!guess {next(w for w in words if w != played.secret)}")

    async def play_alone(self):
        for name in ("easy assist", "normal", "coop", "hard"):
            await self.say(self.alice, f"!secret {name}")
            for turn in ("first", "second", "third"):
                await self.keep_with_hint(f"{name.split()[0]}-{turn}", self.alice)
                await self.guess_well()
            await self.say(self.alice, "!resign")
        await self.say(self.alice, "!secret hard")
        await self.guess_poorly()
        await self.guess_well()
        await self.keep_with_hint("hard-poor-start", self.alice)
        await self.say(self.alice, "!resign")
        for command in ("duel bot", "draft bot", "puzzle secret", "puzzle duel"):
            await self.say(self.alice, f"!{command}")
            await self.keep_with_hint(command.replace(" ", "-"), self.alice)
            await self.say(self.alice, "!resign")

    async def play_together(self):
        for mode in ("duel", "draft"):
            await self.say(self.alice, f"!{mode} @Bob slow")
            await self.say(self.bob, "!accept")
            await self.keep_with_hint(f"slow-{mode}", self.bob)
            await self.say(self.bob, "!resign")
        for event, options in (("race", "1 normal"), ("tournament", "5")):
            await self.say(self.alice, f"!{event} {options}")
            await self.press(self.bob, f"{event}-join")
            await self.press(self.alice, f"{event}-start")
            await self.server.env.let_pass(4)
            for member in (self.alice, self.bob):
                self.keep(f"{event}-{member.name}", member)
            await self.server.env.let_pass(400)
        await self.say(self.alice, "!daily")
        await self.press(self.alice, "daily")
        self.keep("daily", self.alice)


@pytest.fixture(autouse=True)
def _long_names(monkeypatch):
    create = simcord.Env.create_user

    def with_a_long_name(env, name, **_):
        return create(env, name, global_name=f"{name.title()} Wolfeschlegelsteinhausen")

    monkeypatch.setattr(simcord.Env, "create_user", with_a_long_name)


async def measure(server, language, cards):
    """Return the height that the page has for messages, and that of each card's position."""
    from playwright.async_api import async_playwright

    gallery = replace(server, channel=server.guild.create_text_channel("gallery"))
    await server.env.settle()
    with server.env.as_the_bot():
        for message in cards.values():
            view = discord.ui.View.from_message(message, timeout=None)
            channel = server.env.bot.get_channel(gallery.channel.id)
            await channel.send(embeds=message.embeds, view=view)
    async with make_preview(gallery, language) as preview, async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=OFFLINE
        )
        page = await browser.new_page(viewport=dict(zip(("width", "height"), PHONE, strict=True)))
        await page.goto(preview.url)
        await page.wait_for_selector("#preview-app[aria-busy=false] .channel-message")
        await page.evaluate("document.fonts.ready")
        heights = {}
        for name, message in zip(cards, await page.locator(".channel-message").all(), strict=True):
            from_clues = name.removesuffix("-hint") in _LONG_BOARDS
            heights[name] = await message.evaluate(_HEIGHT, from_clues)
            if folder := os.environ.get("SHOTS"):
                await message.evaluate("message => message.scrollIntoView(false)")
                await page.screenshot(path=Path(folder, f"{language}-{name}.png"))
        room = (await page.locator("#channel-timeline").bounding_box())["height"]
        await browser.close()
    return room, heights


@pytest.mark.browser
@pytest.mark.parametrize("language", data.languages())
async def test_the_position_and_its_controls_are_on_one_phone_screen(language):
    async with simulated_server(language) as server:
        cards = Cards(server)
        await cards.play_alone()
        await cards.play_together()
        room, heights = await measure(server, language, cards.seen)
    assert {name: high for name, high in heights.items() if not high or high > room} == {}, room
