"""A judgement as the fields that `--json` prints."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from bot.games.duel.rules import Duel
from bot.games.duel.solvers import solve
from bot.games.secret.rules import Position
from bot.games.secret.solvers import Advice
from bot.solve.judge.duel import Judgement
from bot.solve.judge.runner import Fault, Runner
from bot.solve.judge.secret import Game, Score, blame, score, solver_scores

Report = dict[str, Any]


class Trial(NamedTuple):
    """One list: the solution's games, and each solver's strategy."""

    name: str
    start: Position
    games: Sequence[Game]
    advice: Mapping[str, Advice]


def faults(runner: Runner, fault: Fault | None, **where: object) -> Report:
    return {
        "fault": fault and fault._asdict() | where,
        "remarks": {kind: remark._asdict() for kind, remark in runner.remarks.items()},
    }


def secret_report(runner: Runner, trials: Sequence[Trial]) -> Report:
    played = [(trial, game) for trial in trials for game in trial.games]
    lost = [(trial, game) for trial, game in played if not game.won]
    needed = Counter(len(game.clues) for _trial, game in played if game.won)
    # The one that ended the run, if any, says the most.
    broken = sorted((each for each in lost if each[1].fault), key=_is_crash)
    trial, game = broken[0] if broken else played[0]
    figures = _figures(trials)
    return {
        **figures,
        "correct": figures["won"] >= figures["best_won"] and not broken,
        "games": len(played),
        "games_won": needed.total(),
        "guesses_needed": dict(sorted(needed.items())),
        "lists": [{"name": each.name, **_figures([each])} for each in trials],
        "loss": _loss([each for each in lost if not each[1].fault and not each[1].overran]),
        **faults(runner, game.fault, list=trial.name, secret=game.secret),
    }


def duel_report(runner: Runner, judgement: Judgement) -> Report:
    cases, seconds, failure, too_slow = judgement
    counterexample = None
    if failure:
        best = solve(Duel.opened(*failure.hands))
        counterexample = {
            "a": failure.hands[0],
            "b": failure.hands[1],
            "returned": failure.outcome.answer,
            "winner": best.winner.name.lower(),
            "line": best.line,
        }
    last = failure or too_slow
    return {
        "correct": not failure,
        "cases": cases,
        "counterexample": counterexample,
        "growth": [{"words": size, "milliseconds": 1000 * took} for size, took in seconds.items()],
        "too_slow_at": too_slow and len(too_slow.hands[0]),
        **faults(runner, last.outcome.fault if last else None),
    }


def _is_crash(played: tuple[Trial, Game]) -> bool:
    fault = played[1].fault
    return bool(fault and fault.kind == "crash")


def _figures(trials: Sequence[Trial]) -> Report:
    sizes = [len(trial.start.board) for trial in trials]

    def overall(scores: Sequence[Score]) -> Report:
        won, means, worst = zip(*scores, strict=True)
        mean = sum(mean * size for mean, size in zip(means, sizes, strict=True)) / sum(sizes)
        return Score(sum(won), mean, max(worst))._asdict()

    theirs = [solver_scores(trial.advice) for trial in trials]
    solvers = {solver: overall([each[solver] for each in theirs]) for solver in theirs[0]}
    return {
        "secrets": sum(sizes),
        **overall([score(trial.games, trial.start.allowance) for trial in trials]),
        "best_won": solvers["optimal"]["won"],
        "best_mean_guesses": solvers["optimal"]["mean_guesses"],
        "best_proven": all(trial.advice["optimal"].proven for trial in trials),
        "solvers": solvers,
    }


def _loss(lost: Sequence[tuple[Trial, Game]]) -> Report | None:
    """Report the first loss on a secret that best play finds, or else the first of all."""

    def findable(played: tuple[Trial, Game]) -> bool:
        trial, game = played
        return game.secret in dict(trial.advice["optimal"].tree.against(game.secret))

    if not lost:
        return None
    trial, game = next(filter(findable, lost), lost[0])
    slip = blame(trial.start, game)
    return {
        "list": trial.name,
        "secret": game.secret,
        "played": [{"guess": word, "matches": count} for word, count in game.clues],
        "guesses_left": trial.start.allowance - len(game.clues),
        "thrown_away": slip and slip._asdict(),
    }
