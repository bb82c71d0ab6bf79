"""A race as the channel sees it, on one card, and as each racer does, on another."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.db.records import Match
from bot.text.language import N_, _, ngettext, number
from bot.ui import (
    Answer,
    Content,
    Control,
    LiveCard,
    Tone,
    bold_name,
    button,
    dotted,
    game_buttons,
    lines,
    menu,
)
from cogs.events import cards as events
from cogs.events.cards import ends, play_button
from cogs.events.model import Stage
from cogs.secret import cards
from cogs.secret.boards import board_and_clues, guess_controls
from cogs.secret.race.heats import RANKED_RACES_A_DAY
from cogs.secret.race.mode import HEAT_SECONDS
from cogs.secret.race.store import Race, Racer
from cogs.secret.setup import RoundSetup, replay

_CALLED_OFF = {
    Stage.LAPSED: N_("The race lapsed, as fewer than two had joined."),
    Stage.STOPPED: N_("This race was stopped, with no result."),
}


def public(race: Race, racers: Sequence[Racer], gained: Mapping[int, int]) -> Content:
    """Show a race to its channel. `gained` has the points of those who have finished the heat."""
    if race.stage in _CALLED_OFF:
        return events.no_result(race, _("Race"), _(_CALLED_OFF[race.stage]))
    if race.stage is Stage.LOBBY:
        return _lobby(race, racers)

    def score(racer: Racer) -> str:
        news = race.live and gained.get(racer.id)
        return f"{number(racer.points)} (+{news})" if news else number(racer.points)

    table = events.standings(racers, score, final=not race.live)
    if race.stage is Stage.OVER:
        text = lines(_secret(race), table or _("Nobody made a guess."))
        card = events.podium(race, _heading(race), text, racers, _reviews(race))
        return replace(card, footer=card.footer or _practice(racers))
    footer = _("Latecomers play from the next heat") if race.heat < race.heats else ""
    if race.stage is Stage.PAUSE:
        text = lines(_secret(race), table, _next_heat(race))
        return Content(
            text, _heading(race), Tone.PLAY, [_reviews(race), play_button(race)], footer=footer
        )
    awaited = [racer for racer in racers if racer.awaited]
    absent = next((racer for racer in awaited if not racer.pressed), None)
    if awaited:
        playing = ngettext("{count} still playing", "{count} still playing", len(awaited))
        invitation = N_("{player}, press Play to see your board.")
        press = (
            _(invitation, player=bold_name(absent.name))
            if absent
            else _("Press Play to see your board.")
        )
        state = lines(dotted(playing, ends(race)), press)
    elif gained:
        state = _("All are done.")
    else:
        state = lines(_("This heat is open to anyone in the race. Press Play."), ends(race))
    ping = absent.user_id if absent else None
    controls = [play_button(race)]
    return Content(
        lines(table, state), _heading(race), Tone.PLAY, controls, footer=footer, ping=ping
    )


def private(race: Race, racer: Racer, match: Match | None, place: int) -> LiveCard:
    """Show a racer their board while they have one, and otherwise how they stand."""
    if match and not match.ending and race.stage is Stage.HEAT:
        position = replay(match).position
        left = ngettext("**{count} guess** left", "**{count} guesses** left", position.guesses_left)
        rule = _(
            "One word is the secret. Guess, and I say how many letters are in the right place."
        )
        board = board_and_clues(match, position)
        text = lines("" if racer.last_heat else rule, board, dotted(left, ends(race)))
        controls = [*guess_controls(match, position), *game_buttons(match.id, hints=False)]
        title, shown = cards.title(position, _heading(race)), match.position
        news = N_("{player}, a race is played in private. Press Play to see your board.")
    else:
        text, controls = _between_boards(race, racer, match, place)
        title, shown = _heading(race), None
        news = N_("{player}, your round is over. Press Play to see how you stand.")
    offer = Content(_(news, player=bold_name(racer.name)), controls=[play_button(race)])
    return LiveCard(
        Content(text, title, Tone.PLAY, controls),
        final=not race.live,
        position=shown,
        digest=match.digest if match and shown is not None else "",
        private=True,
        public_fallback=Answer(offer, quotes=False),
    )


def _between_boards(
    race: Race, racer: Racer, match: Match | None, place: int
) -> tuple[str, list[Control]]:
    if race.stage in _CALLED_OFF:
        return _(_CALLED_OFF[race.stage]), []
    # After a restart, only a press lets the bot change a private message again.
    refresh = button(_("Refresh"), "race-play", race.id)
    if racer.first_heat > race.heat and not match:
        text = _("You are in. Your board appears here when heat {heat} begins.", heat=race.heat + 1)
        return text, [refresh]
    if race.stage is Stage.HEAT and not match:
        return dotted(_("You are sitting out"), ends(race)), [play_button(race)]
    if race.stage is Stage.HEAT:
        return lines(_outcome(match), dotted(_("Others are playing"), ends(race))), [refresh]
    standing = ngettext(
        "You are **#{place}**, with {count} point.",
        "You are **#{place}**, with {count} points.",
        racer.points,
        place=place,
    )
    text = lines(_secret(race), _outcome(match), standing if racer.last_heat else "")
    if race.stage is Stage.OVER:
        return text, [_reviews(race)] if racer.last_heat else []
    if racer.last_active_heat < race.heat:
        text = lines(text, _("Press Play to be in the next heat."), _next_heat(race))
        return text, [play_button(race)]
    return lines(text, _next_heat(race)), [_reviews(race), refresh]


def _outcome(match: Match | None) -> str:
    if not match or not match.moves:
        return _("You made no guess in this heat.")
    if not (won := [result for result in match.results if result.won]):
        return _("You did not find it.")
    return ngettext(
        "🎉 You found it in {count} guess: **+{points}**",
        "🎉 You found it in {count} guesses: **+{points}**",
        match.position,
        points=won[0].points,
    )


def _lobby(race: Race, racers: Sequence[Racer]) -> Content:
    rules = _(
        "Everyone gets the same board, in private, and {seconds} seconds to find its secret. "
        "Few guesses score most, and then speed.",
        seconds=HEAT_SECONDS[race.level],
    )
    level = _("Easy level") if race.level == "easy" else _("Normal level")
    title = ngettext("Race · {count} heat", "Race · {count} heats", race.heats)
    footer = dotted(level, _("Assisted") if race.assisted else "")
    return events.lobby(race, title, rules, racers, footer)


def _practice(racers: Sequence[Racer]) -> str:
    if all(racer.ranked for racer in racers if racer.played):
        return ""
    most = RANKED_RACES_A_DAY
    return _("Practice for some: a member's first {most} races of a day count", most=most)


def _reviews(race: Race) -> Control:
    heats = {str(heat): _("Heat {heat}", heat=heat) for heat in range(1, race.heat + 1)}
    return menu(_("Review a heat"), heats, "race-review", race.id)


def _heading(race: Race) -> str:
    if not race.live:
        return _("Race over")
    heat = _("Race · heat {heat} of {heats}", heat=race.heat, heats=race.heats)
    return heat if race.heat else _("Race")


def _secret(race: Race) -> str:
    word = RoundSetup.from_stored(race.setup).secret
    return _("The secret of heat {heat} was `{word}`.", heat=race.heat, word=word)


def _next_heat(race: Race) -> str:
    return _("⏳ next heat {when}", when=f"<t:{race.deadline}:R>")
