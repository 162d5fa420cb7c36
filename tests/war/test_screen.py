"""The war through the real window: by mouse, and by gamepad."""

import itertools
from dataclasses import replace

import pytest

from game.content.war import SavedLists, lists_file, new_session, war_bot
from game.engine.machine import Event
from game.paths import data_root
from game.rules.contracts.war import Faction, WarTerms
from game.rules.war import events as e
from game.rules.war.ai.bots import expert
from game.rules.war.battle import Terms, result
from game.rules.war.board.text_boards import field
from game.rules.war.campaign_bridge import at_war
from game.rules.war.components import Army
from game.rules.war.orders.actions import Aim, Repair, UseKit, Vent
from game.rules.war.orders.combat import Attack
from game.rules.war.orders.engineering import Build
from game.rules.war.orders.movement import Advance, Jump, Move
from game.rules.war.orders.overwatch import HoldFire, Overwatch, Watching
from game.rules.war.orders.stratagems import UseStratagem
from game.rules.war.prompts import Deploy, EndPhase
from game.rules.war.terms import Gait, General, Goal, Kind, Occasion, Phase, Stratagem, Upgrade, Weapon, Work
from game.rules.war.units.forces import Force
from game.rules.war.units.stats import pieces, stats_of
from game.session import store
from game.session.session import Label, Session
from game.session.settings import Speed
from game.ui.modes.war.animation.presenters import present
from game.ui.modes.war.entry import hand_over
from game.ui.modes.war.launch import go_on, launch
from game.ui.modes.war.words import line
from tests.conformance import kinds
from tests.war.field import Field, at
from tools.gamepad import A, Gamepad
from tools.pointer.war import Player

SMALL = Terms(field("tower-plaza"), (Faction.ASIAN_PACIFIC, Faction.HAN_CHOU), (800, 800))


@pytest.fixture
def quick(ui):
    ui.app.change(speed=Speed.INSTANT)
    return ui


def show(ui, f):
    ui.app.open(go_on(ui.app, Session(Label("war", "Test"), f.match, {})))
    player = Player(ui)
    player.wait()
    return player


def test_a_battle_is_played_to_its_end_by_mouse_with_lessons_only_the_first_time(quick):
    quick.app.open(launch(quick.app, replace(SMALL, lc=(550, 550)), seed=1))
    player = Player(quick)
    assert player.wait() and quick.sees("Select a unit and then a tile of your zone")
    while player.wait():
        player.give(expert(player.match))
    quick.frame()
    assert all(quick.sees(str(each)) for each in result(player.match.world).points)
    quick.click("again")
    again = Player(quick)
    assert again.wait() and again.scene is not player.scene and not quick.control("lesson")


def test_every_order_and_stratagem_can_be_given_by_mouse(quick):
    f = Field()
    walker, foe = f.put(Kind.WALKER, 1, 5, 5, heat=1), f.put(Kind.TANK, 2, 10, 5)
    tank, gang = f.put(Kind.TANK, 1, 3, 9, Upgrade.REPAIR_KIT, hp=9, heat=9), f.put(Kind.GANG, 1, 3, 2, shaken=True)
    menders = f.put(Kind.SAPPERS, 1, 2, 9), f.put(Kind.SAPPERS, 1, 1, 5)
    f.army(cp=30, reserve=500)
    player = show(quick, f)
    for command in (
        Jump(walker, at(7, 5)),
        Attack(walker, foe, (Weapon.GATLING,)),
        Move(walker, at(7, 7)),
        UseStratagem(Stratagem.COOLANT_DROP, tank),
        UseKit(tank),
        Vent(tank),
        Repair(menders[0], tank),
        Overwatch(menders[0], (Weapon.PISTOL,)),
        Build(menders[1], Work.TURRET, at(1, 6)),
        Aim(f.commanders[0], foe),
        Advance(f.commanders[0], at(1, 1)),
        UseStratagem(Stratagem.HOLD_THE_LINE, gang),
        UseStratagem(Stratagem.BACK_ALLEYS, gang, at(3, 4)),
        UseStratagem(Stratagem.THERMAL_VIRUS, foe),
        UseStratagem(Stratagem.COMMS_BLACKOUT),
        UseStratagem(Stratagem.BARRAGE, tile=at(12, 8)),
    ):
        player.give(command)
        assert player.wait()


def test_pointing_at_an_enemy_shows_exact_odds_and_the_heat_to_come(quick):
    f = Field(cover=[(8, 5)])
    tank, foe = f.put(Kind.TANK, 1, 5, 5, heat=1), f.put(Kind.GUARDS, 2, 8, 5)
    player = show(quick, f)
    player.select(tank)
    quick.hover(player.at(foe))
    assert quick.sees("45% Cannon hits") and quick.sees("Cover −2") and quick.sees("1 › 9 Heat")
    quick.click("weapon Gatling")
    quick.hover(player.at(foe))
    assert quick.sees("1 › 5 Heat") and not quick.sees("Gatling hits")
    quick.hover("order Vent")
    assert quick.sees("HEAT 1 › 0")
    quick.hover(player.at(f.commanders[1]))
    assert quick.sees("Out of range")


def test_one_click_moves_and_advances_and_undo_takes_both_back(quick):
    f = Field()
    guards = f.put(Kind.GUARDS, 1, 2, 8)
    player = show(quick, f)
    player.select(guards)
    quick.click(player.at(at(9, 8)))
    assert player.wait() and (f[guards].tile, f[guards].ap) == (at(9, 8), 1)
    quick.click("undo")
    assert player.wait() and (player.scene.selection.unit.tile, player.scene.selection.unit.ap) == (at(2, 8), 4)


def test_the_game_asks_before_an_explosion_and_before_ap_is_lost(quick):
    f = Field()
    tank, foe = f.put(Kind.TANK, 1, 5, 5, heat=15), f.put(Kind.GUARDS, 2, 8, 5)
    player = show(quick, f)
    player.select(tank)
    for target, words in ((player.at(foe), "explodes"), ("end", "Unspent AP are lost")):
        quick.click(target)
        assert quick.sees(words)
        quick.click("no")
    assert player.scene.session.commands == []


def test_overwatch_shows_its_odds_and_can_be_held(quick):
    f = Field()
    _, foe = f.put(Kind.GUARDS, 1, 5, 10, watching=(Weapon.RIFLE,)), f.put(Kind.GANG, 2, 5, 2)
    f.ask(2, 2, Phase.ACTION)
    player = show(quick, f)
    player.select(foe)
    quick.hover(player.at(at(5, 6)))
    assert quick.sees("55% Overwatch: Guards")
    player.give(Move(foe, at(5, 6)))
    assert player.wait() and isinstance(player.scene.prompt, Watching) and quick.sees("55% Rifle hits")
    player.give(HoldFire())


def test_a_list_is_built_kept_and_fielded(quick):
    for control in ("open war", "edit 1", "remove 3", "Plating 1", "add Fabricator", "buy Thermal virus", "keep"):
        quick.click(control)
    for _ in range(24):
        quick.key("backspace")
    quick.type("{0} 百 <b>")
    quick.click("yes")
    (kept,) = store.read(lists_file(), SavedLists).lists
    assert (kept.name, kept.count(Kind.WALKER), kept.count(Kind.FABRICATOR)) == ("{0} 百 <b>", 0, 2)
    for control in ("add Walker", "add Walker", "use"):
        quick.click(control)
    assert quick.sees("too much") and quick.control("use").why
    for control in ("back", "yes", "back", "open war", "lists 1", f"pick {kept.name}", "start"):
        quick.click(control)
    army = Player(quick).match.world.get(1, Army)
    assert (army.name, army.reserve, army.stratagems[-1]) == (kept.name, 2500 - kept.lc, Stratagem.THERMAL_VIRUS)


def test_a_list_that_was_edited_to_be_illegal_is_left_out_and_the_player_told(quick):
    store.write(lists_file(), edited := SavedLists((Force("Headless", Faction.HAN_CHOU, ()),)))
    quick.clicks("open war", "lists 1")
    assert quick.sees("Headless is left out. A list has exactly one commander.")
    assert not quick.control("pick Headless") and store.read(lists_file(), SavedLists) == edited


def test_two_players_with_a_pad_each_take_turns(quick):
    pads = [Gamepad(quick).plug() for _ in range(2)]
    try:
        pads[0].click("open war")
        pads[0].click("general 2 Player")
        for _ in range(2):
            pads[1].press(A)
        pads[0].click("start")
        players = [Player(quick, pad) for pad in pads]
        for _ in range(2):
            players[0].wait()
            side = players[0].scene.selection.side
            pads[2 - side].click("end")
            assert quick.sees("to command") and players[0].scene.selection.side == side
            unit = pieces(players[0].match.world, side)[0]
            players[side - 1].give(Deploy(unit.id, players[0].scene.stage.view.board.zones[side - 1][0]))
            players[0].wait()
            players[side - 1].give(EndPhase())
        for _ in range(3):
            players[0].wait()
            players[players[0].scene.selection.side - 1].give(expert(players[0].match))
    finally:
        for pad in pads:
            pad.unplug()


def test_a_battle_is_saved_and_continued(quick):
    quick.app.open(launch(quick.app, SMALL, seed=2))
    player = Player(quick)
    for _ in range(3):
        player.wait()
        player.give(expert(player.match))
    player.wait()
    for control in ("menu", "leave", "continue"):
        quick.click(control)
    resumed = Player(quick)
    assert resumed.scene is not player.scene and resumed.wait()
    assert resumed.match.snapshot() == player.match.snapshot()


def test_animated_play_ends_as_the_rules_alone_do(ui):
    terms = replace(SMALL, generals=(General.EXPERT, General.NAIVE))
    plain = new_session(terms, 3)
    while not plain.match.over:
        plain.step()
    ui.app.open(scene := launch(ui.app, terms, seed=3))
    for tick in itertools.takewhile(lambda _: ui.scene is scene, itertools.count()):
        scene.update(0.2) if tick % 9 else ui.frame()
    assert scene.session.match.snapshot() == plain.match.snapshot()


def test_every_event_and_weapon_is_shown_and_heard(ui):
    f, tile = Field(), at(5, 5)
    one, two = f.put(Kind.WALKER, 1, 5, 5), f.put(Kind.GANG, 2, 7, 5)
    events = [
        *(
            e.Attacked(one, two, each, Occasion.ATTACK, (1, 2), (), 3, hit)
            for each in Weapon
            for hit in (True, False)
        ),
        *(e.Moved(unit, (tile, at(5, 6)), gait) for unit in (one, two) for gait in Gait),
        *(
            e.FirstTurnRolled((1, 2), 2),
            e.PhaseBegan(1, 2, Phase.COMMAND),
            e.Deployed(one, tile),
            e.Aimed(one, two),
        ),
        *(e.WentOnOverwatch(one, ()), e.Scattered(tile, 12, tile), e.Blasted(tile), e.Damaged(one, 1, 1)),
        *(e.Healed(one, 1, 1), e.Lost(one, False), e.Lost(two, True), e.HeatChanged(one, 8, 8), e.Vented(one)),
        *(e.Exploded(one, tile, 1), e.HazardRolled(one, 10, None), e.MoraleTested(one, 1, 3, True), e.Rallied(one)),
        *(e.TookCommand(one), e.StratagemUsed(1, Stratagem.BARRAGE, 5, 5), e.RepairChecked(one, 4, 4)),
        *(e.Built(one, Work.TURRET, tile, two, 1), e.ObjectiveScored(1, tile), e.BattleEnded(1, (1, 0))),
        *(e.CaseTaken(one), e.CaseDropped(one), e.CaseDelivered(one, 4), e.LeftByExit(one, 1)),
        *(e.FinalPointsScored(1, goal, 2) for goal in (Goal.DEPOT, Goal.EXIT, Goal.CASE)),
    ]
    assert set(map(type, events)) == kinds(Event, "war.")
    stage = show(ui, f).scene.stage
    for event in events:
        beats = list(present(stage, event))
        assert beats and all(
            (data_root() / "sounds" / f"{beat.sound}.ogg").exists() for beat in beats if beat.sound
        )
        stage.add(*(effect for beat in beats for effect in beat.effects))
        line(f.world, event)
    ui.frame(8, 0.2)
    assert not stage.effects


def test_another_mode_hands_its_screen_over_and_gets_it_back(quick, host):
    match, returned = host(WarTerms((Faction.ASIAN_PACIFIC, Faction.SHUNYI), (800, 900))), []
    session, title = Session(Label("campaign", "Test"), match, {}), quick.scene

    def done(scene):
        returned.append(match.world.get(1, host.Ledger).result)
        quick.app.close(scene)

    quick.app.open(hand_over(quick.app, session, done, lambda: None))
    quick.frame(2)
    assert quick.sees("AGAINST 900 LC OF SHUNYI UNION") and not quick.control("faction Han Chou")
    quick.click("use")
    quick.frame(2)
    player, bot = Player(quick), war_bot("naive", 0)
    while result(match.world) is None:
        session.submit(bot(match)) if match.prompt else session.step()
    (ended,) = (each for each in session.events if isinstance(each, e.BattleEnded))
    player.scene.playback.cut()
    player.scene.prompt = None
    assert not player.wait() and at_war(match) and not returned
    quick.frame()
    quick.click("leave")
    assert [(each.winner, each.points) for each in returned] == [(ended.winner, ended.points)]
    assert quick.scene is title and not at_war(match)


def test_the_board_is_drawn_when_a_zoom_leaves_an_objective_out_of_view(quick):
    quick.app.open(launch(quick.app, SMALL, seed=1))
    player = Player(quick)
    player.wait()
    view = player.scene.stage.view
    quick.wheel(view.camera.view.inflate(-60, -200).topleft, 20)
    assert not all(view.camera.view.inflate(500, 500).collidepoint(view.screen(at)) for at in view.board.objectives)


def test_an_explosion_that_a_kill_would_prevent_is_given_as_a_chance(quick):
    """The Tank's second weapon takes it to the most heat, and does not fire if the first destroys the target."""
    f = Field()
    tank, foe = f.put(Kind.TANK, 1, 5, 5, heat=15), f.put(Kind.GUARDS, 2, 8, 5, hp=1)
    f.put(Kind.GUARDS, 2, 12, 9)
    player = show(quick, f)
    player.select(tank)
    quick.clicks("weapon Cannon", "weapon Cannon", "weapon Gatling", "weapon Gatling")
    quick.click(player.at(foe))
    assert quick.sees("% that it explodes")


def test_a_weapon_that_is_put_back_fires_last(quick):
    f = Field()
    tank, foe = f.put(Kind.TANK, 1, 5, 5), f.put(Kind.GUARDS, 2, 8, 5)
    show(quick, f).give(Attack(tank, foe, stats_of(Kind.TANK).weapons[::-1]))
