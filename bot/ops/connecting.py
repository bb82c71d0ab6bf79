"""Logging in to Discord, and saying plainly why that failed."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import aiohttp
import discord

from bot.delivery.traffic import ANSWER_SECONDS, Traffic
from bot.ops.environment import WHERE_TO_FIND_THE_TOKEN
from bot.refusal import Refusal, Unavailable

_TOKEN_REFUSED = f"Discord refused the token (DISCORD_TOKEN). {WHERE_TO_FIND_THE_TOKEN}"
_SHARDS_REFUSED = (
    "Discord refused the shard settings. Unset WORDSPAR_SHARD_COUNT and WORDSPAR_SHARD_IDS, or "
    "give at least one shard for every 2,500 servers."
)
_CLOSE_CODES = {4004: _TOKEN_REFUSED, 4010: _SHARDS_REFUSED, 4011: _SHARDS_REFUSED}

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


@asynccontextmanager
async def logged_in(token: str) -> AsyncIterator[discord.Client]:
    """Yield a client that can make requests. It uses none of the day's gateway logins."""
    client = discord.Client(
        intents=discord.Intents(guilds=True),
        max_ratelimit_timeout=30,
        http_trace=Traffic(None).trace,
    )
    with explained():
        async with client:
            await client.login(token)
            yield client


@contextmanager
def explained() -> Iterator[None]:
    """Turn a failure to reach Discord into a refusal that names the cause."""
    try:
        yield
    except discord.LoginFailure:
        raise Refusal(_TOKEN_REFUSED) from None
    except discord.ConnectionClosed as error:
        if error.code in _CLOSE_CODES:
            raise Refusal(_CLOSE_CODES[error.code]) from None
        raise Unavailable(f"Discord closed the connection with code {error.code}.") from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise Unavailable(
            f"Cannot verify Discord's certificate: {error.certificate_error}. On macOS, "
            "python.org's Python trusts none until you run Install Certificates.command in its "
            "folder under Applications. Elsewhere, check the clock and run `wordspar doctor`."
        ) from None
    except TimeoutError:
        raise Unavailable(
            f"Cannot reach Discord: no answer in {ANSWER_SECONDS} seconds. Check the connection."
        ) from None
    except (
        OSError,
        aiohttp.ClientError,
        discord.HTTPException,
        discord.RateLimited,
        discord.GatewayNotFound,
    ) as error:
        raise Unavailable(f"Cannot reach Discord: {error}. Check the connection.") from None
