"""The solo run, through the real screens."""

import random
from dataclasses import replace

import PIL.Image
import pygame
import pytest

from game.content import solo
from game.engine.machine import Event
from game.paths import data_root
from game.rules.solo.book import FIGURES, PLACES, Book
from game.rules.solo.campaign_bridge import side_jobs
from game.rules.solo.combat.actions import (
    Draw,
    Escape,
    Inject,
    Interrogate,
    Lob,
    Reload,
    Shoot,
    Shot,
    Strike,
    TakeAim,
    TakeCover,
)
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
from game.rules.solo.state import HERO, Engagement, Page, Run, sheet_of
from game.rules.solo.terms import Ability, Blow, Part, Score
from game.session import saves
from game.session.session import Label, Session
from game.session.settings import Speed
from game.ui.modes.dive.scene import DiveScene
from game.ui.modes.solo import entry
from game.ui.modes.solo.menu import Bookshelf
from game.ui.modes.solo.picture import miniature
from game.ui.modes.solo.presenters import note_of
from game.ui.modes.solo.runs import begin
from game.ui.modes.solo.words import typeset
from tests.conformance import kinds
from tests.solo.desk import CORRIDOR, book_of
from tests.solo.everything import EVERYTHING
from tests.solo.test_additions import ACTS as BOOKMARKED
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
    assert ui.sees("You are bleeding: use your bandages")
    make(Use("bandages"))
    make(TakeOff("head-gear"), Wear("head-gear"), Discard("head-gear"), Choose(0), Attempt())
    assert ui.sees("Rolled 2, needs 7+") and ui.sees("REROLL THE 1: 17%")
    dice.faces = [6]
    make(Reroll(0), GoOn(), Engage("silenced-pistol"))
    make(TakeAim(), TakeCover())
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
    assert ui.sees("difficulty 8 + movement 2 − LR 1 = 9. It hits 10 in 36.") and ui.sees("needs 9+")
    assert all(map(ui.sees, ("HEAD 28%", "BODY 83%", "ARMS 58%", "LEGS 42%")))
    ui.click("figure Head 0")
    assert ui.sees("You shoot at Ganger’s head") and not ui.sees("HIT") and not ui.sees("Rolled")
    ui.frame(10)
    assert ui.sees("Rolled 12, needs 9+") and not ui.sees("Down")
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


def test_a_fights_last_dice_go_with_its_enemies_before_any_frame_is_drawn(ui, monkeypatch):
    reader = opened(ui, GUNFIGHT, skill=0)
    Loaded(reader, monkeypatch).faces = [3, 2, 6, 6]
    reader.make(GoOn(), Engage("silenced-pistol"))
    reader.make(Shoot((Shot(2, Part.HEAD),)))
    playback = ui.scene.playback
    assert playback.thrown
    playback.submit(GoOn())
    while reader.match.world.get(HERO, Page).number == 1:
        playback.take(playback.step())
    assert playback.thrown is None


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
    assert {path.stem for path in (sprites / "solo").glob("*.jpg")} == set(PLACES)
    assert all((sprites / miniature(figure) / "0.webp").is_file() for figure in FIGURES)
    assert {path.name for path in (sprites / "solo" / "hero").iterdir()} == {"pistol", "blade", "unarmed"}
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


def test_an_enemys_lr_reads_the_same_before_a_fight_in_it_and_on_the_dice(ui, monkeypatch):
    reader = opened(ui, GUNFIGHT.replace("gun=", "lr=1 bullets=1 gun="), speed=Speed.NORMAL, skill=0)
    Loaded(reader, monkeypatch)
    whole = "LR 3 (own 1 + weapon 1 + added bullets 1)"
    reader.make(GoOn())
    assert ui.sees(whole) and ui.sees("No Guarded hit or Fierce strike")
    reader.make(Engage("silenced-pistol"))
    assert ui.sees(whole)
    reader.make(Shoot((Shot(2, Part.BODY),)))
    assert ui.sees("Ganger shoots at your body") and ui.sees("difficulty 4 + movement 1 − LR 3 = 2")


def test_a_shots_target_stays_as_it_was_offered_while_its_dice_are_looked_at(ui, monkeypatch):
    reader = opened(ui, f"@rules aim\n{GUNFIGHT}")
    Loaded(reader, monkeypatch).faces = [6, 3]
    reader.make(GoOn(), Engage("silenced-pistol"), TakeAim())
    for _ in range(2):
        ui.frame()
        assert ui.sees("HEAD 42% 3 damage needs 8+") and ui.sees("LR 3 (weapon 1 + aim 2)")
        if isinstance(reader.match.prompt, Round):
            reader.make(Shoot((Shot(2, Part.HEAD),)))
    assert ui.sees("Rolled 2, needs 8+")


def test_a_fight_is_played_by_number_keys_and_leaves_stacked_loot_and_an_offer_of_armour(ui):
    card = "@enemy 1 Thug attack=0 defence=1 boxes=1 armour=kevlar-vest loot=bandages"
    pages = "# 1\n* [flag no] Hidden -> 1\n* Wait -> 1\n* Fight -> 2\n# 2\nThey close in.\n@fight 1 1 win=3"
    kept = (gear.BACKPACK, gear.COMBAT_KNIFE, replace(gear.BANDAGES, price=30))
    text = f"{card}\n{pages}\n# 3\n@flag no\n* On -> 4\n# 4\n@end win"
    reader = opened(ui, text, carried=kept, worn=(gear.LEATHER_JACKET,))
    reader.make(GoOn())
    for key in "2133":
        ui.key(key)
        reader.wait()
    assert reader.session.commands[1:4] == [Choose(2), Engage("combat-knife"), Strike(2, Blow.FIERCE)]
    assert ui.sees("Kevlar vest ×2") and ui.sees("better than yours") and not ui.sees("They close in.")
    reader.make(Loot("kevlar-vest"), Loot("bandages"), GoOn())
    assert ui.sees("DEFENCE 13 TO 15") and ui.app.gui.texts.count("Bandages") == 1 and ui.sees("×2")
    ui.click("wear kevlar-vest")
    assert sheet_of(reader.match.world).worn == (gear.KEVLAR_VEST,) and not ui.control("wear leather-jacket")


@pytest.mark.parametrize("by_pad", [False, True])
def test_the_log_rereads_the_map_browses_and_a_bookmark_follows_a_death(ui, by_pad):
    pad = Gamepad(ui).plug() if by_pad else None
    try:
        reader = opened(ui, BOOKMARKED, pad)
        reader.make(GoOn(), Choose(0), Choose(1))
        reader.clicks.click("log 1")
        assert ui.sees("Again.") and ui.sees("SECTIONS READ: 2 OF 4") and ui.sees("You went on to Section 2.")
        reader.clicks.click("back")
        reader.browse(random.Random(1))
        reader.make(Choose(1))
        reader.clicks.click("bookmark")
        assert reader.match.world.get(HERO, Run).read == (1, 1, 2) and sheet_of(reader.match.world).credits == 1107
        reader.clicks.click("open map")
        assert ui.sees("SECTIONS READ: 3 OF 4"), "the run that died is still on the map"
        reader.clicks.click("back")
        reader.make(Choose(0), Raise(Score.ATTACK))
        ui.app.change(speed=Speed.NORMAL)
        reader.clicks.click("watch")
        assert ui.sees("You go."), "the replay of a run from a bookmark opens at its act"
    finally:
        pad and pad.unplug()


def test_the_shelf_has_the_map_the_bookmarks_and_the_original_rules(ui, home):
    (home / "books").mkdir(parents=True)
    (home / "books" / "mine.txt").write_text(f"@rules healing=4\n{BOOKMARKED}")
    ui.app.change(speed=Speed.INSTANT)
    ui.clicks("solo run", "book mine", "open")
    Reader(ui).make(GoOn(), Choose(1))
    assert Reader(ui).match.world.get(HERO, Book).extras.healing == 4
    ui.clicks("menu", "leave", "open map")
    assert ui.sees("SECTIONS READ: 2 OF 4") and ui.sees("First.")
    ui.clicks("back", "sheet 1", "original rules", "open")
    world = Reader(ui).match.world
    assert (world.get(HERO, Page).number, world.get(HERO, Book).extras.healing) == (2, 1)


def test_a_books_own_pictures_styles_and_names_are_shown_and_its_save_outlives_the_files(ui, tmp_path):
    for name, colour in (("hall.png", "#00FF00"), ("foe.png", "#FF00FF")):
        PIL.Image.new("RGB", (300, 100), colour).save(tmp_path / name)
    card = "@enemy 1 Foe attack=1 defence=1 boxes=1 figure=foe.png"
    (path := tmp_path / "own.md").write_text(
        f"{card}\n# Hall\n![](hall.png)\nIt is *not* **so**.\n@fight 1 win=out\n# Out\n@end win"
    )
    ui.app.change(speed=Speed.INSTANT)
    ui.app.open(begin(ui.app, solo.load(path), Sheet(), 1))
    ui.frame()

    def shows(colour):
        return pygame.mask.from_threshold(ui.app.gui.surface, colour, (9, 9, 9)).count() > 500

    Reader(ui).make(GoOn())
    assert shows("#00FF00") and {"Hall", "not", "so"} <= {text.strip() for text in ui.app.gui.texts}
    assert not ui.sees("*") and not ui.sees(str(solo.load(path).start))
    Reader(ui).make(Engage("combat-knife"))
    assert shows("#FF00FF")
    for name in ("hall.png", "foe.png"):
        (tmp_path / name).unlink()
    ui.app.open(entry.resume(ui.app, Session.resume(Reader(ui).session.save())))
    ui.frame()
    assert ui.control("blow Strike") and not shows("#FF00FF")
