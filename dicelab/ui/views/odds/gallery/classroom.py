"""Rules for a lesson on chance."""

from dicelab.ui.views.odds.gallery.entry import Game

COINS = Game(
    "Several coins",
    "",
    "Toss some coins together, and count the heads.",
    """
    coins = 3  # Coins, 1 to 20
    Heads: count((coins)d{"Heads", "Tails"} = "Heads")
    """,
    total=2,
    counted="number of heads",
)
DE_MERE = Game(
    "De Méré's two bets",
    "",
    "In 1654 a gambler liked to bet on a six in 4 throws. A double six is six times as rare, "
    "so he thought that 24 throws of two dice made just as good a bet. "
    "In that bet, each cube shows the total of two dice.",
    """
    single = 4  # Throws of one die, 1 to 12
    double = 24  # Throws of two dice, 16 to 36
    At least one six: count((single)d6 = 6) >= 1
    At least one double six: count((double)d(2d6) = 12) >= 1
    """,
)
