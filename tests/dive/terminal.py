"""A skirmish table with a terminal on it and the house rule on."""

from game.rules.dive.constants import pile
from game.rules.dive.ending import Disconnect, JackOut, RunCommand
from game.rules.dive.files import Download
from game.rules.dive.ice import Race
from game.rules.dive.moving import Crack, Move
from game.rules.dive.sites import PAYDATA_FILE
from game.rules.dive.start import JackIn
from game.rules.dive.state import change, dive_in
from game.rules.dive.terms import Cell
from game.rules.skirmish.commands import DeepDive
from game.rules.skirmish.house_rules import HouseRules
from tests.dive.rig import E
from tests.skirmish.table import RONIN, Table, agent, named

DIVES = HouseRules(deep_dives=True)


class Terminal(Table):
    def __init__(self, *pieces, protocol=RONIN, items=(), security=0, desk=None, rules=DIVES, **properties):
        console = named("terminal", "desk", 11, 10, security=security, **(desk or {}))
        super().__init__(agent(protocol, 10, 10, *items), console, *pieces, rules=rules, **properties)
        self.desk = self["desk"]

    @property
    def dive(self):
        return dive_in(self.world)

    def start(self, die=10, gibson=False):
        self.do(DeepDive(self.a, die, self.desk, gibson))
        return self.dive

    def _enter(self, deck, die, link=False):
        self.start(die)
        skill = next(iter(self.dive.request.skill_choice), None)
        # The last face puts a file of Paydata due east.
        self.do(JackIn(link, skill), *[len(PAYDATA_FILE.cells)] * self.dive.terms.holds_paydata)
        change(self.world, upper=pile(deck))

    def crack(self, die=10):
        """With cycles to spare."""
        self._enter("X core 1", die)
        self.do(Move(E), 1)
        self.do(Crack())

    def win(self, *commands, faces=(), die=10):
        self.crack(die)
        for command in commands:
            self.do(RunCommand(getattr(command, "name", command)))
        self.do(Disconnect(), *faces)

    def download(self):
        """Walk east to the file and take it. The core is the next tile."""
        self._enter("I, I, I, I, X core 1", 10)
        for x in range(1, 5):
            self.do(Move(Cell(x, 0)), 1)
        self.do(Download())

    def give_up(self, *faces):
        self._enter("I", 10)
        self.do(JackOut())
        self.do(Disconnect(), *faces)

    def get_caught(self, link=False, die=10):
        self._enter("I ICE 3, I", die, link)
        self.do(Move(E), 1)
        self.do(Race())
        self.do(Move(E.plus(E)), 1)
        self.do(Disconnect())

    def offers(self):
        """By title, why each command is of no use."""
        return {each.title: each.why_not for each in self.start().terms.commands}
