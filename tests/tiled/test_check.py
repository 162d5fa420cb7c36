"""What `check` says of a mission."""

import pytest

from game.content.missions import check, mission_files
from tests.tiled.maps import access, mission, properties, room, thing


@pytest.fixture
def checked(tmp_path):
    def checked(*extra, **replaced):
        (tmp_path / "map.tmx").write_text(mission(*extra, **replaced), encoding="utf-8")
        return check(tmp_path / "map.tmx")

    return checked


def goal(kind, **values):
    return thing("objective", 1, 1, kind=kind, **values)


def test_a_mission_by_the_book_has_no_findings(checked):
    found = checked()
    assert found.errors == found.warnings == ()


@pytest.mark.parametrize("name", mission_files())
def test_shipped_missions_have_no_errors(name):
    assert check(mission_files()[name]).errors == ()


def test_every_finding_comes_at_once_with_its_place_and_remedy(checked):
    found = checked(
        thing("wal", 4, 6, 2, 2, id=50, name="Hotel"),
        thing("guard", 9, 9, id=51, tier=4, guards="Hotell", colour="red"),
        thing("wall", 20, 20, id=52, inside='<polygon points="0,0 20,20 20,0 0,20"/>'),
        room(26, 24, 4),
        thing("exit", 27.5, 25.5, 1, 1, id=53),
        access=access((0, 18), (10, 0), (26, 0)),
    )
    expected = [
        ('wal 50 "Hotel" at 5.0", 7.0"', 'did you mean "wall"'),
        ('guard 51 at 9.0", 9.0"', "from 1 to 3"),
        ("wall 52", "crosses itself"),
        ("guard 51", "Hotell"),
        ("access point 4 is missing", "add"),
        ("exit 53", "no base can reach"),
    ]
    assert len(found.errors) == len(expected)
    assert all(where in text and what in text for text, (where, what) in zip(found.errors, expected, strict=True))
    assert len(found.warnings) == 1 and '"colour" is unknown' in found.warnings[0]


SHUT_IN = {
    "terminal": thing("terminal", 17.5, 17.5, 1, 1, id=60) + goal("hack", target=60),
    "guard": thing("guard", 18, 18, id=60) + goal("eliminate", target=60),
    "zone": thing("zone", 17, 17, 2, 2, id=60) + goal("hold", target=60),
    "exit": thing("exit", 17, 17, 2, 2, id=60),
    "asset": thing("asset", 18, 18, id=60, implant_security=1) + goal("disarm", target=60),
    "package": thing("package", 18, 18, id=60) + goal("deliver", target=60, to=1),
    "zone to deliver to": thing("zone", 17, 17, 2, 2, id=60)
    + thing("package", 1, 1, id=61, carried="true")
    + goal("deliver", target=61, to=60),
}


@pytest.mark.parametrize("name", SHUT_IN)
def test_what_is_walled_in_is_an_error_until_it_has_a_door(checked, name):
    (error,) = checked(room(15, 15, 6), SHUT_IN[name]).errors
    assert error.startswith(f"{name.split()[0]} 60") and "no base can reach" in error
    assert checked(room(15, 15, 6), SHUT_IN[name], thing("door", 17, 15, 2, 0.5, security=3)).errors == ()


@pytest.mark.parametrize(("gap", "errors"), [(1, 0), (0.9, 3 + 2)])
def test_a_base_needs_a_gap_of_one_inch(checked, gap, errors):
    walls = thing("wall", 0, 25, 10, 1) + thing("wall", 10 + gap, 25, 26 - gap, 1)
    assert len(checked(walls, thing("exit", 17, 0, 2, 1)).errors) == errors


def test_light_cover_is_vaulted_and_hard_cover_is_shot_over(checked):
    assert checked(room(15, 15, 6, "light_cover"), SHUT_IN["terminal"]).errors == ()
    assert checked(room(15, 15, 6, "hard_cover"), SHUT_IN["guard"]).errors == ()
    assert len(checked(room(15, 15, 6, "hard_cover"), SHUT_IN["terminal"]).errors) == 1


def test_contact_does_not_reach_through_a_thin_wall(checked):
    fence = thing("wall", 17.8, 17.8, inside='<polyline points="0,0 4,0 4,4 0,4 0,0"/>')
    assert len(checked(fence, SHUT_IN["package"]).errors) == 1


def test_an_access_point_deep_in_a_building_is_an_error(checked):
    (error,) = checked(thing("wall", 5, 0, 10, 6)).errors
    assert error.startswith("access_point 12")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"access": access((0, 18), (10, 0), (15.9, 0), (36, 18))}, '5.9" from access_point 12'),
        ({"access": access((0, 22.5), (10, 0), (26, 0), (36, 18))}, '11.5" from the deployment zone'),
        ({"access": access((0, 18), (0, 8), (36, 8), (36, 18))}, "no access point is on the north edge"),
        ({"access": access((0, 18), (10, 0), (26, 0), (30, 18))}, "not on a table edge"),
        ({"deployment": thing("deployment", 15, 16, 6, 4)}, "agents deploy on one table edge"),
        (
            {"deployment": thing("deployment", 8, 34, 8, 2), "access": access((0, 18), (10, 0), (26, 0), (30, 36))},
            "agents' own edge, the south",
        ),
        ({"size": (35, 36)}, 'the table is 35" x 36"'),
        ({"head": properties(titel="Mine")}, 'did you mean "title"'),
        ({"more": thing("", 5, 5, 2, 2, name="Wall")}, "it has no class"),
        ({"more": thing("wall", 50, 5, 2, 2)}, "off the table"),
        ({"more": thing("wall", 5, 5, 6, 6) + thing("guard", 8, 8)}, 'starts 3.5" away'),
        ({"more": thing("exit", 5, 5, 2, 2, opens_on_turn=7)}, "only 6 turns"),
    ],
)
def test_warnings_leave_the_mission_playable(checked, change, words):
    found = checked(**change)
    assert found.errors == () and len(found.warnings) == 1 and words in found.warnings[0]
