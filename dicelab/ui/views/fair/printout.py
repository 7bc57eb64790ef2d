"""A tally sheet for real dice. Its answers say how uneven fair ones may look."""

from dicelab import rolls_to_notice
from dicelab.export.worksheet import Tally, Worksheet, columns_by_total
from dicelab.ui.classroom.worksheets import named_roll, plain_text
from dicelab.ui.controls.single_roll import roll_text
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.sentences import read_back
from dicelab.ui.state.page import Page
from dicelab.ui.views.fair import wording
from dicelab.ui.views.fair.settings import ROLL

_ROLLS = 60
_ROWS = 20  # so that each face of a d20 has its own


def worksheet(page: Page) -> Worksheet:
    roll = named_roll(roll_text(page, ROLL), "Each roll")
    notice = computed("Working out how many rolls it takes", rolls_to_notice, roll.chances)
    words = wording.words_for(roll)
    columns = columns_by_total({f"Your {words.dice}": roll.chances}, _ROWS)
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
                "Your counts are not just what was expected. Does that show a bias?",
                f"No. To see how often luck does as much, tap the counts into “{page.spec.title}”.",
            ),
            (
                "How many rolls would it take to notice a bias?",
                plain_text(wording.rolls_needed(notice, words)),
            ),
        ],
    )
