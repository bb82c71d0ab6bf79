"""A server's own word list, as its managers see it."""

from collections.abc import Sequence

from bot.hosts.secret.own_words import MOST_WORDS, SMALLEST_BOARD, Vetted, by_length
from bot.phrases import count, series
from bot.refusal import quoted
from cogs.chat.reply import Attachment, Reply, Tone
from cogs.chat.text import lines, paragraphs

_EXAMPLES = 4
_IN_USE = "`!secret` deals from it, unranked. `!secret english` and the daily use my own words."


def current(words: Sequence[str]) -> Reply:
    if not words:
        text = (
            "This server has no list of its own. To add one, attach a text file to "
            f"`!wordlist upload`: {SMALLEST_BOARD} to {MOST_WORDS:,} words in any alphabet, "
            "and 1 MiB at most."
        )
        return Reply(text, "Word list")
    text = lines(
        f"This server's list has {_sizes(words)}.", _IN_USE, "`!wordlist remove` drops it."
    )
    return Reply(text, "Word list", attachment=Attachment("words.txt", "\n".join(words).encode()))


def uploaded(vetted: Vetted) -> Reply:
    dropped = lines(*(_dropped(reason, words) for reason, words in vetted.dropped.items()))
    report = None
    if any(len(words) > _EXAMPLES for words in vetted.dropped.values()):
        listing = (f"{why}:\n" + "\n".join(words) for why, words in vetted.dropped.items())
        report = Attachment("dropped.txt", "\n\n".join(listing).encode(errors="replace"))
    if vetted.words:
        text = paragraphs(f"I took {_sizes(vetted.words)}.", dropped, _IN_USE)
        return Reply(text, "Word list saved", Tone.WON, attachment=report)
    refusal = (
        "No fair board can be dealt from that file, so nothing has changed. It needs at least "
        f"{SMALLEST_BOARD} words of one length, some with letters in the same places."
    )
    return Reply(paragraphs(refusal, dropped), "Word list refused", Tone.LOST, attachment=report)


def _sizes(words: Sequence[str]) -> str:
    return f"**{count(len(words), 'word')}** of {series(map(str, by_length(words)))} letters"


def _dropped(reason: str, words: Sequence[str]) -> str:
    shown = ", ".join(map(quoted, words[:_EXAMPLES])) + (" …" if len(words) > _EXAMPLES else "")
    return f"Dropped {len(words):,}, {reason}: {shown}"
