import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicelab import DiceError, odds, simulate
from dicelab.notation.english.read_back import reading
from dicelab.notation.parser.parse import parse


@pytest.mark.parametrize(
    ("usual", "others"),
    [
        ("2d6+3", [" 2 D 6 + 3 ", "２ｄ６＋３", "2d6\u00a0+\r\n3", "\ufeff2d6+3", "2d6--3"]),
        ("d6-1", ["d6−1", "d6 – 1", "1d6+-1"]),
        ("d100", ["d%", "D{1..100}"]),
        ("3d6*10", ["3d6x10", "3d6×10", "3d6 X 10"]),
        ("4d6kh3", ["4d6k3", "4d6d1", "4d6d", "4d6dl", "4d6 kh 3", "4d6 dl1", "{d6,d6,d6,d6}k3"]),
        ("2d20kh1", ["2d20k", "2d20kh", "max(d20, d20)", "2d20dl1"]),
        ("3d6>=11", ["3d6≥11", "3d6 > = 11", "3d6>10", "11≤3d6"]),
        ("d6==4", ["d6=4", "d6 = 4", "d6cs4", "d6cs=4"]),
        ("d6 != 4", ["d6 !=4", "(d6)!=4", "d6≠4", "d6kh1!=4"]),
        ("d6!", ["d6!6", "d6!>5", "d6!≥6", "d6!!", "d6 !", "d6!==6"]),
        ("(d8!)>=10", ["d8! >= 10", "d8! >=10", "d8!>=8 >= 10"]),
        ("7d6cs5", ["7d6\ncs=5", "7d6 c s 5"]),
        ("dFmax0*2", ["dfmax0x2", "dFma x0 x 2", "m i n(dF, 0)xa bs(2)"]),
        ("(d6!)-1", ["d6!-1"]),
        ("d{1,2,2,3}", ["1,2,2,3", "1 2 2 3", "1;2;2;3;", "1\t2\t2\t3\t", "[1, 2, 2, 3]"]),
        ("d{1,2,2,3}", ["(1,2,2,3)", "{1,2:2,3}", "1\r\n2\r\n2\r\n3\r\n", "d{3 2 2 1}", "1..3,2"]),
        ("dF", ["-1,0,1", "-1 0 1", "−1; 0; +1", "d{-1..1}", "d3-2"]),
        ("3", ["5 - 2", "5-2", "(3)", "1 + 2", "(1)+(2)", "7/2", "-(-3)", "(1+1)+1"]),
    ],
)
def test_spellings(usual, others):
    for other in others:
        assert odds(other) == odds(usual), other


@pytest.mark.parametrize(
    ("text", "position", "mend"),
    [
        ("", 0, "Try 2d6"),
        ("d4 d6", 3, "nothing between"),
        ("2d6 3", 4, "nothing between"),
        ("d6! 3", 4, "nothing between"),
        ("2(d6)", 1, "nothing between"),
        ("1d4d6", 3, "(1d4)d6"),
        ("d6!=4", 2, "d6!4 to explode on 4, or d6 != 4"),
        ("2d6r1", 3, "ro to reroll once, or rr"),
        ("4d6kh3ro1", 6, "order"),
        ("4d6!kh3!", 7, "order"),
        ("4d6cs>3kh1", 7, "order"),
        ("2d6kh3", 3, "cannot keep 3 dice of 2"),
        ("(4d6)kh3", 5, "straight after dice"),
        ("{4d6}kh3", 0, "4d6kh3"),
        ("d(6)", 1, "d{6}"),
        ("2d6+", 4, "missing"),
        ("2d", 2, "how many sides"),
        ("d0", 1, "0 sides"),
        ("(d6", 0, "never closed"),
        ("d6)", 2, "closes nothing"),
        ("d{1,2", 5, "not closed"),
        ("d{}", 2, "face is missing"),
        ("1,,2", 2, "face is missing"),
        ("d{6..1}", 2, "1..6"),
        ("d{1-6}", 3, "1..6"),
        ("1,5;2,5", 1, "commas and semicolons"),
        ("d{1,000}", 3, "thousands"),
        ("5 -2", 0, "list of faces or a subtraction"),
        ("d6*1.5", 3, "whole numbers"),
        ("d6²", 2, "“²”"),
        ("7d6cs", 5, "which faces"),
        ("1<d6>3", 4, "point one way"),
        ("max(2d6)", 0, "2d6kh1"),
        ("d6, d8", 2, "own line"),
        ("3+d6/(d3-1)", 4, "divide by zero"),
        ("1+d6rr<7", 2, "never ends"),
        ("d1!", 0, "never ends"),
        ("(d4-2)d6", 0, "negative"),
    ],
)
def test_errors_point_at_the_place_and_name_the_mend(text, position, mend):
    with pytest.raises(DiceError) as caught:
        odds(text)
    assert mend in caught.value.message
    assert caught.value.position == position


PIECES = "d d d6 2d4 dF d% 0 1 2 3 10 ( ) { } [ ] , ; : .. . + - * / x ! !! ro rr r k kh kl dh dl"
PIECES += " cs min max abs < > = >= != ≥ − ３ ² é"


@settings(max_examples=2500)
@given(st.lists(st.sampled_from([*PIECES.split(), " "]), max_size=9).map("".join) | st.text())
def test_any_text_gives_a_result_or_a_dice_error(text):
    try:
        result = odds(text)
    except DiceError as error:
        assert error.message.endswith(".")
        assert error.position is None or 0 <= error.position <= len(text)
    else:
        assert min(result.ways.values()) > 0
        assert reading(parse(text))
        assert set(simulate(text, 5, seed=0).ways) <= set(result.ways)
