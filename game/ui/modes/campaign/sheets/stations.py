"""The sheet of each downtime move."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.rules.campaign.constants import LEAST_CREDIT, MOST_CREDIT
from game.rules.campaign.downtime.side_jobs import TakeSideJob
from game.rules.campaign.downtime.time_slots import BurnCredit, DarkAndSilent, FindABuyer, OpenMarket, Sale
from game.rules.campaign.downtime.upkeep import MaintainSota, Work
from game.rules.campaign.state import CAMPAIGN, Agenda, Catalogue, paydata, progress
from game.rules.campaign.terms import MoveName
from game.rules.crew import Band, Kit
from game.translation import tr, tr_plural
from game.ui.kit.buttons import plate, segments, switch
from game.ui.kit.page import heading
from game.ui.kit.scroll import Scroll
from game.ui.modes.campaign import looks
from game.ui.modes.campaign.sheets.move_sheet import MoveSheet
from game.ui.modes.campaign.sheets.sheet import SheetHost
from game.ui.modes.campaign.words import KIT, freshness, if_it_falls
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, DIM, MUTED, TEXT

T = TypeVar("T")


def _toggled(chosen: set[T], thing: T, on: bool) -> None:
    if on:
        chosen.add(thing)
    else:
        chosen.discard(thing)


class Contracts(MoveSheet):
    station = MoveName.CONTRACTS

    def __init__(self, house: SheetHost, agent: int) -> None:
        super().__init__(house, agent)
        self.worked = set(self.own.contracts)

    def move(self) -> Work:
        return Work(self.agent, tuple(each for each in self.own.contracts if each in self.worked))

    def terms(self, g: Gui, area: FRect) -> None:
        y = heading(g, tr("WHICH DID YOU WORK?"), *area.topleft)
        for k, name in enumerate(self.own.contracts):
            toggle = partial(_toggled, self.worked, name)
            switch(g, f"contract {k + 1}", (area.x, y + 54 * k, area.w, 48), name, name in self.worked, toggle)

    def results(self) -> Sequence[str]:
        worked = len(self.worked)
        if not worked:
            return [tr("With no contract worked there is no roll, no pay and no risk.")]
        weak = (
            tr("{pay}, but one goes sour and you are hot", pay=self._pay(worked - 1))
            if worked > 1
            else self._pay(1)
        )
        return self._pay(worked), weak, tr("No pay, you are hot, and Noise +{signal}", signal=self.own.signal)

    def _pay(self, earned: int) -> str:
        room = MOST_CREDIT - self.own.credit
        return (
            tr("+{earned} Credit", earned=earned)
            if earned <= room
            else tr("+{room} Credit (the limit is +{most_credit})", room=room, most_credit=MOST_CREDIT)
        )


class Upkeep(MoveSheet):
    station = MoveName.MAINTAIN_SOTA

    def __init__(self, house: SheetHost, agent: int) -> None:
        super().__init__(house, agent)
        self.spend = min(max(self.own.credit, 0), 2)

    def move(self) -> MaintainSota:
        return MaintainSota(self.agent, self.spend)

    def terms(self, g: Gui, area: FRect) -> None:
        y, amounts = heading(g, tr("CREDIT TO SPEND"), *area.topleft), range(max(self.own.credit, 0) + 1)
        place, choose = (area.x, y, 130 * len(amounts), 60), partial(setattr, self, "spend")
        segments(g, "spend", place, {amount: str(amount) for amount in amounts}, self.spend, choose, 26)
        words = tr_plural(
            "With {count} piece of kit, your SOTA rating is {sota_rating}.",
            "With {count} pieces of kit, your SOTA rating is {sota_rating}.",
            len(self.own.kit),
            sota_rating=self.own.sota_rating,
        )
        if paydata(self.house.world) and not self.house.world.get(self.agent, Agenda).boost:
            words += " " + tr("Paydata that you sell first will add to this roll.")
        g.paragraph(words, (area.x, y + 76), area.w, 20)

    def results(self) -> Sequence[str]:
        return (
            tr("SOTA, and 1 Credit comes back") if self.spend else tr("SOTA"),
            tr("SOTA"),
            tr("Not SOTA: Signal +1, firewall −1, ghost −1"),
        )


class Selling(MoveSheet):
    station = MoveName.FIND_A_BUYER

    def __init__(self, house: SheetHost, agent: int) -> None:
        super().__init__(house, agent)
        self.chosen, self._scroll = {point.name for point in paydata(house.world)[:1]}, Scroll("wares")
        self.way: type[Sale] = FindABuyer if house.world.get(agent, Agenda).slots else OpenMarket

    def move(self) -> Sale:
        return self.way(self.agent, tuple(p.name for p in paydata(self.house.world) if p.name in self.chosen))

    def terms(self, g: Gui, area: FRect) -> None:
        ways: dict[type[Sale], str] = {FindABuyer: str(FindABuyer.name), OpenMarket: str(OpenMarket.name)}
        segments(g, "way", (area.topleft, (area.w, 46)), ways, self.way, partial(setattr, self, "way"), 20)

        def wares(space: FRect) -> float:
            held = paydata(self.house.world)
            for k, point in enumerate(held):
                row, toggle = (
                    FRect(space.x, space.y + 46 * k, space.w, 42),
                    partial(_toggled, self.chosen, point.name),
                )
                switch(g, f"ware {k + 1}", row, point.name, point.name in self.chosen, toggle)
                words, tint = freshness(point)
                g.text(words, (row.right - 12, row.centery), 17, tint, "bold", "midright")
            return space.y + 46 * len(held)

        self._scroll.draw(g, (area.x, area.y + 54, area.w + 16, area.h - 54), wares)

    def results(self) -> Sequence[str]:
        sale, noise = self.move(), tr("Noise +{signal}", signal=self.own.signal)
        agenda = self.house.world.get(self.agent, Agenda)
        is_wasted = agenda.maintained and agenda.slots <= isinstance(sale, FindABuyer)
        if isinstance(sale, OpenMarket):
            lapses = tr(
                "{name} has no roll left to spend it on, and it lapses when this downtime ends.", name=self.own.name
            )
            return [
                tr(
                    "No roll and no time slot: {price} temporary Credit, and {noise}.",
                    price=sale.price,
                    noise=noise,
                ),
                lapses * is_wasted,
            ]
        points = len(sale.paydata)
        if is_wasted:
            lapses = tr("Credit that lapses unspent, as no roll is left")
            return (
                lapses,
                tr("{lapses}; maybe {noise}", lapses=lapses, noise=noise),
                tr("No sale, and {noise}", noise=noise),
            )
        weak = tr(
            "{points} temporary Credit and {noise}, or {other_points} and no Noise",
            points=points + 1,
            noise=noise,
            other_points=points,
        )
        return (
            tr("{points} temporary Credit, and no Noise", points=points + 1),
            weak,
            tr("No sale, and {noise}", noise=noise),
        )


class Shopping(MoveSheet):
    station = MoveName.BURN_CREDIT

    def __init__(self, house: SheetHost, agent: int) -> None:
        super().__init__(house, agent)
        self.kit = next((kit for kit in Kit if not self._why(kit)), Kit.HARNESS)

    def _why(self, kit: Kit) -> str:
        return str(self.house.session.match.check(BurnCredit(self.agent, kit)) or "")

    def move(self) -> BurnCredit:
        return BurnCredit(self.agent, self.kit)

    def terms(self, g: Gui, area: FRect) -> None:
        step = (area.w + 6) / 3
        for k, kit in enumerate(Kit):
            cell, why = FRect(area.x + k % 3 * step, area.y + k // 3 * 54, step - 6, 48), self._why(kit)
            over = g.control(f"buy {kit}", cell, partial(setattr, self, "kit", kit), why=why)
            plate(g, cell, over, chosen=kit is self.kit, greyed=bool(why))
            g.icon(KIT[kit][0], (cell.x + 24, cell.centery), 20, DIM if why else CYAN)
            g.text(str(kit), (cell.x + 46, cell.centery), 19, DIM if why else TEXT, "head", fit=cell.w - 52)
        g.text(f"{self.kit}: {KIT[self.kit][1]}", (area.x, area.y + 182), 21, TEXT, "bold", fit=area.w)

    def results(self) -> Sequence[str]:
        noise = tr("Noise +{signal}", signal=self.own.signal)
        harder = (
            replace(self.own, kit=(*self.own.kit, self.kit)).sota_rating != self.own.sota_rating
            if not self._why(self.kit)
            else False
        )
        yours = tr("It is yours, and makes Maintain SOTA harder") if harder else tr("It is yours")
        if self.own.credit <= LEAST_CREDIT:
            return yours, tr("The same, for {noise}", noise=noise), tr("No kit, and {noise}", noise=noise)
        return (
            yours,
            tr("The same, for 1 Credit or {noise}", noise=noise),
            tr("No kit, 1 Credit lost, and {noise}", noise=noise),
        )


class Hiding(MoveSheet):
    station = MoveName.DARK_AND_SILENT

    def move(self) -> DarkAndSilent:
        return DarkAndSilent(self.agent)

    def terms(self, g: Gui, area: FRect) -> None:
        looks.dial(g, (area.x + 84, area.y + 92), 78, self.own.noise)
        band = Band.of(self.own.noise)
        fades = (
            tr("It will not fade by itself.")
            if band in (Band.LOUD, Band.SPIKING)
            else tr("It fades after a quiet job.")
        )
        words = (
            tr("{name}'s Noise is {band}. {fades}", name=self.own.name, band=str(band).lower(), fades=fades)
            + (" " + tr("Somebody is searching.")) * self.own.hot
        )
        y = g.paragraph(words, (area.x + 196, area.y + 40), area.w - 196, 22)
        g.paragraph(f"{if_it_falls(self.own, self.own.name)}.", (area.x + 196, y + 6), area.w - 196, 22)

    def results(self) -> Sequence[str]:
        return (
            tr("Pick three: less Noise, no longer hot, Credit back"),
            tr("Pick two: less Noise, no longer hot, Credit back"),
            tr("The Credit is gone, for nothing"),
        )


class SideJobs(MoveSheet):
    station = MoveName.SIDE_JOB

    def __init__(self, house: SheetHost, agent: int) -> None:
        super().__init__(house, agent)
        self.jobs, self.paid = house.world.get(CAMPAIGN, Catalogue).side_jobs, progress(house.world).acts_paid
        self.act = min((job.act for job in self.jobs), key=self.paid.__contains__, default=0)

    def move(self) -> TakeSideJob:
        return TakeSideJob(self.agent, self.act)

    def terms(self, g: Gui, area: FRect) -> None:
        for k, job in enumerate(self.jobs):
            row, paid = FRect(area.x, area.y + 62 * k, area.w, 56), job.act in self.paid
            why = tr("This one has paid already") * paid
            over = g.control(f"act {job.act}", row, partial(setattr, self, "act", job.act), why=why)
            plate(g, row, over, chosen=job.act == self.act, greyed=paid)
            g.text(f"{job.act}. {job.title}", (row.x + 16, row.centery), 21, DIM if paid else TEXT, "head")
            g.text(tr("Done") * paid, (row.right - 16, row.centery), 18, MUTED, anchor="midright")

    def results(self) -> Sequence[str]:
        pitch = next((job.pitch for job in self.jobs if job.act == self.act), "")
        return [
            pitch,
            tr(
                "A win pays 1 Credit and up to 2 Paydata. A loud job makes Noise, won or lost, and a "
                "fall wounds you."
            ),
        ]


SHEETS: dict[MoveName, type[MoveSheet]] = {
    sheet.station: sheet for sheet in (Contracts, Upkeep, Selling, Shopping, Hiding, SideJobs) if sheet.station
}
