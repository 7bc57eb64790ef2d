"""The tour's stops. A class reads them too, so they ask, and leave the answers to the pages."""

from typing import NamedTuple


class Stop(NamedTuple):
    page: str
    link: str  # the settings, as in an address
    ask: str
    do: str


STOPS = (
    Stop(
        "twins",
        "guess=1",
        "Could dice with other numbers play just like ordinary ones?",
        "Take a vote, then tap the class's guess.",
    ),
    Stop(
        "twins",
        "open=roll",
        "Do they really roll the same?",
        "Press Roll a few times, then Play. Watch the two piles.",
    ),
    Stop(
        "twins",
        "open=grids",
        "How can that be?",
        "Have the class count the 7s in each grid.",
    ),
    Stop(
        "duel",
        "guess=1",
        "Nine small dice, or six bigger ones? Both reach 36.",
        "Take a vote. Or press “Ask the room”, and the class guesses by phone.",
    ),
    Stop(
        "duel",
        "open=roll",
        "How many duels does it take to be sure?",
        "Press Play, and see how long the line wanders before it settles.",
    ),
    Stop(
        "cutoff",
        "guess=1",
        "Keep rolling until you pass 12. Where do you stop most often?",
        "Take a vote, then tap the class's guess.",
    ),
    Stop(
        "cutoff",
        "open=roll",
        "Does it really stop there most?",
        "Press Roll to follow the token, then Play.",
    ),
    Stop(
        "cutoff",
        "open=why",
        "Why there?",
        "Count the different last steps that end on each total.",
    ),
    Stop(
        "tournament",
        "open=roll",
        "Which is the best die?",
        "Let a volunteer pick first and play the house. Then take the house's offer.",
    ),
    Stop(
        "odds",
        "open=bell",
        "What happens when you add up many lopsided dice?",
        "Slide slowly from 1 die to 30.",
    ),
    Stop(
        "fair",
        "",
        "Is a real die fair?",
        "Entrant out dice and press “Ask the room”. Everybody taps in what they roll.",
    ),
    Stop(
        "twins",
        "open=print",
        "Take the twins home.",
        "Print them, cut and fold. Games and Workshop, under Tools, have more to try.",
    ),
)
