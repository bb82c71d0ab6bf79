"""What `!help` says of the wording duel."""

from bot.framework import HelpPage
from bot.text.language import N_

HELP_PAGE = HelpPage(
    title=N_("The wording duel"),
    rules=N_("""\
`!duel @member` or `!duel bot` deals two hands. Take turns to `!play` a word that comes later in \
the dictionary than the last, and starts with the same letter or the next.
```
after book
  yes  bush  care
  no   ant   dog
```
Whoever cannot move loses. In a `!draft`, you pick your hands first."""),
    scoring=N_("""\
A win scores a point, but the deal decides most duels. Drafts take skill, so they are rated, \
starting from 1000. The first 3 of each kind between the same two \
members count each day. Games against me are unranked.
A win with a `!hint` earns nothing."""),
)
