"""Every mode, played under one seed's faults, and what is wrong once they have stopped."""

import asyncio
import re
import time
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

from bot.db.cards import CardId
from bot.db.records import ELSEWHERE
from bot.ui import tiles
from bot.ui.controls import read_id
from tests.support.faults.members import Members
from tests.support.faults.steps import CATCH_UP, HOUR
from tests.support.faults.troubles import LONGEST_OUTAGE, Troubles
from tests.support.loopback.hosted import Hosted
from tests.support.loopback.screen import Shown
from tests.support.loopback.waiting import until

_MODE = "coalesce(json_extract(setup, '$.event'), mode)"


async def play_through_faults(site: Hosted, seed: int) -> tuple[list[str], Counter[str]]:
    """Return each thing that is wrong, in words, and counts of what happened."""
    rng, loopback, join = Random(seed), site.loopback, site.loopback.member
    players, manager, role = (
        Members(site, rng),
        join(1, 1, manager=True),
        await loopback.add_role(1),
    )
    soon = time.strftime("%H:%M", time.gmtime(time.time() + 60))
    await manager.say(f"!config daily <#{manager.channel_id}> {soon}")
    await manager.say(f"!config dailyrole <@&{role.id}>")
    thread_id = loopback.add_private_thread()
    await loopback.add_bot_to_thread(thread_id)
    in_thread = [replace(join(0), channel_id=thread_id) for _ in range(2)]
    busy = partial(replace, join(0, 0))  # One member, with three games in one channel.
    play = asyncio.gather(
        players.pair(*in_thread, "draft"),
        players.alone(join(1, 1), "duel", bot="perfect"),
        players.alone(busy(plays="secret"), "secret", level="easy"),
        players.alone(busy(plays="puzzle"), "puzzle"),
        players.pair(busy(plays="duel"), join(0, 0), "duel"),
        players.pair(join(1, 0), join(1, 0), "draft", slow=True),
        players.racer(join(0, 1), maker=True),
        players.racer(join(0, 1), maker=False),
        *(players.entrant(join(1, 0), maker=not number) for number in range(3)),
        players.daily(join(1, 1)),
    )
    troubles = Troubles(site, players, rng)
    chosen = rng.choices(troubles.kinds, k=rng.randint(3, 6))

    async def later(trouble, seconds):
        await asyncio.sleep(seconds)
        await trouble()

    async with asyncio.timeout(len(chosen) * (LONGEST_OUTAGE + HOUR)):
        await asyncio.gather(*(later(trouble, rng.uniform(10, 90)) for trouble in chosen))
    calm = time.time()
    with suppress(TimeoutError):
        await asyncio.wait_for(play, 30)
    wrong = _lost_on_time(site)
    await asyncio.sleep(calm + CATCH_UP - time.time())
    due = site.stored.rows("SELECT topic, key FROM cards WHERE due_since AND NOT private")
    wrong += [f"{topic} {key} is still due" for topic, key in due]
    try:
        await until(lambda: site.stored.at_rest)
    except TimeoutError:
        unsent = site.stored.rows("SELECT topic, key FROM cards WHERE shown < revision")
        wrong.append(f"it never came to rest, with these cards due: {unsent}")
    wrong += await _untrue_cards(site, players.lost_cards, troubles.forgotten)
    pings = [ping.message_id for ping in loopback.screen.pings if role.id in ping.roles]
    unknown_to_the_bot = troubles.untraceable | troubles.forgotten | troubles.forgotten_pings
    if not pings or set(pings[:-1]) - unknown_to_the_bot:
        wrong.append(f"the daily's role was pinged {len(pings)} times")
    counts = Counter(trouble.__name__ for trouble in chosen)
    counts.update(dict(site.stored.rows(f"SELECT {_MODE}, count(*) FROM matches GROUP BY 1")))
    return wrong, counts + Counter(moves=site.stored.count("moves"))


def _lost_on_time(site: Hosted) -> list[str]:
    late = site.stored.rows(
        f"SELECT {_MODE}, id FROM matches WHERE ending IN ('timed out', 'no show') AND NOT waiting"
    )
    return [f"{mode} {match_id} ran out of time" for mode, match_id in late]


async def _untrue_cards(site: Hosted, deleted: set[int], forgotten: set[int]) -> list[str]:
    """Cards that only a token can change are left out: once it is lost, they await a press."""
    shown: dict[CardId, list[Shown]] = defaultdict(list)
    # A card that is begun again after a restore can find its message, and take it back.
    forgotten = forgotten - {row[0] for row in site.stored.rows("SELECT message_id FROM cards")}
    for message in site.loopback.screen.everything():
        if (
            message.by_bot
            and not message.private
            and message.controls
            and message.id not in forgotten
        ):
            shown[message.card_id].append(message)
    shown.pop(None, None)
    kept = site.stored.rows("SELECT topic, key, message_id FROM cards WHERE NOT private")
    wanted = {CardId(topic, key) for topic, key, message_id in kept if message_id not in deleted}
    elsewhere = site.stored.rows("SELECT id FROM matches WHERE server_id = ?", ELSEWHERE)
    by_token = {CardId("match", str(match_id)) for (match_id,) in elsewhere}
    wrong = []
    for card_id in sorted((wanted | shown.keys()) - by_token):
        drawn, found = await site.bot.outbox.draw(card_id), shown[card_id]
        if len(found) != bool(drawn):
            wrong.append(f"{card_id.kind} {card_id.key} has {len(found)} messages")
        elif drawn and not _shows(found[0], drawn, site.loopback.application.emojis):
            wrong.append(f"{card_id.kind} {card_id.key} is out of date: {found[0].text!r}")
    return wrong


def _shows(message: Shown, card, tile_ids) -> bool:
    """A countdown is drawn just before its clock starts, and a result may tell of later games."""
    drawn = card.content
    ids = sorted(read_id(control["custom_id"]) for control in message.controls)
    if ids != sorted(read_id(control.custom_id) for control in drawn.controls):
        return False
    has_tiles = "<:" in message.text  # A card that was sent as the bot started has none.
    tiled = tiles.render(drawn.text, tile_ids, 4096) if has_tiles else tiles.plain(drawn.text)
    texts = (re.sub(r"<t:\d+|`[!/]", "", text) for text in (tiled, message.text))
    # Edited while the bot may not send, a card is plain text.
    titled = message.title == drawn.title or f"**{drawn.title}**\n" in message.text
    return titled and (card.final or next(texts) in next(texts))
