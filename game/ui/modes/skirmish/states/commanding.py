"""Giving one model its actions. The states that ask for actions all build on this."""

import math
from functools import partial

from pygame import Vector2 as V

from game.engine.caches import scene_cache
from game.engine.machine import Command
from game.engine.stepped_task import SteppedTask, Steps
from game.rules.skirmish import board
from game.rules.skirmish.commands import Action, Move, RangedAttack, UseAbility
from game.rules.skirmish.components import Drone, Footprint
from game.rules.skirmish.constants import RADIUS
from game.rules.skirmish.firefight.terms import MoveName
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.growth.records import Crate
from game.rules.skirmish.items.grenades import GRENADES
from game.rules.skirmish.objectives.deadlines import given_up_by
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import is_enemy, name, on_table, squad
from game.rules.skirmish.terms import Cap, Item, Task
from game.translation import tr
from game.ui.input import button_names
from game.ui.kit.dialog import Option, Picker, Question
from game.ui.kit.hints import hint_bar, hint_box
from game.ui.kit.placing import free_place
from game.ui.kit.wording import percent
from game.ui.modes.skirmish import clicks
from game.ui.modes.skirmish.diving.choice import RollOrDive
from game.ui.modes.skirmish.drawing import badges, miniatures
from game.ui.modes.skirmish.drawing.details import draw_details
from game.ui.modes.skirmish.drawing.looks import colour_of
from game.ui.modes.skirmish.firefight.states import GettingDown
from game.ui.modes.skirmish.growth import aiming
from game.ui.modes.skirmish.hud import tray, verbs
from game.ui.modes.skirmish.hud.action_bar import ActionBar
from game.ui.modes.skirmish.hud.action_options import ActionOptions
from game.ui.modes.skirmish.hud.layout import Layout
from game.ui.modes.skirmish.hud.verbs import Verb, target_of
from game.ui.modes.skirmish.previews import move_area, move_preview, orders, overlays
from game.ui.modes.skirmish.previews.routes import Router
from game.ui.modes.skirmish.states.blast_template import BlastTemplate
from game.ui.modes.skirmish.states.shield_placement import ShieldPlacement
from game.ui.modes.skirmish.states.state import State, TableHost
from game.ui.render.gui import Gui
from game.ui.render.scheduler import Priority
from game.ui.render.terrain.chunk_cache import Sprite


@scene_cache(1)
def _rolls_of(options: ActionOptions, action: Action) -> object:
    """The same for actions that the tray shows alike."""
    return verbs.verb_of(action), options.refusal(action) is None and options.odds.own_rolls(action)


class Commanding(State):
    takes_advice = True

    def __init__(self, scene: TableHost, actor: int) -> None:
        super().__init__(scene)
        self.selected = actor
        self.options = ActionOptions(scene.session.match, actor)
        self.bar = ActionBar(self.options, self.choose)
        self._move_previews = move_preview.MovePreviewTracker(self.options.match)
        self._router = Router(self.options)
        self._odds_task = SteppedTask(self.options.precompute_odds())
        self.verb: Verb | None = None
        self.preview: Action | None = None
        """The last action pointed at. The tray goes on showing its chances while a die is being picked."""
        self.advice: Command | None = None
        """What a bot would do here, drawn until the player chooses."""
        self.over: int | None = None
        self._intent: Action | None = None
        self._pointer: V | None = None
        self._rest: tuple[object, V] | None = None

    def question(self) -> str:
        """What the player is being asked, when no verb is chosen."""
        return ""

    def instruction(self) -> str:
        return verbs.instruction(self.verb) if self.verb and self.verb is not Task.MOVE else self.question()

    def ask_advice(self) -> None:
        self.advice = None if self.advice else self.scene.hint_for(self.options.actor)
        if isinstance(self.advice, Action):
            self.scene.look_at(self.options.actor, target_of(self.advice) or 0)

    def confirmation(self, command: Command) -> tuple[str, str] | None:
        """The title and words of a question to ask before the order is given."""
        odds = self.options.forecast(command) if isinstance(command, Action) else None
        if odds and odds.loss:
            return tr("This may lose the mission"), tr(
                "It could end like this: {loss} Do it anyway?", loss=odds.loss
            )
        if step := given_up_by(self.options.match, command):
            return tr("This loses the mission"), tr(
                "After it there is no way to do this in time:\n{step}", step=step.text
            )
        return None

    def act(self, action: Action) -> None:
        if dive := self.options.dive_in_place_of(action):
            self.scene.app.open(RollOrDive(self.scene.app, self.options, action, dive, self.give))
        elif refusal := self.options.refusal(action):
            self.scene.app.refuse(str(refusal))
        else:
            self.give(action)

    def give(self, command: Command) -> None:
        """Submit the order, once the player has answered any question that it raises."""
        submit = partial(self.scene.submit, command)
        if self.options.match.check(command) is None and (confirmation := self.confirmation(command)):
            self.scene.app.open(Question(self.scene.app, *confirmation, tr("GO AHEAD"), submit))
        else:
            submit()

    def choose(self, verb: Verb) -> None:
        legal, self.scene.state = self.bar.offer(verb).legal, self
        self.verb, self.preview = None if verb is self.verb else verb, None
        if isinstance(self.verb, Item) and verb in GRENADES:
            self.scene.state = BlastTemplate(self, self.verb)
        elif self.verb is Cap.NANO_SHIELD:
            self.scene.state = ShieldPlacement(self)
        elif self.verb is MoveName.GET_DOWN:
            self.scene.state = GettingDown(self)
        elif self.verb and len(legal) == 1 and verb is not Task.MOVE and self._needs_no_aim(legal[0]):
            self.verb = None
            self.act(legal[0])
        elif self.verb and not all(on_table(self.options.world, target_of(each) or each.actor) for each in legal):
            self.verb = None
            self._list(tr("Which drone?"), legal)
        elif self.verb:
            self._show_one([*filter(None, map(target_of, legal))])

    def _show_one(self, targets: list[int]) -> None:
        """The nearest, if all of them are out of view."""
        world, stage = self.options.world, self.stage
        if targets and not any(stage.is_in_view(board.position(world, t)) for t in targets):
            self.scene.look_at(self.options.actor, min(targets, key=partial(board.gap, world, self.options.actor)))

    def _list(self, title: str, actions: list[Action]) -> None:
        """Offer by name what a click cannot single out: stowed drones, or things that lie on one spot."""
        names = [name(self.options.world, target_of(action) or 0) for action in actions]
        options = [
            Option(
                f"{called} {k}" if names.count(called) > 1 else called,
                partial(self.act, action),
                percent(odds.success),
                verbs.icon(verbs.verb_of(action)),
            )
            for k, (called, action) in enumerate(zip(names, actions, strict=True), 1)
            if (odds := self.options.forecast(action))
        ]
        self.scene.app.open(Picker(self.scene.app, title, options))

    def _on_one_spot(self, action: Action) -> list[Action]:
        """The chosen verb's actions whose targets lie where this one's does."""
        world, target = self.options.world, target_of(action)
        if not (self.verb and target and on_table(world, target)):
            return []
        there, placed = board.position(world, target), self.bar.offer(self.verb).legal
        return [
            each
            for each in placed
            if math.dist(board.location_of(world, target_of(each) or 0) or (math.inf, 0), there) < RADIUS
        ]

    def _needs_no_aim(self, action: Action) -> bool:
        """What is done to oneself or to one's own drone."""
        world, target = self.options.world, target_of(action) or action.actor
        return target == action.actor or (world.has(target, Drone) and not is_enemy(world, action.actor, target))

    def point(self, g: Gui, pointer: V | None) -> None:
        if not self._is_resting(pointer):
            self._router.forget()
            self.over = self._under(pointer) if pointer and self.verb is not Task.MOVE else None
            self._intent = self._meaning(pointer) if pointer and not self.bar.open else self.bar.hovered(g)
        self._pointer = pointer
        g.scheduler.add(self._odds_task, Priority.AHEAD)
        self.preview = (intent := self._intent) or (None if pointer else self.preview)
        move = intent if isinstance(intent, Move) and not self.options.refusal(intent) else None
        self._router.follow(g, move)
        self._move_previews.follow(g, move)
        self.is_choosing = self.verb not in (None, Task.MOVE) or not isinstance(intent, Move | None)

    @property
    def asked_about(self) -> int | None:
        """What the player is pointing at to learn about it. A pad's pointer only rests on the selected model."""
        return None if self.over == self.selected and button_names.is_pad() else self.over

    def spot(self) -> Point | None:
        return self._intent.to if isinstance(self._intent, Move) else None

    def is_a_leg(self, command: Command) -> bool:
        """Whether it is the move under the pointer, and only the start of the way there."""
        return command == self._intent and self._router.way is not None

    def _under(self, pointer: V) -> int | None:
        """What the pointer is on.

        A marked target comes first, even where a model stands on it or a device hides it. So does a thing that
        the selected model can work on, and hides.
        """
        over = miniatures.under(self.stage, pointer) or badges.thing_under(self.stage, pointer)
        first: set[int | None] = set()
        if self.verb:
            first = {target_of(action) for action in self.bar.offer(self.verb).legal}
        elif over == self.options.actor:
            first = {*clicks.things_at_hand(self.options)}
        return (miniatures.under(self.stage, pointer, first) if first else None) or over

    def _is_resting(self, pointer: V | None) -> bool:
        """Whether a click means what it last did. A zoom keeps the table under the pointer to within a pixel."""
        if pointer is None or self.bar.open:
            self._rest = None
            return False
        camera, asked = self.stage.camera, (pointer, self.verb, self.options.picked)
        at = camera.to_world(pointer)
        if self._rest and self._rest[0] == asked and self._rest[1].distance_to(at) * camera.ppi < 3:
            return True
        self._rest = asked, at
        return False

    def warm_up(self) -> Steps[None]:
        options = self.options
        if not options.world.has(options.actor, Footprint) and on_table(options.world, options.actor):
            yield from move_area.work_out(options.reach)
        yield from self.bar.work_out()
        for wash in self.washes():
            wash.at(self.stage.view.renderer.zoom)
            yield

    def _meaning(self, pointer: V) -> Action | None:
        options, over = self.options, self.over
        # A click on the model that is already selected must not spend a move on standing still.
        if over and not self.verb and (self.selects(over) or over == options.actor):
            return None
        action = (
            None
            if over is None
            else clicks.aimed(options, self.verb, over)
            if self.verb
            else clicks.usual(options, over)
        )
        # A friend who needs nothing does not keep a click from the ground behind.
        if (
            over is None
            or action is None
            or (not self.verb and options.refusal(action) and over in squad(options.world))
        ):
            at = miniatures.pointed_at(self.stage, pointer)
            return self._router.to_ground(at, exactly=self.verb is Task.MOVE) if self._can_walk() else None
        refusal = options.refusal(action)
        wants_contact = (
            refusal
            and refusal.reason in (Why.NO_CONTACT, Why.WALLED_OFF, Why.NO_DICE)
            and not isinstance(action, RangedAttack)
        )
        if (
            wants_contact
            and not self.bar.offer(Task.MOVE).why
            and not board.in_contact(options.world, options.actor, over)
        ):
            return self._router.to_contact(over)
        return action

    def selects(self, entity: int) -> bool:
        """Whether a plain click on the entity selects it."""
        return False

    def _can_walk(self) -> bool:
        return self.verb in (None, Task.MOVE) and not self.bar.offer(Task.MOVE).why

    def click(self) -> None:
        if self.bar.open:
            self.bar.open = None
        elif self._intent and len(stacked := self._on_one_spot(self._intent)) > 1:
            self._list(tr("Which one?"), stacked)
        elif self._intent:
            self.act(self._intent)
        elif self.over and not self.verb and self.selects(self.over):
            self.pick(self.over)
        elif self._router.why:
            self.scene.app.refuse(self._router.why)
        elif self.verb:
            self.scene.app.refuse(button_names.or_back(tr("Select a marked target for {verb}", verb=self.verb)))
        elif not self.over:
            self.scene.app.refuse(self.bar.offer(Task.MOVE).why or str(Why.NO_ROOM()))

    def back(self) -> bool:
        if self.bar.open:
            self.bar.open = None
        elif self.verb:
            self.verb, self.scene.state = None, self
        elif self.options.picked is not None:
            self.options.picked = None
        elif self.advice and self.takes_advice:
            self.advice = None
        else:
            return False
        return True

    def pick_die(self, die: int) -> None:
        self.options.picked = None if die == self.options.picked else die

    def washes(self) -> list[Sprite]:
        options = self.options
        return move_area.wash(options.reach, colour_of(options.world, options.actor)) if self._can_walk() else []

    def draw_under(self, g: Gui) -> None:
        options, intent, colour = self.options, self._intent, colour_of(self.options.world, self.options.actor)
        if isinstance(intent, Move) and (route := options.reach.route(intent.to)):
            self._router.draw_under(g, self.stage, intent, colour)
            overlays.path(g, self.stage, route, colour)
        elif isinstance(intent, UseAbility):
            aiming.draw_under(g, self.stage, options, intent)
        orders.mark_advice(g, self.stage, options, self.advice)
        overlays.halo(g, self.stage, options.at)
        if self.over and self.over != options.actor and not options.world.has(self.over, Footprint):
            overlays.reticle(g, self.stage, board.position(options.world, self.over))

    def snaps(self) -> list[Point]:
        return self.options.cover_spots if self._can_walk() else []

    def draw_over(self, g: Gui) -> None:
        intent = self._intent
        catches = isinstance(intent, UseAbility) and aiming.caught(self.options, intent)
        if self.verb and self.verb is not Task.MOVE and not catches:
            orders.mark_targets(g, self.stage, self.options, self.bar.offer(self.verb).legal, self.over)
        if intent is None:
            orders.mark_gaps(g, self.stage, self.options)
        elif isinstance(intent, Move):
            preview, is_a_leg = self._move_previews.move_preview, self._router.way is not None
            orders.label_move(g, self.stage, self.options, intent, preview, self.over, is_a_leg)
        elif self._pointer is not None:
            orders.explain(g, self.stage, self.options, intent)
        if isinstance(intent, UseAbility):
            aiming.draw_over(g, self.stage, self.options, intent)
        if self._pointer is not None:
            self._router.draw_over(g, self.stage, intent if isinstance(intent, Move) else None, self._pointer)
        is_crate_ahead = isinstance(intent, Move) and self.options.world.has(self.over or 0, Crate)
        if self.asked_about and (intent is None or is_crate_ahead or self.options.refusal(intent)):
            draw_details(g, self.stage, self.asked_about)
        self._draw_hint(g)

    def _draw_hint(self, g: Gui) -> None:
        """Draw the hint's bar at the foot of the view, or as near to that as it covers no model."""
        if not (self.takes_advice and self.advice) or self.verb or self.bar.open or self.over:
            return
        words, labels = verbs.describe(self.options, self.advice), self.stage.labels
        wanted = hint_box(g, labels.view, words)
        box = free_place(wanted, [*labels.clear, *labels.figures], labels.view, labels.view.h) or wanted
        labels.keep_clear(box)
        hint_bar(g, labels.view, words, partial(self.give, self.advice), box)

    def draw_controls(self, g: Gui, layout: Layout) -> None:
        self.draw_dice(g, layout)
        self.draw_advice(g, layout)
        bar = partial(self.bar.draw, g, layout.actions, self.verb)
        g.cached("actions", layout.actions.inflate(6, 6), (self.bar, self.verb, self.bar.open), bar)

    def controls_show(self) -> tuple[object, object]:
        return (self, self.verb, self.bar.open, self.advice and (self.advice, self.over)), self._tray_shows()

    def _tray_shows(self) -> object:
        return self.preview and _rolls_of(self.options, self.preview)

    def draw_advice(self, g: Gui, layout: Layout) -> None:
        """Draw whatever offers the advice among the controls. A hint has its bar on the table instead."""

    def draw_dice(self, g: Gui, layout: Layout) -> None:
        draw = partial(tray.draw, g, layout.tray, self.options, self.preview, self.pick_die)
        g.cached("tray", layout.tray.inflate(6, 6), (self.options, self._tray_shows()), draw)
