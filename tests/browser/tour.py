"""Photograph every flow of the browser demo.

python -m tests.browser.tour           remakes the pictures in the docs
python -m tests.browser.tour FOLDER    keeps every step there, at phone and desktop width
"""

import sys
from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.browser.driver import DESKTOP, PHONE, demo

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
FOR_THE_DOCS = {
    "play": ("round-clues", "hint", "duel-turn"),
    "learn": ("review", "stats"),
}


def rounds(player):
    yield "help"
    position = None
    while not position or len(position.candidates) < 4:  # A lucky start leaves nothing to show.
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
    player.say("!board")
    player.finish_round(position)
    yield "round-won"
    player.press("Review")
    yield "review"
    player.say("!secret hard")
    yield "round-hard"
    position = player.board()
    player.guess(position, position.board[0], typed=True)
    yield "round-hard-clue"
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
    player.say("!daily")
    yield "daily-invitation"
    player.press("Play")
    yield "daily-board"
    player.finish_round(player.board())
    yield "daily-line"


def duels(player):
    for mode in ("duel", "draft"):
        player.become("Alice")
        player.say(f"!{mode} {player.mention('Bob')}")
        yield f"{mode}-challenge"
        player.become("Bob")
        text = player.press("Accept")
        yield f"{mode}-opening"
        for turn in range(40):
            if "wins" in text and "Rematch" in text:
                break
            player.become("Alice" if "Alice, " in text else "Bob")
            if turn == 2:
                player.say("!play zebra")
                yield f"{mode}-mistake"
                player.say("!hint")
                yield f"{mode}-hint"
                player.say("!board")
            text = player.choose()
            if turn == 1:
                yield f"{mode}-turn"
        yield f"{mode}-result"
        player.press("Review")
        yield f"{mode}-review"
    player.become("Alice")
    player.say("!duel bot easy")
    yield "bot-opening"
    player.say("!resign")


def the_rest(player):
    for name, text in {
        "top": "!top",
        "top-draft": "!top draft",
        "stats": "!stats",
        "commands": "!help commands",
        "scoring": "!help scoring",
        "solve": "!solve bake cake lake bike bake=3",
        "config": "!config",
        "reset": "!config reset",
        "wordlist": "!wordlist",
        "mydata": "!mydata",
        "forgetme": "!forgetme",
        "mistake-command": "!gues planet",
        "mistake-no-game": "!hint",
    }.items():
        player.say(text)
        yield name


def photograph(size, scale):
    with demo(size, scale) as player:
        return {
            name: Image.open(BytesIO(player.last.screenshot()))
            for flow in (rounds, together, duels, the_rest)
            for name in flow(player)
        }


def side_by_side(images):
    size = sum(image.width for image in images), max(image.height for image in images)
    sheet, left = Image.new("RGB", size, images[0].getpixel((2, images[0].height // 2))), 0
    for image in images:
        sheet.paste(image, (left, 0))
        left += image.width
    return sheet.quantize(128)


def main(folder=None):
    if folder is None:
        shots = photograph(PHONE, scale=2)
        for name, steps in FOR_THE_DOCS.items():
            side_by_side([shots[step] for step in steps]).save(PICTURES / f"{name}.png")
        return
    Path(folder).mkdir(parents=True, exist_ok=True)
    for width, size in (("phone", PHONE), ("desktop", DESKTOP)):
        for number, (name, image) in enumerate(photograph(size, scale=1).items()):
            image.save(Path(folder, f"{width}-{number:02}-{name}.png"))


if __name__ == "__main__":
    main(*sys.argv[1:])
