"""What `!help` says of guess the secret."""

from bot.framework import HelpPage
from bot.text.language import N_

HELP_PAGE = HelpPage(
    title=N_("Guess the secret"),
    rules=N_("""\
`!secret` deals a board, on which one word is the secret. `!guess` a board word, and I say how \
many of its letters are in the right place.
```
secret  p l a n e t
guess   p a r e n t
        ^         ^  2/6
```
The a, e and n are in other places, so they do not count. You have ten guesses.
`!secret coop` is for a crowd."""),
    scoring=N_("""\
A win scores 11 minus your guesses, times 1 on easy, 2 on normal or 3 on hard. \
With Cross off, it scores as on easy. Your first 10 rounds of a day score. \
In co-op, those who guessed share the points.
Each guess made with a `!hint` halves the points."""),
)
