"""Rules for a lesson on chance."""

from dicelab.ui.views.odds.gallery.entry import GalleryRule

COINS = GalleryRule(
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
DE_MERE = GalleryRule(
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
CLUE = GalleryRule(
    "Two dice and a clue",
    "Conditional chance",
    "A friend throws two dice behind a book, and tells you that at least one shows a certain "
    "face. That rules out most of the 36 throws. What do you now expect of the total?",
    """
    face = 6  # Face that was seen, 1 to 6
    dice = 2d6
    With the clue: dice given count(dice = face) >= 1
    With no clue: dice
    """,
    total=10,
)
ALL_FACES = GalleryRule(
    "Collecting all six faces",
    "",
    "Throw a die until every face has come up, and tick each one off. "
    "The first few come quickly, but the last is a long time coming.",
    """
    faces = 6  # Different faces to collect, 1 to 6
    start one = 0; start two = 0; start three = 0
    start four = 0; start five = 0; start six = 0
    repeat until one + two + three + four + five + six = faces
      die = d6
      next one = one or die = 1
      next two = two or die = 2
      next three = three or die = 3
      next four = four or die = 4
      next five = five or die = 5
      next six = six or die = 6
    end
    Throws: rounds
    """,
    total=20,
    counted="number of throws",
)
SWEETS = GalleryRule(
    "Sweets from a bag",
    "",
    "Take sweets from a bag without looking, and count the red ones. "
    "Does it matter whether you keep each sweet, or put it back before the next?",
    """
    red = 3  # Red sweets, 1 to 10
    blue = 2  # Blue sweets, 0 to 10
    taken = 2  # Sweets taken, 1 to 6
    Keeping them: count(draw(taken, d{"Red": red, "Blue": blue}) = "Red")
    Putting them back: count((taken)d{"Red": red, "Blue": blue} = "Red")
    """,
    total=2,
    ask="exactly",
    counted="number of red sweets",
)
CARDS = GalleryRule(
    "A hand of cards",
    "",
    "Deal a hand from a pack of 52 cards. The pack has four of each rank, "
    "from the ace, which is 1 here, to the king, which is 13.",
    """
    cards = 5  # Cards in the hand, 1 to 13
    hand = draw(cards, d{1..13:4})
    At least one ace: count(hand = 1) >= 1
    At least two alike: most_alike(hand) >= 2
    """,
)
