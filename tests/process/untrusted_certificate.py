"""The launcher, with a login that fails as it does on a Python with no root certificates."""

import ssl
from types import SimpleNamespace

import aiohttp
import discord

from tests.support.loopback import launcher


async def _distrust(*_: object) -> None:
    peer = SimpleNamespace(host=launcher.HOST, port=443, is_ssl=True, ssl=True)
    cause = ssl.SSLCertVerificationError(1, "unable to get local issuer certificate")
    raise aiohttp.ClientConnectorCertificateError(peer, cause)


if __name__ == "__main__":
    discord.http.HTTPClient.static_login = _distrust
    launcher.main()
