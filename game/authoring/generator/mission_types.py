"""What there is to do on a site. Each plot sets out its steps, and returns its orders for the briefing."""

import math
from collections.abc import Callable
from enum import Enum
from random import Random
from typing import NamedTuple

from game.authoring.generator.draft import XY, Box, Item
from game.authoring.generator.props import CYAN, GREEN
from game.authoring.generator.site import SIDE, Site
from game.translation import tr_later

MARKS = (tr_later("Director Sato"), tr_later("Colonel Brandt"), tr_later("The Notary"), tr_later("Madam Lisle"))
"""An H-SEC's name is translated only as it is shown."""
CLIENT = "{client}"
"""Stands in a plot's orders for its client, who is drawn later."""


class Theme(Enum):
    STEAL = "steal"
    GUARD = "guard"
    BREAK = "break"


class Staging:
    """A site with a plot under way: one station in the middle of it, one at the far end, and what is guarded.

    All that a player will read goes through its `tr`.
    """

    def __init__(self, site: Site, chance: Random, tr: Callable[..., str]) -> None:
        self.site, self.draft, self.chance, self.tr = site, site.draft, chance, tr
        middle, far = (chance.sample(sorted(row.items()), len(row)) for row in (site.middle, site.far))
        (self.near_name, self.near), self.aside = middle[:2]
        self.far_name, self.far = min(far, key=lambda station: math.dist(station[1], self.near))
        self.at_near, self.at_far = self.at(self.near_name), self.at(self.far_name)
        self.charges: list[Item] = []

    def at(self, station: str) -> str:
        """The words for being at a station, such as "in the atrium"."""
        return self.tr(self.site.within, place=self.tr(station))

    def step(self, kind: str, text: str, **properties: object) -> Item:
        count = sum(item.kind == "objective" for item in self.draft.items)
        return self.draft.add("objective", (1 + count, -1), kind=kind, text=text, **properties)

    def guarded(self, item: Item) -> Item:
        self.charges.append(item)
        return item

    def way_out(self, opens_on_turn: int | None = None) -> str:
        name, in_a_sentence, box, prop = self.site.way_out
        if prop:
            self.draft.put(prop, (box.middle[0] + 0.4, 1))
        self.draft.add("exit", box, self.tr(name), opens_on_turn=opens_on_turn)
        self.draft.light(box.middle, GREEN)
        return self.tr(in_a_sentence)

    def escape(self, after: Item) -> str:
        """Add the last step, of leaving. Returns what the way out is called."""
        way_out = self.way_out(5)
        self.step("escape", self.tr("Leave by {way_out}, from turn 5", way_out=way_out), after=after)
        return way_out

    def pace(self, start: XY, end: XY, turns: float) -> int:
        """What takes about so many turns. Streets and corridors are longer than the crow flies."""
        across, down = abs(start[0] - end[0]), abs(start[1] - end[1])
        return math.ceil((max(across, down) + 0.7 * min(across, down) + 2) / turns)


def _data_raid(staging: Staging) -> str:
    tr = staging.tr
    files = staging.chance.choice(
        (tr("the payroll"), tr("the blackmail files"), tr("the trial results"), tr("the source code"))
    )
    console = staging.guarded(staging.draft.put("console-blue", staging.near, tr("Archive"), security=2, hacks=3))
    copied = staging.step("hack", tr("Copy {files}: three hacks, one a turn", files=files), target=console)
    return tr(
        "{client} wants {files}. Make the copy at the archive {where}, then leave by {way_out}.",
        client=CLIENT,
        files=files,
        where=staging.at_near,
        way_out=staging.escape(copied),
    )


def _heist(staging: Staging) -> str:
    tr = staging.tr
    prize = staging.chance.choice((tr("prototype"), tr("seed vault"), tr("cloned heart"), tr("quantum key")))
    (x, y), pace = staging.near, staging.pace(staging.near, staging.site.way_out.box.middle, 3.2)
    alarm = staging.draft.put("kiosk", (x - 1, y), tr("Alarm"), security=1)
    case = staging.guarded(staging.draft.add("package", (x + 1, y), prize.capitalize(), pace=pace))
    silenced = staging.step("hack", tr("Silence the alarm"), target=alarm)
    carry = tr('Carry the {prize} to {way_out}, {pace}" a turn', prize=prize, way_out=staging.way_out(), pace=pace)
    staging.step("extract", carry, target=case, after=silenced)
    return tr(
        '{client} wants the {prize} {where}. Silence its alarm first. It travels only {pace}" a turn.',
        client=CLIENT,
        prize=prize,
        where=staging.at_near,
        pace=pace,
    )


def _defection(staging: Staging) -> str:
    tr = staging.tr
    name = staging.chance.choice((tr("Dr. Imura"), tr("Lena Okoye"), tr("Anselm Wu"), tr("Dr. Varga")))
    pace = staging.pace(staging.near, staging.site.way_out.box.middle, 3)
    asset = staging.guarded(staging.draft.add("asset", staging.near, name, implant_security=1, pace=pace))
    safe = staging.step("disarm", tr("Overload the loyalty implant"), target=asset)
    escort = tr('Escort {name} to {way_out}, {pace}" a turn', name=name, way_out=staging.way_out(), pace=pace)
    staging.step("extract", escort, target=asset, after=safe)
    return tr(
        "{client} has made {name} a better offer. Go to {place}, and overload the loyalty implant first.",
        client=CLIENT,
        name=name,
        place=tr(staging.near_name),
    )


def _broadcast(staging: Staging) -> str:
    tr, (x, y) = staging.tr, staging.near
    mast = staging.guarded(staging.draft.put("console-amber", (x, y - 0.9), tr("Transmitter"), security=1, hacks=2))
    zone = staging.draft.add("zone", Box.around((x, y), 4, 4), tr("Broadcast point"))
    live = staging.step("hack", tr("Take over the transmitter: two hacks"), target=mast)
    aired = staging.step("survive", tr("Stay on the air until turn 5"), turn=5, after=live)
    staging.step("hold", tr("Then hold it, clear of H-SEC, for a turn"), target=zone, after=aired)
    return tr(
        "{client} has a confession to air. Take the transmitter {where}, and still hold it when turn 6 ends.",
        client=CLIENT,
        where=staging.at_near,
    )


def _courier(staging: Staging) -> str:
    tr = staging.tr
    parcel = staging.chance.choice((tr("antidote"), tr("ransom"), tr("witness's brain"), tr("signed treaty")))
    pace = staging.pace((SIDE / 2, SIDE), staging.far, 4.9)
    zone = staging.guarded(staging.draft.add("zone", Box.around(staging.far, 4, 4), tr("Drop")))
    staging.draft.light(staging.far, CYAN)
    case = staging.draft.add("package", (SIDE / 2, SIDE - 1), parcel.capitalize(), carried=True, pace=pace)
    bring = tr('Bring the {parcel} to the drop, {pace}" a turn', parcel=parcel, pace=pace)
    there = staging.step("deliver", bring, target=case, to=zone)
    staging.step("hold", tr("Then hold the drop, clear of H-SEC, for a turn"), target=zone, after=there)
    return tr(
        "{client} needs the {parcel} taken to {place}, and the drop held until it is collected.",
        client=CLIENT,
        parcel=parcel,
        place=tr(staging.far_name),
    )


def _sabotage(staging: Staging) -> str:
    tr = staging.tr
    power = staging.guarded(staging.draft.put("generator", staging.near, tr("Generator"), tier=1, wounds=3))
    core = staging.guarded(staging.draft.put("server-core", staging.far, tr("Server core"), tier=2, wounds=2))
    dark = staging.step("destroy", tr("Wreck the generator"), target=power)
    staging.escape(staging.step("destroy", tr("Smash the server core"), target=core, after=dark))
    return tr(
        "{client} wants the generator wrecked {where}, then the core {where_else}.",
        client=CLIENT,
        where=staging.at_near,
        where_else=staging.at_far,
    )


def _contract(staging: Staging) -> str:
    tr, name = staging.tr, staging.chance.choice(MARKS)
    ledger = staging.guarded(
        staging.draft.put("console-amber", staging.near, tr("Mind backup"), security=1, hacks=2)
    )
    post = staging.draft.put("kiosk", (staging.far[0], staging.far[1] - 1.4), tr("Private line"), security=3)
    mark = staging.draft.add("guard", staging.far, name, tier=3, body="cyborg", guards=post)
    erased = staging.step("hack", tr("Erase the mind backup: two hacks"), target=ledger)
    staging.escape(
        staging.step("eliminate", tr("Kill {name}", name=tr(name)), target=staging.guarded(mark), after=erased)
    )
    return tr(
        "{client} wants {name} dead for good. The backup is {where}, and the body {where_else}.",
        client=CLIENT,
        name=tr(name),
        where=staging.at_near,
        where_else=staging.at_far,
    )


class Plot(NamedTuple):
    """A kind of mission.

    `slack` is how much more pressure than usual the plot can stand, judged by the expert bot's games.
    """

    stage: Callable[[Staging], str]
    nouns: tuple[str, ...]
    slack: int


PLOTS = {
    Theme.STEAL: (
        Plot(_data_raid, (tr_later("Ledger"), tr_later("Cipher"), tr_later("Archive")), 1),
        Plot(_heist, (tr_later("Prize"), tr_later("Freight"), tr_later("Jewel")), -1),
        Plot(_defection, (tr_later("Exit"), tr_later("Defector"), tr_later("Passage")), 0),
    ),
    Theme.GUARD: (
        Plot(_broadcast, (tr_later("Signal"), tr_later("Vigil"), tr_later("Static")), 0),
        Plot(_courier, (tr_later("Errand"), tr_later("Parcel"), tr_later("Mile")), 0),
    ),
    Theme.BREAK: (
        Plot(_sabotage, (tr_later("Blackout"), tr_later("Fuse"), tr_later("Hammer")), -1),
        Plot(_contract, (tr_later("Contract"), tr_later("Wake"), tr_later("Verdict")), 0),
    ),
}
