import PIL.Image
import pytest

from game.content.missions import check
from game.tiled.load import load
from game.tiled.model import MapError
from tests.tiled.maps import mission, properties, thing
from tools.bad_maps import BAD_MAPS


@pytest.fixture
def written(tmp_path):
    def write(text):
        (tmp_path / "map.tmx").write_text(text)
        return tmp_path / "map.tmx"

    return write


@pytest.mark.parametrize("name", BAD_MAPS)
def test_a_map_past_a_limit_is_refused_with_the_limit(written, name):
    with pytest.raises(MapError, match=BAD_MAPS[name].cause):
        load(written(BAD_MAPS[name].text()))


def test_a_map_just_at_the_limits_is_read(written):
    deep = "<group>" * 64 + f"<objectgroup>{thing('', 1, 1) * 9_994}</objectgroup>" + "</group>" * 64
    tiled = load(written(mission(size=(144, 144), layers=deep)))
    assert (tiled.width, len(tiled.things)) == (144, 10_000)


def test_a_staggered_map_is_refused_by_name(written):
    with pytest.raises(MapError, match='"staggered"'):
        load(written(mission().replace("orthogonal", "staggered")))


def test_every_missing_or_damaged_file_is_told_at_once_with_the_other_findings(written, tmp_path):
    PIL.Image.effect_noise((64, 64), 50).save(tmp_path / "whole.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "whole.png").read_bytes()[:2000])
    head = '<tileset firstgid="1" source="gone.tsx"/><imagelayer><image source="cut.png"/></imagelayer>'
    found = check(written(mission('<object id="7" template="lost.tx"/>', thing("wal", 3, 3), head=head)))
    for words in ('"gone.tsx"', "cut.png is damaged", '"lost.tx"', 'did you mean "wall"'):
        assert sum(words in error for error in found.errors) == 1


def test_text_stays_text(written):
    words = "{0.__class__} %s $(exit) <b>&amp;</b> \\n __import__('os')"
    assert load(written(mission(head=properties(title=words)))).properties["title"] == words
