"""Whether a player's luck over many rounds is beyond belief.

The secret is drawn evenly from the board, so a guess among k words that fit is right one time in
k, however well it was chosen. Each test below is a bet on luck that is fair for any honest player.
Its stake is multiplied round by round, and starts again from 1 whenever it falls below that. By
Ville's inequality a run of fair bets reaches x times its stake at most one time in x. So in a year
of 365 runs, the four tests together hold at most 4 * 365 / BEYOND_BELIEF of honest players: 0.73%.
"""

from collections import Counter
from collections.abc import Sequence

from bot.games.secret.rules import Position, Round, matches

BEYOND_BELIEF = 200_000
NO_EVIDENCE = (1.0, 1.0, 1.0, 1.0)
# The rest is kept back, so that one honest round does not wipe out the evidence.
_WAGERED = 0.9
_MOST = 1e30


def weigh(evidence: Sequence[float], played: Round) -> tuple[float, ...]:
    """Add a round to the evidence. Its largest figure is the odds against such luck."""
    return staked(evidence, payouts(played))


def payouts(played: Round) -> tuple[float, ...]:
    """Return what each test pays for a stake of 1. For an honest player that averages 1."""
    first, second, third = (_hitting(played, turn) for turn in range(3))
    # Opening with a word very like the secret leaves the second guess little luck to show.
    return _narrowing(played) * second, first, second, third


def staked(evidence: Sequence[float], paid: Sequence[float]) -> tuple[float, ...]:
    return tuple(
        min(max(stake * (1 - _WAGERED + _WAGERED * payout), 1), _MOST)
        for stake, payout in zip(evidence, paid, strict=True)
    )


def _hitting(played: Round, turn: int) -> float:
    """Pay a bet that this guess is the secret. None is made on a word that cannot be."""
    clues = played.position.clues
    fitting = Position(played.position.board, clues[:turn]).candidates
    if len(clues) <= turn or clues[turn].word not in fitting:
        return 1
    return len(fitting) * (clues[turn].word == played.secret)


def _narrowing(played: Round) -> float:
    """Pay a bet that the first guess gets a rare answer, as a word very like the secret does."""
    board, clues = played.position.board, played.position.clues
    if not clues:
        return 1
    answers = Counter(matches(word, clues[0].word) for word in board)
    return len(board) / (len(answers) * answers[clues[0].matches])
