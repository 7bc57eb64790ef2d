"""English for fuzzing, and rolls in words that are put together beside their notation."""

WORDS = """
a an the one two three six twenty 0 1 2 3 7 1s 6s sixes ones 4+ 1-2 die dice coin coins heads d6
2d4 d20 4dF -sided throws spinner with faces sides numbered of in on to and or , , ( ) + - * ; . ?
drop keep take best lowest highest middle second advantage dis reroll once exploding roll again
treat as count counting number successes cancel add plus minus times halved half twice squared
rounded up then difference product sum total chance that make is are at least most exactly more
than between even all no both double same beats vs if otherwise ask whether fire damage t MOD | >=
given it they first until every face row draw from bag red blue cards ace replacement only pair
rethrows together remainder divided by multiple
"""
PIECES = [f"{word} " for word in WORDS.split()]
SOUND = [
    "chance of not rolling a head and a tail in three tosses",
    "a natural 4 twice in a row in two rolls of d4+1 with advantage",
    "4d6 reroll 1s and 2s once, drop the lowest, add 2",
    "best two of three d4 plus a coin",
    "d20+5 with advantage vs AC 15",
    "the middle of three four-sided dice, then halve it, rounded up",
    "5d4 exploding on 4, counting 3 or more, 1s cancel",
    "at least one double six in 3 throws",
    "What is the chance that two dice make between 6 and 8?",
    "Two dice are thrown. What is the probability that they are both even?",
    "the difference between a d4 and a die with faces 1, 2 and 4 (two times)",
    "t = two dice; if t is at least 7 then half of 2d4 else the number of 6s in t",
    "roll one die, and call that x; if x is exactly 6, take x; otherwise, take 0",
    "28 (8d6) fire damage on a failed save, or half as much on a successful one.",
    "two dice make 10 or more, given that one shows a six",
    "Two dice are thrown. Given that the first die is even, find the chance that the product is 12",
    "draw 2 from a bag of 3 red and 2 blue, both red, given at least one is red",
    "A bag has 2 apples and a pear. Two are drawn with replacement. How likely is a pear?",
    "hand = three cards; at least one ace or king in hand",
    "how many rolls of two d4 to get a double or 7",
    "toss a coin until two heads in a row, then add throws of a d3 to see every face",
    "the remainder of 2d4+1 divided by 3 is a multiple of 2",
    "2d4 and a d6 together, keep only the dice that are odd or over 5, count the pairs",
    "three d4 with two rethrows make a run of three",
    "Sword: a d8 plus 3\ntwo dice match\nroll a d4 twice, keep the higher",
]

_COUNTS = {2: "two", 3: "three", 4: "four", 5: "five"}
_SIDES = {4: "four", 6: "six", 8: "eight"}
_ENDS = {"h": ["highest", "best", "top", "largest"], "l": ["lowest", "worst", "bottom", "smallest"]}


def worded_roll(random):
    """One of the many ways to say some dice with a reroll, a keep and a bonus; and its notation."""
    pick = random.choice
    count, sides = pick(list(_COUNTS)), pick(list(_SIDES))
    many = pick([str(count), _COUNTS[count]])
    words = pick(
        [
            f"{count}d{sides}",
            f"{many} d{sides}s",
            f"{many} {pick([sides, _SIDES[sides]])}{pick('- ')}sided dice",
            f"{many} dice with {sides} sides",
        ]
    )
    notation, steps = f"{count}d{sides}", []
    if random.random() < 0.5:
        faces, test = pick([("1s", "1"), ("ones", "1"), ("1's and 2's", "<3"), ("2 or less", "<3")])
        once = pick(["", " once", " only once"])
        steps.append(f"{pick(['reroll', 're-roll', 'rerolling'])} {faces}{once}")
        notation += f"{'ro' if once else 'rr'}{test}"
    end, kept, keeps = pick("hl"), random.randint(1, count - 1), random.random() < 0.5
    number, which = pick([str(kept), _COUNTS.get(kept, "one")]), pick(_ENDS[end])
    part = pick(["", "the "]) + pick(
        [f"{which} {number}", f"{number} {which}", *[which] * (kept == 1)]
    )
    verb = pick(["keep", "take", "keeping"] if keeps else ["drop", "discard", "remove", "dropping"])
    notation += f"{'k' if keeps else 'd'}{end}{kept}"
    if random.random() < 0.3:
        words = (
            f"{pick([verb + ' ', *[''] * keeps])}{part} {pick(['of', 'from', 'out of'])} {words}"
        )
    else:
        words = pick(["", "roll "]) + words
        steps.append(f"{verb} {part}")
    if random.random() < 0.5:
        steps.append(pick(["+ 2", "plus 2", "add two"]))
        notation += "+2"
    random.shuffle(steps)
    words += "".join(pick([" ", ", ", " and "]) + step for step in steps)
    return pick([str.lower, str.upper, str.capitalize])(words), notation
