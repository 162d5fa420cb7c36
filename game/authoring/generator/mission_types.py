"""What there is to do on a site. Each plot sets out its steps, and returns its orders for the briefing."""

import math
from collections.abc import Callable
from enum import Enum
from random import Random
from typing import NamedTuple

from game.authoring.generator.draft import XY, Box, Item
from game.authoring.generator.props import CYAN, GREEN
from game.authoring.generator.site import SIDE, Site


class Theme(Enum):
    STEAL = "steal"
    GUARD = "guard"
    BREAK = "break"


class Staging:
    """A site with a plot under way: one station in the middle of it, one at the far end, and what is guarded."""

    def __init__(self, site: Site, chance: Random) -> None:
        self.site, self.draft, self.chance = site, site.draft, chance
        middle, far = (chance.sample(sorted(row.items()), len(row)) for row in (site.middle, site.far))
        (self.near_name, self.near), self.aside = middle[:2]
        self.far_name, self.far = min(far, key=lambda station: math.dist(station[1], self.near))
        self.at_near, self.at_far = (f"{site.within} {name}" for name in (self.near_name, self.far_name))
        self.charges: list[Item] = []

    def step(self, kind: str, text: str, **properties: object) -> Item:
        count = sum(item.kind == "objective" for item in self.draft.items)
        return self.draft.add("objective", (1 + count, -1), kind=kind, text=text, **properties)

    def guarded(self, item: Item) -> Item:
        self.charges.append(item)
        return item

    def way_out(self, opens_on_turn: int | None = None) -> str:
        name, box, prop = self.site.way_out
        if prop:
            self.draft.put(prop, (box.middle[0] + 0.4, 1))
        self.draft.add("exit", box, name, opens_on_turn=opens_on_turn)
        self.draft.light(box.middle, GREEN)
        return f"the {name.lower()}"

    def pace(self, start: XY, end: XY, turns: float) -> int:
        """What takes about so many turns. Streets and corridors are longer than the crow flies."""
        across, down = abs(start[0] - end[0]), abs(start[1] - end[1])
        return math.ceil((max(across, down) + 0.7 * min(across, down) + 2) / turns)


def _data_raid(staging: Staging) -> str:
    files = staging.chance.choice(("the payroll", "the blackmail files", "the trial results", "the source code"))
    console = staging.guarded(staging.draft.put("console-blue", staging.near, "Archive", security=2, hacks=3))
    copied = staging.step("hack", f"Copy {files}: three hacks, one a turn", target=console)
    staging.step("escape", f"Leave by {(out := staging.way_out(5))}, from turn 5", after=copied)
    return f"wants {files}. Make the copy at the archive {staging.at_near}, then leave by {out}."


def _heist(staging: Staging) -> str:
    prize = staging.chance.choice(("prototype", "seed vault", "cloned heart", "quantum key"))
    (x, y), pace = staging.near, staging.pace(staging.near, staging.site.way_out.box.middle, 3.2)
    alarm = staging.draft.put("kiosk", (x - 1, y), "Alarm", security=1)
    case = staging.guarded(staging.draft.add("package", (x + 1, y), prize.capitalize(), pace=pace))
    silenced = staging.step("hack", "Silence the alarm", target=alarm)
    staging.step(
        "extract", f'Carry the {prize} to {staging.way_out()}, {pace}" a turn', target=case, after=silenced
    )
    return f'wants the {prize} {staging.at_near}. Silence its alarm first. It travels only {pace}" a turn.'


def _defection(staging: Staging) -> str:
    name = staging.chance.choice(("Dr. Imura", "Lena Okoye", "Anselm Wu", "Dr. Varga"))
    pace = staging.pace(staging.near, staging.site.way_out.box.middle, 3)
    asset = staging.guarded(staging.draft.add("asset", staging.near, name, implant_security=1, pace=pace))
    safe = staging.step("disarm", "Overload the loyalty implant", target=asset)
    staging.step("extract", f'Escort {name} to {staging.way_out()}, {pace}" a turn', target=asset, after=safe)
    return f"has made {name} a better offer. Go to {staging.near_name}, and overload the loyalty implant first."


def _broadcast(staging: Staging) -> str:
    x, y = staging.near
    mast = staging.guarded(staging.draft.put("console-amber", (x, y - 0.9), "Transmitter", security=1, hacks=2))
    zone = staging.draft.add("zone", Box.round((x, y), 4, 4), "Broadcast point")
    live = staging.step("hack", "Take over the transmitter: two hacks", target=mast)
    aired = staging.step("survive", "Stay on the air until turn 5", turn=5, after=live)
    staging.step("hold", "Then hold it, clear of H-SEC, for a turn", target=zone, after=aired)
    return f"has a confession to air. Take the transmitter {staging.at_near}, and still hold it when turn 6 ends."


def _courier(staging: Staging) -> str:
    parcel = staging.chance.choice(("antidote", "ransom", "witness's brain", "signed treaty"))
    pace = staging.pace((SIDE / 2, SIDE), staging.far, 4.9)
    zone = staging.guarded(staging.draft.add("zone", Box.round(staging.far, 4, 4), "Drop"))
    staging.draft.light(staging.far, CYAN)
    case = staging.draft.add("package", (SIDE / 2, SIDE - 1), parcel.capitalize(), carried=True, pace=pace)
    there = staging.step("deliver", f'Bring the {parcel} to the drop, {pace}" a turn', target=case, to=zone)
    staging.step("hold", "Then hold the drop, clear of H-SEC, for a turn", target=zone, after=there)
    return f"needs the {parcel} taken to {staging.far_name}, and the drop held until it is collected."


def _sabotage(staging: Staging) -> str:
    power = staging.guarded(staging.draft.put("generator", staging.near, "Generator", tier=1, wounds=3))
    core = staging.guarded(staging.draft.put("server-core", staging.far, "Server core", tier=2, wounds=2))
    dark = staging.step("destroy", "Wreck the generator", target=power)
    dead = staging.step("destroy", "Smash the server core", target=core, after=dark)
    staging.step("escape", f"Leave by {staging.way_out(5)}, from turn 5", after=dead)
    return f"wants the generator wrecked {staging.at_near}, then the core {staging.at_far}."


def _contract(staging: Staging) -> str:
    name = staging.chance.choice(("Director Sato", "Colonel Brandt", "The Notary", "Madam Lisle"))
    ledger = staging.guarded(staging.draft.put("console-amber", staging.near, "Mind backup", security=1, hacks=2))
    post = staging.draft.put("kiosk", (staging.far[0], staging.far[1] - 1.4), "Private line", security=3)
    mark = staging.draft.add("guard", staging.far, name, tier=3, body="cyborg", guards=post)
    erased = staging.step("hack", "Erase the mind backup: two hacks", target=ledger)
    dead = staging.step("eliminate", f"Kill {name}", target=staging.guarded(mark), after=erased)
    staging.step("escape", f"Leave by {staging.way_out(5)}, from turn 5", after=dead)
    return f"wants {name} dead for good. The backup is {staging.at_near}, and the body {staging.at_far}."


class Plot(NamedTuple):
    """A kind of mission.

    `slack` is how much more pressure than usual the plot can stand, judged by the expert bot's games.
    """

    stage: Callable[[Staging], str]
    nouns: tuple[str, ...]
    slack: int


PLOTS = {
    Theme.STEAL: (
        Plot(_data_raid, ("Ledger", "Cipher", "Archive"), 1),
        Plot(_heist, ("Prize", "Freight", "Jewel"), -1),
        Plot(_defection, ("Exit", "Defector", "Passage"), 0),
    ),
    Theme.GUARD: (
        Plot(_broadcast, ("Signal", "Vigil", "Static"), 0),
        Plot(_courier, ("Errand", "Parcel", "Mile"), 0),
    ),
    Theme.BREAK: (
        Plot(_sabotage, ("Blackout", "Fuse", "Hammer"), -1),
        Plot(_contract, ("Contract", "Wake", "Verdict"), 0),
    ),
}
