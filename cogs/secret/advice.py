"""A solver's advice in a player's words."""

from bot.games.secret.solvers import Advice
from bot.text.language import _, ngettext, number, percent
from bot.ui import lines


def explain(advice: Advice, solver: str, player: str = "") -> str:
    """Say which word a solver advises, what it leaves, and whether it is proven best."""
    word, could_win = advice.guess, advice.groups[-1][0] == len(advice.guess)
    move = _("Try `{word}`.", word=word)
    if player:
        move = _("{player}, try `{word}`.", player=player, word=word)
    if advice.candidates == 1 and could_win:
        return lines(move, _("It is the only word that fits: proven best."))
    most = max(size for _score, size in advice.groups)
    split = _("Its answer leaves {words} at worst.", words=most)
    if most == 1:
        split = _("Its answer shows which is the secret.")
    return lines(
        move,
        f"{still_fit(advice.candidates)} {split}",
        "" if could_win else _("It cannot be the secret itself."),
        f"{_outlook(advice)} {_standing(advice, solver)}",
    )


def still_fit(words: int) -> str:
    return ngettext("**{count} word** still fits.", "**{count} words** still fit.", words)


def _outlook(advice: Advice) -> str:
    if advice.win_chance < 1:
        chance = percent(min(max(advice.win_chance, 0.01), 0.99))
        return _("A win cannot be promised: the chance is {chance}.", chance=chance)
    return _(
        "You need {mean} more guesses on average, {most} at most.",
        mean=number(advice.expected_guesses, 1),
        most=advice.worst_case,
    )


def _standing(advice: Advice, solver: str) -> str:
    if advice.proven:
        return _("**Proven best.**")
    if solver == "optimal":
        return _("It is the best that I found, but not proven.")
    return _("That is the {solver} solver's choice.", solver=solver)
