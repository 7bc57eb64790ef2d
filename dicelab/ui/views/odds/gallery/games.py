"""Rules from real games."""

from dicelab.ui.views.odds.gallery.entry import GalleryRule

ATTACK = GalleryRule(
    "An attack against armour",
    "Dungeons & Dragons",
    "A twenty-sided die plus your bonus must reach the armour. "
    "A 1 misses, and a 20 is a critical hit, with two damage dice. Advantage takes the better "
    "of two rolls. A power attack is 5 harder, for 10 more damage.",
    """
    bonus = 5  # Bonus to hit, -2 to 15
    armour = 15  # Armour, 5 to 25
    sides = 8  # Sides of the damage die, 4 to 12
    extra = 3  # Extra damage, 0 to 10
    roll = d20
    best = 2d20kh1
    hit = d(sides) + extra
    critical = 2d(sides) + extra
    Normal: if roll = 20 then critical
      else if roll > 1 and roll + bonus >= armour then hit else 0
    Advantage: if best = 20 then critical
      else if best > 1 and best + bonus >= armour then hit else 0
    Power attack: if roll = 20 then critical + 10
      else if roll > 1 and roll + bonus - 5 >= armour then hit + 10 else 0
    """,
    swept="armour",
    counted="damage",
    at_least_one="to hit",
)
ABILITY = GalleryRule(
    "Ability scores",
    "Making a character",
    "Throw a handful of dice and add up the best of them. "
    "How much better is that than three dice taken as they fall?",
    """
    dice = 4  # Dice thrown, 3 to 8
    kept = 3  # Dice kept, 1 to 3
    Keeping the best: highest((dice)d6, kept)
    Three as they fall: 3d6
    """,
    total=15,
    counted="score",
)
SUCCESSES = GalleryRule(
    "Successes, less ones",
    "Vampire: The Masquerade",
    "Throw ten-sided dice. Each that reaches the difficulty is a success, "
    "and each 1 among the same dice cancels a success.",
    """
    dice = 6  # Dice thrown, 1 to 20
    difficulty = 6  # Difficulty, 2 to 10
    pool = (dice)d10
    Ones cancel: count(pool >= difficulty) - count(pool = 1)
    Ones do nothing: count(pool >= difficulty)
    """,
    counted="number of successes",
)
MOVE = GalleryRule(
    "Miss, partial or full success",
    "Apocalypse World",
    "Add your skill to two dice. Up to 6 is a miss, 7 to 9 a partial success, "
    "and 10 or more a full success.",
    """
    skill = 1  # Your skill, -3 to 4
    total = 2d6 + skill
    Your move: if total <= 6 then "Miss"
      else if total <= 9 then "Partial success" else "Full success"
    """,
)
HANDFUL = GalleryRule(
    "The best of a handful",
    "Blades in the Dark",
    "Only your best die counts. Up to 3 fails, 4 or 5 is a partial success, and 6 a success. "
    "Two sixes or more are a critical success.",
    """
    dice = 3  # Dice thrown, 1 to 8
    pool = (dice)d6
    best = highest(pool)
    Your action: if best <= 3 then "Failure"
      else if best <= 5 then "Partial success"
      else if count(pool = 6) = 1 then "Success" else "Critical"
    """,
)
WILD_DIE = GalleryRule(
    "A trait die and a wild die",
    "Savage Worlds",
    "A die that shows its top face explodes: it is thrown again, and added. "
    "A hero also throws a six-sided wild die, and takes the better of the two.",
    """
    sides = 8  # Sides of the trait die, 4 to 12
    bonus = 0  # Bonus, -4 to 4
    With the wild die: max(d(sides)!!, d6!!) + bonus
    Trait die alone: d(sides)!! + bonus
    """,
    total=4,
)
BATTLE = GalleryRule(
    "A battle of armies",
    "Risk",
    "Each side's best dice are compared, then their second best. "
    "The lower die loses an army, and the defender wins ties.",
    """
    attackers = 3  # Attacking dice, 1 to 3
    defenders = 2  # Defending dice, 1 to 2
    attack = (attackers)d6
    defence = (defenders)d6
    fights = min(attackers, defenders)
    first = highest(attack) > highest(defence)
    second = fights >= 2 and nth(attack, 2) > nth(defence, 2)
    Defenders lost: first + second
    Attackers lost: fights - first - second
    """,
    counted="number of armies",
)
WOUNDS = GalleryRule(
    "Hit, wound and save",
    "Warhammer",
    "Throw a die for each attack. Those that hit are thrown again to wound. "
    "Then the enemy throws a die to save each wound. A save of 7 is no save at all.",
    """
    attacks = 10  # Attacks, 1 to 20
    to_hit = 3  # Needed to hit, 2 to 6
    to_wound = 4  # Needed to wound, 2 to 6
    save = 5  # Needed to save, 2 to 7
    hits = count((attacks)d6 >= to_hit)
    wounds = count((hits)d6 >= to_wound)
    Unsaved wounds: count((wounds)d6 < save)
    """,
    total=3,
    counted="number of wounds",
)
PATTERNS = GalleryRule(
    "Straights and full houses",
    "Yahtzee",
    "Throw the dice once, and name the best pattern among them. "
    "A small straight is four faces in a row, and a large one five.",
    """
    dice = 5  # Dice thrown, 5 to 10
    hand = (dice)d6
    alike = most_alike(hand)
    run = longest_run(hand)
    One throw: if alike >= 5 then "Yahtzee"
      else if run >= 5 then "Large straight"
      else if run = 4 then "Small straight"
      else if alike = 4 then "Four of a kind"
      else if alike = 3 and different(hand) <= dice - 3 then "Full house"
      else if alike = 3 then "Three of a kind" else "Nothing"
    """,
)
SKULLS = GalleryRule(
    "Skulls and shields",
    "Dice with symbols",
    "Each die has three skulls, two shields and a blank. "
    "Every skull that the attacker throws is a wound, unless a defender's shield blocks it.",
    """
    attack = 3  # Attacking dice, 1 to 8
    defend = 2  # Defending dice, 1 to 8
    skulls = count((attack)d{"Skull":3, "Shield":2, "Blank"} = "Skull")
    shields = count((defend)d{"Skull":3, "Shield":2, "Blank"} = "Shield")
    Against shields: max(0, skulls - shields)
    With no defence: skulls
    """,
    counted="number of wounds",
)
MONSTER = GalleryRule(
    "Rounds to defeat a monster",
    "Dungeons & Dragons",
    "Attack once a round, until the monster has no health left. "
    "A 1 misses, and a 20 is a critical hit, with two damage dice.",
    """
    start monster = 30  # Monster's health, 1 to 40
    bonus = 5  # Bonus to hit, -2 to 15
    armour = 15  # Armour, 5 to 25
    sides = 8  # Sides of the damage die, 4 to 12
    extra = 3  # Extra damage, 0 to 10
    repeat until monster = 0
      roll = d20
      damage = if roll = 20 then 2d(sides) + extra
        else if roll > 1 and roll + bonus >= armour then d(sides) + extra else 0
      next monster = max(0, monster - damage)
    end
    Rounds: rounds
    """,
    total=5,
    ask="at_most",
    swept="armour",
    counted="number of rounds",
)
FIGHT = GalleryRule(
    "A fight to the death",
    "Dungeons & Dragons",
    "You strike first, and the monster strikes back with a twelve-sided die for damage. "
    "A 1 always misses, and a 20 always hits, for no extra damage.",
    """
    start you = 30  # Your health, 1 to 40
    start monster = 26  # Monster's health, 1 to 40
    bonus = 5  # Bonus to hit, -2 to 15
    armour = 15  # Armour, 5 to 25
    sides = 8  # Sides of the damage die, 4 to 12
    extra = 3  # Extra damage, 0 to 10
    needs = 11  # Monster's roll needed to hit, 2 to 20
    claws = 2  # Monster's extra damage, 0 to 10
    repeat until you = 0 or monster = 0
      roll = d20
      blow = if roll = 20 or (roll > 1 and roll + bonus >= armour) then d(sides) + extra else 0
      reply = if blow < monster and d20 >= needs then d12 + claws else 0
      next monster = max(0, monster - blow)
      next you = max(0, you - reply)
    end
    The fight: if monster = 0 then "You win" else "You lose"
    Rounds: rounds
    """,
    total=5,
    ask="at_most",
    swept="armour",
    counted="number of rounds",
)
WAR = GalleryRule(
    "A whole war",
    "Risk",
    "Battle follows battle until one side has no armies. The attacker throws up to three dice "
    "and the defender up to two. The best are paired off, and the defender wins ties.",
    """
    start attackers = 10  # Attacking armies, 1 to 30
    start defenders = 8  # Defending armies, 1 to 30
    repeat until attackers = 0 or defenders = 0
      attack = (min(attackers, 3))d6
      defence = (min(defenders, 2))d6
      next attackers = attackers - paired(attack <= defence)
      next defenders = defenders - paired(attack > defence)
    end
    The war: if defenders = 0 then "Attacker wins" else "Defender wins"
    Battles: rounds
    """,
    total=8,
    counted="number of battles",
)
RETHROWS = GalleryRule(
    "Yahtzee with rethrows",
    "Choose what to keep",
    "Throw the dice, keep any that you like, and throw the rest again. "
    "A Yahtzee is five alike, and a large straight is five in a row. Each is played for alone.",
    """
    rethrows = 2  # Rethrows, 0 to 3
    dice = 5  # Dice thrown, 5 to 6
    hand = best_rerolls((dice)d6, rethrows)
    A Yahtzee: most_alike(hand) >= 5
    A large straight: longest_run(hand) >= 5
    """,
)
CRAPS = GalleryRule(
    "Craps",
    "The pass line",
    "A first throw of 7 or 11 wins, and 2, 3 or 12 loses. Any other total is your point: "
    "throw it again before a 7 to win. What if another total took the place of 7?",
    """
    seven = 7  # Total in place of seven, 4 to 10
    start point = 2d6
    start throw = 0
    repeat until point = seven or point <= 3 or point >= 11 or throw = point or throw = seven
      next throw = 2d6
    end
    The bet: if point = seven or point = 11 or throw = point then "You win" else "You lose"
    Throws: rounds + 1
    """,
    total=5,
    counted="number of throws",
)
PIG = GalleryRule(
    "Two-dice Pig",
    "One turn",
    "Throw two dice as often as you dare, and add them up. "
    "If either shows a 1, the turn ends and scores nothing. When should you stop?",
    """
    stop = 19  # Stop at, 4 to 40
    start points = 0
    start bust = 0
    repeat until bust = 1 or points >= stop
      dice = 2d6
      next bust = lowest(dice) = 1
      next points = if lowest(dice) = 1 then 0 else points + dice
    end
    Points: points
    """,
    counted="score",
    at_least_one="to score",
)
CANCELLING = GalleryRule(
    "Symbols that cancel",
    "Dice with symbols",
    "A face may show two symbols. Each shield cancels a sword, and you succeed if a sword is "
    "left. Each skull cancels a star, and you gain a boon if a star is left.",
    """
    skill = 3  # Skill dice, 1 to 6
    trouble = 2  # Trouble dice, 0 to 6
    good = (skill)d{"Sword", "Sword" + "Sword", "Sword" + "Star", "Star", "Star" + "Star", "Blank"}
    bad = (trouble)d{"Shield", "Shield" + "Shield", "Shield" + "Skull", "Skull":2, "Blank"}
    success = count(good = "Sword") > count(bad = "Shield")
    boon = count(good = "Star") > count(bad = "Skull")
    Success: success
    Success with a boon: success and boon
    """,
)
