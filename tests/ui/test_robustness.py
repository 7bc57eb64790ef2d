import csv
import io
import json
import logging
from itertools import product
from xml.etree import ElementTree

import pytest

from dicelab import limits
from dicelab.ui.render.markup import literal
from tests.heavy_rolls import TOO_MUCH, WITHIN_LIMITS
from tests.ui.visit import APP, Visit, all_folds


def corners(name, **ends):
    return [(name, dict(zip(ends, values))) for values in product(*ends.values())]


CORNERS = [
    *corners("twins", sides=(2, 120), dice=(2, 6), lowest=(-1000, 1, 1000)),
    *(
        ("duel", {**a, **b, "trials": 1000})
        for _, a in corners("", a_dice=(1, 100), a_sides=(2, 100), a_bonus=(-50, 50))
        for _, b in corners("", b_dice=(1, 100), b_sides=(2, 100))
    ),
    ("duel", {"a_dice": 100, "b_dice": 100, "b_bonus": 50, "trials": 10**6, "rolled": 10**6}),
    ("duel", {"b_bonus": -50, "trials": 1}),
    *corners("cutoff", dice=(1, 10), sides=(2, 100), cutoff=(0, 1000), trials=(1, 10**6)),
    *corners(
        "odds", rolls=[f"{n}d{s}{b:+}\nd12" for n, s, b in product((1, 100), (2, 100), (-50, 50))]
    ),
    *corners("odds", total=(1, 12), ask=("exactly", "at_most"), layout=("overlaid",)),
    *corners("tournament", each=(1, 6), pick=(1, 3)),
]


def opened_wide(name, query, downloads):
    rolled = {} if name == "tournament" else {"rolled": 101}
    visit = Visit(name, **{"open": all_folds(name), **rolled, **query})
    for file_name, make in downloads.items():
        if file_name.endswith(".svg"):
            assert len(ElementTree.fromstring(make()))
        else:
            assert len(make().splitlines()) > 1
    return visit


@pytest.mark.parametrize(("name", "query"), CORNERS, ids=str)
def test_every_corner_with_every_fold_and_download(
    name, query, downloads, monkeypatch, fresh_server
):
    monkeypatch.setattr(limits, "SEARCH_SETS", 300)
    visit = opened_wide(name, query, downloads)
    assert visit.app.get("plotly_chart")
    assert all("limit of" in problem for problem in visit.problems)


TYPED = {
    "twins": "target",
    "duel": "a_roll",
    "cutoff": "roll",
    "odds": "rolls",
    "tournament": "rolls",
}
ODD_ROLLS = [
    "0",
    "-3",
    "d1",
    "d6>3",
    "d6>9",
    "0d6",
    "d{-9000000000000000,9000000000000000}",
    "(d4)d6!",
]


@pytest.mark.slow
@pytest.mark.parametrize("name", TYPED)
@pytest.mark.parametrize("roll", [*WITHIN_LIMITS, *ODD_ROLLS])
def test_any_roll_on_any_page(name, roll, downloads):
    text = f"{roll}\nd6" if name == "tournament" else roll
    visit = opened_wide(name, {TYPED[name]: text, "trials": 100}, downloads)
    assert visit.problems or 'class="answer"' in visit.html
    if name in ("duel", "odds"):
        assert 'class="answer"' in visit.html


@pytest.mark.parametrize(("roll", "cause"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_too_much_gets_a_message(roll, cause):
    visit = Visit("odds").set("rolls", roll)
    assert cause in visit.problems[0]
    assert visit.app.text_area("odds_rolls").value == roll


@pytest.mark.parametrize("page", ["odds", "tournament"])
@pytest.mark.parametrize(
    "name",
    ["<img src=x onerror=f()>", "[a](https://b.c)", "**2*d6*3**", "=1+1", "@a", "`%{x}` &amp;"],
)
def test_names_stay_text(page, name, downloads):
    query = {"rolls": f"{name}: d6\nd4", "rules": "<i>Fizz</i> = 3", "layout": "overlaid"}
    visit = opened_wide(page, query, downloads)
    assert name in visit.text
    assert "<img src=x" not in visit.html
    for chart in visit.app.get("plotly_chart"):
        spec = json.loads(chart.proto.spec)
        del spec["layout"]["meta"]  # plotly never draws it, and a saved picture sets it as text
        assert not any(
            mark in json.dumps(spec, ensure_ascii=False) for mark in ("<img", "<i>", "%{x}`")
        )
    assert literal(name)[0] == literal(name)[-1] == "`" not in literal(name)[1:-1]
    if page == "tournament":
        assert visit.told("stage_tournament")["setup"]["dice"][0]["name"] == name
    else:
        cell = list(csv.reader(io.StringIO(downloads["odds.csv"]().decode("utf-8-sig"))))[1][0]
        assert cell.removeprefix("\u200e") == name
        assert cell[0] not in "=+-@'"


def test_an_unexpected_error_is_calm_on_the_page_and_full_in_the_log(
    fresh_server, monkeypatch, caplog
):
    from streamlit.testing.v1 import AppTest

    monkeypatch.setattr("dicelab.search.twins.gather.Search", lambda *_: {}["a secret"])
    with caplog.at_level(logging.ERROR, "dicelab"):
        app = AppTest.from_file(str(APP), default_timeout=30).run()
    shown = " ".join(element.proto.body for element in app.get("html"))
    assert not app.exception
    assert "went wrong on our side" in shown
    assert "a secret" not in shown
    assert "Traceback" in caplog.text
    assert "a secret" in caplog.text
