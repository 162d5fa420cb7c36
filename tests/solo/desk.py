"""A book open on the desk, with loaded dice."""

from dataclasses import replace
from textwrap import dedent

from game.engine.machine import Roll
from game.rules.solo.book import Enemy
from game.rules.solo.combat.fight import Engage
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.page_turns import GoOn
from game.rules.solo.parser import read
from game.rules.solo.rolls import Keep, SecondChance, Thrown
from game.rules.solo.sections import Choose
from game.rules.solo.start import new_match
from game.rules.solo.state import HERO, Engagement, Fighter, Page, Result, Wounds, sheet_of

HIT = (6, 6)
MISS = (1, 1)
CORRIDOR = "# 1\n* On -> 2\n# 2\n* On -> 2\n* Out -> 3\n# 3\n@end win"
"""Section 2 is a quiet room that can be entered again and again."""


def book_of(text):
    book, errors, _ = read(dedent(text).encode(), "Test")
    assert errors == ()
    return book


class Desk:
    def __init__(self, text=CORRIDOR, *, begin=True, **sheet):
        self.match, self.events = new_match(book_of(text), Sheet(**sheet), 1), []
        self.keeps = True
        if begin:
            self.do(GoOn())

    def do(self, command, *dice):
        """Every roll that follows takes the next of `dice`, and all of them must be used."""
        match, dice = self.match, [faces if isinstance(faces, tuple) else (faces,) for faces in dice]
        self.events = match.submit(command)
        while not match.over:
            if isinstance(match.prompt, SecondChance) and self.keeps:
                self.events += match.submit(Keep())
            elif match.prompt:
                break
            elif isinstance(roll := match.stack[-1], Roll):
                assert dice and len(dice[0]) == len(roll.dice()), f"no dice were given for {roll}"
                self.events += match.advance(dice.pop(0))
            else:
                self.events += match.advance()
        assert not dice, "fewer dice were rolled than were given"
        return self

    def choose(self, *indexes):
        for index in indexes:
            self.do(Choose(index))
        return self

    def why(self, command):
        refusal = self.match.check(command)
        return refusal and refusal.reason

    def change(self, who=HERO, kind=Sheet, **facts):
        self.world.put(who, replace(self.world.get(who, kind), **facts))
        return self

    @property
    def world(self):
        return self.match.world

    @property
    def sheet(self):
        return sheet_of(self.world)

    @property
    def health(self):
        return self.sheet.health

    @property
    def page(self):
        return self.world.get(HERO, Page)

    @property
    def result(self):
        return self.world.get(HERO, Result)

    @property
    def enemies(self):
        return self.world.get(HERO, Engagement).enemies

    @property
    def enemy(self):
        return self.enemies[0]

    @property
    def wounds(self):
        return [self.world.get(enemy, Wounds).levels for enemy in self.enemies]

    @property
    def throws(self):
        return [event.throw for event in self.events if isinstance(event, Thrown)]

    def fighter(self, who=HERO):
        return self.world.get(who, Fighter)

    def card(self):
        return self.world.get(self.enemy, Enemy)


def facing(card, fight="1", **sheet):
    """Before a fight, which is won at 2. Any other exit should lead to 3."""
    text = f"""
        @enemy 1 "Foe" {card}
        # 1
        @fight {fight} win=2
        # 2
        * On -> 3
        # 3
        * On -> 4
        # 4
        @end win
    """
    return Desk(text, **sheet)


def melee(card="attack=4 defence=12 boxes=5", fight="1", weapon="combat-knife", **sheet):
    return facing(card, fight, **sheet).do(Engage(weapon))


def gunfight(card="", fight="1", movement=(3, 3), weapon="silenced-pistol", boxes=5, **sheet):
    card = f"attack=4 defence=12 boxes={boxes} gun=heavy-pistol {card}"
    return facing(card, fight, **sheet).do(Engage(weapon), *movement)
