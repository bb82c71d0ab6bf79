"""What `!help` says of the wording duel."""

from bot.scoring import FIRST_RATING, RANKED_DUELS_A_DAY
from cogs.chat.game import Lesson

LESSON = Lesson(
    rules="""\
**The wording duel** · `!duel`
Take turns to `!play` a word from your hand. It must come later in the dictionary than the last \
word, and start with the same letter or the next.
```
after book:  bush yes  care yes
             ant  no   dog  no
```
Whoever cannot move loses. `!draft` lets you pick your hand first.""",
    scoring=f"""\
**The wording duel**
A win scores a point, but the deal decides most duels. Drafts take skill, so they are rated, \
starting from {FIRST_RATING}. The first {RANKED_DUELS_A_DAY} of each kind between the same two \
members count each day. A win with hints earns nothing. Games against me are unranked.""",
)
