"""Every page leads to the others."""

import re
from base64 import b64decode
from xml.etree import ElementTree

import pytest

from dicelab.ui.controls.signposts import QUESTIONS
from dicelab.ui.render.page_pictures import PICTURES
from tests.ui.visit import SPECS, Visit


def test_every_page_has_a_question_and_a_picture():
    assert QUESTIONS.keys() == PICTURES.keys() == SPECS.keys()
    for picture in PICTURES.values():
        assert len(ElementTree.fromstring(b64decode(picture.partition(",")[2])))


def test_a_page_ends_with_links_to_the_others_unless_it_is_presented():
    links = re.findall(r'href="http://localhost:8501/(\w*)"', Visit("duel").cards)
    assert links == [spec.path for spec in SPECS.values() if spec.name != "duel"]
    assert not Visit("duel", present=1).cards


@pytest.mark.parametrize("junk", ["nowhere", "room", None, ["cutoff"]])
def test_a_card_for_no_page_does_nothing(junk):
    assert Visit("duel").send(("other_page", junk)).run().name == "duel"
