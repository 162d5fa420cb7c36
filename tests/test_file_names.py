import pytest

from game.ui.authoring.exports import new_export


@pytest.mark.parametrize(
    ("title", "stem"), [("Night Job: 2", "night-job-2"), ("?!", "hardwired"), ("Con ", "con-hardwired")]
)
def test_an_export_has_a_name_that_windows_allows_and_never_takes_anothers(title, stem):
    first = new_export(title, ".zip")
    first.parent.mkdir(parents=True)
    first.touch()
    assert (first.name, new_export(title, ".zip").name) == (f"{stem}.zip", f"{stem}-2.zip")
