"""Setting up a battle: its map, its LC, and each side's general and list."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.content.library import Listing
from game.content.war import listings, open_battlefield
from game.rules.war.battle import Terms
from game.rules.war.board.map_reading import USUAL_FACTIONS, Battlefield
from game.rules.war.constants import DEFAULT_LC
from game.rules.war.terms import SIDES, Faction, General
from game.rules.war.units.forces import LEAST_LC, MOST_LC, Force, stock
from game.session.seating import Player, Seating
from game.tiled.model import MapError
from game.translation import tr, tr_later
from game.ui.app import App
from game.ui.input.devices import InputDevice
from game.ui.kit.buttons import button, segments
from game.ui.kit.continue_button import ContinueButton
from game.ui.kit.dialog import Question
from game.ui.kit.page import corner, heading, page
from game.ui.kit.panes import Pane, Panes
from game.ui.kit.scroll import Scroll
from game.ui.kit.sofa.players import Players
from game.ui.modes.war.drawing.looks import SIDE_COLOURS
from game.ui.modes.war.drawing.pictures import portrait
from game.ui.modes.war.drawing.stage import Map
from game.ui.modes.war.goal_words import rules_of
from game.ui.modes.war.launch import launch, usual_enemy
from game.ui.modes.war.list_builder import Builder, kept_lists, list_picker
from game.ui.modes.war.sofa import seating_for
from game.ui.modes.war.words import tip
from game.ui.render.gui import Gui
from game.ui.render.layout import across, columns, is_compact
from game.ui.render.theme import GOLD, MUTED, SHOT, TEXT
from game.ui.scene import Scene

LC_STEP = 250
SHORT_NAMES = {General.EASY: tr_later("Easy"), General.NAIVE: tr_later("Normal"), General.EXPERT: tr_later("Hard")}


@dataclass
class Side:
    """One side's choices on the set-up screen. A faction stands for its stock list, at whatever LC is agreed."""

    choice: Faction | Force
    general: General
    chosen: bool = False
    """Once the player has picked its list, a change of map leaves that alone."""


def _draw_about(g: Gui, field: Battlefield, area: FRect) -> float:
    below = g.paragraph(field.board.briefing, area.topleft, area.w, 21, MUTED)
    return g.paragraph(rules_of(field.board), (area.x, below + 20), area.w, 21, TEXT)


class Setup(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.listings, self.lc, self._scroll = listings(), DEFAULT_LC, Scroll("maps")
        self._about, self._tabs = Scroll("about"), Panes()
        self._fielded: set[Faction | Force] = set()
        """The lists that have gone into a battle, whose save holds them."""
        self.sides = {1: Side(USUAL_FACTIONS[0], General.PLAYER), 2: Side(USUAL_FACTIONS[1], usual_enemy(app))}
        self.field: tuple[Battlefield, Map] | None = None
        self._continue = ContinueButton(app, "war")
        self._choose_map(self.listings[0])

    def shown(self) -> None:
        self._continue.refresh()
        self.listings = listings()

    def _choose_map(self, listing: Listing) -> None:
        assert listing.path is not None
        self.listing, self.trouble, was = listing, "", self.field[0].lc if self.field else self.lc
        try:
            field = open_battlefield(listing.path)
        except MapError as error:
            self.field, self.trouble = None, "\n".join(error.findings[:8])
            return
        self.field, self.lc = (field, Map(field.board)), field.lc if field.lc != was else self.lc
        for side, faction in zip(self.sides.values(), field.factions, strict=True):
            side.choice = side.choice if side.chosen else faction

    def unsaved_work(self) -> str:
        edited = {side.choice for side in self.sides.values()} - self._fielded - set(kept_lists(self.app))
        return " ".join(
            sorted(tr("{name} has not been kept.", name=force.name) for force in edited if isinstance(force, Force))
        )

    def back(self) -> None:
        if words := self.unsaved_work():
            self.app.open(Question(self.app, tr("Drop your changes?"), words, tr("DROP THEM"), super().back))
        else:
            super().back()

    def _force(self, side: int) -> Force:
        choice = self.sides[side].choice
        return choice if isinstance(choice, Force) else stock(choice, self.lc)

    def _choose(self, side: int, choice: Faction | Force) -> None:
        is_stock = isinstance(choice, Force) and choice == stock(choice.faction, self.lc)
        self.sides[side].choice = choice.faction if isinstance(choice, Force) and is_stock else choice
        self.sides[side].chosen = True

    @property
    def _shared(self) -> bool:
        return all(side.general is General.PLAYER for side in self.sides.values())

    @property
    def _seating(self) -> Seating:
        return seating_for(self.app.devices.party, [side.general for side in self.sides.values()])

    def _reseat(self, seating: Seating) -> None:
        self.app.devices.follow(seating)
        for number, side in self.sides.items():
            if (number - 1 in seating.handed_over) == (side.general is General.PLAYER):
                side.general = usual_enemy(self.app) if side.general is General.PLAYER else General.PLAYER

    def _open_players(self, first: InputDevice | None = None) -> Players:
        names = [tr("Side {number}", number=number) for number in SIDES]
        self.app.open(dialog := Players(self.app, self._seating, names, self._reseat, first=first))
        return dialog

    def _choose_general(self, number: int, general: General) -> None:
        """Whoever chooses to play a side leads it, and joins the party if they are not the one who came here."""
        devices, device, before = self.app.devices, self.app.devices.current, self._seating
        self.sides[number].general = general
        if general is not General.PLAYER or number - 1 not in before.handed_over:
            return
        if not before.is_shared and device is not self._opener:
            before = Seating((Player(bool(self._opener.pad), (0, 1)), Player(bool(device.pad))))
            devices.seat(self._opener, 0)
            devices.seat(device, 1)
        own = [seat for seat in devices.seats_of(device, len(before.players)) if seat != before.owner(2 - number)]
        devices.follow(before.given(number - 1, next(iter(own), before.owner(number - 1))))

    def pad_pressed(self, device: InputDevice, button: int) -> bool:
        """With players on both sides, a pad that is not in the party asks to join."""
        is_outside = device.seat is None and (self._seating.is_shared or device is not self._opener)
        return self._shared and is_outside and self._open_players(self._opener).pad_pressed(device, button)

    def _terms(self) -> Terms | None:
        one, two = self.sides.values()
        if self.field is None:
            return None
        return Terms(self.field[0].board, (one.choice, two.choice), (self.lc, self.lc), (one.general, two.general))

    def _start(self) -> None:
        # The map may have been saved again since it was chosen.
        self._choose_map(self.listing)
        if (terms := self._terms()) and not terms.fault():
            self._fielded = {side.choice for side in self.sides.values()}
            self.app.open(launch(self.app, terms, self._seating))

    def draw(self, g: Gui) -> None:
        room, terms = page(g, tr("OPEN WAR"), self.back), self._terms()
        why = terms.fault() if terms else tr("Choose a map that can be played")
        if is_compact(g):
            panes = [Pane("battle", tr("BATTLE"), self._draw_battle)]
            for side in SIDES:
                label = f"{side}: {self._force(side).name}".upper()
                panes.append(Pane(f"side {side}", label, partial(self._draw_side, side)))
            self._tabs.draw_tabs(g, room, panes)
            self._continue.draw(g, (place := corner(g, 270)).w + 8)
            g.text(why, (room.x, room.bottom + 14), 21, SHOT, "bold", fit=room.w)
        else:
            self._continue.draw(g)
            self._draw_battle(g, FRect(room.topleft, (room.w, room.h - 410)))
            for side, box in zip(
                SIDES, columns(FRect(room.x, room.bottom - 394, room.w, 300), 16, 0, room.w / 2 - 8), strict=True
            ):
                self._draw_side(side, g, box)
            g.text(why, (room.right - 430, room.bottom - 40), 21, SHOT, "bold", "midright")
            place = FRect(room.right - 410, room.bottom - 78, 410, 78)
        button(
            g,
            "start",
            place,
            tr("TO BATTLE"),
            self._start,
            icon="next",
            key="confirm",
            primary=True,
            why=why,
            size=30,
        )

    def _draw_battle(self, g: Gui, room: FRect) -> None:
        """The list of battles over the budget, and the one that is chosen."""
        maps, box = columns(room, 16, 320 if is_compact(g) else 380, 0)
        y = room.y if is_compact(g) else heading(g, tr("BATTLE"), room.x, room.y)
        self._scroll.draw(g, (room.x, y, maps.w, room.bottom - 100 - y), partial(self._draw_maps, g))
        y = heading(g, tr("BUDGET A SIDE: LOGISTICAL COST (LC)"), room.x, box.bottom - 86)
        g.control("lc", (room.x + 70, y, maps.w - 156, 56), tip=tip("Force lists"))
        g.text(str(self.lc), (maps.centerx - 8, y + 28), 34, GOLD, "head", "center")
        for icon, x, lc in (("minus", 0, self.lc - LC_STEP), ("add", maps.w - 72, self.lc + LC_STEP)):
            why = (
                ""
                if LEAST_LC <= lc <= MOST_LC
                else tr("A battle has {least_lc} to {most_lc} LC a side", least_lc=LEAST_LC, most_lc=MOST_LC)
            )
            button(
                g, f"lc {icon}", (room.x + x, y, 56, 56), "", partial(setattr, self, "lc", lc), icon=icon, why=why
            )
        g.panel(box)
        if self.field:
            field, plan = self.field
            words = min(440, box.w * 0.56)
            plan.draw(g, FRect(box.x + 8, box.y + 8, box.w - words - 30, box.h - 16))
            g.text(field.board.title.upper(), (box.right - words, box.y + 44), 30, TEXT, "head", fit=words - 20)
            about = box.right - words, box.y + 76, words - 8, box.h - 88
            self._about.draw(g, about, partial(_draw_about, g, field))
        else:
            g.text(tr("This map cannot be played"), (box.x + 28, box.y + 44), 28, SHOT, "head")
            with g.clipped(box):
                g.paragraph(self.trouble, (box.x + 28, box.y + 80), box.w - 56, 21)

    def _draw_maps(self, g: Gui, room: FRect) -> float:
        for k, listing in enumerate(self.listings):
            place, choose = (room.x, room.y + 66 * k, room.w, 58), partial(self._choose_map, listing)
            button(g, f"map {listing.name}", place, listing.title, choose, chosen=listing == self.listing, size=22)
        return room.y + 66 * len(self.listings)

    def _draw_side(self, number: int, g: Gui, box: FRect) -> None:
        side, force, app, x = self.sides[number], self._force(number), self.app, box.x + 20
        choose = partial(self._choose, number)
        left, right = columns(FRect(x, box.y + 14, box.w - 40, 48), 20, 0, across(g, 270, 220))
        g.panel(box, stroke=SIDE_COLOURS[number], width=2)
        g.text(tr("SIDE {number}", number=number), (x, box.y + 38), 26, SIDE_COLOURS[number], "head")
        # Two players also choose their devices here, which leaves less room.
        generals = {
            each: tr(SHORT_NAMES[each]) if self._shared and each in SHORT_NAMES else str(each) for each in General
        }
        place = (x + 110, left.y, (left if self._shared else right).right - x - 110, left.h)
        segments(g, f"general {number}", place, generals, side.general, partial(self._choose_general, number))
        if self._shared:
            seat, seating = self._seating.owner(number - 1), self._seating
            words = tr("PLAYER {seat}", seat=seat + 1) if seating.is_shared else tr("ADD A PLAYER")
            button(g, f"players {number}", right, words, self._open_players, tip=tr("Choose who leads each side"))
        factions = {each: str(each) for each in Faction}
        segments(g, f"faction {number}", left.move(0, 60), factions, force.faction, choose)
        lists, edit = columns(right.move(0, 60), 6, right.w / 2 - 3, 0)
        picker = partial(list_picker, app, tuple(Faction), self.lc, force, choose)
        button(g, f"lists {number}", lists, tr("LISTS"), lambda: app.open(picker()))
        builder = partial(Builder, app, force, self.lc, choose)
        button(g, f"edit {number}", edit, tr("EDIT"), lambda: app.open(builder()))
        spare = self.lc - force.lc
        words = (
            tr("{lc} LC, and {spare} in reserve", lc=force.lc, spare=spare)
            if spare >= 0
            else tr("{lc} LC: {spare} too much", lc=force.lc, spare=-spare)
        )
        cost = g.text(words, (box.right - 20, box.y + 148), 20, GOLD if spare >= 0 else SHOT, "bold", "midright")
        g.text(force.name, (x, box.y + 148), 22, TEXT, "head", fit=cost.x - x - 16)
        step = min((box.w - 40) / len(force.picks), 104)
        for k, pick in enumerate(force.picks):
            portrait(g, pick.kind, (x + k * step, box.y + 166, step, 100), number == 2)
            g.text(str(pick.kind), (x + (k + 0.5) * step, box.y + 280), 16, MUTED, anchor="center", fit=step)
