"""The solo run, through the real screens."""

import pygame
import pytest

from game.content import solo
from game.engine.machine import Event
from game.paths import data_root
from game.rules.solo.book import FIGURES, PLACES, Enemy
from game.rules.solo.campaign_bridge import side_jobs
from game.rules.solo.combat.actions import Draw, Escape, Inject, Interrogate, Lob, Reload, Shoot, Shot, Strike
from game.rules.solo.combat.fight import Engage, Round
from game.rules.solo.diving import JackIn
from game.rules.solo.hero import gear
from game.rules.solo.hero.inventory import Buy, Discard, Loot, TakeOff, Use, Wear
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.page_turns import GoOn, TurnTo
from game.rules.solo.reading import Raise
from game.rules.solo.rolls import Keep, Reroll
from game.rules.solo.sections import Attempt, Choose
from game.rules.solo.start import Install, Refund
from game.rules.solo.state import HERO, Engagement, Page, sheet_of
from game.rules.solo.terms import Ability, Blow, Kind, Part, Score
from game.session import saves
from game.session.session import Label, Session
from game.session.settings import Speed
from game.ui.modes.dive.scene import DiveScene
from game.ui.modes.solo import entry
from game.ui.modes.solo.fight.cards import summary
from game.ui.modes.solo.menu import Bookshelf
from game.ui.modes.solo.picture import MINIATURES
from game.ui.modes.solo.presenters import note_of
from game.ui.modes.solo.runs import begin
from game.ui.modes.solo.words import typeset
from tests.conformance import kinds
from tests.solo.desk import CORRIDOR, book_of
from tests.solo.everything import EVERYTHING
from tests.solo.test_links import ACTS, DIVE, Ledger, hosting
from tools.driver import Driver
from tools.gamepad import DOWN, A, Gamepad
from tools.pointer.solo import Reader


class Loaded:
    """Dice that come up as they are told to, and as 1s after that."""

    def __init__(self, reader, monkeypatch):
        self.faces, advance = [], reader.match.advance

        def loaded():
            top = reader.match.stack[-1]
            dice = top.dice() if hasattr(top, "dice") else ()
            return advance(tuple(self.faces.pop(0) if self.faces else 1 for _ in dice))

        monkeypatch.setattr(reader.match, "advance", loaded)


def opened(ui, text, clicker=None, speed=Speed.INSTANT, **sheet):
    ui.app.change(speed=speed)
    ui.app.open(begin(ui.app, book_of(text), Sheet(**sheet), 1))
    ui.frame()
    return Reader(ui, clicker)


def test_dead_letter_is_won_by_mouse_from_the_title_and_its_sheet_goes_into_the_next_book(ui, home, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 3)
    (home / "books").mkdir(parents=True)
    (home / "books" / "sequel.txt").write_text(CORRIDOR)
    ui.app.change(speed=Speed.INSTANT)
    ui.click("solo run")
    assert ui.sees("ENDINGS FOUND: 0 OF 10")
    ui.click("open")
    reader, bot = Reader(ui), solo.BOTS["expert"](0)
    while not reader.match.over:
        reader.make(bot(reader.match))
    assert ui.sees("MISSION COMPLETE")
    won = sheet_of(reader.match.world)
    ui.click("leave")
    assert (
        isinstance(ui.scene, Bookshelf) and ui.sees("ENDINGS FOUND: 1 OF 10") and ui.sees("Veteran of Dead Letter")
    )
    for control in ("book sequel", "sheet 1", "open"):
        ui.click(control)
    carried = sheet_of(reader.match.world)
    assert (carried.attack, carried.abilities, carried.things) == (6, won.abilities, won.things)


def test_every_command_can_be_made_with_the_mouse_and_every_event_is_shown(ui, monkeypatch):
    presented = set()

    def noting(world, event):
        if beat := note_of(world, event):
            presented.add(type(event))
        return beat

    monkeypatch.setattr("game.ui.modes.solo.playback.note_of", noting)
    reader = opened(ui, EVERYTHING, abilities=(Ability.SELF_REPAIR,), skill=5)
    dice, make = Loaded(reader, monkeypatch), reader.make
    make(Install(Ability.X_RAY), Refund(Ability.X_RAY), GoOn())
    make(Buy("backpack"), Buy("grenade"), Buy("remedial-injection"), Buy("bandages"))
    assert ui.sees("Click the bandages on your sheet")
    make(Use("bandages"))
    make(TakeOff("head-gear"), Wear("head-gear"), Discard("head-gear"), Choose(0), Attempt())
    assert ui.sees("2 against 7") and ui.sees("REROLL THE 1: 17%")
    dice.faces = [6]
    make(Reroll(0), GoOn(), Engage("silenced-pistol"))
    first, second = reader.match.world.get(HERO, Engagement).enemies
    make(
        Inject(), Shoot((Shot(second, Part.LEGS, 1), Shot(first, Part.HEAD))), Reload(), Lob(), Loot("heavy-pistol")
    )
    make(GoOn(), Engage(None), Draw("combat-knife"))
    make(Strike(reader.match.world.get(HERO, Engagement).enemies[0], Blow.FIERCE), Interrogate(), GoOn())
    make(Engage(None), Escape(), GoOn(), Engage("combat-knife"))
    dice.faces = [6] * 4
    make(Strike(reader.match.world.get(HERO, Engagement).enemies[0]), GoOn(), Raise(Score.DEFENCE))
    assert ui.sees("MISSION COMPLETE")
    assert presented == kinds(Event, "solo.")


GUNFIGHT = "@enemy 1 Ganger attack=4 defence=11 boxes=3 gun=heavy-pistol\n# 1\n@fight 1 win=2\n# 2\n@end win"


def test_the_figure_itself_is_clicked_at_the_odds_shown_and_nothing_is_told_before_the_dice_land(ui, monkeypatch):
    reader = opened(ui, GUNFIGHT, speed=Speed.NORMAL, skill=0)
    Loaded(reader, monkeypatch).faces = [3, 2, 6, 6]
    reader.make(GoOn(), Engage("silenced-pistol"))
    ui.hover("figure Head 0")
    assert ui.sees("Two dice + LR 1 against 8 + movement 2 = 10. It hits 10 in 36.")
    assert all(map(ui.sees, ("HEAD 28%", "BODY 83%", "ARMS 58%", "LEGS 42%")))
    ui.click("figure Head 0")
    assert ui.sees("You shoot at Ganger’s head") and not ui.sees("HIT") and not ui.sees("13 against 10")
    ui.frame(10)
    assert ui.sees("12 + LR 1 = 13 against 10") and not ui.sees("Down")
    reader.wait()
    assert ui.sees("You have won the fight.")


def test_a_fight_is_played_with_a_gamepad(ui, monkeypatch):
    pad = Gamepad(ui).plug()
    try:
        reader = opened(ui, GUNFIGHT.replace("# 1", "# 1\n* Wait -> 1\n* Fight -> 3\n# 3"), pad)
        Loaded(reader, monkeypatch).faces = [2, 2, 6, 6]
        reader.make(GoOn())
        pad.point("choice 0")
        pad.press(DOWN)
        pad.press(A)
        assert reader.match.world.get(HERO, Page).number == 3
        reader.make(Engage("silenced-pistol"), Keep())
        reader.make(Shoot((Shot(2, Part.HEAD, 1),)), Loot("heavy-pistol"), GoOn(), Raise(Score.ATTACK))
        assert ui.sees("MISSION COMPLETE")
    finally:
        pad.unplug()


def test_a_run_is_continued_from_the_middle_of_a_reroll(ui):
    reader = opened(ui, GUNFIGHT)
    reader.make(GoOn(), Engage("silenced-pistol"))
    while isinstance(reader.match.prompt, Round):
        reader.make(Shoot((Shot(2, Part.HEAD),)))
    before = reader.match.snapshot()
    ui.key("escape")
    ui.click("leave")
    ui.click("continue")
    assert reader.match.snapshot() == before and ui.sees("REROLL THE")
    reader.make(Keep())


def test_death_offers_a_restart_with_the_first_sheet(ui):
    reader = opened(ui, "# 1\n* On -> 2\n# 2\n@credits -9\n@damage 5\nOuch.\n@end win", credits=50)
    reader.make(GoOn(), Choose(0))
    assert ui.sees("Ouch.") and ui.sees("YOU ARE DEAD")
    ui.click("again")
    assert sheet_of(reader.match.world) == Sheet(credits=50) and ui.control("begin")


def test_a_locked_choice_says_why_and_a_secret_one_is_not_shown(ui):
    text = "# 1\n* [ability x-ray] Peer -> 2\n* [flag told] Secret -> 2\n* On -> 2\n# 2\n@flag told\n@end win"
    reader = opened(ui, text)
    reader.make(GoOn())
    ui.click("choice 0")
    assert ui.sees("Needs X-Ray.") and not ui.sees("Secret") and reader.match.world.get(HERO, Page).number == 1


def test_a_dive_takes_over_the_screen_and_hands_it_back(ui):
    reader = opened(ui, DIVE)
    reader.make(GoOn(), JackIn())
    assert isinstance(ui.scene, DiveScene)
    bot = solo.BOTS["naive"](0)
    while isinstance(ui.scene, DiveScene):
        if ui.scene.playback.at_rest:
            ui.scene.submit(bot(reader.match))
        ui.frame()
    reader.wait()
    assert ui.sees("You are in.") or ui.sees("The hack has failed.")
    reader.make(GoOn())


def test_a_side_job_is_shown_inside_another_match_and_hands_back(ui):
    match, handed = hosting(side_jobs(book_of(ACTS))[0]), []
    match.settle()

    def done(scene):
        handed.append(scene)
        ui.app.close(scene)

    ui.app.open(entry.side_job(ui.app, Session(Label("campaign", "Host"), match, {}), done, lambda: None))
    ui.frame()
    assert ui.sees("So far.") and ui.sees("Mei")
    Reader(ui).make(GoOn(), Choose(1), Choose(0))
    assert ui.sees("It pays 2 Paydata. You have made Noise.") and not handed
    ui.click("close")
    match.settle()
    assert len(handed) == 1 and match.world.get(1, Ledger).results[0].paydata == 2


def test_a_faulty_book_is_on_the_shelf_with_its_faults_until_it_is_mended(ui, home):
    (home / "books").mkdir(parents=True)
    (path := home / "books" / "mine.txt").write_text("# 1\n* On -> 9")
    for control in ("solo run", "book mine", "open"):
        ui.click(control)
    assert isinstance(ui.scene, Bookshelf) and ui.sees("line 2: there is no section 9")
    path.write_text(CORRIDOR)
    ui.click("look again")
    ui.click("open")
    assert ui.control("begin")


def test_a_huge_section_scrolls_and_its_text_stays_text(ui):
    prose = "{0} %s <b>\x1b " + "word " * 700
    reader = opened(ui, f"# 1\n{prose}\n" + "".join(f"* Door {k} -> 2\n" for k in range(30)) + "# 2\n@end lose")
    reader.make(GoOn())
    assert ui.sees("{0} %s <b>") and ui.control("prose bar")
    reader.make(Choose(29))


def test_every_page_of_dead_letter_fits_without_scrolling():
    ui = Driver()
    book = solo.load(solo.books()[solo.FIRST_BOOK])
    ui.app.open(begin(ui.app, book, Sheet(carried=(*Sheet().carried, gear.BACKPACK, gear.HEAVY_PISTOL)), 1))
    match, scrolled = ui.scene.session.match, []
    start = match.world.snapshot()[0]
    for section in book.sections:
        match.world.drop(HERO, *(type(each) for each in match.world.snapshot()[0]))
        match.world.put(HERO, *start)
        match.stack[:] = [TurnTo(section.number)]
        ui.frame()
        assert ui.sees(typeset(section.title))
        scrolled += [section.number] * any(c.id.endswith(" bar") for c in ui.app.gui.controls)
    ui.app.window.destroy()
    assert scrolled == []


def test_every_place_and_figure_has_its_picture():
    sprites = data_root() / "sprites"
    assert {path.stem for path in (sprites / "solo").iterdir()} == set(PLACES)
    assert all((sprites / "figures" / MINIATURES.get(figure, figure) / "3.webp").is_file() for figure in FIGURES)
    assert {pygame.image.load(sprites / "solo" / f"{place}.jpg").size for place in PLACES} == {(960, 840)}


@pytest.mark.parametrize(
    ("plain", "curled"), [('"It\'s," she says.', "“It’s,” she says."), ("\"'Go'\"", "“\u2018Go’”")]
)
def test_quotation_marks_are_curled(plain, curled):
    assert typeset(plain) == curled


def test_a_save_names_the_section_that_it_opens_at(ui):
    opened(ui, CORRIDOR).make(GoOn(), Choose(0))
    (kept,) = saves.files(saves.saves_folder())
    assert saves.describe(kept).label.progress == "Section 2"


def test_an_enemys_card_gives_every_score_of_a_gun_that_weighs_nothing():
    gun = gear.Thing("Dart", Kind.WEAPON, attack=1, lr=2, rf=0, ammo=3)
    card = Enemy(name="Guard", attack=4, defence=9, boxes=3, gun=gun)
    assert summary(card) == "Attack 4 · Defence 9 · Dart (Attack +1 · LR 2 · RF 0 · 3 shots)"
