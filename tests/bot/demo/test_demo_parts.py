"""The demo's clock, page and controls, with messages and timers that the tests give the bot."""

import asyncio
from contextlib import asynccontextmanager
from datetime import timedelta
from itertools import count

import discord
import pytest

from bot.demo import pressing, screen, simcord_internals, skipping, slash
from bot.demo.live_page import LivePage
from bot.demo.server import simulated_server
from bot.refusal import Refusal
from tests.browser import every_control


def view(*items):
    made = discord.ui.View(timeout=None)
    for item in items:
        made.add_item(item)
    return made


def buttons(*labels):
    return [discord.ui.Button(label=label, custom_id=label) for label in labels]


async def as_bot(server, work):
    with server.env.as_the_bot():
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

            def tab():
                return simcord_internals.tab(preview, "python")

            def act(kind, seen, **fields):
                number = next(sequence)
                envelope = {"protocol_version": 3, "sequence": number, "request_id": str(number)}
                envelope |= {"generation": tab().generation, "bot_generation": 1}
                body = {**envelope, "kind": kind, "published_revision": seen, **fields}
                return page._act(tab().id, body)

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
        sending = act("send_message", tab().revision, content="@Bob, #games @champion @bobby")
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
        (control,) = tab().snapshot["messages"][str(card.id)]["components"][0]["components"]
        aim = {"target_id": str(card.id), "control_key": control["control_key"]}

        seen = tab().revision
        await as_bot(server, other.delete())
        await page.tick()
        assert list(tab().snapshot["messages"])[-1] == str(card.id)
        assert not (await act("click", seen, **aim))["rejected"]

        seen = tab().revision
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
        screen.show_news(server, shown)
        card = await post(server, "Race\n```\na b\nc d\n```\nAlice 3", *buttons("Play"))
        screen.show_news(server, shown)
        assert capsys.readouterr().out.endswith("  Alice 3\n  [Play]\n")
        await as_bot(server, card.edit(content=f"{card.content}\nBob 2"))
        screen.show_news(server, shown)
        assert capsys.readouterr().out == "Wordspar (edited):\n  Bob 2\n"
        await as_bot(server, card.edit(view=None))
        assert not screen.show_news(server, shown)


async def test_the_bot_joins_a_server_that_is_already_furnished(monkeypatch):
    monkeypatch.setattr("bot.demo.server.Wordspar", every_control.Bot)
    async with simulated_server() as server:
        said = [message.content for message in server.channel.history()]
        assert said.count("Joined: Champion, Managers, Regulars") == 1


async def test_the_terminal_uses_every_kind_of_menu_and_fills_in_a_form(monkeypatch, capsys):
    monkeypatch.setattr("bot.demo.server.Wordspar", every_control.Bot)
    async with simulated_server() as server:
        alice = server.members["alice"]

        async def use(name, words=""):
            await pressing.use_control(server, alice, name, words)
            return server.channel.last_message.content

        await alice.send(server.channel, "controls")
        assert await use("Channel", "#games") == "Got games"
        assert await use("Roles", "@regulars, Champion") == "Got Champion, Regulars"
        assert await use("Roles", "-") == "Got nothing"
        assert await use("Member", "bob") == "Got bob"
        with pytest.raises(Refusal, match=r"from: @Alice, @Bob, @Carol\.$"):
            await use("Member", "#games")
        await use("Open")
        assert "[Submit] Time | Where" in capsys.readouterr().out
        with pytest.raises(Refusal, match="For Where, choose from: #games"):
            await use("Submit", "7:30 | @Bob")
        assert await use("Submit", "| #games") == "Got 9:00, games"


async def test_a_skip_that_lands_before_the_daily_post_says_how_to_reach_it():
    async with simulated_server() as server:
        assert "daily post" not in await skipping.skip(server, "skip 1s")
        due = server.env.now() + timedelta(hours=2)
        setting = server.with_mentions(f"!config daily #games {due:%H:%M}")
        await server.members["alice"].send(server.channel, setting)
        said = await skipping.skip(server, "skip 1h")
        assert f"due on {due:%A at %H:%M} UTC" in said
        before = len(server.channel.history())
        await skipping.skip(server, said.split("`")[1])
        assert len(server.channel.history()) == before + 1


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/Go", {}),
        ("/go Hard 3 <@7>", {"level": "h", "heats": 3, "who": "7"}),
        ("/go note: 3 little words", {"note": "3 little words"}),
        ("/go heats:2 at 9:00", {"heats": 2, "note": "at 9:00"}),
        ("/go heats:many", Refusal),
        ("/gone", Refusal),
        ("/must", Refusal),
    ],
)
def test_a_typed_slash_command_fills_the_options_that_take_its_words(typed, meant):
    def option(name, kind, choices=(), required=False):
        return {"name": name, "type": kind, "choices": choices, "required": required}

    def command(name, *options):
        ids = dict.fromkeys(("commandId", "schemaFingerprint", "invocation"), name)
        return {"path": [name], "options": options, **ids}

    level = option("level", "string", [{"name": "hard", "value": "h"}])
    rest = option("heats", "integer"), option("who", "user"), option("note", "string")
    commands = command("go", level, *rest), command("must", option("word", "string", required=True))
    if meant is Refusal:
        with pytest.raises(Refusal):
            slash.as_action(typed, commands)
    else:
        assert slash.as_action(typed, commands)["options"] == meant
