"""Buttons, menus and forms, used by name from a terminal."""

from collections.abc import Iterable, Mapping
from typing import Any

import discord
import simcord
from discord import ComponentType

from bot.demo import screen
from bot.demo.server import Server
from bot.refusal import Refusal

_OFFERS: dict[ComponentType, tuple[type, ...]] = {
    ComponentType.user_select: (simcord.MemberActor,),
    ComponentType.role_select: (simcord.RoleHandle,),
    ComponentType.mentionable_select: (simcord.MemberActor, simcord.RoleHandle),
    ComponentType.channel_select: (simcord.ChannelHandle,),
}


async def use_control(server: Server, member: simcord.MemberActor, name: str, words: str) -> None:
    """Use the newest control of that name which the member can see. Words are for a menu."""
    if name.strip().lower() == "submit" and (form := server.forms.get(member.id)):
        result = await member.submit_modal(form, _answers(server, form, words))
    else:
        result = await _use(server, member, name, words)
    server.forms.pop(member.id, None)
    if result.modal:
        server.forms[member.id] = result
        labels = [label for label, _ in _fields(result)]
        print(f"Form: {result.modal['title']}\n  Answer with: [Submit] {' | '.join(labels)}")


async def _use(
    server: Server, member: simcord.MemberActor, name: str, words: str
) -> simcord.InteractionResult:
    offered: list[str] = []
    for message in reversed(server.channel.history(viewer=member)):
        for control in _named(message, name.strip().lower()):
            if isinstance(control, discord.Button):
                if not words and not offered:
                    return await member.click(message, custom_id=control.custom_id)
                continue
            options = _options(server, control.to_dict())
            if (values := _choices(options, words)) or (words == "-" and not control.min_values):
                return await member.select(message, values, custom_id=control.custom_id)
            offered += options
            if not control.min_values:
                offered.append("- for none")
        if offered:
            raise Refusal(f"Add your choice after [{name}], from: {', '.join(offered)}.")
    raise Refusal(f"There is no such {'menu' if words else 'button'} that this member can see.")


def _named(message: discord.Message, name: str) -> list[screen.Control]:
    """Find controls by label. A whole one comes first, so that [plan] does not press [planet]."""
    labelled = [(screen.label(control).lower(), control) for control in screen.controls(message)]
    return (
        [control for label, control in labelled if label == name]
        or [control for label, control in labelled if label.startswith(name)]
        or [control for label, control in labelled if name in label.split()]
    )


def _options(server: Server, menu: Mapping[str, Any]) -> dict[str, object]:
    """Return what a menu offers, by label."""
    if kinds := _OFFERS.get(ComponentType(menu["type"])):
        return {name: each for name, each in server.mentionables.items() if isinstance(each, kinds)}
    return {option["label"]: option["value"] for option in menu.get("options", ())}


def _choices(options: Mapping[str, object], words: str) -> list[object]:
    """Return the values that the words name, by label or by value, if the menu has them all."""
    values = {str(value).lower(): value for value in options.values()}
    for label, value in options.items():
        values[label.lower()] = values[label.lower().lstrip("@#")] = value
    named = [words.lower()] if words.lower() in values else words.lower().replace(",", " ").split()
    return [values[word] for word in named] if values.keys() >= set(named) else []


def _fields(form: simcord.InteractionResult) -> Iterable[tuple[str, Mapping[str, Any]]]:
    """Yield a form's inputs, each with its label."""
    for row in (form.modal or {})["components"]:
        if "component" in row:
            yield row["label"], row["component"]
        yield from ((field["label"], field) for field in row.get("components", ()))


def _answers(server: Server, form: simcord.InteractionResult, words: str) -> dict[str, object]:
    """Answers stand in order, with `|` between them. An empty one leaves a text as it was shown."""
    answers: dict[str, object] = {}
    typed = (answer.strip() for answer in words.split("|"))
    for label, field in _fields(form):
        answer = next(typed, "")
        if not (options := _options(server, field)):
            answers[field["custom_id"]] = answer or field.get("value", "")
        elif chosen := _choices(options, answer):
            answers[field["custom_id"]] = chosen
        elif answer:
            raise Refusal(f"For {label}, choose from: {', '.join(options)}.")
    return answers
