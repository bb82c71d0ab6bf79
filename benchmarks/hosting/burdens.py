"""The heaviest things that the members of one server can send. Each yields when one is done."""

import asyncio
import json
from collections.abc import AsyncIterator
from dataclasses import replace
from itertools import cycle
from random import Random
from string import ascii_lowercase

from benchmarks.hosting.history import FIRST_MEMBER, write_history
from bot.solve.workers import MOST_JOBS, MOST_JOBS_EACH
from cogs.secret.wordlists.service import MOST_BYTES
from tests.support.loopback.member import Member
from tests.support.loopback.site import Site
from tests.support.loopback.waiting import PATIENCE
from tests.support.loopback.wire import Upload

_LONGEST_MESSAGE, _LONGEST_OPTION = 4_000, 6_000
_MOST_WORDS_IN_A_MESSAGE = 280
_COMMANDS = ("solve", "guess", "play", "secret", "config timezone", "help", "top")


def _words(rng: Random, count: int) -> list[str]:
    return ["".join(rng.choices(ascii_lowercase, k=6)) for _ in range(count)]


def _awkward(length: int) -> list[str]:
    """Texts that grow when normalised, that sort their marks, or that make a pattern backtrack."""
    marks = "a" + "\u0301" * (length // 2) + "\u0316" * (length // 2)
    units = ("㌖", "ﷺ", "a", "a=", "1 ", "<@", "👩\u200d")
    return [marks[:length], *((unit * length)[:length] for unit in units)]


def hardest_solve(rng: Random) -> str:
    return f"!solve {' '.join(_words(rng, _MOST_WORDS_IN_A_MESSAGE))}"


async def messages(site: Site, _: Random) -> AsyncIterator[None]:
    while True:
        for text in _awkward(_LONGEST_MESSAGE):
            member = site.loopback.member(manager=True)
            for command in _COMMANDS:
                await member.post(f"!{command} {text}"[:_LONGEST_MESSAGE])
                await member.say("!help")  # Some get no answer, but the bot reads in order.
        yield


async def options(site: Site, _: Random) -> AsyncIterator[None]:
    while True:
        for text in _awkward(_LONGEST_OPTION):
            member = site.loopback.member(manager=True)
            await member.slash("solve", puzzle=text)
            await member.slash("config", setting="timezone", value=text)
            await member.slash("secret")
            await member.autocomplete("guess", "word", text)
            await member.slash("guess", word=text)
        yield


async def uploads(site: Site, rng: Random) -> AsyncIterator[None]:
    texts = ["\n".join(_words(rng, MOST_BYTES // 7)), *_awkward(MOST_BYTES // 2)]
    files = [text.encode()[:MOST_BYTES].decode(errors="ignore").encode() for text in texts]
    while True:
        for data in files:
            await site.loopback.member(manager=True).say("!wordlist", Upload("words.txt", data))
        yield


async def full_queue(site: Site, rng: Random) -> AsyncIterator[None]:
    while True:
        members = cycle([site.loopback.member() for _ in range(MOST_JOBS // MOST_JOBS_EACH + 1)])
        answers = [await next(members).post(hardest_solve(rng)) for _ in range(MOST_JOBS)]
        await asyncio.wait_for(asyncio.gather(*answers), MOST_JOBS * PATIENCE)
        yield


async def deals(site: Site, _: Random) -> AsyncIterator[None]:
    while True:
        for text in ("!draft bot easy", "!duel bot easy", "!secret hard", "!puzzle"):
            answers = [await site.loopback.member().post(text) for _ in range(MOST_JOBS)]
            await asyncio.wait_for(asyncio.gather(*answers), MOST_JOBS * PATIENCE)
        yield


async def export(site: Site, _: Random) -> AsyncIterator[None]:
    answer = await _veteran(site).slash("mydata")
    assert site.loopback.files.of(answer), answer.text
    yield


async def erasure(site: Site, _: Random) -> AsyncIterator[None]:
    member = _veteran(site)
    await member.use(await member.slash("forgetme"), "forgetme")
    assert not site.stored.count(f"seats WHERE user_id = {member.id}")
    yield


def write_veteran(site: Site, games: int, rng: Random) -> None:
    """One member's rounds, each of 40 words and five guesses."""
    write_history(site.stored, total=games, each_server=games, each_member=games)
    board = _words(rng, 40)
    setup = {"level": "normal", "board": board, "secret": board[4], "own_words": False}
    site.stored.alter(
        f"""PRAGMA synchronous = OFF;
            UPDATE matches SET setup = '{json.dumps(setup)}';
            INSERT INTO moves (match_id, number, seat, word, made_at)
                SELECT matches.id, key, 0, value, 0
                FROM matches, json_each('{json.dumps(board[:5])}');"""
    )


def _veteran(site: Site) -> Member:
    return replace(site.loopback.member(), id=FIRST_MEMBER)
