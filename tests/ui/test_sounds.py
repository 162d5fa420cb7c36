"""What the table sounds like."""

import numpy as np
import pygame

from game.content.bots import random_bot
from game.paths import data_root
from game.rules.skirmish import commands as do
from game.rules.skirmish.components import Wounds
from game.rules.skirmish.events import Attacked
from game.rules.skirmish.items.catalogue import ITEMS
from game.rules.skirmish.items.grenades import GRENADES
from game.rules.skirmish.terms import Breach, Cap, Interaction, Item, Task
from game.session.settings import Speed
from game.ui.modes.skirmish.animation import sounds
from tests.skirmish.everything import random_match
from tests.skirmish.table import RAZOR, RONIN, SPLICER, Table, agent, at, guard, named
from tests.ui.player import sit_down


def exists(name):
    return (data_root() / "sounds" / f"{name}.ogg").is_file()


class Recording:
    def __init__(self, ui, match):
        self.scene, self.now, self.played = sit_down(ui, match, Speed.NORMAL).scene, 0, []
        ui.app.audio.play = lambda name: self.played.append((self.now, name))

    def hear(self, command):
        start = len(self.played)
        self.scene.submit(command)
        while not self.scene.playback.at_rest:
            self.now += 0.02 * self.scene.playback.is_animating
            self.scene.update(0.02)
        # A player takes a moment over the next order.
        self.now += 0.5
        return [name for _, name in self.played[start:]]


def test_every_cap_hack_interaction_and_grenade_has_its_sound():
    assert (set(sounds.CAPS), set(sounds.BREACHES), set(sounds.INTERACTIONS)) == (
        set(Cap),
        set(Breach),
        set(Interaction),
    )
    for table in (sounds.CAPS, sounds.BREACHES):
        assert len(set(table.values())) == len(table)
    assert all(map(exists, (sounds.CAPS | sounds.BREACHES | sounds.INTERACTIONS).values()))
    assert all(exists(rule.sound) for rule in ITEMS.values())
    assert len({rule.sound for rule in GRENADES.values()}) == len(GRENADES)


def test_each_kind_of_fighter_has_a_gun_of_its_own():
    kinds = {
        f"{body}{tier}": (tier, body)
        for body, tier in (("human", 1), ("human", 2), ("human", 3), ("drone", 1), ("cyborg", 3))
    }
    force = [guard(20, 4 + 2 * k, *kind, name) for k, (name, kind) in enumerate(kinds.items())]
    squad = agent(RONIN, 4, 4), agent(SPLICER, 4, 6), agent(RAZOR, 4, 8, Item.SMART_AMMO, Item.MONO_BLADE)
    t = Table(*squad, *force, named("turret", "gun", 30, 20))
    fighters = [*t.agents, t["gun"], *(t[name] for name in kinds)]
    guns, hands = (
        {sounds.attack(t.world, Attacked(model, t.a, task, True))[0] for model in fighters}
        for task in (Task.RANGED, Task.MELEE)
    )
    assert (
        len(guns) == len(fighters) and {"mono-blade", "baton", "claw"} <= hands and all(map(exists, guns | hands))
    )


def test_a_shot_is_heard_after_its_dice_and_a_miss_ricochets(ui):
    t = Table(*(agent(RONIN, 10, 4 + 2 * k) for k in range(4)), guard(20, 10))
    t.world.put(t["guard"], Wounds(99))
    table = Recording(ui, t.match)
    shots = {
        tuple(table.hear(do.RangedAttack(model, die, t["guard"]))[:4]) for model in t.agents for die in (6, 8, 10)
    }
    assert shots == {("dice", "pass", "shot", "dice-6"), ("dice", "fail", "shot", "ricochet")}


def test_a_grenade_is_heard_in_flight_and_as_it_lands(ui):
    t = Table(agent(RONIN, 10, 10, Item.EMP))
    assert Recording(ui, t.match).hear(do.Throw(t.a, 10, Item.EMP, at(16, 10)))[1:] == ["pass", "throw", "emp"]


def test_the_effects_of_a_whole_mission_never_clip_as_they_overlap(ui):
    match, bot = random_match(0), random_bot(0)
    table = Recording(ui, match)
    while not match.over:
        table.hear(bot(match))
    names = {name for _, name in table.played}
    waves = {
        name: pygame.sndarray.array(pygame.mixer.Sound(data_root() / "sounds" / f"{name}.ogg"))[:, 0]
        for name in names
    }
    mixed = np.zeros(round(44100 * (table.now + 5)), np.float32)
    for when, name in table.played:
        mixed[round(44100 * when) :][: len(waves[name])] += waves[name] / 32768
    assert len(names) > 15 and abs(mixed).max() < 1
