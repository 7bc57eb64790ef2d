"""A tally sheet for real dice. Its answers say how uneven fair ones may look."""

from dicelab import Notice, limits, rolls_to_notice
from dicelab.export.worksheet import Tally, Worksheet, columns_by_total
from dicelab.questions.fairness.pearson import judged
from dicelab.ui.classroom.worksheets import named_roll, plain_text
from dicelab.ui.controls.single_roll import roll_text
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.numbers import several
from dicelab.ui.render.rolls import Roll
from dicelab.ui.render.sentences import read_back
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import OPEN
from dicelab.ui.views.fair import wording
from dicelab.ui.views.fair.counts import counts_in
from dicelab.ui.views.fair.settings import COUNTS, ROLL

_ROLLS = 60


def worksheet(page: Page) -> Worksheet:
    roll = named_roll(roll_text(page, ROLL), "Each roll")
    notice = computed("Working out how many rolls it takes", rolls_to_notice, roll.chances)
    words = wording.words_for(roll)
    columns = columns_by_total({f"Your {words.dice}": roll.chances}, limits.WORKSHEET_FACES)
    return Worksheet(
        question=f"{'Is this die' if words == wording.ONE_DIE else 'Are these dice'} fair?",
        dice={roll.name: read_back(roll)},
        guess=f"In {_ROLLS} fair rolls, how low could the count of one {words.result} be? "
        "How high?",
        instructions=f"Roll {_ROLLS} times, and do not stop early. "
        f"Make a tally mark beside each {words.result} that you get.",
        tally=Tally(words.result.capitalize(), columns, _ROLLS, has_usual_counts=True),
        answer=f"{words.fair} can look very uneven. In {_ROLLS} rolls, each count falls within "
        "its usual range, below, at least 95 times in 100. So in a whole class, expect a few "
        "counts outside it by luck alone.",
        think=[
            (
                "If your counts are uneven, does that show a bias?",
                f"Not by itself. Tap them into the page “{page.spec.title}” to see how often "
                "luck does as much.",
            ),
            (
                "How many rolls would it take to notice a bias?",
                plain_text(wording.rolls_needed(notice, words)),
            ),
        ],
        remark=_verdict(page, roll, notice),
    )


def _verdict(page: Page, roll: Roll, notice: Notice) -> str:
    """On the page's rolls of these dice, unless it is showing its game, which has other dice."""
    counts, is_game = counts_in(page[COUNTS]), "roll" in page[OPEN]
    if is_game or counts.keys() != roll.chances.ways.keys() or not any(counts.values()):
        return ""
    result = computed("Counting the ways", judged, tuple(counts.items()), roll.chances)
    verdict = plain_text(wording.answer(result, notice, wording.words_for(roll)))
    return f"The page holds {several(result.rolls, 'roll')}. {verdict}"
