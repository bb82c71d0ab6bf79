"""Steps that most of these tests take."""

from bot.games.duel.rules import Side
from tests.support.loopback.member import Member
from tests.support.loopback.site import Site
from tests.support.loopback.waiting import until


async def seated(site: Site, server: int = 0, channel: int = 0, level: str = "normal") -> Member:
    """A new member, in a round that has just begun."""
    member = site.loopback.member(server, channel)
    assert "```" in (await member.say(f"!secret {level}")).text
    return member


def a_miss(site: Site, member: Member) -> str:
    return site.stored.game_of(member).misses[0]


async def guess_wrong(site: Site, member: Member) -> str:
    """Make a guess that leaves the round open, and check that it is both answered and stored."""
    before, word = site.stored.game_of(member).moves, a_miss(site, member)
    assert (await member.say(f"!guess {word}")).gives_clue_for(word)
    assert site.stored.game_of(member).moves == [*before, word]
    return word


async def drafting(site: Site, first: Side = Side.ALICE) -> tuple[Member, Member]:
    """A new challenger, and the member who has accepted their draft. `first` is to pick."""
    alice, bob = site.loopback.member(), site.loopback.member()
    await alice.say("!draft")
    site.stored.alter(f"UPDATE matches SET setup = json_set(setup, '$.first', {first:d})")
    await bob.say("!accept")
    await at_rest(site)
    return alice, bob


async def pick(site: Site, member: Member) -> None:
    game = site.stored.game_of(member)
    word = next(word for word in game.setup["pool"] if word not in game.moves)
    assert not (await member.say(f"!pick {word}")).refused


async def at_rest(site: Site) -> None:
    """Return once every card has been delivered and recorded, and every old one removed."""
    await until(lambda: site.stored.at_rest)


async def swept(site: Site) -> None:
    """Return once the bot has looked at its clocks, and acted on all that they showed."""
    for _ in range(2):
        last = site.stored.rows("SELECT * FROM sweeps")
        await until(lambda last=last: site.stored.rows("SELECT * FROM sweeps") != last)


async def catch_up(site: Site, server: int = 0) -> None:
    """Return once the bot has taken up all that was sent. It takes events in order."""
    await site.loopback.member(server, channel=1).say("!help")
