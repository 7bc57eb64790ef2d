import random
from urllib.parse import parse_qsl, urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from dicelab import limits
from dicelab.ui.controls.heading import TOO_LONG
from dicelab.ui.render.qr import qr_picture
from dicelab.ui.state.links import defaults, query_for, values_from
from dicelab.ui.state.settings import PageSpec, Text
from tests.ui.visit import Visit

SPEC = PageSpec("page", "page", "Page", "", None, 0, [Text("text", "default", 50_000)])


def linked(text):
    return urlencode(query_for(SPEC, defaults(SPEC) | {"text": text}))


def opened(link):
    values, notices = values_from(SPEC, dict(parse_qsl(link, keep_blank_values=True)))
    return values["text"], notices


@settings(derandomize=True)
@given(some.text(), some.integers(1, 100))
def test_any_text_comes_back_from_its_link(text, times):
    assert opened(linked(text * times)) == (text * times, [])


def test_a_short_text_stays_readable_and_a_long_program_fits():
    assert linked("2d6+3") == "v=1&text=2d6%2B3"
    rng = random.Random(1)
    lines = (
        f'output {rng.randint(1, 99)}d{rng.randint(2, 99)} named "roll {n}"' for n in range(1500)
    )
    program = "\n".join(lines)
    assert len(program) > 40_000
    assert len(linked(program)) < limits.LINK_LENGTH
    assert opened(linked(program)) == (program, [])


def test_a_compressed_link_that_was_shared_opens_the_same():
    """Never edit this link."""
    assert opened("v=1&text.z=eNo73FlweGWqlYJRipm2MdfhUd4oDy8PAH8XzDk") == (
        "Épée: 2d6+3\n" * 40,
        [],
    )


@pytest.mark.parametrize(
    ("link", "fault"),
    [
        (linked("d6\n" * 500)[:-6], "is cut short"),
        ("text.z=nonsense", "is damaged"),
        ("text.z=é", "is damaged"),
        (linked("d" * 60_000), "past the limit of 50,000 characters"),
    ],
    ids=lambda value: value[-12:],
)
def test_a_broken_link_falls_back_with_a_notice(link, fault):
    text, (notice,) = opened(link)
    assert text == "default"
    assert fault in notice


def test_a_text_that_no_link_can_hold_is_kept_with_a_warning():
    rng = random.Random(1)
    text = "".join(chr(rng.randrange(0x4E00, 0x9FFF)) for _ in range(9000)) + ": d6"
    visit = Visit("odds").set("rolls", text)
    assert TOO_LONG in visit.problems
    assert len(urlencode(visit.address)) <= limits.LINK_LENGTH
    assert visit.run().app.text_area("odds_rolls").value == text


def test_a_code_is_offered_only_while_it_can_be_scanned():
    assert not qr_picture("x" * 367).is_fine
    assert qr_picture("x" * 368).is_fine
    assert qr_picture("x" * 1274) is None
