"""Which miniature each model gets, and that every one is fit to be seen."""

from dataclasses import replace
from functools import cache
from itertools import combinations, product

import numpy as np
import pygame
import pytest

from game.engine.codec import decode, encode
from game.paths import data_root
from game.rules.skirmish.components import Base, Footprint
from game.rules.skirmish.roster import drone_of
from game.rules.skirmish.terms import Body, HardPoint, Protocol
from game.rules.skirmish.units.squads import PAINT_SCHEMES, Recruit
from game.ui.kit.camera import USUAL
from game.ui.modes.skirmish.drawing import figures
from game.ui.modes.skirmish.drawing.looks import agent_figure, drone_figure, miniature_of
from tests.skirmish.table import RONIN, Table, agent, at, guard, named
from tests.ui.player import sit_down

SPRITES = data_root() / "sprites"
TIERS = (1, 2, 3)
FACINGS = range(figures.FACINGS)
SPECIALISTS = ["shield-bearer", "marksman", "grenadier", "hound", "jammer", "netrunner", "field-medic", "captain"]
SPECIALISTS += ["spotter"]
BOSSES = ["juggernaut", "juggernaut-unbound", "hive-mother", "hive-mother-burning", "auditor", "auditor-cornered"]
BOSSES += ["lamplighter", "lamplighter-unshuttered"]


def figure(t, model):
    return miniature_of(t.world, model)[0].removeprefix("figures/")


def painted(protocol, scheme, y=4):
    return Recruit("Agent", protocol, scheme=scheme), at(4, y)


def test_every_kind_of_model_has_a_figure_of_its_own_and_no_figure_is_unused():
    force = [guard(10 + 2 * k, 4, tier, body.slug) for k, (body, tier) in enumerate(product(Body, TIERS))]
    force += [named("turret", "gun", 10 + 3 * tier, 8, tier=tier) for tier in TIERS]
    force += [named("enemy_agent", "rival", 10 + 2 * k, 12, protocol=each.slug) for k, each in enumerate(Protocol)]
    force += [named("asset", "vip", 10 + 2 * k, 16) for k in range(3)] + [
        named("asset", "y", 4, 30, implant_security=2)
    ]
    t = Table(painted(RONIN, 1), *force)
    found = [figure(t, model) for kind in (Base, Footprint) for model, _ in t.world.all(kind) if model != t.a]
    for protocol in Protocol:
        t = Table(*(painted(protocol, scheme, 4 * scheme) for scheme in PAINT_SCHEMES))
        found += [figure(t, model) for model in t.agents]
    assert len(found) == len(set(found)) == 9 + 3 + 4 + 4 + 12
    fittings = {drone_figure(points) for points in product(HardPoint, repeat=2)}
    assert {*found, *fittings, *SPECIALISTS, *BOSSES} == {path.name for path in (SPRITES / "figures").iterdir()}


def test_a_drone_shows_its_hard_points_whichever_way_round_they_were_chosen():
    points = HardPoint.MAGIC_BAG, HardPoint.GUN
    t = Table(agent(RONIN, 4, 4, drone=points), agent(RONIN, 4, 8, drone=points[::-1]))
    assert {figure(t, drone_of(t.world, owner)) for owner in t.agents} == {"drone-agent-gun-magic-bag"}


def test_each_scheme_and_fitting_has_a_portrait():
    names = {agent_figure(*pair) for pair in product(Protocol, PAINT_SCHEMES)}
    names |= {drone_figure(points) for points in product(HardPoint, repeat=2)}
    assert names == {path.stem for path in (SPRITES / "portraits").iterdir()}


def test_a_scheme_is_kept_and_an_unknown_one_is_named_as_the_fault():
    recruit = Recruit("Kit", RONIN, scheme=3)
    assert decode(encode(recruit), Recruit) == recruit and recruit.fault() is None
    assert replace(recruit, scheme=4).fault() == "Kit has paint scheme 4; the schemes are 1 to 3"


def test_a_scheme_shows_on_the_table_and_on_the_card(ui):
    def seen(scheme):
        player = sit_down(ui, Table(painted(RONIN, scheme, 10)).match)
        player.scene.stage.camera.ppi = round(USUAL * ui.app.gui.scale)
        ui.frame(12)
        spots = player.screen(at(4, 8.7)), ui.control("agent 1").rect.move(55, 30).topleft
        return [
            pygame.transform.average_color(ui.app.gui.surface, pygame.Rect(ui.pixel(spot), (0, 0)).inflate(14, 8))
            for spot in spots
        ]

    # The first hat is slate and the second straw.
    assert all(slate[0] + 40 < straw[0] for slate, straw in zip(seen(1), seen(2), strict=True))


@cache
def alpha(name, facing):
    return pygame.surfarray.array_alpha(pygame.image.load(SPRITES / "figures" / name / f"{facing}.webp"))


def outline(name, facing):
    """At the usual size on the table."""
    return alpha(name, facing)[::4, ::4] > 128


def test_every_facing_is_whole_and_is_baked_for_the_closest_zoom_of_a_4k_screen(ui):
    camera = sit_down(ui, Table(agent(RONIN, 4, 4)).match).scene.stage.camera
    camera.fit(camera.view, 2160 / 1080)
    camera.zoom(99, camera.view.center)
    assert camera.ppi <= figures.BAKED_PPI
    for path, facing in product((SPRITES / "figures").iterdir(), FACINGS):
        found = alpha(path.name, facing)
        assert found.shape[0] == 2 * figures.ANCHOR.x * figures.BAKED_PPI
        assert found.max() == 255 and max(found[[0, -1]].max(), found[:, [0, -1]].max()) < 16, (path.name, facing)


KIN = [[f"{body}-{tier}" for tier in TIERS] for body in ("human", "cyborg", "drone", "turret")]
KIN += [[each.slug, f"rival-{each.slug}"] for each in Protocol]
KIN += [["drone-agent-gun-gun", f"drone-{tier}"] for tier in TIERS]


@pytest.mark.parametrize("names", KIN, ids="/".join)
def test_tiers_and_sides_differ_in_outline_from_every_side(names):
    for (one, other), facing in product(combinations(names, 2), FACINGS):
        # At least a patch an eighth of an inch square.
        assert np.count_nonzero(outline(one, facing) ^ outline(other, facing)) >= 64, (one, other, facing)


HSEC = [f"{body}-{tier}" for body in ("human", "cyborg", "drone", "turret") for tier in TIERS]
HSEC += [f"rival-{each.slug}" for each in Protocol] + SPECIALISTS + BOSSES


def unshared(one, other, facing):
    """The share of two outlines, laid over each other at 32 pixels an inch, that only one of them covers."""
    a, b = (outline(name, facing)[::2, ::2] for name in (one, other))
    return np.count_nonzero(a ^ b) / np.count_nonzero(a | b)


@pytest.mark.parametrize("name", SPECIALISTS + BOSSES)
def test_a_specialist_or_boss_differs_in_outline_from_all_other_hsec_when_small(name):
    for other in set(HSEC) - {name}:
        shares = [unshared(name, other, facing) for facing in FACINGS]
        assert min(shares) >= 1 / 4 and np.mean(shares) >= 1 / 3, (other, shares)
