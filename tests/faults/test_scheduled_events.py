from asyncio import sleep
from datetime import datetime

from discord import Permissions

from tests.support.faults.steps import CATCH_UP, HOUR
from tests.support.faults.story import story
from tests.support.loopback import rest


def listed(site):
    events = site.loopback.scheduled_events.by_id.values()
    return [f"{datetime.fromisoformat(event['scheduled_start_time']):%a %H:%M}" for event in events]


async def set_night(manager, when):
    assert not (await manager.say(f"!config night <#{manager.channel_id}> {when}")).refused
    await sleep(CATCH_UP)


async def allow_events(site):
    everyone = min(site.loopback.servers[site.loopback.member().server_id].roles.items())[1]
    granted = dict(Permissions(everyone.permissions)) | {"create_events": True}
    await site.loopback.edit_role(everyone, **granted)


@story
async def test_a_night_is_listed_once_the_bot_may_create_events(site):
    await set_night(site.loopback.member(manager=True), "fri 20:00")
    await sleep(HOUR)
    assert site.loopback.rest.calls["list_events"] == 0
    await allow_events(site)
    await sleep(CATCH_UP)
    assert listed(site) == ["Fri 20:00"]


@story
async def test_a_lost_answer_and_a_kill_leave_one_event_at_the_new_time(site):
    manager, lost = site.loopback.member(manager=True), []

    async def lose_the_first_answer(request, after):
        if after and request.route == "create_event" and not lost:
            lost.append(request)
            return rest.DROPPED
        return None

    await allow_events(site)
    site.loopback.rest.trouble = lose_the_first_answer
    await set_night(manager, "fri 20:00")
    assert lost
    assert listed(site) == ["Fri 20:00"]
    await site.kill()
    await site.start()
    await set_night(manager, "sat 18:00")
    assert listed(site) == ["Sat 18:00"]
    await manager.say("!config night off")
    await sleep(CATCH_UP)
    assert listed(site) == []
