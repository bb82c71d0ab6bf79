"""The decorators that mark a cog's methods as handlers of controls, timers and cards."""

import inspect
from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from discord.ext import commands

from bot.db.cards import CardKind
from bot.db.timers import Timer, TimerKind
from bot.framework.command import Command
from bot.ui import LiveCard, Reply

K = TypeVar("K")
CogT = TypeVar("CogT")
ControlMethod = TypeVar("ControlMethod", bound=Callable[..., Awaitable[Reply]])
TimerMethod = Callable[[CogT, Timer, K], Awaitable[None]]
CardMethod = Callable[[CogT, K], Awaitable[LiveCard | None]]

Handled = str | TimerKind[Any] | CardKind[Any]
"""What a method can handle: a control's action, a kind of timer, or a kind of card."""


def control(*actions: str) -> Callable[[ControlMethod], ControlMethod]:
    """Have a method answer the buttons and menus that were made with these actions.

    After the context, it is given the arguments in the control's id and then a menu's chosen
    values, each converted to its annotated type: `int`, `str`, `bool` or `date`. Under
    `@command`, those arguments are read as if they had been typed after the command.

    Ids live on in old messages, so an action keeps its name and its arguments for good.
    """
    return partial(_mark, actions)


def on_timer(kind: TimerKind[K]) -> Callable[[TimerMethod[CogT, K]], TimerMethod[CogT, K]]:
    """Have a method run, given the timer and its key, when a timer of this kind is due.

    It is run again after a crash, and until it does not raise, so it must be safe to repeat.
    If it raises `Blocked`, the next run waits for a change in the server, or for a restart.
    """
    return partial(_mark, [kind])


def live_card(kind: CardKind[K]) -> Callable[[CardMethod[CogT, K]], CardMethod[CogT, K]]:
    """Have a method draw the cards of this kind, given a key. Returning None deletes the message.

    A card needs at least one control, by which its message can be found again after a crash.
    """
    return partial(_mark, [kind])


def handlers_of(cog: commands.Cog) -> Iterator[tuple[Handled, Callable[..., Any]]]:
    """Yield each thing that a cog handles, with the bound method that handles it."""
    for name, member in inspect.getmembers(type(cog)):
        if isinstance(member, Command):
            for action in getattr(member.callback, "handles", ()):
                yield action, partial(member.run_from_control, cog)
        elif inspect.isfunction(member):
            for handled in getattr(member, "handles", ()):
                yield handled, getattr(cog, name)


def _mark(handled: Sequence[Handled], method: Any) -> Any:
    method.handles = handled
    return method
