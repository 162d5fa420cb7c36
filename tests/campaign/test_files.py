"""Campaigns as authors write them: read, checked, listed, packed and played."""

import json
import re
import shutil
from pathlib import Path

import pytest

from game.content import campaign_bots, campaign_files, campaign_sessions
from game.content.library import Findings
from game.rules.campaign import state as s
from game.rules.campaign.missions import Away
from game.rules.campaign.story import Chapter, Patron, Pitch, Story
from game.rules.growth import Loot
from game.rules.skirmish import components as c
from game.rules.skirmish.roster import squad
from game.rules.skirmish.units.squads import DEFAULT_SQUAD
from game.session import saves, store
from game.tiled.model import MapError
from tests.cli.test_commands import run as run

DOCS = Path(__file__).parents[2] / "docs"
OFFER = '[[chapter]]\n[[chapter.offer]]\nmission = "data-theft"\n'
LEAST = f'title = "T"\n{OFFER}'
TWO = LEAST + OFFER
DILEMMA = (
    '[[dilemma]]\ntitle = "D"\ntext = "X"\n{}\n[[dilemma.choice]]\nlabel = "A"\n[[dilemma.choice]]\nlabel = "B"\n'
)


def saved(tmp_path, text, encoding="utf-8"):
    (path := tmp_path / "campaigns" / "mine.toml").parent.mkdir(exist_ok=True)
    path.write_text(text, encoding=encoding)
    return path


def examples(page):
    return re.findall(r"```toml\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


def test_a_title_and_a_mission_are_enough(tmp_path):
    assert campaign_files.load(saved(tmp_path, LEAST)).story == Story("T", (Chapter((Pitch("data-theft"),)),))


def test_the_manuals_examples_are_ready_to_play(tmp_path):
    top, dilemma = examples("campaigns.md")
    assert campaign_files.check(saved(tmp_path, top + OFFER * 2 + dilemma)) == Findings()


def test_a_file_as_it_is_really_typed_reads_as_a_clean_one(tmp_path):
    clean = """title = "Café 九"
        [[chapter]]
        opening = "One two.\\n\\nThree {0}."
        [[chapter.offer]]
        mission = "data-theft"
        patron = "Mr Q"
        loot = ["lucky-coin", "seeker"]
        paydata = 2"""
    typed = """Title =\N{NO-BREAK SPACE}" Café 九"
        [Chapters]
        OPENING = '''
            One
            two.

            Three {0}.
        '''
        [Chapters.offers]
        mission = 'Data Theft.TMX'
        patron = 'Mr Q '
        loot = 'Lucky Coin, SEEKER'
        paydata = '2'"""
    story = campaign_files.load(saved(tmp_path, clean)).story
    assert campaign_files.load(saved(tmp_path, typed, "utf-16")).story == story
    assert (story.chapters[0].opening, story.patrons) == ("One two.\nThree {0}.", (Patron("MR_Q", "Mr Q"),))
    assert story.chapters[0].pitches[0].loot == (Loot.LUCKY_COIN, Loot.SEEKER)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (OFFER, "it has no title"),
        ('title = "T"', "it has no chapter"),
        ('title = "T"\n[[chapter]]', "chapter 1: it has no offer"),
        ("title = “T”", "line 1, column 9"),
        (TWO.replace("data-theft", "data-thef"), 'chapter 2, offer 1: mission is "data-thef"; it must be a map'),
        (LEAST + 'pich = "x"', 'chapter 1, offer 1: "pich" is not a key here (did you mean "pitch"?)'),
        (LEAST + 'about = "x"', 'chapter 1, offer 1: "about" is not a key here; it takes mission, patron'),
        (LEAST + "paydata = 9", 'paydata is "9"; it must be a whole number from 0 to 5'),
        (LEAST + "pitch = [1]", "it must be one value"),
        (LEAST + 'loot = "gun"', 'loot is "gun"; it must be one of tungsten-rounds'),
        (LEAST + 'rival = "x"', "it must be the id or name of a [[rival]]"),
        (
            LEAST + 'needs = "wonn"',
            'needs names "wonn", which is no fact, and nothing sets it (did you mean "won"?)',
        ),
        (LEAST + 'sets = "won"', "which the game works out itself"),
        (
            LEAST + 'patron = "Aunty"\n[[patron]]\nname = "Auntie"',
            'patron is "Aunty"; it must be the id or name of a [[patron]]',
        ),
        (
            LEAST + '[[patron]]\nname = "A"\nportrait = "a.png"',
            'patron 1: portrait is "a.png"; it must be a picture',
        ),
        (LEAST + '[[patron]]\nname = "A"\n[[patron]]\nname = "a"', 'patron 2: another has the id "a"'),
        (LEAST + '[[chapter.twist]]\nguards = "hund"', 'twist 1: guards is "hund"; it must be a unit'),
        (LEAST + '[[ending]]\ntitle = "E"', "ending 1: it does not say how the last job went"),
        ('title = "T"\nchapter = "One"', "chapter must be a table"),
        (LEAST + OFFER * 24, "chapter is given 25 times, over the limit of 24"),
        (
            TWO + DILEMMA.format("").replace('"X"', '"{Agent}"'),
            "dilemma 1: text names {agent}, but the dilemma has no who",
        ),
        (TWO + DILEMMA.format('who = "won"'), 'dilemma 1: who is "won"; it must be one of anyone'),
        (
            TWO + DILEMMA.format("") + 'reputation = "wary"',
            "dilemma 1, choice 2: reputation is with the dilemma's patron",
        ),
        (TWO + DILEMMA.format("") * 2, 'dilemma 2: another dilemma has the title "D"'),
        (TWO + '[[dilemma]]\ntitle = "D"\ntext = "X"', "dilemma 1: it needs two or three choices"),
    ],
)
def test_a_fault_is_named_with_its_file_and_its_key(tmp_path, text, error):
    path = saved(tmp_path, text)
    assert any(error in each for each in campaign_files.check(path).errors), campaign_files.check(path)
    with pytest.raises(MapError, match=r"mine\.toml"):
        campaign_files.load(path)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (LEAST + 'loot = "seeker"', "chapter 1, offer 1: loot has no effect"),
        (LEAST + 'sets = "x"', 'chapter 1, offer 1: sets "x", which no needs or unless names'),
        (LEAST + 'needs = ["won", "lost"]', "chapter 1, offer 1: needs and unless can never hold"),
        (
            LEAST + '[[chapter.offer.radio]]\nturn = 7\nsay = "x"',
            "chapter 1, offer 1, radio 1: turn is 7, and the mission has 6",
        ),
        (LEAST + "[[chapter.twist]]\ntip = false", "chapter 1, twist 1: it has no text"),
        (LEAST + '[[patron]]\nname = "A"', "patron 1: no offer or dilemma names A"),
        (LEAST + '[[rival]]\nunit = "hound"', "rival 1: no offer or choice brings Hound"),
        (LEAST + "[war]", "war has no effect"),
        (TWO + DILEMMA.format("first = 2"), "dilemma 1: it is never drawn, since no downtime"),
        (
            TWO + DILEMMA.format("") + '[dilemma.choice.later]\ntext = "x"',
            "dilemma 1: it is never drawn, since its later",
        ),
        (LEAST + '[[ending]]\ntitle = "E"\nwon = false\nwins = 1', "ending 1: wins is 1"),
        (
            LEAST + '[[ending]]\ntitle = "E"\nwon = true\n' * 2,
            "ending 2: it is never told, since ending 1 fits first",
        ),
    ],
)
def test_what_has_no_effect_gets_a_warning(tmp_path, text, warning):
    found = campaign_files.check(saved(tmp_path, text))
    assert not found.errors and len(found.warnings) == 1 and found.warnings[0].startswith(warning), found


def heist(run, tmp_path):
    """The walk-through's project."""
    project = tmp_path / "author" / "heist"
    assert run("new", project)[0] == 0
    shutil.copy(project / "missions/starter.tmx", project / "missions/getaway.tmx")
    return project, saved(project, examples("first-mission.md")[-1])


def test_a_fault_in_a_mission_is_one_of_its_campaigns_and_a_name_must_mean_one_map(run, tmp_path):
    project, path = heist(run, tmp_path)
    (project / "missions/getaway.tmx").write_text("<map")
    assert campaign_files.check(path).errors[0].startswith("getaway.tmx: ")
    (project / "missions/old").mkdir()
    shutil.copy(project / "missions/starter.tmx", project / "missions/old")
    assert "could be any of missions/old/starter.tmx, missions/starter.tmx" in campaign_files.check(path).errors[0]


def test_the_walk_throughs_campaign_is_packed_installed_listed_and_its_save_outlives_the_pack(run, tmp_path, home):
    project, path = heist(run, tmp_path)
    assert campaign_files.check(path) == Findings() and run("pack", project, tmp_path / "heist.zip")[0] == 0
    shutil.rmtree(project)
    assert run("install", tmp_path / "heist.zip")[0] == 0
    (row,) = [each for each in json.loads(run("list", "--json")[1]) if each["title"] == "The Heist"]
    assert (row["name"], row["mode"]) == ("heist/campaigns/mine", "campaign")
    own = campaign_files.load(home / "missions/heist/campaigns/mine.toml")
    session = campaign_sessions.session_of(match := campaign_sessions.new_match(DEFAULT_SQUAD, 1, campaign=own))
    store.write(save := saves.named("heist"), session.save())
    shutil.rmtree(home / "missions")
    code, out, _ = run("simulate", save, "--games", "1", "--bot", "naive", "--jobs", "1", "--json")
    assert code == 0 and len(json.loads(out)["wins_by_job"]) == 2
    match.settle()
    while not isinstance(match.prompt, Away):
        match.submit(campaign_bots.crew_bot("expert", 0)(match))
        match.settle()
    table = campaign_sessions.mission_match(match.prompt.terms).world
    assert [(table.get(each, c.Name).text, table.get(each, c.Gear).items) for each in squad(table)] == [
        (match.world.get(agent, s.Agent).name, recruit.items)
        for agent, recruit in zip(s.crew(match.world), DEFAULT_SQUAD.recruits, strict=True)
    ]
