import pytest

from prevalens.questions.catalogue import load
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.wording import Wording

COUNTS = {"tested": 10, "positive": 1}


def phrasebook(rows=({},), **keys):
    return Phrasebook(load({"rounds": [row | COUNTS for row in rows], **keys}), Wording(), False)


@pytest.mark.parametrize(
    "rows,keys,names",
    [
        ([{}, {"name": "Dry season"}], {}, ["Round 1", "Dry season"]),
        ([{"site": "A"}], {}, ["All tests"]),
        ([{"name": "First", "site": "A"}, {"site": "A"}], {}, ["First", "Other tests"]),
        ([{"date": "2024-09-04"}], {}, ["4 Sep 2024"]),
        ([{"date": "2024-09-04"}], {"period": "week"}, ["Week of 2 Sep 2024"]),
        ([{"date": "2024-09-04"}], {"period": "month"}, ["September 2024"]),
        ([{"date": "2024-Q3"}], {}, ["Q3 2024"]),
        ([{"date": "2023"}, {"date": "2024"}], {"over_time": "separate"}, ["2023", "2024"]),
        ([{"date": "2025-W01"}], {}, ["Week 1 of 2025"]),
    ],
)
def test_in_english_a_round_is_called_what_the_results_call_it(rows, keys, names):
    say = phrasebook(rows, **keys)
    rounds = say.scenario.data.rounds
    assert [say.round(one) for one in rounds] == [one.name for one in rounds] == names


def test_a_long_list_is_cut_short():
    assert phrasebook().listing(list("ABCDE"), most=3) == "A, B and 3 others"


def test_a_formula_takes_the_digits_and_words_of_the_wording(tmp_path):
    (own := tmp_path / "wording.yaml").write_text(
        'language.locale: es\nformula: {comma: ";", tested: "<n>"}'
    )
    say = Phrasebook(phrasebook().scenario, Wording("en", own), False)
    mathml = say.formula(r"f(12000.5,\ \text{tested})").mathml
    assert ">12.000,5<" in mathml and ">;<" in mathml and ">&lt;n&gt;<" in mathml
