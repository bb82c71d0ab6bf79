"""Reading the bot's requests, and writing Discord's responses and errors."""

import json
from typing import NamedTuple

from aiohttp import web

from tests.support.loopback.payloads import UPLOAD_LIMIT
from tests.support.messages import Json


class Fault(NamedTuple):
    status: int
    body: Json


class Refused(Exception):
    """One of Discord's errors, raised by a route."""

    def __init__(self, status: int, code: int, message: str) -> None:
        self.fault = Fault(status, {"message": message, "code": code})


class Upload(NamedTuple):
    name: str
    data: bytes


async def read(request: web.Request) -> tuple[Json, list[Upload]]:
    if request.content_type != "multipart/form-data":
        return json.loads(await request.read()), []
    body, files = {}, []
    async for part in await request.multipart():
        data = bytes(await part.read())
        if len(data) > UPLOAD_LIMIT:
            raise Refused(413, 40005, "Request entity too large")
        if part.name == "payload_json":
            body = json.loads(data)
        else:
            files.append(Upload(part.filename, data))
    return body, files


def respond(body: object, status: int = 200) -> web.Response:
    """`body` is a JSON value, or bytes that hold one."""
    # Given bytes, aiohttp adds no charset, with which discord.py would not read the body as JSON.
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    return web.Response(body=data, status=status, content_type="application/json")


def refuse(fault: Fault) -> web.Response:
    response = respond(fault.body, fault.status)
    # Without Via, discord.py takes a 429 for a ban by Cloudflare.
    response.headers["Via"] = "1.1 google"
    return response


def no_content() -> web.Response:
    return web.Response(status=204)
