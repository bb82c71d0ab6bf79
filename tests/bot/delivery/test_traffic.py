import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from bot.delivery.traffic import Traffic


@pytest.mark.parametrize(
    ("status", "answered"), [(200, True), (403, True), (401, False), (429, False), (503, False)]
)
async def test_a_run_of_failures_dates_from_its_first_and_ends_with_an_answer(status, answered):
    async def respond(request):
        return web.Response(status=int(request.match_info["status"]))

    traffic, app = Traffic(None), web.Application()
    app.router.add_route("*", "/{status}", respond)
    async with (
        Server(app) as server,
        aiohttp.ClientSession(trace_configs=[traffic.trace]) as session,
    ):
        await session.post(server.make_url("/500"))
        first = traffic.unanswered_since
        await session.get(server.make_url("/200"))  # Reading may work while posting does not.
        await session.post(server.make_url(f"/{status}"))
    assert first
    assert traffic.unanswered_since == (None if answered else first)
