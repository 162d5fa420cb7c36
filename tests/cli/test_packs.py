"""`hardwired pack` and `install`, and projects that arrive by other ways."""

import json
import os
import shutil
import stat
import zipfile
from pathlib import Path

import PIL.Image
import pytest

from game.authoring.maps.setup import set_up
from game.cli.main import main
from game.content import library
from game.content.missions import open_mission
from game.content.packs import archive, installed
from game.content.packs.references import references_in, rewritten
from game.content.solo import picture_files
from game.paths import data_root
from game.rules.skirmish.components import Trooper
from game.tiled.load import load
from tests.tiled.maps import mission, properties, thing

CAMPAIGN = 'title = "War"\n[[chapter]]\n[[chapter.offer]]\nmission = "one"'
BOOK = (data_root() / "maps" / "books" / "dead-letter.txt").read_bytes()


@pytest.fixture
def run(capsys):
    def run(*arguments):
        return main([str(argument) for argument in arguments]), "".join(capsys.readouterr())

    return run


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(data, tuple):
            PIL.Image.new("RGB", (10, 10), data).save(folder / name)
        else:
            (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return folder


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as out:
        for name, data in files.items():
            out.writestr(name, data)
    return path


def titled(title, *things, pictures=()):
    layers = "".join(f'<imagelayer><image source="{each}"/></imagelayer>' for each in pictures)
    return mission(*things, head=properties(title=title), layers=layers)


def own(home):
    return {each.name: each.mode for each in library.listings() if each.path and each.path.is_relative_to(home)}


def colours(tiled):
    return [PIL.Image.open(each.picture.path).getpixel((0, 0)) for each in tiled.things if each.picture]


def test_a_new_project_packs_small_without_the_games_art_and_plays_when_it_is_gone(run, tmp_path, home):
    project, out = tmp_path / "author" / "job", tmp_path / "job.zip"
    assert run("new", project)[0] == 0
    write(project, {"pack.toml": 'title = "Night Job"\nauthor = "Mei"\nversion = 1.10', "books/a.txt": BOOK})
    before = set_up(load(project / "missions/starter.tmx")).snapshot()
    assert run("pack", project, out)[0] == 0 and out.stat().st_size < 200_000
    with zipfile.ZipFile(out) as pack:
        assert not [name for name in pack.namelist() if name.startswith("sprites/") or "tiled-" in name]
        assert not any(b"author/job" in pack.read(name) for name in pack.namelist())
        pack.extractall(tmp_path / "by hand")
    shutil.rmtree(project)
    status, said = run("install", out)
    assert status == 0 and '"Night Job" 1.10 by Mei, with 1 mission, 1 battle, 1 book' in said
    assert own(home) == {
        "night-job/missions/starter": "skirmish",
        "night-job/battles/starter": "war",
        "night-job/books/a": "solo",
    }
    tiled = open_mission("night-job/missions/starter")
    assert set_up(tiled).snapshot() == before == set_up(load(tmp_path / "by hand/missions/starter.tmx")).snapshot()
    # Tiled knows nothing of the game's folder, so the art must be in the project's.
    assert all(each.picture.path.is_relative_to(home) for each in tiled.things if each.picture)
    assert (home / "missions/night-job/sprites/devices/kiosk.fx.png").is_file()


def test_files_from_outside_the_project_come_along_under_paths_of_the_packs_own(run, tmp_path, home):
    red, green, blue, white = (200, 0, 0), (0, 200, 0), (0, 0, 200), (255, 255, 255)
    author = tmp_path / "secret-name"
    pictures = ("../../a/floor.png", author / "b" / "floor.png", "..\\ART\\Own.png", "../sprites/street/bar.png")
    write(
        author,
        {
            "a/floor.png": red,
            "a/floor.fx.png": blue,
            "b/floor.png": green,
            "b/boss.png": white,
            "job/art/own.png": blue,
            "job/art/unused.png": blue,
            "job/sprites/street/bar.png": white,
            "job/missions/one.tmx": titled("One", thing("guard", 9, 9, unit="boss"), pictures=pictures),
            "job/units/boss.toml": f"name = 'Boss' # mine\nfigure = '{author / 'b' / 'boss.png'}'",
            "job/campaigns/war.toml": CAMPAIGN,
        },
    )
    assert run("pack", author / "job", tmp_path / "out.zip")[0] == 0
    with zipfile.ZipFile(tmp_path / "out.zip") as pack:
        assert not any(b"secret-name" in pack.read(name) for name in pack.namelist())
        assert "art/unused.png" not in pack.namelist() and "outside/floor.fx.png" in pack.namelist()
    shutil.rmtree(author)
    assert run("install", tmp_path / "out.zip")[0] == 0
    tiled = open_mission("job/missions/one")
    assert colours(tiled) == [red, green, blue, white]
    ((_, boss),) = set_up(tiled).all(Trooper)
    assert PIL.Image.open(boss.figure).getpixel((0, 0)) == white and Path(boss.figure).is_relative_to(home)
    assert (home / "missions/job/campaigns/war.toml").read_text() == CAMPAIGN


@pytest.mark.parametrize("pasted", ["pack.toml", "units/boss.toml", "campaigns/war.toml"])
def test_a_no_break_space_is_a_space_in_every_toml_file_and_costs_no_picture(run, tmp_path, home, pasted):
    files = {
        "pack.toml": 'title = "Night Job"',
        "missions/one.tmx": titled("One"),
        "units/boss.toml": 'name = "Boss"\nfigure = "../../the boss.png"',
        "campaigns/war.toml": f'{CAMPAIGN}\npatron = "Mei"\n[[patron]]\nname = "Mei"\nportrait = "../../mei.png"',
    }
    write(tmp_path, {"the boss.png": (200, 0, 0), "mei.png": (0, 200, 0)})
    write(tmp_path / "job", files | {pasted: files[pasted].replace(" ", "\N{NO-BREAK SPACE}")})
    assert run("pack", tmp_path / "job", tmp_path / "out.zip")[0] == run("install", tmp_path / "out.zip")[0] == 0
    project = home / "missions/night-job"
    assert sorted(path.name for path in project.glob("outside/*")) == ["mei.png", "the boss.png"]
    assert run("check", project)[0] == 0


def test_a_books_picture_is_found_however_its_system_spelt_an_accent(tmp_path):
    story = "# 1\n@picture Caf\u00e9.png\nDone.\n@end win\n"
    write(tmp_path, {"cafe\u0301.png": (200, 0, 0), "b.md": story})
    assert [PIL.Image.open(each).getpixel((0, 0)) for each in picture_files(tmp_path / "b.md").values()] == [
        (200, 0, 0)
    ]


def test_a_books_pictures_come_along_and_its_words_stay_as_they_are(run, tmp_path, home):
    red, green, blue = (200, 0, 0), (0, 200, 0), (0, 0, 200)
    story = "# 1\n@picture ../../a.png\nShe wrote ../../a.png.\n* On -> 2\n# 2\n![](../../my%20b.png)\n* On -> 3\n"
    story += "# 3\n@picture Art/C.png\nDone.\n@end win\n"
    write(
        tmp_path / "work", {"a.png": red, "my b.png": green, "job/books/art/c.png": blue, "job/books/b.md": story}
    )
    assert run("pack", tmp_path / "work/job", tmp_path / "out.zip")[0] == 0
    shutil.rmtree(tmp_path / "work")
    assert run("install", tmp_path / "out.zip")[0] == 0
    book = library.find("job/books/b").path
    assert [PIL.Image.open(each).getpixel((0, 0)) for each in picture_files(book).values()] == [red, green, blue]
    assert "She wrote ../../a.png." in book.read_text()


def test_a_json_map_and_a_map_on_the_games_own_tilesets_are_packed(run, tmp_path):
    shipped = (data_root() / "maps/missions/wiretap.tmx").read_text("utf-8")
    shutil.copytree(Path(__file__).parents[1] / "tiled/cases/res", tmp_path / "res")
    source = json.dumps(
        {
            **{"type": "map", "orientation": "hexagonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8},
            **{"layers": [], "tilesets": [{"firstgid": 1, "source": str(tmp_path / "res/t.tsj")}]},
        }
    )
    write(tmp_path, {"job/a.tmx": shipped.replace("../tilesets", f"{data_root()}/maps/tilesets"), "b.tmj": source})
    assert run("pack", tmp_path / "job", tmp_path / "out.zip")[0] == 0
    with zipfile.ZipFile(tmp_path / "out.zip") as pack:
        assert pack.namelist() == ["pack.toml", "a.tmx"] and str(data_root()).encode() not in pack.read("a.tmx")
    assert run("install", tmp_path / "out.zip")[0] == 0 and open_mission("job/a").things
    (path,) = references_in(tmp_path / "b.tmj")
    assert json.loads(rewritten(tmp_path / "b.tmj", {path: "t.tsj"}))["tilesets"][0]["source"] == "t.tsj"


def test_a_project_with_errors_is_not_packed_and_an_older_pack_stays(run, tmp_path):
    write(tmp_path, {"job/missions/a.tmx": titled("A", pictures=["gone.png"]), "out.zip": "older"})
    status, said = run("pack", tmp_path / "job", tmp_path / "out.zip")
    assert status == 1 and "missions/a.tmx" in said and "gone.png" in said
    assert (tmp_path / "out.zip").read_text() == "older"
    write(tmp_path, {"job/Pack.TOML": 'auther = "Mei"'})
    assert 'did you mean "author"' in run("pack", tmp_path / "job", tmp_path / "out.zip")[1]


@pytest.fixture
def edited(run, tmp_path, home):
    """An installed pack in which the player has edited a and b, and added c; and a version that changes a and d."""
    first = {"pack.toml": 'title = "Job"', **{f"missions/{name}.tmx": titled(name) for name in "abde"}}
    second = {name: first[name] for name in ("pack.toml", "missions/b.tmx")}
    second |= {f"missions/{name}.tmx": titled(f"new {name}") for name in "ad"}
    assert run("install", zipped(tmp_path / "1.zip", first))[0] == 0
    write(home / "missions/job/missions", {f"{name}.tmx": titled(f"my {name}") for name in "abc"})
    return zipped(tmp_path / "2.zip", second)


def titles(home):
    return [each.title for each in library.listings() if each.path and each.path.is_relative_to(home)]


def test_an_update_overwrites_no_edit_unasked(run, edited, home):
    status, said = run("install", edited)
    assert status == 1 and "missions/a.tmx" in said and "missions/b.tmx" not in said
    assert titles(home) == ["my a", "my b", "my c", "d", "e"]
    assert run("install", edited, "--keep-edits")[0] == 0
    assert titles(home) == ["my a", "my b", "my c", "new d"]
    assert [path.name for path in (home / "missions").iterdir()] == ["job"]


def test_an_edit_that_is_replaced_is_kept_as_a_backup(run, edited, home):
    assert run("install", edited, "--replace-edits")[0] == 0
    assert titles(home) == ["new a", "my b", "my c", "new d"]
    assert "my a" in (home / "missions/job/missions/a.tmx.bak").read_text()


def test_a_pack_is_made_and_installed_while_an_indexer_looks_at_it(run, tmp_path, home, indexer):
    project = write(tmp_path / "job", {"pack.toml": 'title = "Job"', "missions/a.tmx": titled("a")})
    assert run("pack", project, tmp_path / "job.zip")[0] == 0
    assert run("install", tmp_path / "job.zip")[0] == 0 and titles(home) == ["a"]


def test_an_update_that_fails_leaves_the_pack_as_it_was(run, edited, home, monkeypatch):
    rename = os.replace

    def failing(path, target):
        if ".unpacking-" in str(path):
            raise PermissionError(13, "Access is denied")
        return rename(path, target)

    monkeypatch.setattr(os, "replace", failing)
    status, said = run("install", edited, "--keep-edits")
    assert status == 1 and "Access is denied" in said and titles(home) == ["my a", "my b", "my c", "d", "e"]


def test_a_pack_takes_the_place_of_neither_a_project_nor_another_authors_pack(run, tmp_path, home):
    write(home, {"missions/job/a.tmx": titled("mine")})
    for author in ("Mei", "Ada"):
        files = {"pack.toml": f'title = "Job"\nauthor = "{author}"', "a.tmx": titled(author)}
        assert run("install", zipped(tmp_path / "job.zip", files))[0] == 0
    assert titles(home) == ["mine", "Mei", "Ada"]
    assert [pack.folder.name for pack in installed.packs()] == ["job-2", "job-3"]


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"../escape.tmx": ""}, "outside the pack"),
        ({"missions\\..\\..\\escape.exe": ""}, "outside the pack"),
        ({"/escape.tmx": ""}, "outside the pack"),
        ({"C:/escape.tmx": ""}, "outside the pack"),
        ({"missions/b.tmx": titled("B", pictures=["../../private.png"])}, "outside the pack"),
        ({"units/b.toml": 'name = "B"\nfigure = "/somewhere/private.png"'}, "outside the pack"),
        ({"books/b.txt": "# 1\n@picture ../../private.png"}, "outside the pack"),
        ({link("missions/b.tmx"): "a.tmx"}, "is a link"),
        ({"missions/A.tmx": ""}, "twice"),
        ({"missions/a.tmx/b.tmx": ""}, "twice"),
        ({"missions/con.tmx": ""}, "Windows"),
        ({"a" * 200 + ".tmx": ""}, "limit of 200"),
        ({f"{k}.png": "" for k in range(archive.MAX_FILES)}, "limit of 5,000 files"),
    ],
)
def test_a_pack_that_is_more_than_data_is_refused_whole_with_the_cause(run, tmp_path, home, files, cause):
    pack = zipped(tmp_path / "bad.zip", {"missions/a.tmx": titled("A"), **files})
    for command in ("install", "check"):
        status, said = run(command, pack)
        assert status == 1 and cause in said
    assert list((home / "missions").iterdir()) == [] and not list(tmp_path.rglob("escape*"))


@pytest.mark.parametrize(
    ("count", "declared", "cause"),
    [(1, 2**30, "256 MB"), (1, 2**27, "64 MB"), (9, 2**25, "256 MB"), (1, 10, "damaged")],
)
def test_a_size_is_held_to_the_limit_even_if_the_index_lies(run, tmp_path, home, count, declared, cause):
    with zipfile.ZipFile(tmp_path / "big.zip", "w", zipfile.ZIP_DEFLATED) as out:
        out.writestr("a.tmx", titled("A"))
        for k in range(count):
            out.writestr(f"{k}.png", bytes(100_000))
            out.infolist()[-1].file_size = declared
    status, said = run("install", tmp_path / "big.zip")
    assert status == 1 and cause in said and list((home / "missions").iterdir()) == []


def test_a_cut_or_empty_zip_names_its_fault(run, tmp_path):
    whole = zipped(tmp_path / "cut.zip", {"a.tmx": titled("A")}).read_bytes()
    (tmp_path / "cut.zip").write_bytes(whole[:-30])
    assert "damaged" in run("install", tmp_path / "cut.zip")[1]
    assert "holds no mission" in run("install", zipped(tmp_path / "photos.zip", {"a.png": ""}))[1]


def test_a_project_zipped_by_hand_installs_without_anything_that_runs(run, tmp_path, home):
    files = {"job/job/missions/a.tmx": titled("A"), "__MACOSX/job/job/missions/._a.tmx": "\0\5"}
    files |= dict.fromkeys(("job/job/job.tiled-project", "job/job/extensions/a.js", "job/job/.installed.json"), "")
    assert run("install", zipped(tmp_path / "Download (1).zip", files))[0] == 0
    (pack,) = installed.packs()
    assert (pack.details.title, list(pack.digests)) == ("job", ["missions/a.tmx"])


def test_projects_are_listed_at_any_depth_in_natural_order_and_together(run, home):
    names = [
        "job 10/missions/a",
        "job 2/job 2/missions/10",
        "job 2/job 2/missions/2",
        "job 2/job 2/missions/1",
        "z",
    ]
    write(home / "missions", {f"{name}.tmx": titled("A") for name in names})
    write(home / "missions", {"job 2/job 2/books/b.txt": BOOK, "job 2/job 2/books/README.txt": "Hello"})
    write(home, dict.fromkeys(("missions/._z.tmx", "missions/__MACOSX/a/b.tmx", "books/._b.txt"), "\0\5\26\7"))
    assert list(own(home)) == [*reversed(names[1:]), names[0], "job 2/job 2/books/b"]
    status, said = run("check", "--json", home / "missions/job 2")
    assert status == 0 and [Path(row["file"]).name for row in json.loads(said)] == [
        "b.txt",
        "1.tmx",
        "2.tmx",
        "10.tmx",
    ]


def test_a_link_back_to_the_missions_folder_lists_nothing_twice(home, link):
    write(home / "missions", {"job/a.tmx": titled("A")})
    link(home / "missions/job/again", home / "missions")
    assert list(own(home)) == ["job/a"]


def test_a_linked_map_finds_its_pictures_and_is_packed_with_them(run, tmp_path, home, link):
    red = (200, 0, 0)
    write(tmp_path / "work", {"art/a.png": red, "missions/a.tmx": titled("A", pictures=["../art/a.png"])})
    (home / "missions/job").mkdir(parents=True)
    link(home / "missions/job/a.tmx", tmp_path / "work/missions/a.tmx")
    assert colours(open_mission("job/a")) == [red]
    assert run("pack", home / "missions/job", tmp_path / "out.zip")[0] == 0
    shutil.rmtree(tmp_path / "work")
    assert run("install", tmp_path / "out.zip")[0] == 0 and colours(open_mission("job-2/a")) == [red]
