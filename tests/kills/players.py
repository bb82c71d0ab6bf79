"""Members who play on from whatever the database holds, and note each move that is answered."""

from random import Random

from tests.kills.audit import Told, duel_after
from tests.loopback.member import Member
from tests.loopback.stored import Stored

# The bot mutes a member after 60 commands in a minute. It forgets them when it is killed.
_COMMANDS_EACH_RUN = 55


async def play_rounds(stored: Stored, member: Member, rng: Random, told: list[Told]) -> None:
    for _ in range(_COMMANDS_EACH_RUN):
        if not (game := stored.game_of(member)):
            await member.say("!secret easy")
            continue
        word = game.setup["secret"] if rng.random() < 0.2 else rng.choice(game.misses)
        answer = await member.say(f"!guess {word}")
        assert answer.gives_clue_for(word), answer.text
        told.append(Told(game.id, len(game.moves), word))


async def play_duels(
    stored: Stored, pair: tuple[Member, Member], rng: Random, told: list[Told]
) -> None:
    alice, bob = pair
    for _ in range(_COMMANDS_EACH_RUN):
        if not (game := stored.game_of(alice)):
            await alice.say(f"!duel <@{bob.id}>")
        elif game.waiting:
            await bob.say("!accept")
        else:
            duel = duel_after(game.setup, game.moves)
            word = rng.choice(duel.options)
            answer = await pair[duel.turn].say(f"!play {word}")
            assert not answer.refused, answer.text
            told.append(Told(game.id, len(game.moves), word))
