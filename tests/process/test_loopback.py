"""The loopback itself, as a bare discord.py client meets it."""

import asyncio
import io
from contextlib import asynccontextmanager
from dataclasses import replace
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from discord import app_commands
from yarl import URL

from tests.support.loopback import rest
from tests.support.loopback.launcher import HOST
from tests.support.loopback.payloads import UPLOAD_LIMIT
from tests.support.loopback.server import serve
from tests.support.loopback.waiting import PATIENCE, until
from tests.support.loopback.wire import Upload


@pytest.fixture
def connect(monkeypatch):
    @asynccontextmanager
    async def connect(**options):
        async with serve(**options) as loopback:
            address = f"{HOST}:{loopback.port}"
            monkeypatch.setattr(discord.http.Route, "BASE", f"http://{address}")
            gateway = discord.gateway.DiscordWebSocket
            monkeypatch.setattr(gateway, "DEFAULT_GATEWAY", URL(f"ws://{address}/"))
            intents = discord.Intents(guilds=True, messages=True, message_content=True)
            async with discord.Client(intents=intents, guild_ready_timeout=0.01) as client:
                await client.login(rest.TOKEN)
                running = asyncio.create_task(client.connect())
                await until(lambda: len(client.guilds) == len(loopback.servers))
                await client.wait_until_ready()
                member = loopback.member()
                await until(lambda: client.get_channel(member.channel_id))
                yield loopback, client, member, client.get_channel(member.channel_id)
            running.cancel()

    return connect


async def heard(client, event, doing):
    hearing = asyncio.ensure_future(client.wait_for(event, timeout=PATIENCE))
    return await doing, await hearing


async def code_of(request):
    with pytest.raises(discord.HTTPException) as caught:
        await request
    return caught.value.code


def button():
    return discord.ui.View().add_item(discord.ui.Button(label="Go", custom_id="test:go:1"))


async def test_the_screen_follows_edits_and_deletions(connect):
    async with connect() as (loopback, client, alice, channel):
        first = await channel.send("one", view=button(), file=discord.File(io.BytesIO(b"x"), "a"))
        await alice.post("chatter")
        second = await channel.send("two")
        await first.edit(content="uno")
        card, _ = alice.sees()
        assert (card.id, card.text, card.edits, len(card.controls)) == (first.id, "uno", 1, 1)
        assert loopback.files.of(card) == {"a": b"x"}
        await first.edit(view=None, attachments=[discord.File(io.BytesIO(b"y"), "b")])
        assert (loopback.files.of(alice.sees()[0]), alice.sees()[0].controls) == ({"b": b"y"}, [])
        assert [m.content async for m in channel.history(after=first, limit=1)] == ["chatter"]
        assert [m.content async for m in channel.history(limit=2)] == ["two", "chatter"]

        await second.delete()
        assert await code_of(second.edit(content="gone")) == 10008
        last = loopback.rest.log[-1]
        assert (last.route, last.channel_id, last.status) == ("edit", channel.id, 404)
        assert await client.fetch_channel(channel.id) == channel
        await loopback.delete_channel_live(alice.server_id, channel.id)
        await until(lambda: not client.get_channel(channel.id))
        assert await code_of(channel.send("nowhere")) == 10003


async def test_a_file_may_be_as_large_as_discord_allows(connect):
    async with connect() as (loopback, _, alice, channel):
        await channel.send(file=discord.File(io.BytesIO(bytes(UPLOAD_LIMIT)), "a"))
        assert len(loopback.files.of(alice.sees()[0])["a"]) == UPLOAD_LIMIT
        too_large = discord.File(io.BytesIO(bytes(UPLOAD_LIMIT + 1)), "b")
        assert await code_of(channel.send(file=too_large)) == 40005


async def test_a_nonce_saves_a_send_whose_response_was_lost_from_being_repeated(connect):
    async with connect() as (loopback, _, alice, channel):
        loopback.rest.fail("send", rest.DROPPED, after=True)
        with pytest.raises(aiohttp.ClientError):
            await channel.send("once", nonce="n")
        again = await channel.send("twice", nonce="n")
        assert (again.content, again.nonce, len(alice.sees())) == ("once", "n", 1)

        loopback.channels.expire_nonces()
        release = loopback.rest.hold("send", after=True)
        sending = asyncio.create_task(channel.send("twice", nonce="n"))
        await until(lambda: len(alice.sees()) == 2)
        assert not sending.done()
        release.set()
        assert (await sending).content == "twice"


async def test_only_an_allowed_mention_in_new_content_notifies(connect):
    async with connect() as (loopback, _, alice, channel):
        loud, quiet = await loopback.add_role(), await loopback.add_role(mentionable=False)
        text = f"<@{alice.id}> <@7> <@&{loud.id}> <@&{quiet.id}>"
        silent = await channel.send(text, allowed_mentions=discord.AllowedMentions.none())
        await silent.edit(content=text, allowed_mentions=discord.AllowedMentions.all())
        await channel.send(embed=discord.Embed(description=text))
        allowed = discord.AllowedMentions(users=[discord.Object(alice.id)], roles=True)
        sent = await channel.send(text, allowed_mentions=allowed)
        assert loopback.screen.pings == [(sent.id, channel.id, {alice.id}, {loud.id})]


async def test_roles_need_the_permission_and_the_rank(connect):
    async with connect() as (loopback, client, alice, channel):
        low, high = await loopback.add_role(), await loopback.add_role(position=60)
        who = alice.server_id, alice.id
        assert await code_of(client.http.add_role(*who, low.id)) == 50013
        await loopback.let_bot_manage_roles()
        await until(lambda: channel.guild.me.guild_permissions.manage_roles)
        assert await code_of(client.http.add_role(*who, high.id)) == 50013
        await client.http.add_role(*who, low.id)
        assert low.holders == {alice.id}
        await client.http.remove_role(*who, low.id)
        assert not low.holders


async def test_a_managers_upload_and_the_bots_own_echo(connect):
    async with connect() as (loopback, client, _, channel):
        posting = loopback.member(manager=True).post("!list", Upload("a.txt", b"planet"))
        _, message = await heard(client, "message", posting)
        assert message.author.guild_permissions.manage_guild
        assert await message.attachments[0].read() == b"planet"
        loopback.gateway.echoes = True
        sent, echo = await heard(client, "message", channel.send("hello"))
        assert echo == sent


async def test_a_deferred_slash_command_keeps_the_audience_of_its_loading_message(connect):
    async with connect() as (loopback, client, alice, _):
        calls, bob = asyncio.Queue(), loopback.member()

        @app_commands.CommandTree(client).command()
        async def ask(call: discord.Interaction, who: discord.Member, private: bool):
            calls.put_nowait((call, who.id, private))

        asked = await alice.invoke("ask", who=bob, private=True)
        call, *options = await calls.get()
        assert options == [bob.id, True]
        assert await code_of(call.followup.send("early")) == 10015
        result = await call.response.defer(ephemeral=True)
        assert (result.is_thinking(), result.is_ephemeral()) == (True, True)
        assert (asked.acknowledged.done(), asked.answered.done()) == (True, False)
        assert await code_of(discord.InteractionResponse(call).defer()) == 40060

        await call.followup.send("first")
        answer = asked.answered.result()
        assert (answer.id, answer.private, answer.edit) == (result.message_id, True, False)
        second = await call.followup.send("second")
        await second.edit(content="changed")
        assert [card.text for card in alice.sees()] == ["first", "changed"]
        assert [card.text for card in bob.sees()] == ["changed"]
        assert (await call.original_response()).content == "first"
        await call.delete_original_response()
        await second.delete()
        assert not alice.sees()


async def test_presses_arrive_together_and_edit_in_place(connect):
    async with connect() as (loopback, client, alice, channel):
        calls = asyncio.Queue()
        client.on_interaction = calls.put
        await channel.send("card", view=button())
        (card,) = alice.sees()
        with loopback.together():
            presses = [await member.press(card, "go") for member in (alice, loopback.member())]
        first, second = await calls.get(), await calls.get()
        await first.response.edit_message(content="one")
        await second.response.defer()
        await second.edit_original_response(content="two")
        answers = [press.answered.result() for press in presses]
        assert [(a.id, a.edit, a.text) for a in answers] == [
            (card.id, True, "one"),
            (card.id, True, "two"),
        ]


async def test_with_latency_an_interaction_lapses(connect):
    async with connect(latency=True) as (loopback, client, alice, _):
        asked, call = await heard(client, "interaction", alice.invoke("ask"))
        loopback.interactions.by_token[asked.token] = replace(asked, sent_at=asked.sent_at - 3)
        assert await code_of(call.response.defer()) == 10062


async def test_rate_limits_are_by_channel_and_route_and_overall(connect, monkeypatch):
    stopped = SimpleNamespace(monotonic=lambda: 0, time=lambda: 0)
    monkeypatch.setattr("tests.support.loopback.limits.time", stopped)  # No window ends.
    async with connect(limits=True) as (loopback, _, alice, channel), aiohttp.ClientSession() as s:

        async def ask(method, path):
            url = f"{discord.http.Route.BASE}/channels/{channel.id}{path}"
            async with s.request(method, url, json={"content": "x"}) as response:
                return response.status, response.headers.get("X-RateLimit-Remaining")

        sends = [await ask("POST", "/messages") for _ in range(6)]
        assert sends == [*((200, left) for left in "43210"), (429, "0")]
        assert await ask("PATCH", f"/messages/{alice.sees()[0].id}") == (200, "4")
        while len(loopback.rest.log) < 51:
            await ask("GET", "")
        assert loopback.rest.limits.refusals == {"send": 1, "global": 1}
