"""Dice and bags in words: "two six-sided dice", "a bag of three “Red” and two “Blue”"."""

from dicelab.notation.english import idioms
from dicelab.notation.english.phrases import listed, spelled
from dicelab.notation.english.wording.speaker import Speaker
from dicelab.notation.tree.nodes import Die, Number, Pool, Sides, Word

_FACES_LISTED = 24  # of a Distribution, which can have far more than anyone could type


def dice_words(say: Speaker, pool: Pool) -> str:
    count = pool.how_many.value if isinstance(pool.how_many, Number) else None
    noun = "die" if count == 1 else "dice"
    match pool.die:
        case Die(faces=faces, words=words) if words:
            shown = [_repeated(quoted(word), face.times) for word, face in zip(words, faces)]
            dice = f"{noun} with faces {listed(shown)}"
        case Sides(count=sides):
            dice = f"{noun} with as many sides as {say.item(sides)}"
        case Die(is_coin=True):
            dice = f"{'coin' if count == 1 else 'coins'} (1 for heads, 0 for tails)"
        case Die(faces=((1, sides, 1),)):
            dice = f"{spelled(sides)}-sided {noun}"
        case Die(faces=((-1, 1, 1),)):
            dice = f"Fudge {noun} (-1, 0 or 1)"
        case Die(faces=faces):
            most = _FACES_LISTED if pool.is_stand_in else len(faces)
            shown = [_repeated(_range(low, high), times) for low, high, times in faces[:most]]
            shown += [f"{len(faces) - most:,} more"] * (len(faces) > most)
            dice = f"{noun} with faces {listed(shown)}"
        case _:
            dice = f"{noun} that {'shows' if count == 1 else 'each show'} {say.item(pool.die)}"
    if count is None:
        return f"as many {dice} as {say.item(pool.how_many)} shows"
    return f"{spelled(count)} {dice}"


def bag_words(bag: Die) -> str:
    if bag == idioms.DECK:
        return "a deck of cards (ace 1, jack 11, queen 12, king 13)"
    if bag.words:
        things = [f"{spelled(f.times)} {quoted(word)}" for word, f in zip(bag.words, bag.faces)]
        return f"a bag of {listed(things)}"
    numbers = [_repeated(_range(low, high), times) for low, high, times in bag.faces]
    return f"a bag with the numbers {listed(numbers)}"


def quoted(word: Word) -> str:
    return "+".join(f"“{each.text}”" for each in word.symbols or [word])


def _range(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"


def _repeated(faces: str, times: int) -> str:
    return faces if times == 1 else f"{faces} ({spelled(times)} times)"
