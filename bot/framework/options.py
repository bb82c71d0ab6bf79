"""The converters of commands' options. One class reads both the typed and the slash form."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import TYPE_CHECKING, Annotated, Any

import discord
from discord import app_commands

from bot.framework.context import Context, Person
from bot.framework.prefix import with_own_role_as_member
from bot.refusal import Refusal, quoted
from bot.text.language import _, translated
from bot.text.reading.options import read_options
from bot.text.reading.words import pieces

if TYPE_CHECKING:
    from bot.client import Wordspar

MENTION = re.compile(r"<@!?(\d+)>")
_MOST_SUGGESTIONS = 25


class Converter(app_commands.Transformer[Any]):
    """Reads one option. Use an instance in an annotation: `Annotated[int, Minutes()]`.

    As it stands, it takes all the text that earlier options have left. A subclass may also
    override `type` and `choices`, which describe the slash option, as in discord.py.
    """

    def take(self, ctx: Context, text: str) -> tuple[Any, str]:
        """Return the option's value, or None if the text lacks it, and the rest of the text."""
        return text or None, ""

    def from_slash(self, ctx: Context, value: Any) -> Any:
        """Convert the value of the slash option. Text is read as if it had been typed."""
        if not isinstance(value, str):
            return value
        return read_typed(ctx, {"option": self}, value).get("option")

    async def transform(self, interaction: discord.Interaction, value: Any, /) -> Any:
        return value  # `from_slash` converts it later, where a refusal can be answered.


class OneOf(Converter):
    """An option that is one of a few words, which the slash form lists as choices."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        self._words = list(words)

    @property
    def choices(self) -> list[app_commands.Choice[Any]] | None:
        return choices(self._words) or None

    def words(self, bot: "Wordspar") -> Collection[str]:
        return self._words

    def take(self, ctx: Context, text: str) -> tuple[Any, str]:
        return None, text  # `read_typed` looks for the words of all such options together.

    def value_of(self, word: str) -> Any:
        return word


class Suggested(OneOf):
    """An option whose words depend on the loaded cogs. The slash form suggests them."""

    def __init__(self, words: Callable[["Wordspar"], Collection[str]]) -> None:
        super().__init__()
        self._find_words = words

    def words(self, bot: "Wordspar") -> Collection[str]:
        return self._find_words(bot)

    async def autocomplete(
        self, interaction: discord.Interaction[Any], value: object, /
    ) -> list[app_commands.Choice[Any]]:
        return suggestions(self.words(interaction.client), str(value))


class _Flag(OneOf):
    """A `bool` option, which is true if its name is typed, in English or translated."""

    def take(self, ctx: Context, text: str) -> tuple[Any, str]:
        (name,) = self._words
        for word in (name, translated(name)):
            if word in pieces(text):
                return True, re.sub(rf"\b{word}\b", " ", text, flags=re.IGNORECASE)
        return None, text

    def value_of(self, word: str) -> bool:
        return True


class Mention(Converter):
    """An option that is a member, who is picked in the slash form and mentioned when typed."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.user

    def take(self, ctx: Context, text: str) -> tuple[Any, str]:
        text = with_own_role_as_member(ctx.bot, ctx.source.guild, text)
        ids = set(map(int, MENTION.findall(text)))
        rest = MENTION.sub(" ", text).strip()
        if len(ids) > 1 or "<@&" in rest:
            raise Refusal(_("Mention one member, not a role or several: type @ and pick them."))
        if not ids:
            return None, rest
        mentioned = ctx.source.mentions if isinstance(ctx.source, discord.Message) else []
        if person := discord.utils.get([*mentioned, ctx.bot.user], id=ids.pop()):
            return person, rest
        raise Refusal(_("I cannot find that member. Type @ and pick them from the list."))


class OnlyMention(Mention):
    """A member, for a command where any text but a flag is a name typed in place of a mention."""

    def take(self, ctx: Context, text: str) -> tuple[Any, str]:
        person, rest = super().take(ctx, text)
        if not person and any(map(str.isalnum, rest)):
            reason = _("{text} is not a mention. Type @ and pick the member.", text=quoted(rest))
            raise Refusal(reason)
        return person, ""


Member = Annotated[Person | None, OnlyMention()]
"""The annotation of a member, for a command whose other options are all `bool`."""


def converter_for(name: str, annotation: object) -> Converter:
    if isinstance(annotation, Converter):
        return annotation
    if annotation is bool:
        return _Flag([name])
    if annotation is str:
        return Converter()
    raise TypeError(
        f"The option {name!r} must be a str or a bool, or be annotated with a Converter"
    )


def read_typed(ctx: Context, converters: Mapping[str, Converter], text: str) -> dict[str, Any]:
    """Return the values of the options that a text gives, by name.

    First each converter removes its own text. What is left is matched against every `OneOf`.
    """
    values = {}
    # Flags go first, so that an option which takes any text cannot take their words.
    flags = {name: each for name, each in converters.items() if isinstance(each, _Flag)}
    for name, converter in {**flags, **converters}.items():
        value, text = converter.take(ctx, text)
        if value is not None:
            values[name] = value
    one_ofs = {name: each for name, each in converters.items() if isinstance(each, OneOf)}
    if one_ofs:
        words = read_options(text, *(each.words(ctx.bot) for each in one_ofs.values()))
        for name, word in zip(one_ofs, words, strict=True):
            if word:
                values[name] = one_ofs[name].value_of(word)
    return values


def read_slash(
    ctx: Context, converters: Mapping[str, Converter], given: Mapping[str, Any]
) -> dict[str, Any]:
    """Return a slash command's arguments with the options that the member gave converted."""
    assert not isinstance(ctx.source, discord.Message)
    values = dict(given)
    for name, converter in converters.items():
        if name in ctx.source.namespace:
            values[name] = converter.from_slash(ctx, given[name])
            if values[name] is None:
                del values[name]
    return values


def choices(names: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=name, value=name) for name in names]


def suggestions(words: Iterable[str], typed: str) -> list[app_commands.Choice[str]]:
    """Return, for autocomplete, the words that hold what was typed. Prefixes come first."""
    start = "".join(pieces(typed))
    found = sorted((word for word in words if start in word), key=lambda w: not w.startswith(start))
    return choices(found[:_MOST_SUGGESTIONS])
