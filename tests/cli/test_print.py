"""`hardwired print`, measured on the rasterised pages."""

import re

import numpy as np
import PIL.Image
import pypdfium2
import pytest

from game.authoring.maps.setup import set_up
from game.cli.main import main
from game.rules.skirmish import roster
from game.tiled.load import load
from game.ui.printing.scenario import Scenario
from tests.tiled.maps import mission, properties, thing

DPI = 200
AMBUSH = mission(
    thing("wall", 1, 2, 1, 4),
    thing("wall", 6, 2, 0.5, 4),
    thing("wall", 9, 2, 1, 4),
    thing("door", 20, 10, 2, 0.5, name="gate", security=2),
    thing("terminal", 18, 16, 1, 1, name="kiosk <b>", security=1, controls="gate"),
    thing("guard", 15, 12, unit="marksman", name="Sniper"),
    thing("guard", 30, 12, unit="hive-mother", name="Queen", reserve=True),
    thing("trigger", 12, 20, 6, 4, when="enter", say="Got you.", speaker="Okada", bring="Queen", wave="1 jammer"),
    objective=thing("objective", 1, 1, kind="hack", target="kiosk <b>", text="Copy the ledger"),
    head=properties(title="Tom & <Jerry>", turns=4, waves="2d6, none, 1 captain + 2d8", quiet_until=2),
)


def printed(tmp_path, *options, source=AMBUSH):
    (tmp_path / "map.tmx").write_text(source)
    assert main(["print", str(tmp_path / "map.tmx"), str(tmp_path / "out.pdf"), *options]) == 0
    return list(pypdfium2.PdfDocument((tmp_path / "out.pdf").read_bytes()))


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())


def ink_of(page):
    return np.asarray(page.render(DPI / 72, grayscale=True).to_pil()) < 140


def lines_across(pixels):
    """The middle of each stroke that a row or column of pixels crosses, in inches."""
    starts, ends = np.flatnonzero(np.diff(pixels, prepend=False, append=False)).reshape(-1, 2).T
    return (starts + ends) / 2 / DPI


@pytest.mark.parametrize(("paper", "size"), [("a4", (8.27, 11.69)), ("letter", (8.5, 11))])
def test_the_check_square_the_walls_and_the_template_are_true_to_scale(tmp_path, paper, size):
    pages = printed(tmp_path, "--paper", paper, "--save-ink")
    assert np.divide(pages[0].get_size(), 72) == pytest.approx(size, abs=0.01)
    tiles = [page for page in pages if "trim marks" in text_of(page)]
    assert len(tiles) == 20
    first, second = ink_of(tiles[0]), ink_of(tiles[1])
    left, right, *_ = lines_across(first[-round(0.4 * DPI)])
    *_, top, bottom = lines_across(first[:, round((left + 0.1) * DPI)])
    assert (right - left, bottom - top) == pytest.approx((1, 1), rel=0.01)
    row = 3 * DPI
    edge, *walls = lines_across(first[row])
    assert np.subtract(walls, edge) == pytest.approx([1, 2, 6, 6.5], rel=0.01)
    # From the second wall to the third is 2.5", across the join.
    trim_left, trim_right = lines_across(first[round(0.3 * DPI)])
    assert trim_right - walls[-1] + lines_across(second[row])[0] - trim_left == pytest.approx(2.5, rel=0.01)
    tokens = next(page for page in pages if "BLAST" in text_of(page))
    rows, columns = np.nonzero(ink_of(tokens)[round(0.56 * DPI) : round(5.64 * DPI)])
    assert (np.ptp(rows) / DPI, np.ptp(columns) / DPI) == pytest.approx((5, 5), rel=0.01)


def test_the_sheets_tell_of_waves_triggers_and_every_enemy_and_the_table_keeps_their_secrets(tmp_path):
    pages = list(map(text_of, printed(tmp_path, "--save-ink")))
    briefing, cards, figures, table = (
        " ".join(page for page in pages if mark in page)
        for mark in ("· Briefing", "· Stat cards", "· Miniatures", "trim marks")
    )
    for words in (
        "Tom & <Jerry>",
        "Copy the ledger. Hack: Kiosk <b> (C).",
        "It controls Gate (B). Security 1.",
        "The alarm goes off on turn 2",
        "A failed hack or dive.",
        "Marksman. It aims a laser",
        "1 1 × Rent-a-cop, 1 × Patrol drone 2 None 3 1 × SWAT trooper, 1 × Heavy drone, 1 × Captain",
        "An agent's base touches Zone (F)",
        'Okada: "Got you." Bring into play: Queen (E). At one access point, by a D4: 1 × Jammer.',
    ):
        assert words in briefing
    for name in ("Ronin", "Smart Ammo.", "Sniper", '30"', "Queen", "Hound", "Jammer", "Captain", "Heavy drone"):
        assert name in cards
    # Two groups bring two captains, and each miniature has its name on both faces.
    assert (figures.count("Captain"), figures.count("Sawbones")) == (4, 2)
    assert "Kiosk" in table and "Queen" not in table


def test_the_key_tells_apart_enemies_of_one_name_and_an_unarmed_ones_card_has_no_attack(tmp_path):
    source = mission(
        thing("guard", 10, 12, tier=2, name="Escort"),
        thing("guard", 20, 12, unit="field-medic", name="Escort"),
        thing("guard", 30, 12, unit="spotter", name="Eye"),
    )
    text = " ".join(map(text_of, printed(tmp_path, "--save-ink", source=source)))
    assert 'Escort 10" 12" Tier 2 human.' in text and 'Escort 20" 12" Tier 1 human · Field medic.' in text
    assert 'Eye 30" 12" Tier' not in text
    card = text.partition("Eye Tier 1 drone")[2].partition("Unarmed")[0]
    assert card.split() == ["Actions", "1", "Attack", "—", "Defence", "D6", "Move", '6"', "Range", "—"]


def test_the_key_says_how_far_an_asset_goes_and_from_which_turn(tmp_path):
    source = mission(thing("asset", 10, 12, name="Witness", house_pace=7, house_first_turn=3))
    text = " ".join(map(text_of, printed(tmp_path, "--save-ink", source=source)))
    assert 'It travels at most 7" a turn. It stays put until turn 3.' in text


def test_there_are_hounds_for_every_hive_mother_of_a_wave(tmp_path):
    (tmp_path / "map.tmx").write_text(mission(head=properties(turns=2, waves="1 hive-mother")))
    scenario = Scenario(set_up(load(tmp_path / "map.tmx")))
    counts = {roster.name(scenario.world, model): count for model, count in scenario.enemies.items()}
    # A wave is two groups, and each mother has two hounds out at once.
    assert (counts["Hive Mother"], counts["Hound"]) == (2, 4)


def test_a_long_briefing_runs_on_to_more_pages_and_the_art_is_printed(tmp_path):
    parts = {"deployment": thing("deployment", 0, 7, 7, 2), "access": ""}
    points = (thing("access_point", 1.5 * number, 0, number=number) for number in range(1, 5))
    source = mission(*points, size=(7, 9), head=properties(briefing="Go on. " * 3000 + "The end."), **parts)
    pages = printed(tmp_path, source=source)
    assert "".join(map(text_of, pages)).count("Go") == 3000 and "The end." in " ".join(map(text_of, pages))
    (tile,) = (page for page in pages if "trim marks" in text_of(page))
    assert ink_of(tile).mean() > 0.4


def test_the_image_is_the_table_from_edge_to_edge_at_its_stated_scale(tmp_path, capsys):
    points = (thing("access_point", 1.5 * number, 0, number=number) for number in range(1, 5))
    source = mission(*points, size=(10, 8), deployment=thing("deployment", 2, 5, 6, 2), access="")
    (tmp_path / "map.tmx").write_text(source)
    assert main(["print", str(tmp_path / "map.tmx"), str(tmp_path / "out.png"), "--ppi", "70"]) == 0
    picture = PIL.Image.open(tmp_path / "out.png")
    assert picture.size == (700, 560) and round(picture.info["dpi"][0]) == 70
    rows, columns = np.nonzero((np.asarray(picture) == (0x2F, 0xD8, 0xFF)).all(axis=2))
    assert (columns.min(), columns.max(), rows.min(), rows.max()) == pytest.approx((140, 560, 350, 490), abs=3)


@pytest.mark.parametrize(
    ("call", "status", "cause"),
    [
        ("data-theft out.docx", 2, "end it in .pdf"),
        ("data-theft out.pdf --ppi 70", 2, "for an image"),
        ("data-theft out.png --ppi 300", 2, "which is 227"),
        ("data-theft out.pdf --squad Nobody", 2, 'no squad called "Nobody"'),
        ("neon-crossing out.pdf", 1, "hexagonal"),
    ],
)
def test_a_wrong_call_writes_nothing_and_names_its_cause(tmp_path, monkeypatch, capsys, call, status, cause):
    monkeypatch.chdir(tmp_path)
    assert main(["print", *call.split()]) == status and cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_brutal_printout_says_what_changes_and_has_the_larger_waves(tmp_path):
    normal, brutal = (" ".join(map(text_of, printed(tmp_path, *each))) for each in ((), ("--challenge", "brutal")))
    assert "H-SEC add 1 to every roll to hit" in brutal and "H-SEC add 1 to every roll to hit" not in normal
    # The first wave is written as 2d6, and Brutal adds one to each group.
    first_waves = (
        text.partition("Each of the two groups 1")[2].partition("2 None")[0] for text in (normal, brutal)
    )
    assert [sum(map(int, re.findall(r"(\d) ×", wave))) for wave in first_waves] == [2, 3]
