"""A finished round, guess by guess."""

from bot.games.secret.review import Review, Step
from bot.hosts.actor import Actor
from bot.phrases import count
from bot.store.records import Match
from cogs.chat.pictures import Bars, picture
from cogs.chat.reply import Reply
from cogs.chat.text import dotted, lines, name
from cogs.secret.cards import answer


async def card(actor: Actor, match: Match, review: Review) -> Reply:
    steps = review.steps
    player = "the channel" if match.shared else "you"
    outcome = "found it in" if steps[-1].after == 0 else "did not find it in"
    summary = lines(
        f"{name(actor.name)}, {player} {outcome} {count(len(steps), 'guess')}. "
        f"Best play averages {review.par:.1f} on this board.",
        f"**Skill:** {review.skill} of 100",
        f"**Luck:** {_luck(review.luck)}",
    )
    solver = " → ".join(str(left or "found") for left in review.solver_left)
    footer = dotted(
        f"Words left with best play: {solver}",
        "" if review.proven else "Some figures are close estimates",
    )
    yours = [steps[0].before, *(step.after for step in steps)]
    labels = [str(made) for made in range(max(len(yours), len(review.solver_left)))]
    chart = Bars(
        "Words left after each guess",
        labels,
        {"You": yours, "Best play": review.solver_left},
        height=280,
        tick_zeros=True,
    )
    return Reply(
        summary,
        "Review",
        sections=[_step(number, step) for number, step in enumerate(steps, start=1)],
        footer=footer,
        attachment=await picture("review", [chart]),
    )


def _luck(guesses: float) -> str:
    if abs(guesses) < 0.05:
        return "even"
    return f"the answers {'saved' if guesses > 0 else 'cost'} you {abs(guesses):.1f} guesses"


def _step(number: int, step: Step) -> tuple[str, str]:
    word = step.clue.word
    if step.good_probe:
        fitness = "It could not be the secret, but was a good test."
    else:
        fitness = "**Earlier clues had ruled it out.**" if step.ruled_out else ""
    if step.best == word:
        verdict = "No guess was better."
    elif step.cost < 0.005:
        verdict = f"`{step.best}` had a better chance to win."
    else:
        verdict = f"`{step.best}` would have saved {step.cost:.2f} guesses on average."
    left = f"{step.after} left" if step.after else "found"
    heading = f"Guess {number}: {word}, {answer(step.clue)}"
    return heading, lines(f"{count(step.before, 'word')} → {left}", fitness, verdict)
