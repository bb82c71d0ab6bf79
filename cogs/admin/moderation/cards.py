"""Members' standing, as moderators see it. Only a private card tells of a hold."""

from collections.abc import Sequence

from bot.db.marks import Mark, Marking
from bot.text.language import N_, _, ngettext, number
from bot.ui import (
    Answer,
    Content,
    Control,
    Origin,
    bold_name,
    button,
    danger_button,
    lines,
    main_button,
    menu,
    paragraphs,
)
from cogs.admin.moderation.service import Profile

_LONGEST_ODDS = 1e9
_DONE = {
    Mark.UNRANKED: N_(
        "Unranked by {moderator} on {date}: on no leaderboard, and every game is a friendly."
    ),
    Mark.CLEARED: N_("Ranked, as {moderator} decided on {date}."),
}


def overview_button() -> Control:
    return button(_("Members"), "members")


def overview(profiles: Sequence[Profile]) -> Answer:
    """List, in private, the members who are held or unranked."""
    rows = (lines(_who(profile), _standing(profile.marking)) for profile in profiles)
    text = paragraphs(*rows) or _("Nobody here is held or unranked.")
    how = _("`/member` with a name shows anyone's standing.")
    options = {str(each.user_id): each.name or str(each.user_id) for each in profiles}
    controls = [menu(_("Decide on a member"), options, "member")] if profiles else []
    content = Content(paragraphs(text, how), _("Members"), controls=controls)
    offer = Content(
        _("Press the button. Only you will see the list."), controls=[overview_button()]
    )
    return Answer(content, private=True, public_fallback=Answer(offer))


def member(profile: Profile) -> Answer:
    """Show a member's standing in private, or else in the form that anyone may see."""
    content, fallback = (
        _card(profile, profile.marking, _standing(profile.marking)),
        Answer(public_member(profile)),
    )
    return Answer(content, private=True, public_fallback=fallback, origin=Origin.REPLACE)


def public_member(profile: Profile) -> Content:
    """Show a member's standing, which looks the same whether or not they are held."""
    marking = profile.marking
    unranked = marking if marking and marking.mark == Mark.UNRANKED else None
    standing = _("On the leaderboards. Details shows their whole standing, in private.")
    details = button(_("Details"), "member", profile.user_id)
    return _card(profile, unranked, _standing(unranked) if unranked else standing, details)


def _card(profile: Profile, marking: Marking | None, standing: str, *more: Control) -> Content:
    mark, user_id = marking and marking.mark, profile.user_id
    controls = [danger_button(_("Unrank"), "member-set", user_id, "unrank")]
    if mark == Mark.UNRANKED:
        controls = [main_button(_("Restore"), "member-set", user_id, "restore")]
    elif mark == Mark.HELD:
        controls.append(button(_("Lift the hold"), "member-set", user_id, "clear"))
    games = ngettext("{count} game finished here.", "{count} games finished here.", profile.games)
    text = lines(_who(profile), standing, games)
    return Content(text, _("Member"), controls=[*controls, *more])


def _who(profile: Profile) -> str:
    mention = f"<@{profile.user_id}>"
    return f"{bold_name(profile.name)} ({mention})" if profile.name else mention


def _standing(marking: Marking | None) -> str:
    if not marking:
        return _("Ranked.")
    date = f"<t:{marking.at}:D>"
    if marking.mark != Mark.HELD:
        moderator = f"<@{marking.moderator_id}>" if marking.moderator_id else bold_name(None)
        return _(_DONE[marking.mark], moderator=moderator, date=date)
    odds = int(min(marking.odds or 1, _LONGEST_ODDS))
    odds -= odds % 10 ** (len(str(odds)) - 1)  # Only its first digit means anything.
    return _(
        "Held out of crowns since {date}, as their answers may be copied: an honest player's run "
        "of guesses is this lucky less than 1 time in {odds}. They have not been told.",
        date=date,
        odds=number(odds),
    )
