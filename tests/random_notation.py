"""Random rolls without names, as text, that use every part of the notation and its dialects."""

DICE = ["d2", "d3", "d4", "d6", "dF", "d{1,2,2,5}", "d{-2,0:2,3}", "d{0..3}", "d{4}", "d{1,3..4:2}"]
TESTS = [">", ">=", "<", "<=", "==", "!="]
ROLL20 = [
    "r1",
    "r<2",
    "ro2",
    "ro1ro3",
    "r1r4",
    "!",
    "!!",
    "!p",
    "!>3",
    "k1",
    "kl2",
    "d1",
    ">3",
    ">3f1",
]
FOUNDRY = ["r1", "rr<2", "x", "xo", "x2>3", "xo3", "min2", "max3", "kh", "kl2", "dl", "dh"]
SCORES = ["", "", "cs>2", "cf", "even", "odd", "cs>2df", "df", "sf<3"]


def _faces(random):
    return random.choice(["1", "2", "3", "<=2", "<2", ">=3", ">2", "≠2", "7"])


def _choosing(random):
    keeps = [random.choice(["kh", "kl", "dh", "dl"]) + random.choice("112") for _ in range(2)]
    counted = f"cs{_faces(random)}" * (random.random() < 0.25)
    return "".join(keeps[: random.choice([0, 0, 1, 1, 2])]) + counted


def pool(random, depth=0, may_count=True):
    pick = random.choice
    count = (
        f"({roll(random, depth - 1)})" if depth and random.random() < 0.15 else pick("011223334")
    )
    die = f"d({roll(random, depth - 1)})" if depth and random.random() < 0.2 else pick(DICE)
    if may_count and random.random() < 0.15:
        return f"roll20({count}{die}{''.join(random.sample(ROLL20, random.randint(0, 2)))})"
    if may_count and random.random() < 0.2:
        steps = "".join(random.sample(FOUNDRY, random.randint(0, 3)))
        return f"foundry({count}{die}{steps}{pick(SCORES)})"
    text = count + die
    text += pick(["", "", "", f"ro{_faces(random)}", f"rr{_faces(random)}", "rr1rr3"])
    text += pick(["", "", "", "", "!", "!!", "!p", "xo", f"!{_faces(random)}"])
    text += pick(["", "", "", "min2", "max3", "min2max3"])
    choosing = _choosing(random)
    return text + (choosing if may_count else choosing.partition("cs")[0])


BAGS = ["d4", "d{1:2,2,5:2}", "d{0..2:2}"]
SYMBOLS = 'd{"Hit"+"Hit","Hit"+"Luck","Blank":2}'


def made_pool(random, depth=1):
    """A draw, or a pool that is made from others."""
    pick = random.choice
    a, b = (
        made_pool(random, depth - 1)
        if depth and random.random() < 0.3
        else pick("123") + pick(DICE)
        for _ in "ab"
    )
    return pick(
        [
            f"draw({pick(['0', '1', '2', '3', 'd3'])}, {pick(BAGS)})",
            f"together({a}, {b})",
            f"without({a}, {b})",
            f"only({a} {pick(TESTS)} {pick('123')})",
            f"only({pick([f'{a} is even', f'1 < {a} <= 3'])})",
        ]
    )


def of_made_pools(random):
    pick = random.choice
    dice, other = (pick([made_pool(random), f"3{pick(DICE)}"]) for _ in "ab")
    return pick(
        [
            dice,
            f"count({dice})",
            f"count({dice} {pick(['is odd', 'mod 3 = 1', '>= 2'])})",
            f"{pick(['sets', 'best_set', 'highest', 'lowest', 'nth'])}({dice}, {pick('123')})",
            f"{pick(['most_alike', 'different', 'longest_run'])}({dice})",
            f"paired({dice} {pick(TESTS)} {other})",
            f'count(2{SYMBOLS} = "{pick(["Hit", "Luck"])}")',
            'count(draw(2, d{"Red":3,"Blue":2}) = "Red")',
        ]
    )


def roll(random, depth):
    pick = random.choice
    if depth <= 0:
        return pick([str(random.randint(-2, 4)), pick(DICE), f"2{pick(DICE)}", pool(random)])
    a, b, c = (roll(random, depth - random.randint(1, 2)) for _ in range(3))
    dice, other = (pick([pool(random, 0, False), f"3{pick(DICE)}", f"{{{b},d4}}"]) for _ in "ab")
    return pick(
        [
            *[pool(random, depth)] * 4,
            f"({a}){pick('+-*/')}({b})",
            f"({a}){pick('+-*/')}({b}){pick('+-*/')}({c})",
            f"-({a})",
            f"({a}) {pick(TESTS)} ({b})",
            f"({a})+({c}) {pick(TESTS)} {b}",
            f"({a}) {pick(['and', 'or', 'and not'])} ({b})",
            f"({a}) > 1 or ({b}) == 2 or ({c}) > 2",
            f"not ({a})",
            f"{pick(['max', 'min'])}({a}, {b}{pick(['', f', {c}'])})",
            f"abs({a})",
            f"({a}) mod {pick(['2', '3', '(-3)', 'd3'])}",
            f"(({a}) is {pick(['even', 'odd'])})",
            f"({pick(['1', b])}) {pick(['<', '<='])} ({a}) {pick(['<', '<='])} ({pick(['4', c])})",
            *[of_made_pools(random)] * 3,
            f"{pick(['floor', 'ceil', 'round'])}(({a})/{pick([2, 3, 'd2'])} + ({b})/2)",
            f"{{{a},{b},d3}}{_choosing(random)}",
            f"if {a} then {b} else {c}",
            f"if ({a}) > 2 then {b} else if d2 == 1 then {c} else 0",
            f"count({dice} {pick(TESTS)} ({a}))",
            f"{pick(['highest', 'lowest', 'nth'])}({dice}, {pick([1, 2, 5, f'({a})+0'])})",
            f"{pick(['most_alike', 'different', 'longest_run'])}({dice}{pick(['', f', {other}'])})",
            f'count(3d{{"Hit":2,"Miss"}} {pick(["=", "!="])} "Hit")',
            f'if d{{"A","B"}} == "A" then {a} else 1',
            f"roll20({{2d4+{pick(['1', 'd6', '2d3!'])}}}{pick(['kh2', 'd1', '>3'])})",
        ]
    )
