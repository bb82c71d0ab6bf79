"""A tournament as the channel sees it, on one card, and as each entrant does, on another."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.db.records import Match
from bot.games.duel import arena
from bot.games.duel.draft import Draft
from bot.text.language import N_, _, duration, ngettext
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
    paragraphs,
    plain_name,
    some_names,
)
from cogs.duel import cards
from cogs.duel.card_parts import move_controls
from cogs.duel.result_cards import winner
from cogs.duel.setup import replay
from cogs.duel.tournament.mode import TURN_SECONDS, PairedSetup
from cogs.duel.tournament.store import Entrant, FinishedGame, Tournament
from cogs.events import cards as events
from cogs.events.cards import ends, play_button
from cogs.events.model import Stage

_CALLED_OFF = {
    Stage.LAPSED: N_("The tournament lapsed, as fewer than two had joined."),
    Stage.STOPPED: N_("This tournament was stopped, with no result."),
}
_CLOSING = N_("Time is up. The last games are being finished.")
_NAMES_SHOWN = 5
_MENU_SIZE, _MENUS = 25, 5


class EntrantState(NamedTuple):
    """All that an entrant's card shows."""

    tournament: Tournament
    entrant: Entrant
    match: Match | None
    """Their present or last game."""
    rival_is_missing: bool
    wins_over_rival: int
    place: int
    last_game: FinishedGame | None


def public(tournament: Tournament, entrants: Sequence[Entrant]) -> Content:
    """Show a tournament to its channel."""
    if tournament.stage in _CALLED_OFF:
        return events.no_result(tournament, _("Tournament"), _(_CALLED_OFF[tournament.stage]))
    if tournament.in_lobby:
        return _lobby(tournament, entrants)
    table = events.standings(entrants, _score, final=not tournament.live)
    if not tournament.live:
        text = table or _("No game was finished.")
        return events.podium(tournament, _("Tournament over"), text, entrants, _games(tournament))
    active = [entrant for entrant in entrants if entrant.playing or not entrant.paused]
    lost = [entrant for entrant in active if not entrant.has_card]
    invitation = _("Press Play to join, or to bring your card back.")
    if lost:
        names = some_names([entrant.name for entrant in lost], _NAMES_SHOWN)
        invitation = _("{players}: press Play to see your games.", players=names)
    news = dotted(ngettext("{count} playing", "{count} playing", len(active)), ends(tournament))
    text = lines(table, invitation if lost else "", _(_CLOSING))
    if tournament.stage is Stage.RUNNING:
        text = lines(table, news, invitation)
    controls = [play_button(tournament), _pause(tournament)]
    ping = next((entrant.user_id for entrant in lost if entrant.maker), None)
    return Content(text, _("Tournament"), Tone.PLAY, controls, ping=ping)


def private(state: EntrantState, now: int) -> LiveCard:
    """Show an entrant their game while they have one, and otherwise how they stand."""
    tournament, entrant, match = state.tournament, state.entrant, state.match
    if match and entrant.playing and tournament.live:
        content, position = _game(state, match), match.position
    else:
        content, position = _between_games(state, now), None
    text = N_("{player}, your games are on a private card. Press Play to see it.")
    offer = Content(_(text, player=bold_name(entrant.name)), controls=[play_button(tournament)])
    return LiveCard(
        content,
        final=not tournament.live,
        position=position,
        digest=match.digest if match and position is not None else "",
        private=True,
        public_fallback=Answer(offer),
    )


def game_list(games: Sequence[FinishedGame]) -> Content:
    """Offer an entrant's finished games for review."""
    labels = [
        (str(game.match_id), _(_outcome(game), number=number, rival=plain_name(game.rival)))
        for number, game in enumerate(games, start=1)
    ][-_MENU_SIZE * _MENUS :]
    menus = [
        menu(_("Review a game"), dict(labels[at : at + _MENU_SIZE]), f"review#{at}")
        for at in range(0, len(labels), _MENU_SIZE)
    ]
    return Content(_("Choose one of your games to review."), controls=menus)


def _outcome(game: FinishedGame) -> str:
    return N_("{number}. Beat {rival}") if game.won else N_("{number}. Lost to {rival}")


def _lobby(tournament: Tournament, entrants: Sequence[Entrant]) -> Content:
    rules = _(
        "Play quick drafts in private, one after another, with {seconds} seconds a turn. A win "
        "scores a point, up to {most} from each opponent.",
        seconds=TURN_SECONDS,
        most=arena.wins_that_score(tournament.minutes),
    )
    title = dotted(_("Tournament"), duration(60 * tournament.minutes))
    return events.lobby(tournament, title, rules, entrants, _("Ties go to fewer losses"))


def _game(state: EntrantState, match: Match) -> Content:
    tournament, entrant, game = state.tournament, state.entrant, replay(match)
    own_turn = match.seats[game.turn].user_id == entrant.user_id
    card = cards.card(match, hints=False, brief=entrant.played or not own_turn)
    more = [play_button(tournament) if entrant.paused else _pause(tournament)]
    moves = move_controls(game, "pick" if isinstance(game, Draft) else "play", match.id)
    if own_turn:
        more.append(cards.rules_button(match))
    notes = _("You pause after this game.") if entrant.paused else ""
    if not own_turn:
        moves, more = [], [*more, _refresh(tournament)]
        if state.rival_is_missing:
            notes = _("They cannot see the game. If that lasts, you get another opponent.")
    return replace(
        card,
        text=lines(_progress(state), card.text, notes),
        title=dotted(_("Your turn") if own_turn else _("Their turn"), _points(entrant)),
        tone=Tone.PLAY if own_turn else Tone.INFO,
        controls=[
            *moves,
            *game_buttons(match.id, hints=False, more=more),
        ],
    )


def _progress(state: EntrantState) -> str:
    """Keep an entrant's last result, their place and the time left in view during a game."""
    last = ""
    if game := state.last_game:
        outcome = N_("You beat {rival}") if game.won else N_("You lost to {rival}")
        last = _(outcome, rival=bold_name(game.rival))
    return dotted(last, _standing(state))


def _standing(state: EntrantState) -> str:
    place = f"**#{state.place}**" if state.entrant.played else ""
    if state.tournament.stage is not Stage.RUNNING:
        return place
    return dotted(place, _("🏁 tournament ends {when}", when=f"<t:{state.tournament.deadline}:R>"))


def _between_games(state: EntrantState, now: int) -> Content:
    tournament, entrant, match = state.tournament, state.entrant, state.match
    if tournament.stage in _CALLED_OFF:
        return Content(_(_CALLED_OFF[tournament.stage]), _("Tournament"))
    title = dotted(_("Tournament"), _points(entrant))
    reviews = [_games(tournament)] if entrant.played else []
    last, tone = _last_game(state, match) if match else ("", Tone.INFO)
    if not tournament.live:
        place = _("You finished **#{place}**.", place=state.place) if entrant.played else ""
        text = paragraphs(last, place) or _("You finished no game.")
        return Content(text, dotted(_("Tournament over"), _points(entrant)), tone, reviews)
    # After a restart, only a press lets the bot change a private message again.
    controls = [_pause(tournament), _refresh(tournament)]
    rules = "" if match else f"{_(cards.DRAFT_RULES)} {_(cards.DUEL_RULES)}"
    if tournament.in_lobby:
        news = _("You are in. Your first game appears here when the tournament starts.")
        return Content(paragraphs(news, rules), _("Tournament"), Tone.PLAY, [_refresh(tournament)])
    if tournament.stage is Stage.CLOSING:
        news, controls = _(_CLOSING), [_refresh(tournament)]
    elif entrant.paused:
        news, controls = _("You are paused. Press Play for a game."), [play_button(tournament)]
    elif (entrant.free_at or 0) > now + arena.ROUND_SECONDS:
        news = _(
            "You gave that game up, so you wait until {time}.", time=f"<t:{entrant.free_at}:T>"
        )
    else:
        news = _("You are waiting for an opponent. Your game will appear here.")
    return Content(
        paragraphs(last, lines(news, _standing(state)), rules), title, tone, [*controls, *reviews]
    )


def _last_game(state: EntrantState, match: Match) -> tuple[str, Tone]:
    text, won = cards.card(match, hints=False, brief=True).text, winner(match)
    if won is None:
        return text, Tone.INFO
    if match.seats[won].user_id != state.entrant.user_id:
        return text, Tone.LOST
    if state.wins_over_rival > (most := PairedSetup.of(match).most_wins):
        text = lines(text, _("You already had your {most} points from this opponent.", most=most))
    return text, Tone.WON


def _points(entrant: Entrant) -> str:
    return ngettext("{count} point", "{count} points", entrant.points)


def _score(entrant: Entrant) -> str:
    return dotted(_points(entrant), ngettext("{count} loss", "{count} losses", entrant.losses))


def _pause(tournament: Tournament) -> Control:
    return button(_("Pause"), "tournament-pause", tournament.id)


def _refresh(tournament: Tournament) -> Control:
    return button(_("Refresh"), "tournament-card", tournament.id)


def _games(tournament: Tournament) -> Control:
    return button(_("Review"), "tournament-games", tournament.id)
