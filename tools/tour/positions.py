"""Positions from bot games, as a player finds them at the start of a turn or an activation.

Each is checked for labels that cover each other, a face or the spot being chosen, for odds cards and banners
that cover a face although there is room elsewhere, and for models that cannot be picked. The first of
each mission are photographed.
"""

import itertools
import math
import random
from collections import Counter
from collections.abc import Iterator

from pygame import FRect
from pygame import Vector2 as V

from game.content.missions import mission_files, open_mission
from game.rules.skirmish import board
from game.rules.skirmish import commands as do
from game.rules.skirmish.ai import naive
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.roster import enemies, turn
from game.session.settings import Speed
from game.session.squads import FIRST_SQUAD
from game.ui.kit import effects
from game.ui.modes.skirmish.drawing import miniatures
from game.ui.modes.skirmish.drawing.labels import Rank
from game.ui.modes.skirmish.launch import launch
from game.ui.modes.skirmish.states.agent_phase import AgentPhase
from game.ui.render.theme import CYAN
from tools.driver import Driver

POSITIONS = 200
PHOTOGRAPHED_TURNS = (2, 4)
EVERY = 5
"""Orders between two positions, besides those at the start of a turn."""


def label_faults(ui: Driver) -> Iterator[str]:
    labels, spot = ui.scene.stage.labels, ui.scene.state.spot()
    # Boxes that only touch may overlap by a rounding.
    boxes = [box.inflate(-1, -1) for box in labels.placed]
    yield from (
        f"the label at {a} covers that at {b}" for a, b in itertools.combinations(boxes, 2) if a.colliderect(b)
    )
    yield from (f"the label at {box} covers a face" for box in boxes if box.collidelist(labels.faces) >= 0)
    panels = ui.scene.stage.covered
    yield from (
        f"the panel at {a} covers that at {b}" for a, b in itertools.combinations(panels, 2) if a.colliderect(b)
    )
    if spot and ui.scene.stage.base_box(spot).collidelist(boxes) >= 0:
        yield "a label covers the spot that is being chosen"
    yield from (f"no room for a label of rank {rank.name}" for rank in labels.left_out if rank <= Rank.GLANCE)


def _has_room(size: V, room: FRect, taken: list[FRect]) -> bool:
    """Whether a box of that size fits anywhere, found by trying every place on a grid."""
    xs, ys = (range(math.ceil(room.topleft[k]), int(room.bottomright[k] - size[k]) + 1, 8) for k in (0, 1))
    return any(FRect(corner, size).inflate(8, 8).collidelist(taken) < 0 for corner in itertools.product(xs, ys))


def covering_faults(ui: Driver, counts: Counter[str]) -> Iterator[str]:
    """Count the odds card and the banner, if they show, and each that covers a face."""
    stage = ui.scene.stage
    faces, view = stage.labels.faces, stage.camera.view
    banner = next((effect.box for effect in stage.effects if effect.slot == "banner"), None)
    for name, box, room in (("odds card", stage.card, stage.card_room.inflate(-12, -12)), ("banner", banner, view)):
        if box:
            covers = box.inflate(-1, -1).collidelist([face.clip(view) for face in faces]) >= 0
            counts.update([name, *[f"{name} over a face"] * covers])
            if covers and _has_room(V(box.size), room, [*faces, *stage.covered]):
                yield f"the {name} at {box} covers a face"


def picking_faults(ui: Driver) -> Iterator[str]:
    """A click on the middle of each base in view must reach the table, and mean that model."""
    stage, gui = ui.scene.stage, ui.app.gui
    for model, at in board.bases(stage.world).items():
        if stage.camera.view.collidepoint(spot := stage.screen(at)):
            control = gui.under(spot)
            if control is None or control.id != "table":
                yield f"model {model} lies under {control and control.id!r}"
            elif not any(miniatures.under(stage, stage.screen(at, up)) == model for up in (0, 0.3, 0.7, 1.1)):
                yield f"model {model} cannot be picked"


def _settle(ui: Driver) -> None:
    while not isinstance(ui.scene.state, AgentPhase):
        ui.frame()
    ui.frame(2)


def _check(ui: Driver, chance: random.Random, counts: Counter[str]) -> Iterator[str]:
    """Check the table at rest, and then with the pointer on near ground, on far ground, on a model and on an
    enemy, and then under a banner.
    """
    stage, actor = ui.scene.stage, ui.scene.state.selected
    here, view = stage.screen(board.position(stage.world, actor)), stage.camera.view.inflate(-8, -8)
    near, far = (here + V(inches * stage.camera.unit, 0).rotate(chance.uniform(0, 360)) for inches in (3, 11))
    models = [spot for at in board.bases(stage.world).values() if view.collidepoint(spot := stage.screen(at))]
    if not view.collidepoint(here):
        yield "the acting model is out of view"
    foes = [stage.screen(board.position(stage.world, enemy)) for enemy in enemies(stage.world, actor)]
    nearest = sorted(foes, key=here.distance_to)[:1]
    for at in (None, near, far, chance.choice(models or [here]), *nearest):
        if at is None or view.collidepoint(at):
            stage.card = None
            ui.hover(at or (2, 2))
            yield from label_faults(ui)
            yield from picking_faults(ui)
            yield from covering_faults(ui, counts)
    stage.card = None
    stage.add(banner := effects.banner(stage, "AGENT PHASE", "Turn 2 of 6", CYAN, 100))
    banner.is_timed_by_clock = True
    ui.hover((2, 2))
    yield from covering_faults(ui, counts)
    banner.age = banner.seconds
    ui.frame()


def _game(ui: Driver, mission: str, seed: int) -> Iterator[int]:
    """Show one position after another. Yields the number of a turn at its start, and otherwise 0."""
    ui.app.open(scene := launch(ui.app, open_mission(mission), FIRST_SQUAD, HouseRules(), seed=seed))
    session, last_turn, orders = scene.session, 0, 0
    while not (match := session.match).over:
        if isinstance(session.waiting, do.AgentPhase):
            is_new, last_turn, orders = turn(match.world) > last_turn, turn(match.world), orders + 1
            if is_new or orders % EVERY == 0:
                scene.playback.cut()
                scene.ask_again()
                _settle(ui)
                yield last_turn * is_new
        session.submit(naive.choose(match)) if session.waiting else session.step()
    ui.app.close(scene)


def stops(ui: Driver) -> Iterator[str]:
    ui.app.change(speed=Speed.INSTANT, idle_motion=False)
    missions, checked, chance = list(mission_files()), 0, random.Random(1)
    counts = Counter[str]()
    share = math.ceil(POSITIONS / len(missions))
    for mission in missions:
        positions = (start for seed in itertools.count(1) for start in _game(ui, mission, seed))
        wanted = set(PHOTOGRAPHED_TURNS)
        for start in itertools.islice(positions, share):
            checked += 1
            if start in wanted:
                wanted.remove(start)
                yield f"{mission}-turn-{start}"
            shows_everything = checked % 4 == 0
            if shows_everything:
                ui.key("home")
            ui.faults += (f"{mission}, position {checked}: {fault}" for fault in _check(ui, chance, counts))
            if shows_everything:
                ui.key("home")
        ui.app.close(ui.scene)
    print(
        f"{checked} positions were checked:",
        ", ".join(f"{count} × {name}" for name, count in sorted(counts.items())),
    )
