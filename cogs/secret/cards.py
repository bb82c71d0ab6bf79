"""A round as its players see it: the board, then the clues, then the controls."""

from bot.db.records import DIRECT, ELSEWHERE, Audience, Ending, Match
from bot.games.secret.rules import Clue, Position, Round, matches
from bot.matches import scoring
from bot.text.language import LANGUAGE, N_, _, day, listed, ngettext, translated
from bot.ui import (
    Answer,
    Content,
    Tone,
    bold_name,
    button,
    deadline,
    dotted,
    game_buttons,
    lines,
    main_button,
)
from cogs.secret.boards import answer, board_and_clues, guess_controls, played_clues
from cogs.secret.modes import RoundMode
from cogs.secret.setup import RoundSetup, replay
from data import meaning

_ENDED_EARLY = {
    Ending.RESIGNED: N_("Round resigned"),
    Ending.TIMED_OUT: N_("Time ran out"),
    Ending.STOPPED: N_("Round stopped"),
    Ending.CLOSED: N_("Board closed"),
    Ending.CHANNEL_GONE: N_("Round stopped"),
}
# For one player, and for a channel.
_LOSSES = {
    Ending.PLAYED: (N_("{player} is out of guesses."), N_("The channel is out of guesses.")),
    Ending.RESIGNED: (N_("{player} gave up."), N_("The channel gave up.")),
    Ending.TIMED_OUT: (N_("{player} ran out of time."), N_("The channel ran out of time.")),
    Ending.STOPPED: (N_("A moderator stopped this round, with no result."),) * 2,
    Ending.CLOSED: (N_("The board closed before {player} had finished."),) * 2,
    Ending.CHANNEL_GONE: (N_("This round could not be shown, so it has no result."),) * 2,
}
LEVEL_NAMES = {"easy": N_("Easy level"), "normal": N_("Normal level"), "hard": N_("Hard level")}


def card(match: Match, mode: RoundMode, *, hints: bool) -> Content:
    """Show a round. The rules are on it until the player has guessed."""
    played = replay(match)
    if match.ending:
        return _result(match, mode, played)
    position = played.position
    has_guessed = match.position > (RoundSetup.of(match).given or 0)
    who = _("Anyone may guess") if match.shared else bold_name(match.seats[0].name)
    text = lines(
        dotted(who, _hints(match)) if has_guessed or match.hints else _rules(match, position),
        board_and_clues(match, position),
        dotted(guesses_left(position), deadline(match)),
    )
    footer = (
        _stakes(match, mode) if has_guessed else dotted(kind(match, mode), _stakes(match, mode))
    )
    more = []
    if mode.allows_crossing_off and not match.assisted:
        more.append(button(_("Cross off"), "assist", match.id))
    controls = [*guess_controls(match, position), *game_buttons(match.id, hints=hints, more=more)]
    return Content(text, title(position, _(mode.name)), Tone.PLAY, controls, footer=footer)


def public_fallback(match: Match) -> Answer:
    """Return what the channel is shown in place of a private round."""
    player = bold_name(match.seats[0].name)
    if match.ending:
        return Answer(Content(_("{player}'s private round is over.", player=player)))
    text = _("{player}, your round is private. Press Play to see it.", player=player)
    return Answer(Content(text, controls=[main_button(_("Play"), "board", match.id)]), quotes=False)


def review_offer(match: Match) -> Answer:
    text = _(
        "{player}, that review is private. Press Review to see it.",
        player=bold_name(match.seats[0].name),
    )
    return Answer(Content(text, controls=[main_button(_("Review"), "review", match.id)]))


def title(position: Position, before_any_guess: str) -> str:
    """Return a card's title. It leads with the newest answer, which a notification shows."""
    if not position.clues:
        return before_any_guess
    return f"{answer(position.clues[-1])} · {position.clues[-1].word}"


def guesses_left(position: Position) -> str:
    return ngettext("**{count} guess** left", "**{count} guesses** left", position.guesses_left)


def ruled_out(word: str, clue: Clue) -> str:
    """Say why a word cannot be the secret."""
    return _(
        "If `{word}` were the secret, `{clue}` would have scored {would}, not {score}.",
        word=word,
        clue=clue.word,
        would=answer(Clue(clue.word, matches(clue.word, word))),
        score=answer(clue),
    )


def squares(match: Match, mode: RoundMode) -> str:
    """Show a finished round for pasting anywhere: each guess's score, and no word or letter."""
    played, hinted = replay(match), {hint.position for hint in match.hints}
    score = f"{match.position if played.won else 'X'}/{played.position.allowance}"
    rows = []
    for turn, clue in enumerate(played.position.clues):
        row = "🟩" * clue.matches + "⬜" * (len(clue.word) - clue.matches)
        rows.append(f"{row} 💡" if turn in hinted else row)
    again = _("Another try") if match.is_practice else ""
    notes = dotted(day(match.day), _("With Cross off") if match.assisted else "", again)
    return lines(
        dotted("Wordspar", mode.shared_name(match) or kind(match, mode), score), *rows, notes
    )


def _rules(match: Match, position: Position) -> str:
    named = {"player": bold_name(match.seats[0].name), "words": len(position.board)}
    if match.is_practice:
        return _(
            "{player}, try again from here. The secret is drawn afresh from the words that fit.",
            **named,
        )
    return lines(
        _("{player} invites everyone here: one of these {words} words is the secret.", **named)
        if match.shared
        else _("{player}, one of these {words} words is the secret.", **named),
        _(
            "Guess one, below or with {command}, and I say how many of its letters are in the "
            "right place.",
            command=_("`/guess word`") if match.audience is Audience.PLAYER else _("`!guess word`"),
        ),
        _("Cross off is on: I remove the words that no longer fit.") if match.assisted else "",
    )


def _hints(match: Match) -> str:
    if not match.hints:
        return ""
    if not match.shared:
        return ngettext("💡 {count} hint taken", "💡 {count} hints taken", match.hinted_positions)
    return ngettext(
        "💡 {count} hint taken, by {players}",
        "💡 {count} hints taken, by {players}",
        match.hinted_positions,
        players=listed(bold_name(match.seats[hint.seat].name) for hint in match.hints[:10]),
    )


def kind(match: Match, mode: RoundMode) -> str:
    """Name the sort of round that a match is: its level, or else the daily or its heat."""
    return _(LEVEL_NAMES[RoundSetup.of(match).level]) if mode.repeatable else mode.heading(match)


def label(match: Match, mode: RoundMode) -> str:
    """Name a round for a list of games."""
    if match.is_practice:
        return dotted(_(mode.name), _("Another try"))
    heading = mode.heading(match)
    return heading if heading.startswith(_(mode.name)) else dotted(_(mode.name), heading)


def _stakes(match: Match, mode: RoundMode) -> str:
    """Say why the round pays less than its level does, if it does."""
    setup = RoundSetup.of(match)
    if mode.unranked_note:
        return _(mode.unranked_note)
    if match.is_practice:
        return _("Unranked, as another try")
    if setup.friendly:
        return _("Friendly: unranked here by a moderator")
    if match.server_id == DIRECT:
        return _("Unranked outside a server")
    if match.server_id == ELSEWHERE:
        return _("Unranked, as I cannot post here")
    if setup.own_words:
        return _("Unranked on this server's own words")
    reduced = match.assisted and setup.level != "easy"
    assisted = _("Cross off is on, so it pays as easy does") if reduced else ""
    if all(seat.ranked for seat in match.seats):
        return assisted
    if match.shared:
        practice = N_("Practice for some: only the first {rounds} rounds of a day score")
    else:
        practice = N_("Practice: only the first {rounds} rounds of a day score")
    return dotted(assisted, _(practice, rounds=scoring.RANKED_ROUNDS_A_DAY))


def _result(match: Match, mode: RoundMode, played: Round) -> Content:
    ending, tone, cost = match.ending or Ending.PLAYED, Tone.INFO, ""
    heading = _(_ENDED_EARLY[ending]) if ending in _ENDED_EARLY else title(played.position, "")
    told = played.won or mode.tells_secret
    if played.won:
        tone = Tone.WON
    elif match.results:
        tone, cost = Tone.LOST, translated(mode.cost_of_a_miss)
    text = lines(
        played_clues(match, played.position, played.secret if told else ""),
        _win(match) if played.won else _loss(match, mode, ending),
        _meaning(match) if told else "",
        mode.result_note(match),
        cost,
        _winnings(match),
        _hints(match),
    )
    controls = []
    if mode.repeatable:
        controls.append(main_button(_("Again"), "again", match.id))
    if match.moves:
        controls.append(button(_("Review"), "review", match.id))
        controls.append(button(_("Share"), "squares", match.id))
    return Content(
        text, heading, tone, controls, footer=dotted(kind(match, mode), _stakes(match, mode))
    )


def _win(match: Match) -> str:
    return ngettext(
        "🎉 {player} found the secret in **{count} guess**.",
        "🎉 {player} found the secret in **{count} guesses**.",
        match.position,
        player=bold_name(match.seats[match.moves[-1].seat].name),
    )


def _loss(match: Match, mode: RoundMode, ending: Ending) -> str:
    of_player, of_channel = _LOSSES[ending]
    loss = _(of_channel if match.shared else of_player, player=bold_name(match.seats[0].name))
    secret = translated(mode.where_secret_is_told)
    if mode.tells_secret:
        secret = _("The secret was `{word}`.", word=RoundSetup.of(match).secret)
    return f"{loss} {secret}"


def _meaning(match: Match) -> str:
    setup = RoundSetup.of(match)
    # A server's own word may be of another language, and spelled like an English one.
    english = match.language == LANGUAGE.get().code == "en" and not setup.own_words
    sense = meaning(setup.secret) if english else None
    return f"📖 *{setup.secret}: {sense}*" if sense else ""


def _winnings(match: Match) -> str:
    earners = [result for result in match.results if result.ranked and result.won]
    if not earners:
        return ""
    points = earners[0].points
    if not match.shared:
        return ngettext("**+{count} point**", "**+{count} points**", points)
    players = listed(bold_name(match.seats[result.seat].name) for result in earners)
    if len(earners) == 1:
        return ngettext(
            "**+{count} point** for {player}",
            "**+{count} points** for {player}",
            points,
            player=players,
        )
    return ngettext(
        "**+{count} point** each for {players}",
        "**+{count} points** each for {players}",
        points,
        players=players,
    )
