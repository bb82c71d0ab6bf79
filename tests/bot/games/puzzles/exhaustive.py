"""Both games by plain search over every line, written from the rules and importing none of them."""

from functools import cache


def count(guess, secret):
    return len([place for place in range(6) if guess[place] == secret[place]])


def fitting(words, clues):
    return tuple(word for word in words if all(count(guess, word) == n for guess, n in clues))


@cache
def sure(board, candidates, left):
    return left > 0 and any(works(board, candidates, guess, left) for guess in board)


def works(board, candidates, guess, left):
    return all(
        sure(board, fitting(candidates, [(guess, count(guess, secret))]), left - 1)
        for secret in candidates
        if secret != guess
    )


def follows(word, last):
    return word > last and ord(word[0]) - ord(last[0]) in (0, 1)


@cache
def duel_winner(hands, last, turn):
    words = [word for word in hands[turn] if follows(word, last)]
    return turn if any(duel_winner(hands, word, 1 - turn) == turn for word in words) else 1 - turn


def picker(first, number):
    return (first + (number + 1) // 2) % 2


@cache
def draft_winner(pool, first, hands):
    left = set(pool) - hands[0] - hands[1]
    if not left:
        return duel_winner(hands, min(hands[0]), 1)
    turn = picker(first, len(pool) - len(left))
    afters = (
        tuple(hand | {word} if side == turn else hand for side, hand in enumerate(hands))
        for word in left
    )
    return turn if any(draft_winner(pool, first, after) == turn for after in afters) else 1 - turn


def winner(setup, moves):
    """Who wins a draft's set-up after these picks and plays: 0 for Alice, 1 for Bob."""
    pool, first = tuple(setup["pool"]), setup["first"]
    words = [*setup["picks"], *moves]
    picks, plays = words[: len(pool) - 1], words[len(pool) - 1 :]
    if plays:
        picks += set(pool) - set(picks)
    hands = tuple(
        frozenset(word for number, word in enumerate(picks) if picker(first, number) == side)
        for side in (0, 1)
    )
    if plays:
        return duel_winner(hands, plays[-1], (len(plays) + 1) % 2)
    return draft_winner(pool, first, hands)
