"""The leaderboards, worked out afresh from the stored moves.

It shares no code with the bot's scoring, and never reads a result.
"""

import json
from collections import Counter, defaultdict

from openskill.models import PlackettLuce

from bot.games.puzzle import Verdict
from bot.games.rating import ceiling
from tests.support.player import duel_after, puzzle_after


class Replay:
    """`points` holds each leaderboard's scores by name.

    The moves do not tell who resigned, nor how much of a heat was left. `quitters` holds pairs of
    a match and a name, and `heat_ends` the time at which a racer's round would have run out.
    """

    def __init__(self, w, quitters, heat_ends):
        self.w, self.quitters, self.heat_ends = w, quitters, heat_ends
        self.points = defaultdict(dict)
        self.model, self.ratings, self.races = PlackettLuce(), {}, defaultdict(Counter)
        for self.id, game, self.mode, self.shared, self.assisted, self.ending, setup in w.query(
            """SELECT id, game, mode, shared, assisted, ending, setup FROM matches
               WHERE NOT waiting AND ending IS NOT 'stopped' ORDER BY ended_at, id"""
        ):
            self.seats = self.rows("SELECT name, ranked FROM seats", "ORDER BY seat")
            self.moves = self.rows("SELECT seat, word FROM moves", "ORDER BY number")
            self.hints = self.rows("SELECT position, seat FROM hints")
            self.words = [word for _, word in self.moves]
            if self.mode == "race":
                self.heat(json.loads(setup))
            elif game == "secret":
                self.round(json.loads(setup))
            elif self.ending and self.seats[0][1]:
                getattr(self, game)(json.loads(setup))
        self.rank_races()

    def rows(self, select, order=""):
        return self.w.query(f"{select} WHERE match_id = ? {order}", self.id)

    def add(self, mode, name, points):
        self.points[mode][name] = self.points[mode].get(name, 0) + points

    def round(self, setup):
        played = {seat for seat, _ in self.moves} if self.shared else {0}
        stayed = {seat for seat in played if (self.id, self.seats[seat][0]) not in self.quitters}
        won = setup["secret"] in self.words
        times = 1 if self.assisted else {"easy": 1, "normal": 2}[setup["level"]]
        pot = (11 - len(self.moves)) * times // 2 ** len({at for at, _ in self.hints})
        for seat in played if self.ending else played - stayed:
            name, ranked = self.seats[seat]
            if ranked:
                earns = won and seat in stayed
                self.add(self.mode, name, max(pot // len(stayed), 1) if earns else 0)

    def heat(self, setup):
        points = 0
        if setup["secret"] in self.words:
            ((found_at,),) = self.rows("SELECT max(made_at) FROM moves")
            most_spare = {"easy": 90, "normal": 180}[setup["level"]] - 15
            spare = max(0, min(self.heat_ends[self.id] - found_at, most_spare))
            points = 50 * (11 - len(self.moves)) + spare
        if self.moves:
            self.races[setup["race"]][self.seats[0][0]] += points

    def rank_races(self):
        counted = Counter()
        for race_id, day in self.w.query(
            """SELECT races.id, races.day
               FROM races JOIN matches ON matches.setup ->> 'race' = races.id
               WHERE stage = 'over' GROUP BY races.id ORDER BY max(ended_at)"""
        ):
            if len(self.races[race_id]) >= 3:
                for name, points in self.races[race_id].items():
                    counted[name, day] += 1
                    if counted[name, day] <= 3:
                        self.add("race", name, points)

    def duel(self, setup):
        names = [name for name, _ in self.seats]
        game = duel_after(setup, self.words)
        loser = game.turn
        quit = [seat for seat in (0, 1) if (self.id, names[seat]) in self.quitters]
        if quit:
            (loser,) = quit
        moved = {seat for seat, _ in self.moves} | ({0} if self.mode == "duel" else set())
        if game.options and loser not in moved and (self.mode == "draft" or not quit):
            return  # Called off.
        hinted = {seat for _, seat in self.hints}
        up, down = names[1 - loser], names[loser]
        if self.mode == "duel":
            self.add("duel", up, int(1 - loser not in hinted))
            self.add("duel", down, 0)
            return
        risen, fallen = self.rate(self.rating(up), self.rating(down))
        self.set_rating(up, self.rating(up) if 1 - loser in hinted else risen)
        self.set_rating(down, self.rating(down) if hinted == {1 - loser} else fallen)

    def puzzle(self, setup):
        name, difficulty = self.seats[0][0], setup["puzzle"]["difficulty"]
        rating, puzzle = self.rating(name), (_mu(difficulty), 3.0)
        if puzzle_after(setup, self.words).verdict is not Verdict.SOLVED or self.hints:
            _, rating = self.rate(puzzle, rating)
        else:
            (mu, sigma), _ = self.rate(rating, puzzle)
            rating = min(mu, max(rating[0], _mu(ceiling(difficulty)))), sigma
        self.set_rating(name, rating)

    def rating(self, name):
        return self.ratings.get((self.mode, name), (self.model.mu, self.model.sigma))

    def set_rating(self, name, rating):
        self.ratings[self.mode, name] = rating
        self.points[self.mode][name] = 1000 + round(20 * (rating[0] - 25))

    def rate(self, winner, loser):
        teams = self.model.rate([[self.model.rating(*each)] for each in (winner, loser)])
        return [(rating.mu, rating.sigma) for (rating,) in teams]


def _mu(shown):
    return 25 + (shown - 1000) / 20
