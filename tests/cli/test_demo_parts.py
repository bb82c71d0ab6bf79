"""The demo's clock, page and controls, with messages and timers that the tests give the bot."""

import asyncio
from contextlib import asynccontextmanager
from itertools import count

import discord
import pytest

from bot.demo import pressing, screen, skipping
from bot.demo.live_page import LivePage
from bot.demo.server import simulated_server
from bot.refusal import Refusal


def view(*items):
    made = discord.ui.View(timeout=None)
    for item in items:
        made.add_item(item)
    return made


def buttons(*labels):
    return [discord.ui.Button(label=label, custom_id=label) for label in labels]


async def as_bot(server, work):
    with server.env._bot_scope():
        task = asyncio.get_running_loop().create_task(work)
    await server.env.settle()
    return task.result()


def post(server, text, *items):
    channel = server.env.bot.get_channel(server.channel.id)
    return as_bot(server, channel.send(text, view=view(*items)))


def record_presses(server):
    presses = []

    async def on_interaction(interaction):
        presses.append(interaction.data.get("values") or interaction.data["custom_id"])
        await interaction.response.defer()

    server.env.bot.add_listener(on_interaction)
    return presses


@asynccontextmanager
async def open_tab():
    """The page, and a way to act as a browser that has last seen a given revision."""
    async with simulated_server() as server:
        viewers, sequence = list(server.members.values()), count(1)
        async with server.env.preview(server.channel, viewers=viewers, layout="channel") as preview:
            page = LivePage(server, preview, server.guild.create_webhook(server.channel))
            tab = preview._pages["python"]

            def act(kind, seen, **fields):
                number = next(sequence)
                envelope = {"protocol_version": 3, "sequence": number, "request_id": str(number)}
                envelope |= {"generation": tab.generation, "bot_generation": 1}
                body = {**envelope, "kind": kind, "published_revision": seen, **fields}
                return preview._action(tab.id, body)

            yield server, page, tab, act


async def test_timers_wait_for_the_clock_and_fire_on_time_in_a_skip():
    async with simulated_server() as server:
        start, fired = server.env.now(), []

        async def set_timers():
            for delay in (2, 90, 3 * 86_400 - 60):
                asyncio.get_running_loop().call_later(
                    delay, lambda: fired.append((server.env.now() - start).total_seconds())
                )

        await as_bot(server, set_timers())
        assert not fired
        await skipping.skip(server, "Skip 1 min 29s")
        assert fired == [pytest.approx(2, abs=0.01)]
        await skipping.skip(server, "skip 1s")
        await skipping.skip(server, "skip 3 days")
        assert fired == pytest.approx([2, 90, 3 * 86_400 - 60], abs=0.01)

        before = server.env.now()
        assert "with a unit" in await skipping.skip(server, "skip 5")
        assert "at most 40 days" in await skipping.skip(server, "skip 9 weeks")
        assert server.env.now() == before


async def test_a_message_sent_during_a_tick_arrives_with_its_mentions():
    async with open_tab() as (server, page, tab, act):
        sending = act("send_message", tab.revision, content="@Bob, #games @champion @bobby")
        _, receipt = await asyncio.gather(page.tick(), sending)
        assert receipt["settlement"] == "settled"
        bob, role = server.members["bob"], server.guild.roles["Champion"]
        meant = f"{bob.mention}, {server.channel.mention} {role.mention} @bobby"
        assert server.channel.last_message.content == meant


async def test_the_page_follows_the_bot_and_a_late_press_stands_only_on_the_same_controls():
    async with open_tab() as (server, page, tab, act):
        presses = record_presses(server)
        card, other = await post(server, "card", *buttons("Go")), await post(server, "other")
        await page.tick()
        (control,) = tab.snapshot["messages"][str(card.id)]["components"][0]["components"]
        aim = {"target_id": str(card.id), "control_key": control["control_key"]}

        seen = tab.revision
        await as_bot(server, other.delete())
        await page.tick()
        assert list(tab.snapshot["messages"]) == [str(card.id)]
        assert not (await act("click", seen, **aim))["rejected"]

        seen = tab.revision
        await as_bot(server, card.edit(view=view(*buttons("Resign"))))
        await page.tick()
        assert (await act("click", seen, **aim))["rejected"]
        assert presses == ["Go"]


async def test_the_terminal_uses_word_buttons_and_menus_of_several_choices():
    async with simulated_server() as server:
        presses, alice = record_presses(server), server.members["alice"]
        options = [discord.SelectOption(label=word) for word in ("one", "two", "six")]
        menu = discord.ui.Select(placeholder="Pick two", options=options, max_values=2)
        await post(server, "card", *buttons("planet", "plan"), menu)
        for name, words in (("Plan", ""), ("plane", ""), ("Pick", "One, two")):
            await pressing.use_control(server, alice, name, words)
        assert presses == ["plan", "planet", ["one", "two"]]
        with pytest.raises(Refusal, match="from: one, two, six"):
            await pressing.use_control(server, alice, "Pick", "one ten")


async def test_the_terminal_shows_only_what_an_edit_adds(capsys):
    async with simulated_server() as server:
        shown = {}
        card = await post(server, "Race\n```\na b\nc d\n```\nAlice 3", *buttons("Play"))
        screen.show_news(server, shown)
        assert capsys.readouterr().out.endswith("  Alice 3\n  [Play]\n")
        await as_bot(server, card.edit(content=f"{card.content}\nBob 2"))
        screen.show_news(server, shown)
        assert capsys.readouterr().out == "Wordspar (edited):\n  Bob 2\n"
        await as_bot(server, card.edit(view=None))
        assert not screen.show_news(server, shown)
