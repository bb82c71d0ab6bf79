"""Every flow of the bot, played in the browser demo. Each yields a name at each sight to see."""

import re
from random import choice

from bot.games.duel.lessons import LESSONS
from bot.games.secret.rules import Clue
from bot.text.language import _
from data import secret_words


def rounds(player):
    player.say("!help")
    yield "help"
    player.press("Guess the secret")
    yield "first-round"
    position = player.board()
    position = player.guess(position, position.board[0])
    yield "first-round-crossed-off"
    player.finish_round(position)
    position = None
    while not position or len(position.candidates) < 4:  # A lucky start leaves nothing to show.
        if position:
            player.say("!resign")
        player.say("!secret")
        yield "round-start"
        position = player.board()
        while len(position.clues) < 2 and len(position.candidates) > 1:
            position = player.guess(position, position.candidates[0])
    yield "round-clues"
    player.press("Hint")
    yield "hint-question"
    player.press("Take the hint")
    yield "hint"
    player.say("!guess plannet")
    yield "mistake-word"
    player.say("!hint")
    yield "hint-typed"
    player.press("Cross off")
    yield "cross-off-question"
    player.press("Yes, cross off")
    player.say("!board")
    yield "round-crossed-off"
    player.finish_round(position)
    yield "round-won"
    player.press("Review")
    yield "review"
    player.say("!secret hard")
    yield "round-hard"
    position = player.board()
    for word in position.board[:3]:
        if not position.clues or position.clues[-1].matches < 6:
            position = player.guess(position, word, typed=True)
    yield "round-hard-clues"
    player.say("!resign")
    yield "round-resigned"


def together(player):
    player.say("!secret coop easy")
    yield "coop-start"
    position = player.board()
    position = player.guess(position, position.board[0])
    player.become("Bob")
    yield "coop-clue"
    player.finish_round(position)
    yield "coop-won"
    player.become("Alice")
    player.say("!config daily #games 9:00")
    player.say("!daily")
    yield "daily-new"
    for name in ("Bob", "Carol", "Alice"):
        player.become(name)
        player.press("Play")
        yield "daily-board"
        player.finish_round(player.board())
    yield "daily-result"
    player.say("!daily")
    yield "daily-card"
    player.skip("1d")
    player.say("!daily")
    yield "daily-tomorrow"


def race(player):
    player.become("Alice")
    player.say("!race 2")
    for name in ("Bob", "Carol"):
        player.become(name)
        player.press("Join")
    yield "race-lobby"
    player.become("Alice")
    player.press("Start")
    player.become("Carol")
    yield "race-scoreboard"
    for ending in ("race-pause", "race-podium"):
        for name in ("Bob", "Carol", "Alice"):
            player.become(name)
            player.press("Play")
            yield "race-board"
            position = player.board()
            while True:
                word = position.candidates[0]
                if not (clue := re.search(rf"(\d)/6 · {word}", player.choose(word))):
                    break  # The board has given way to the standings.
                position = position.after(Clue(word, int(clue[1])))
        yield ending
        player.skip("10s")


def tournament(player):
    player.become("Alice")
    player.say("!tournament 5")
    for name in ("Bob", "Carol"):
        player.become(name)
        player.press("Join")
    yield "tournament-lobby"
    player.become("Alice")
    player.press("Start")
    player.become("Carol")
    yield "tournament-waiting"
    for game in range(2):  # Carol has waited longest, so the second is hers.
        for turn in range(90):
            player.become(("Alice", "Bob", "Carol")[turn % 3])
            text = player.last.inner_text()
            if "turn" in text and turn < 4:
                yield f"tournament-game-{game}-{turn}"
            if "pick two" in text and "Your turn" in text:
                text = player.select("Pick two words", *player.options()[-2:])
            elif "Your turn" in text:
                text = player.choose()
            else:
                continue
            if "wins." in text:
                break
        yield f"tournament-result-{game}"
    player.skip("6m")
    yield "tournament-podium"
    player.become("Carol")
    player.press("Review")
    yield "tournament-games"


def duels(player):
    for mode in ("duel", "draft"):
        player.become("Alice")
        player.say(f"!{mode} @Bob")
        yield f"{mode}-challenge"
        player.become("Bob")
        player.press("Accept")
        yield f"{mode}-opening"
        player.skip("31s")
        yield f"{mode}-reminder"
        text = player.say("!board")
        for turn in range(40):
            if "Rematch" in text:
                break
            player.become("Alice" if "Alice, your turn" in text else "Bob")
            if turn == 2:
                player.say("!play zebra")
                yield f"{mode}-mistake"
                player.say("!hint")
                yield f"{mode}-hint"
            player.say("!board")
            words = " ".join(player.options()[: 2 if "pick two" in text else 1])
            text = player.say(f"!{'pick' if 'your turn: pick' in text else 'play'} {words}")
            if turn in (1, 3):
                yield f"{mode}-turn-{turn}"
        yield f"{mode}-result"
        player.press("Review")
        yield f"{mode}-review"
    player.become("Alice")
    player.say("!duel bot easy")
    yield "bot-opening"
    player.choose()
    yield "bot-turn"
    player.say("!resign")


def puzzles(player):
    for number, game in enumerate(("secret", "duel", "secret", "duel", "secret", "secret")):
        text = player.say(f"!puzzle {game}")
        yield f"puzzle-{number}"
        while "Next" not in text:
            verb = "guess" if game == "secret" else "pick"
            text = player.say(f"!{verb} {player.options()[0]}")
        yield f"puzzle-{number}-result"


def coming_back(player):
    """Its labels are those of the language in use."""
    player.become("Alice")
    player.say("!help")
    player.press(_("Learn the duel"))
    for number in range(1, len(LESSONS) + 1):
        yield from _lesson(player, number)
        player.press(_("Next lesson") if number < len(LESSONS) else _("Try a draft"))
    yield "lessons-draft"
    player.say("!resign")
    player.say("!secret friends easy choose")
    player.press(_("Choose the secret"))
    yield "friends-choice"
    player.choose()
    yield "friends-chosen"
    player.press(_("Close"))
    player.say("!secret friends easy")
    yield "friends-card"
    for name in ("Bob", "Carol"):
        player.become(name)
        player.press(_("Play"))
        player.finish_round(player.board())
    yield "friends-result"
    player.become("Alice")
    player.press(_("Close"))
    yield "friends-closed"
    player.say("!daily")
    player.press(_("Play"))
    player.finish_round(player.board())
    player.say("!daily remind")
    while _("Your streak ends at midnight, unless you solve today's daily.") not in player.skip(
        "4h"
    ):
        pass
    yield "reminder"
    player.become("Bob")
    player.say("!daily yesterday")
    player.press(_("Play"))
    yield "past-daily"
    player.finish_round(player.board())
    yield "past-daily-result"
    player.become("Alice")
    player.say("!config reset")
    player.press(_("Reset the leaderboards"))
    yield "season-ended"
    player.say("!top daily season 1")
    yield "season-kept"
    player.say("!export daily season 1")
    player.press(_("Get the file"))
    yield "export"


def _lesson(player, number):
    """Play a lesson at random, again and again until it is passed."""
    yield f"lesson-{number}"
    while True:
        options = player.options()
        legal = [
            word for word in options if word in player.last.locator("strong").all_inner_texts()
        ]
        text = player.choose(choice(legal or options))
        if _("Try again") in text:
            yield f"lesson-{number}-missed"
            player.press(_("Try again"))
        elif _("Resign") not in text:
            yield f"lesson-{number}-passed"
            return


def own_words(player):
    player.say("!solve tires tried trees fries tired spies dried tries --compare")
    yield "solve-compare"
    player.say("!solve bake cake lake bike bake=3")
    yield "solve"
    player.press("3")
    yield "solve-pressed"
    words = secret_words()
    rows = map(",".join, zip(words[:40], words[-40:], strict=True))
    player.slash("wordlist", file="\n".join(["front,back", *rows]))
    yield "wordlist-columns"
    player.choose()
    yield "wordlist-saved"
    player.say("!secret private")
    yield "private-offer"
    player.press("Play")
    yield "private-round"
    player.slash("resign")


def the_rest(player):
    player.become("Alice")
    for name, text in {
        "top": "!top",
        "top-skill": "!top skill yesterday",
        "stats": "!stats",
        "commands": "!help commands",
        "scoring": "!help scoring",
        "config": "!config",
        "reset": "!config reset",
        "wordlist": "!wordlist",
        "notify": "!notify",
        "mydata": "!mydata",
        "forgetme": "!forgetme",
        "mistake-command": "!gues planet",
        "mistake-no-game": "!hint",
    }.items():
        player.say(text)
        yield name


FLOWS = rounds, together, race, tournament, duels, puzzles, coming_back, own_words, the_rest
