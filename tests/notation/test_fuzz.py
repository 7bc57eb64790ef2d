from random import Random

from tests.random_texts import random_text, try_text


def test_any_text_gives_a_result_or_a_dice_error():
    random = Random(0)
    answered = sum(try_text(random_text(random), random) for _ in range(4000))
    assert answered > 300
