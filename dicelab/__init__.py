"""Exact answers to dice questions.

A roll is dice notation or a rule, such as "4d6kh3", or a `Distribution`. Chances are `Fraction`s.

| Name             | Answers                                                |
| ---------------- | ------------------------------------------------------ |
| `odds`           | What can I expect from this roll?                      |
| `evaluate`       | And from this list, game rule or AnyDice program?      |
| `duel`           | Who rolls higher?                                      |
| `tournament`     | Which of these dice beats which?                       |
| `roll_until`     | Where does a running total stop, past a cut-off?       |
| `push_your_luck` | What do I score, if some throws bust?                  |
| `race`           | How long is this board?                                |
| `fairness`       | Would fair dice look as uneven as these counts?        |
| `find_dice`      | Which other dice roll the same totals?                 |
| `closest_dice`   | And if none do, which come closest?                    |
| `find_circle`    | Which dice beat each other in a circle most strongly?  |
| `simulate`       | What happens when the dice are really rolled?          |
| `Distribution`   | Every total of a roll, with the ways to make it        |
| `DiceError`      | Raised for input that is wrong or too big              |

docs/api.md lists the rest: follow-up questions, files, and the types of the results.

>>> duel("9d4", "6d6").win
Fraction(48679795, 84934656)
"""

from dicelab.budget import raised_limits
from dicelab.errors import DiceError, LimitError, Offer
from dicelab.exact.distribution import Distribution
from dicelab.export.results import odds_csv, twins_csv
from dicelab.export.sheets import Sheet, printable_nets
from dicelab.export.tables import percent_cell, table_csv
from dicelab.notation.advice.kinds import Advice
from dicelab.paste.counts.reader import PastedCounts
from dicelab.paste.lists.multiples import RuleList, read_rules
from dicelab.paste.lists.reader import Line, RollList, read_list, with_roll
from dicelab.paste.lists.remarks import Remark
from dicelab.questions.bell import Bell, bell
from dicelab.questions.circles import find_circle
from dicelab.questions.closest import closest_dice
from dicelab.questions.cutoff.details import (
    LastStep,
    Settling,
    ThrowCounts,
    last_steps,
    settling,
    throw_counts,
)
from dicelab.questions.cutoff.landing import Landings, chance_of_landing, landings_on
from dicelab.questions.cutoff.run import Run, roll_until
from dicelab.questions.dice_sets import Attempt, Doubles, check_attempt, doubles
from dicelab.questions.duel.margin import Margin, margin_of_victory
from dicelab.questions.duel.outcome import (
    Duel,
    DuelMap,
    FairBonus,
    FairDice,
    Ties,
    duel,
    fair_bonus,
)
from dicelab.questions.duel.rival import Rival, rival_die
from dicelab.questions.duel.variations import duel_map, fair_number_of_dice
from dicelab.questions.fairness.notice import Notice, rolls_to_notice
from dicelab.questions.fairness.pearson import Fairness, fairness, read_counts
from dicelab.questions.multiples import Multiples, label_multiples, multiples
from dicelab.questions.odds.constants import Constant
from dicelab.questions.odds.results import Result, evaluate
from dicelab.questions.odds.rolls import (
    advice_on,
    constants_in,
    is_rule,
    odds,
    read_back,
    simulate,
    with_constants,
)
from dicelab.questions.push_your_luck import (
    StoppingScores,
    Turn,
    play_turn,
    push_your_luck,
    stopping_scores,
)
from dicelab.questions.race.board import Board
from dicelab.questions.race.length import Race, race
from dicelab.questions.race.play import Game, Move, play_race
from dicelab.questions.sweep.figures import Crossing, Sweep, SweepLine, sweep
from dicelab.questions.tournament import Tournament, tournament
from dicelab.questions.twins.hints import Hint, building_blocks, twin_hints
from dicelab.questions.twins.puzzle import TwinPuzzle, gather_twins, twin_puzzle
from dicelab.questions.twins.search import find_dice
from dicelab.search.circles.find import Circle
from dicelab.search.closest.find import Closest
from dicelab.search.twins.face_by_face import Funnel, face_by_face
from dicelab.search.twins.find import Blocks, Search
from dicelab.search.twins.gather import Gathered
from dicelab.simulation.games import TurnThrow

__all__ = [
    "Advice",
    "Attempt",
    "Bell",
    "Blocks",
    "Board",
    "Circle",
    "Closest",
    "Constant",
    "Crossing",
    "DiceError",
    "Distribution",
    "Doubles",
    "Duel",
    "DuelMap",
    "FairBonus",
    "FairDice",
    "Fairness",
    "Funnel",
    "Game",
    "Gathered",
    "Hint",
    "Landings",
    "LastStep",
    "LimitError",
    "Line",
    "Margin",
    "Move",
    "Multiples",
    "Notice",
    "Offer",
    "PastedCounts",
    "Race",
    "Remark",
    "Result",
    "Rival",
    "RollList",
    "RuleList",
    "Run",
    "Search",
    "Settling",
    "Sheet",
    "StoppingScores",
    "Sweep",
    "SweepLine",
    "ThrowCounts",
    "Ties",
    "Tournament",
    "Turn",
    "TurnThrow",
    "TwinPuzzle",
    "advice_on",
    "bell",
    "building_blocks",
    "chance_of_landing",
    "check_attempt",
    "closest_dice",
    "constants_in",
    "doubles",
    "duel",
    "duel_map",
    "evaluate",
    "face_by_face",
    "fair_bonus",
    "fair_number_of_dice",
    "fairness",
    "find_circle",
    "find_dice",
    "gather_twins",
    "is_rule",
    "label_multiples",
    "landings_on",
    "last_steps",
    "margin_of_victory",
    "multiples",
    "odds",
    "odds_csv",
    "percent_cell",
    "play_race",
    "play_turn",
    "printable_nets",
    "push_your_luck",
    "race",
    "raised_limits",
    "read_back",
    "read_counts",
    "read_list",
    "read_rules",
    "rival_die",
    "roll_until",
    "rolls_to_notice",
    "settling",
    "simulate",
    "stopping_scores",
    "sweep",
    "table_csv",
    "throw_counts",
    "tournament",
    "twin_hints",
    "twin_puzzle",
    "twins_csv",
    "with_constants",
    "with_roll",
]
