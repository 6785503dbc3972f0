import pytest

import glassreport
from tests.helpers import findings, run, site

STEP = {"step": "kmeans", "starts": 5}


def test_a_division_of_one_population_is_given_but_not_believed():
    results = run(site(("natron", None, 40)), STEP)
    assert results.analyses["subgroup"].nunique() == 2
    assert findings(results, "subgroups")[0].evidence == "none"


def test_a_real_division_is_believed():
    results = run(site(("natron", None, 25), ("wood-ash", None, 15)), STEP)
    assert results.steps["kmeans"]["sizes"] == [25, 15]
    assert findings(results, "subgroups")[0].evidence == "strong"


@pytest.mark.parametrize("option", ["components", "select"])
def test_pieces_that_do_not_differ_are_refused(option):
    frame = site(("natron", None, 12)).assign(MnO=0.5, TiO2=0.1)
    with pytest.raises(glassreport.UserError, match="cannot be divided"):
        run(frame, STEP | {option: ["MnO", "TiO2"], "scale": "percent"})
