"""What `!help` says of the wording duel."""

from bot.scoring import FIRST_RATING, RANKED_DUELS_A_DAY
from cogs.chat.game import Lesson

LESSON = Lesson(
    title="The wording duel",
    rules="""\
`!duel @member` or `!duel bot` deals two hands. Take turns to `!play` a word that comes later in \
the dictionary than the last, and starts with the same letter or the next.
```
after book
  yes  bush  care
  no   ant   dog
```
Whoever cannot move loses. In a `!draft`, you pick your hands first.""",
    scoring=f"""\
A win scores a point, but the deal decides most duels. Drafts take skill, so they are rated, \
starting from {FIRST_RATING}. The first {RANKED_DUELS_A_DAY} of each kind between the same two \
members count each day. Games against me are unranked.
A win with a `!hint` earns nothing.""",
)
