"""Every example, in the order of the menu: for the classroom, and from games."""

from typing import NamedTuple

from dicelab.ui.state.settings import Values
from dicelab.ui.views.odds.gallery import classroom, games, pictures
from dicelab.ui.views.odds.gallery.entry import GalleryRule
from dicelab.ui.views.odds.settings import ASK, FINISH, HORSES, ROLLS, asking

_DIFFERENCE = "The difference: the difference of two dice"


class Example(NamedTuple):
    title: str
    picture: str  # the source of an image
    settings: Values
    game: GalleryRule | None = None  # if it is told in words


def _told(game: GalleryRule, picture: str) -> Example:
    return Example(game.title, picture, game.settings, game)


def _race(rolls: str, total: int) -> Values:
    return asking(rolls, total) | {HORSES: True, FINISH: FINISH.default}


_CLASSROOM = {
    "Dice": (
        Example("Two dice or one", pictures.TWO_OR_ONE, asking(ROLLS.default, 10)),
        Example(
            "A question in words", pictures.QUESTION, asking("At least one six in four throws", 1)
        ),
        Example(
            "The difference of two dice",
            pictures.DIFFERENCE,
            asking(_DIFFERENCE, 1) | {ASK: "exactly"},
        ),
        _told(classroom.DE_MERE, pictures.DE_MERE),
        _told(classroom.CLUE, pictures.CLUE),
        _told(classroom.ALL_FACES, pictures.ALL_FACES),
    ),
    "Coins, spinners, bags and cards": (
        Example("A coin", pictures.COIN, asking('A coin: d{"Heads", "Tails"}', 10)),
        _told(classroom.COINS, pictures.COINS),
        Example(
            "A spinner", pictures.SPINNER, asking('A spinner: d{"Red":3, "Blue":2, "Yellow"}', 10)
        ),
        _told(classroom.SWEETS, pictures.SWEETS),
        _told(classroom.CARDS, pictures.CARDS),
    ),
    "Races": (
        Example("The horse race", pictures.HORSES, _race("2d6", 10)),
        Example("A race of differences", pictures.DIFFERENCES, _race(_DIFFERENCE, 2)),
    ),
}
_GAMES = {
    "Board and dice games": (
        _told(games.BATTLE, pictures.BATTLE),
        _told(games.WAR, pictures.WAR),
        _told(games.PATTERNS, pictures.PATTERNS),
        _told(games.RETHROWS, pictures.RETHROWS),
        _told(games.CRAPS, pictures.CRAPS),
        _told(games.PIG, pictures.PIG),
    ),
    "Fights": (
        _told(games.ATTACK, pictures.ATTACK),
        _told(games.MONSTER, pictures.MONSTER),
        _told(games.FIGHT, pictures.FIGHT),
        _told(games.WOUNDS, pictures.WOUNDS),
        _told(games.SKULLS, pictures.SKULLS),
        _told(games.CANCELLING, pictures.CANCELLING),
    ),
    "Role-playing": (
        _told(games.ABILITY, pictures.ABILITY),
        _told(games.SUCCESSES, pictures.SUCCESSES),
        _told(games.MOVE, pictures.MOVE),
        _told(games.HANDFUL, pictures.HANDFUL),
        _told(games.WILD_DIE, pictures.WILD_DIE),
    ),
    "Handfuls of dice": (
        Example(
            "Best of two",
            pictures.BEST_OF_TWO,
            asking("One die: d20\nBest of two: best of 2d20\nWorst of two: worst of 2d20", 15),
        ),
        Example(
            "Drop the lowest",
            pictures.DROP_LOWEST,
            asking("Three dice: 3d6\nBest three of four: 4d6 drop the lowest", 15),
        ),
        Example(
            "A six rolls again",
            pictures.EXPLODING,
            asking("Ordinary: d6\nA six rolls again: exploding d6", 6),
        ),
        Example(
            "Count fives and sixes",
            pictures.COUNTING,
            asking("Seven dice: 5s and 6s in 7 dice\nTen dice: 5s and 6s in 10 dice", 3),
        ),
        Example(
            "Plus and minus",
            pictures.FUDGE,
            asking("Four Fudge dice\nOne die minus another die", 2),
        ),
    ),
}
GROUPS = {"Classroom": _CLASSROOM, "Games": _GAMES}
EXAMPLES = [each for rows in GROUPS.values() for row in rows.values() for each in row]
RULES = [example.game for example in EXAMPLES if example.game]
# The rules that go on from a rule, by the words on their buttons.
SEQUELS = {
    games.ATTACK: {"Defeat a monster": games.MONSTER, "Fight to the death": games.FIGHT},
    games.MONSTER: {"Let it fight back": games.FIGHT},
}


def game_of(text: str) -> GalleryRule | None:
    """The game whose rule this is, wherever its sliders stand."""
    return next((game for game in RULES if game.matches(text)), None)
