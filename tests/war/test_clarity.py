"""What a player can see and pick, and what the screen says, in the smallest window that is promised."""

import pytest
from pygame import Vector2 as V

from game.content.library import find
from game.engine.world import amend
from game.rules.war import events as e
from game.rules.war.components import BATTLE, Activation, Army, Case, Clock, Exit
from game.rules.war.orders.combat import Attack
from game.rules.war.orders.overwatch import Overwatch
from game.rules.war.orders.stratagems import UseStratagem
from game.rules.war.terms import General, Hazard, Kind, Stratagem, Upgrade, Weapon
from game.rules.war.threats import Threat, threats
from game.session.settings import Speed
from game.ui.input import keys
from game.ui.modes.war import entry
from game.ui.modes.war.animation.presenters import present
from game.ui.modes.war.drawing.stage import SOLID
from game.ui.modes.war.goal_words import projection
from game.ui.modes.war.words import line
from game.ui.opening import start_playing
from tests.war.field import HIT, Field, at
from tests.war.test_screen import show
from tools.driver import Driver
from tools.gamepad import Gamepad
from tools.pointer.war import Player


@pytest.fixture
def small():
    ui = Driver((1366, 768))
    ui.app.change(speed=Speed.INSTANT)
    yield ui
    ui.app.window.destroy()


def packed(flat):
    """Every kind of unit, twice over, with no gap between them."""
    f, kinds = Field(flat=flat), [*Kind, *reversed(Kind)]
    for k, kind in enumerate(kinds):
        f.put(kind, 1 + k % 2, 5 + k // 7, 2 + k % 7, shaken=k % 3 == 0)
    return f


@pytest.mark.parametrize("flat", [True, False])
def test_in_a_crowd_each_miniature_is_seen_and_picks_its_own_unit(small, flat):
    """`tile_at` gives whatever is drawn on top, so the pixels that pick a unit are those where it can be seen."""
    stage = show(small, f := packed(flat)).scene.stage
    camera = stage.camera
    for placement, figure in stage.figures():
        picture, corner = figure.make(placement, *figure.arguments)[-1].at(camera.ppi)
        pixels = [(x, y) for x in range(0, picture.width, 3) for y in range(0, picture.height, 3)]
        points = [
            camera.origin + (V(each) + corner) / camera.scale for each in pixels if picture.get_at(each).a > SOLID
        ]
        own = sum(stage.tile_at(point) == f[placement.key].tile for point in points)
        assert own / len(points) > 0.85, f[placement.key].kind
    assert all(stage.tile_at(stage.view.screen(tile)) == tile for tile in stage.view.spots)


def test_a_result_stays_on_the_hex_of_its_unit(small):
    f = Field()
    victim, _ = f.put(Kind.WALKER, 1, 6, 5), f.put(Kind.GANG, 2, 6, 4)
    stage, tags = show(small, f).scene.stage, []
    small.app.gui.tag = lambda words, at, *_, **__: tags.append(stage.view.tile_at(at))
    for event in (
        e.Damaged(victim, 6, 1),
        e.HeatChanged(victim, 3, 9),
        e.Healed(victim, 1, 2),
        e.Lost(victim, False),
    ):
        for effect in (effect for beat in present(stage, event) for effect in beat.effects):
            for share in (0, 0.5, 0.99):
                effect.draw(small.app.gui, share)
    assert tags == [at(6, 5)] * 12


def test_a_threat_reaches_as_far_as_the_moves_that_leave_ap_to_fire():
    """Guards have 2 AP over after an Advance of 4, and a Rifle of range 5. Rockets need 3, so can only Move 3."""
    f = Field(cover=[(7, 4)])
    guards, rockets = f.put(Kind.GUARDS, 2, 14, 5), f.put(Kind.ROCKETS, 2, 14, 6)
    victim = f[f.put(Kind.GANG, 1, 1, 5)]
    assert [min(tile.q for tile in threats(f.world, [f[each]])) for each in (guards, rockets)] == [14 - 9, 14 - 8]
    found = threats(f.world, [f[guards], f[rockets]], victim)
    assert found[at(7, 6)] == Threat(2, pytest.approx(0.55 * 6 + 0.55 * 8))
    assert found[at(7, 4)] == Threat(2, pytest.approx(0.36 * 6 + 0.36 * 8))


def test_no_threat_passes_a_wall_but_a_blasts():
    f = Field(walls=[(9, y) for y in range(11)] + [(10, y) for y in range(11)])
    tank, mortar = f.put(Kind.TANK, 2, 12, 5), f.put(Kind.MORTAR, 2, 12, 7)
    assert [at(7, 5) in threats(f.world, [f[each]]) for each in (tank, mortar)] == [False, True]


@pytest.mark.parametrize("by_pad", [False, True])
def test_threats_and_a_pinned_card_by_mouse_and_by_pad(small, by_pad):
    f = Field()
    gang, tank = f.put(Kind.GANG, 1, 4, 8), f.put(Kind.TANK, 2, 7, 8)
    show(small, f)
    pad = Gamepad(small).plug() if by_pad else None
    try:
        player, point = Player(small, pad), pad.point if pad else small.hover
        player.select(gang)
        player.click("pin", player.at(tank), "threats")
        point(player.at(at(4, 6)))
        assert small.sees("PINNED") and small.sees("Cannon 7 9 4 2 4") and small.sees("Gatling 4 6 1 2 3")
        assert small.sees("that Tank could do to Gang") and small.sees("9.6 1 enemy could attack it")
        assert small.app.gui.texts.count("10") > 50
        player.click("pin", "threats", "goal")
        assert small.sees("score 1 for each flag") and not small.sees("PINNED") and not small.sees("could do to")
        assert player.scene.session.commands == []
    finally:
        if pad:
            pad.unplug()


def test_a_card_is_pinned_by_key_or_by_a_click_that_could_not_attack(small):
    f = Field()
    gang, near, far = f.put(Kind.GANG, 1, 4, 8), f.put(Kind.TANK, 2, 6, 8), f.put(Kind.MORTAR, 2, 12, 8)
    (player := show(small, f)).select(gang)
    small.click(player.at(far))
    assert player.scene.pinned.id == far
    small.hover(player.at(near)), small.key("g")
    assert player.scene.pinned.id == near and player.scene.session.commands == []


def test_each_action_has_the_same_key_on_every_unit(small):
    f = Field()
    units = [
        f.put(kind, 1, 3, 2 + k, Upgrade.REPAIR_KIT)
        for k, kind in enumerate((Kind.WALKER, Kind.SAPPERS, Kind.TANK))
    ]
    player, found = show(small, f), set()
    for unit in units:
        player.select(unit)
        found |= {
            (each.id[6:], keys.BINDINGS[each.key]) for each in small.app.gui.controls if each.id[:6] == "order "
        }
    names = "Move,Advance,Aim,Overwatch,Vent,Jump,Repair,Repair kit,Guards,Barricade,Turret,Done"
    assert found == set(zip(names.split(","), [*"qwerasdfccc", "backspace"], strict=True))
    small.key("r")
    assert player.scene.session.commands == [Overwatch(units[2], (Weapon.CANNON, Weapon.GATLING))]


def test_the_build_key_goes_round_what_the_reserve_can_pay_for(small):
    f = Field()
    sappers, _ = f.put(Kind.SAPPERS, 1, 3, 3), f.army(reserve=160)
    (player := show(small, f)).select(sappers)
    for name in ("Barricade", "Turret", "Barricade"):
        small.key("c")
        assert player.scene.selection.tool.name == name


def test_play_opens_a_battle_with_its_briefing(small):
    small.app.open(start_playing(small.app, find("last-ferry"), 1))
    small.frame(2)
    assert small.sees("the last two ferries") and small.sees("counts as lost")


def test_the_log_names_targets_and_says_failed():
    f = Field()
    guards, tank, _ = f.put(Kind.GUARDS, 1, 5, 5), f.put(Kind.TANK, 2, 7, 5), f.army(cp=8)
    events = f.do(Attack(guards, tank, (Weapon.RIFLE,)), HIT)[:1] + f.do(
        UseStratagem(Stratagem.THERMAL_VIRUS, tank), 4
    )
    assert [(each.words, each.outcome) for each in (line(f.world, event) for event in events)] == [
        ("Guards: Rifle at Tank", "14 v 3 hit"),
        ("Thermal virus on Tank (4 on 5+)", "failed"),
    ]


def test_overwatch_and_attacks_are_refused_for_the_true_reason(small):
    f = Field()
    guards, mortar = f.put(Kind.GUARDS, 1, 3, 3), f.put(Kind.MORTAR, 1, 3, 5)
    drones, foe = f.put(Kind.DRONES, 1, 3, 7, hazard=Hazard.JAM), f.put(Kind.GANG, 2, 5, 6)
    player = show(small, f)
    for unit, why in ((mortar, "Melee and blast"), (drones, "The Gatling is jammed")):
        player.select(unit)
        assert small.control("order Overwatch").why.startswith(why)
    assert player.scene.preview(f[foe].tile).refusal == "The Gatling is jammed"
    player.select(guards)
    for weapon in ("Rifle", "Baton"):
        small.click(f"weapon {weapon}")
        assert small.control("order Overwatch").why.startswith("Tick a gun first")
    assert player.scene.preview(f[foe].tile).refusal == "Tick a weapon first"


def test_a_thermal_virus_speaks_of_its_victims_aftermath_after_it_has_cooled(small):
    f = Field()
    hot, warm, _ = f.put(Kind.TANK, 2, 7, 5, heat=7), f.put(Kind.TANK, 2, 7, 8, heat=6), f.army(cp=8)
    player = show(small, f)
    small.click("stratagem Thermal virus")
    notes = [player.scene.preview(f[each].tile).rows[-1].note for each in (hot, warm)]
    assert notes == ["A hazard roll in its Aftermath", ""]


def test_a_plain_click_never_takes_a_unit_from_safe_to_critical_heat(small):
    f = Field()
    walker, foe = f.put(Kind.WALKER, 1, 5, 5, heat=7), f.put(Kind.TANK, 2, 6, 5)
    (player := show(small, f)).select(walker)
    small.hover(player.at(foe))
    assert small.sees("Held back: Laser") and small.sees("would make 20 heat")
    selection = player.scene.selection
    for kind in (Kind.WALKER, Kind.TANK, Kind.LOADER):
        for heat in range(8):
            g = Field()
            unit, target = g.put(kind, 1, 5, 5, heat=heat), g.put(Kind.DEPOT, 2, 6, 5)
            order = selection.attack(g.match, g[unit], g[target])
            g.do(order, *[HIT] * len(order.weapons))
            assert heat < g.heat(unit) < 16
    small.clicks("weapon Laser", "weapon Laser")
    assert Weapon.LASER in selection.plan(f[foe].tile)[0].weapons


def test_a_move_and_its_hint_say_what_it_does_for_a_goal(small):
    f = Field(cases=(Case(at(5, 8), 6, 1),), exits=(Exit((at(3, 6),), 2, 1, 4),))
    gang = f.put(Kind.GANG, 1, 3, 8)
    amend(f.world, f.commanders[0], Activation, done=True)
    (player := show(small, f)).select(gang)
    for tile, words in ((at(5, 8), "Picks up the case"), (at(3, 6), "Blocks an exit")):
        small.hover(player.at(tile))
        assert small.sees(words)
    small.click("hint")
    assert small.sees("to the marked tile. Picks up the case")


def test_the_points_that_are_due_at_the_end_are_shown_in_the_second_half():
    f = Field(exits=(Exit((at(3, 6),), 2, 1, 4),))
    for round, shown in ((3, None), (4, (3, 0))):
        amend(f.world, BATTLE, Clock, round=round)
        assert projection(f.world) == shown


def test_a_first_battle_is_against_the_easy_bot_and_each_goal_is_taught_when_first_met(small):
    def begin(name):
        small.app.open(entry.play(small.app, find(name), 1))
        (player := Player(small)).wait()
        return player.match.world.get(2, Army).general

    assert begin("neon-crossing") is General.EASY
    small.click("no lessons")
    assert begin("last-ferry") is General.NAIVE and small.sees("An enemy on an exit's tile blocks")
    small.click("no lessons")
    assert begin("last-ferry") and not small.control("lesson")
