"""A file's header may be the very word by which steps ask for a role or a verdict."""

import pytest

from tests.helpers import run, site

STEPS = ("families", "context", "batches", "groups", "quality", "plot")


@pytest.fixture(scope="module")
def frame():
    return site(("natron", "North", 8), ("plant-ash", "North", 4), ("natron", "South", 4), ("plant-ash", "South", 8))


def test_a_column_headed_family_is_not_the_family_of_the_glass(frame):
    donors = frame.assign(family=["Quennell", "Quennell", "Xavier"] * (len(frame) // 3))
    results = run(donors, *STEPS)
    assert results.findings == run(frame, *STEPS).findings
    shown = [*results.figures.values(), *(table.to_string() for table in results.tables.values())]
    assert not any("Quennell" in text for text in shown)


def test_a_spec_that_names_family_gets_the_files_column(frame):
    donors = frame.assign(family=["Quennell", "Xavier"] * (len(frame) // 2))
    assert set(run(donors, {"step": "means", "by": "family"}).tables["means.means"]["Group"]) == {"Quennell", "Xavier"}


def test_a_column_headed_weathering_is_read_as_states(frame):
    states = frame.assign(weathering=["yes", "no"] * (len(frame) // 2))
    groups = run(states, {"step": "means", "by": "weathering"}).tables["means.means"]["Group"]
    assert set(groups) == {"unweathered", "weathered"}


def test_with_no_groups_asked_for_a_column_headed_group_gives_none(frame):
    results = run(
        frame.rename(columns={"Group": "group"}), {"step": "groups", "optional": True}, data={"group": "none"}
    )
    assert [one.skipped for one in results.sections if one.id == "groups"] == ["The data have no group column."]
