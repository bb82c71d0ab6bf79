"""Steps that most of these tests take."""

from tests.loopback.member import Member
from tests.loopback.site import Site
from tests.loopback.waiting import until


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


async def at_rest(site: Site) -> None:
    """Return once every card has been delivered and recorded, and every old one removed."""
    await until(lambda: site.stored.at_rest)


async def catch_up(site: Site, server: int = 0) -> None:
    """Return once the bot has taken up all that was sent. It takes events in order."""
    await site.loopback.member(server, channel=1).say("!help")
