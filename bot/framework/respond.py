"""The one path from a request to its answer, which commands and controls share."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.clock import now
from bot.db.database import StorageFailure
from bot.framework.context import Context, QuestionLapsed
from bot.framework.gate import COMMANDS_A_MINUTE, MUTED_SECONDS, Admission
from bot.matches.seating import Busy, MovedOn, NoGame
from bot.refusal import Misdirected, Refusal
from bot.text.language import N_, _, duration
from bot.ui import Answer, Content, Origin, Reply
from bot.ui.controls import busy_buttons

log = logging.getLogger(__name__)

_TOO_FAST = N_("That is over {most} commands in a minute. I will listen again in {time}.")
_STORAGE_FAILED = N_("My storage is busy or full, so nothing changed. Try again soon.")
_FAILED = N_("Something went wrong on my side. `!board` shows where you stand.")

Handler = Callable[[Context], Awaitable[Reply]]


async def respond(ctx: Context, handler: Handler) -> None:
    """Run a handler, and send its reply or the reason why there is none."""
    admission = ctx.bot.gate.admit(ctx.request_id, ctx.user_id, ctx.now)
    if admission is Admission.IGNORE:
        return
    began = time.monotonic()
    with ctx.bot.gate.working(), ctx.bot.outbox.holding() as held:
        reply: Reply | None
        try:
            if admission is Admission.TOO_FAST:
                raise Refusal(_(_TOO_FAST, most=COMMANDS_A_MINUTE, time=duration(MUTED_SECONDS)))
            await _give_back_lost_time(ctx)
            reply = await _run(ctx, handler)
        except asyncio.CancelledError:
            ctx.cancel_slow_defer()  # The bot is stopping, and its connection will be closed.
            raise
        except Refusal as refusal:
            reply = _answer_to(ctx, refusal)
        except StorageFailure as failure:
            log.error("The database failed: %s", failure)
            ctx.bot.last_hour.note_error()
            reply = ctx.refusal(_(_STORAGE_FAILED))
        except Exception:
            log.exception("A request failed")
            ctx.bot.last_hour.note_error()
            reply = ctx.refusal(_(_FAILED))
        if reply:
            await ctx.send(reply, held)
    seconds = time.monotonic() - began
    ctx.bot.last_hour.note_answer(seconds)
    log.debug("Answered request %d in server %d in %.3f s", ctx.request_id, ctx.server_id, seconds)


async def explain_mistake(ctx: Context, reason: str) -> None:
    """Answer a mistyped command. It may hold a private guess, so it is not quoted."""

    async def explain(ctx: Context) -> Reply:
        return replace(ctx.refusal(reason), quotes=False)

    await respond(ctx, explain)


async def _give_back_lost_time(ctx: Context) -> None:
    """Have the clocks right before the handler reads them."""
    lost_time = ctx.bot.lost_time
    lost_time.note_request(ctx.server_id, ctx.source.created_at.timestamp())
    if lost_time.has_lost_time(ctx.server_id):
        ctx.defer_if_slow()
        await lost_time.give_back(ctx.server_id)
        ctx.now = now()


async def _run(ctx: Context, handler: Handler) -> Reply:
    """Run a handler, and deal with the two refusals whose answers need the database."""
    try:
        return await handler(ctx)
    except MovedOn as moved_on:
        return await _show_present_position(ctx, moved_on)
    except NoGame:
        if reason := await ctx.bot.matches.why_no_match(ctx):
            raise Refusal(reason) from None
        raise


async def _show_present_position(ctx: Context, moved_on: MovedOn) -> Reply:
    card_id = ctx.bot.matches.mode_of(moved_on.match).card_for(moved_on.match, ctx.user_id)
    pressed_a_follow_up = ctx.from_private_message and ctx.stamp.card != card_id
    if not ctx.pressed_message or pressed_a_follow_up:
        return replace(ctx.refusal(str(moved_on)), origin=Origin.REPLACE)
    await ctx.bot.matches.redraw(moved_on.match)
    return replace(await ctx.card(card_id), note=str(moved_on))


def _answer_to(ctx: Context, refusal: Refusal) -> Answer | None:
    if isinstance(refusal, QuestionLapsed):
        return ctx.in_place(Content(str(refusal)))
    if isinstance(refusal, Misdirected) and ctx.typed_in_public and not ctx.in_game_channel:
        return None  # It was probably meant for another bot.
    answer = ctx.refusal(str(refusal))
    if isinstance(refusal, Busy):
        content = replace(answer.content, controls=busy_buttons(refusal.match))
        return replace(answer, content=content)
    return answer
