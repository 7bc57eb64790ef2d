"""What the page Is it fair? keeps in its address."""

import re

from dicelab import limits
from dicelab.paste.counts.reader import READINGS
from dicelab.ui.stage.loaded_die import CALL
from dicelab.ui.state.settings import (
    DICE,
    ROLLED,
    ROWS,
    SEED,
    SIDES,
    Choice,
    PageSpec,
    RollSettings,
    Text,
)


class ColumnNumbers(Text):
    def read(self, text: str) -> str:
        if not re.fullmatch(r"(?:[0-9]{1,3}(?:,[0-9]{1,3}){0,99})?", text):
            raise ValueError("is not a list of column numbers, such as 2,3")
        return text


TYPED = Text("roll")
ROLL = RollSettings(TYPED, DICE, SIDES)
COUNTS = Text("counts", "1:5,2:8,3:9,4:8,5:10,6:20", longest=30 * limits.FAIR_TOTALS)
SOURCE = Choice("source", "example", ("example", "own", "class"))
ENTRY = Choice("entry", "tap", ("tap", "paste"))
PASTED = Text("pasted", longest=limits.PASTED_LENGTH)
READING = Choice("reading", "best", ("best", *READINGS))
COLUMNS = ColumnNumbers("columns")  # empty for those that fit best
CROWD = SEED.like("crowd")  # the seed of the fair dice that are thrown for comparison

PAGE = PageSpec(
    name="fair",
    path="fair",
    title="Is it fair?",
    question="Is this die fair?",
    group="Tools",
    order=115,
    settings=(
        *(DICE, SIDES, TYPED, COUNTS, SOURCE, ENTRY, PASTED, READING, COLUMNS),
        *(ROWS, CROWD, ROLLED, SEED, CALL),
    ),
    sections=("roll", "hundred", "why", "enough", "table", "worksheet"),
)
