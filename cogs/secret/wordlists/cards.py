"""A server's own word list, as its managers see it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.refusal import quoted
from bot.solve.lists import described
from bot.text.language import N_, _, listed, ngettext, number
from bot.text.reading.words import LENGTHS
from bot.ui import Attachment, Content, Control, Tone, button, grid, lines, menu, paragraphs
from cogs.secret.wordlists import vetting
from cogs.secret.wordlists.service import Upload
from cogs.secret.wordlists.vetting import (
    MOST_REPORTED,
    MOST_WORDS,
    SMALLEST_BOARD,
    Option,
    Vetted,
    by_length,
)

CHOOSE_READING, UNDO, READ_AGAIN = "column", "list-undo", "list-readings"

_EXAMPLES = 4
_SAMPLE = 12
_LONGEST_LABEL = 100
_IN_USE = N_("`!secret` deals from it, unranked. `!secret english` and the daily use my own words.")
_DROPPED = {
    vetting.TITLE: N_("Dropped {count}, a heading or phrase: {entries}"),
    vetting.REPEATED: N_("Dropped {count}, repeated: {entries}"),
    vetting.NOT_LETTERS: N_("Dropped {count}, not letters only: {entries}"),
    vetting.BAD_LENGTH: N_("Dropped {count}, not {least} to {most} letters long: {entries}"),
    vetting.TOO_FEW: N_("Dropped {count}, fewer than {fewest} words of their length: {entries}"),
    vetting.UNLIKE: N_("Dropped {count}, too unlike each other to find in ten guesses: {entries}"),
}


def current(words: Sequence[str]) -> Content:
    """Show a server's list, with its words as a file."""
    if not words:
        text = _(
            "This server has no list of its own. To add one, attach a text file to "
            "`!wordlist upload`: {fewest} to {most} words in any alphabet, and 1 MiB at most.",
            fewest=SMALLEST_BOARD,
            most=number(MOST_WORDS),
        )
        return Content(text, _("Word list"))
    size = ngettext(
        "This server's list has **{count} word** of {lengths} letters.",
        "This server's list has **{count} words** of {lengths} letters.",
        len(words),
        lengths=_lengths(words),
    )
    text = lines(size, _(_IN_USE), _("`!wordlist remove` drops it."))
    file = Attachment("words.txt", "\n".join(words).encode())
    return Content(text, _("Word list"), attachment=file)


def uploaded(vetted: Vetted) -> Content:
    """Show what was taken from a file, and what was dropped and why."""
    dropped = lines(*(_dropped(why, found, _few(found)) for why, found in vetted.dropped.items()))
    report = None
    if any(len(found) > _EXAMPLES for found in vetted.dropped.values()):
        parts = (
            _dropped(why, found, "\n".join(["", *found])) for why, found in vetted.dropped.items()
        )
        report = Attachment("dropped.txt", "\n\n".join(parts).encode(errors="replace"))
    if words := vetted.words:
        taken = ngettext(
            "I took **{count} word** of {lengths} letters:",
            "I took **{count} words** of {lengths} letters, such as:",
            len(words),
            lengths=_lengths(words),
        )
        sample = words[:: len(words) // _SAMPLE or 1][:_SAMPLE]
        text = lines(taken, grid(sample), paragraphs(dropped, _(_IN_USE)))
        return Content(text, _("Word list saved"), Tone.WON, attachment=report)
    refusal = _(
        "No fair board can be dealt from that file, so nothing has changed. It needs at least "
        "{fewest} words of one length, some with letters in the same places.",
        fewest=SMALLEST_BOARD,
    )
    return Content(
        paragraphs(refusal, dropped), _("Word list refused"), Tone.LOST, attachment=report
    )


def outcome(upload: Upload) -> Content:
    """Show what came of an upload's one reading, or offer the choice between several."""
    if vetting.need_a_choice(upload.options):
        return readings(upload)
    way, vetted, _likeliest = upload.options[0]
    card = uploaded(vetted)
    undo = [button(_("Undo"), UNDO, upload.id)] if vetted.words else []
    how = _("How I read the file: {way}.", way=described(way))
    return replace(card, text=lines(how, card.text), controls=[*undo, _read_again(upload.id)])


def readings(upload: Upload, *, every: bool = False) -> Content:
    """Offer a menu of the ways to read an upload."""
    options = {str(place): _label(option) for place, option in enumerate(upload.options)}
    choice = menu(_("Choose a reading"), options, CHOOSE_READING, upload.id)
    return Content(
        _("Choose how to read that file, within an hour. Nothing changes until then."),
        _("Which are your words?"),
        controls=[choice, button(_("Undo"), UNDO, upload.id) if every else _read_again(upload.id)],
    )


def undone(words: Sequence[str], upload_id: int) -> Content:
    return replace(current(words), title=_("Upload undone"), controls=[_read_again(upload_id)])


def _read_again(upload_id: int) -> Control:
    return button(_("Read it another way"), READ_AGAIN, upload_id)


def _label(option: Option) -> str:
    words = option.vetted.words
    label = ngettext(
        "{sample}… {count} word · {way}",
        "{sample}… {count} words · {way}",
        len(words),
        way=described(option.way).replace("`", ""),
        sample=", ".join(words[:2]),
    )
    return label[:_LONGEST_LABEL]


def _lengths(words: Sequence[str]) -> str:
    return listed(map(str, by_length(words)))


def _few(entries: Sequence[str]) -> str:
    return ", ".join(map(quoted, entries[:_EXAMPLES])) + (" …" if entries[_EXAMPLES:] else "")


def _dropped(reason: str, found: Sequence[str], entries: str) -> str:
    count = number(len(found))
    return _(
        _DROPPED[reason],
        count=count if len(found) < MOST_REPORTED else _("{count} or more", count=count),
        entries=entries,
        least=LENGTHS[0],
        most=LENGTHS[-1],
        fewest=SMALLEST_BOARD,
    )
