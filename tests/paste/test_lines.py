import pytest

from dicelab import DiceError, odds, read_list, read_rules, with_roll


@pytest.mark.parametrize(
    "text",
    [
        "Épée: 2d6+3\nRed: 4,4,9",
        "\ufeffÉpée: 2d6+3\r\n\r\n  \r\nRed: 4,4,9\r\n",
        "Épée\t2d6+3\t\t\nRed\t4\t4\t9\n\t\t\t",
        "Épée;2d6+3;;\rRed;4;4;9\r;;;",
        "Épée,2d6+3,,\nRed,4,4,9",
        'Épée,2d6+3\nRed,"4,4,9"',
        '"Épée";"2d6+3"\n"Red";"4,4,9"',
        '"Épée: 2d6+3"\n"Red: 4,4,9"',
        "Épée：２ｄ６＋３\nRed\u00a0: d{4:2,9}",
        "Épée:\t2d6+3\nRed\td{4:2,9}",
    ],
)
def test_pasted_lists_read_as_clean_ones(text):
    found = [(line.name, odds(line.roll)) for line in read_list(text).lines]
    assert found == [("Épée", odds("2d6+3")), ("Red", odds("4,4,9"))]


@pytest.mark.parametrize("name", ["[a](https://b.c)", "<b>x</b>", "=1+1", "a, b", 'the "big" one'])
def test_names_stay_as_typed(name):
    assert read_list(f"{name}: d6").lines[0][1:] == (name, "d6")


@pytest.mark.parametrize("roll", ["1,2,3", "max(d4,d6)", "{d4,d6}kh", "d6, d8", "d{4:5,9", "1o,2"])
def test_a_roll_is_never_taken_for_a_name(roll):
    assert read_list(roll).lines[0].roll == roll


def test_lines_keep_their_numbers():
    assert [line.number for line in read_list("d4\n\nd6").lines] == [1, 3]


@pytest.mark.parametrize(
    "text",
    [
        "Fizz = 3\nBüzz=5",
        "\ufeffFizz\t3\t\r\n\r\nBüzz;5;",
        'Fizz: 3\n"Büzz","5"',
        "Fizz 3\nBüzz＝５",
    ],
)
def test_rules(text):
    assert read_rules(text).rules == {"Fizz": 3, "Büzz": 5}


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (read_list, "d6\n" * 13, "limit of 12"),
        (read_list, "\ufffdp\ufffde: d6", "UTF-8"),
        (read_rules, "Fizz", "Line 1"),
        (read_rules, "A = 1\nB = x", "Line 2"),
        (read_rules, "A = 1\nA = 2", "already"),
        (read_rules, "A = 1.5", "whole"),
        (read_rules, "A = 3, 5", "one rule a line"),
    ],
)
def test_refusals(read, text, cause):
    with pytest.raises(DiceError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ('Olive,0,5,"1,500"', "thousands"),
        ("Olive\t0\t5\t1,500", "thousands"),
        ("Olive;0;5;1 500", "thousands"),
        ("Olive\t5\t1\u202f500", "thousands"),
        ("Olive: 1 000", "thousands"),
        ("Olive\t0\t1,5", "commas and tabs"),
        ("Red,,4,9", "missing"),
        ("Red\t\t4\t9", "missing"),
        ("Red\t4\t\t9", "missing"),
    ],
)
def test_a_cell_is_one_face_or_an_error(row, cause):
    with pytest.raises(DiceError, match=cause):
        odds(read_list(row).lines[0].roll)


@pytest.mark.parametrize(
    "row", ["5,100,200", "5 100 200", "A\t5\t100\t200", "A\t\td{5,\t100, 200}"]
)
def test_faces_of_three_digits_are_not_thousands(row):
    assert list(odds(read_list(row).lines[0].roll).ways) == [5, 100, 200]


def drawn(text):
    return [line[1:] for line in read_list(text).lines]


@pytest.mark.parametrize("mark", [",", ";", "\t", ": "])
@pytest.mark.parametrize("roll", ["1d20+5", "4,4,9"])
@pytest.mark.parametrize(
    "name", ["+1 Longsword", "2H Axe", "1st level", "2nd die", "D20", "Spell: Fireball", "d8 bow"]
)
def test_names_as_people_have_them(name, mark, roll):
    assert drawn(name + mark + roll.replace(",", mark.replace(": ", ","))) == [
        (name, roll.replace(",", mark.replace(": ", ",")))
    ]


@pytest.mark.parametrize(
    ("above", "kind"),
    [
        ("My dice, 2024 edition", "header"),
        ("Table 1", "title"),
        ("Name,Roll", "header"),
        ("#,Name,Roll", "header"),
        ("Die\tFace 1\tFace 2", "header"),
        ("Exported: 2024-03-05", "date"),
        ("Exported: 05/03/2024", "date"),
        ("Exported on 2024-03-05T12:30:00Z", "date"),
        ("Printed,5 March 2024", "date"),
        ("Time: 12:30", "time"),
        ("Source: the rule book", "note"),
        ("sep=;", "spreadsheet"),
        ("```csv", "code"),
        ("|---|---|", "ruled"),
        ("// Axe: d12", "//"),
        ("Average,3.5,4.5", "totals"),
    ],
)
def test_what_is_no_roll_is_set_aside_and_not_counted(above, kind):
    found = read_list(above + "\nSword,2d6" * 12)
    assert [line.number for line in found.lines] == list(range(2, 14))
    assert [(each.number, kind in each.note) for each in found.set_aside] == [(1, True)]


@pytest.mark.parametrize("slip", ["Axe: banana", "2d", "Axe: 2x", "Red,x,4", "Axe 2d6", "Axe,d"])
def test_a_slip_stays_a_faulty_line(slip):
    found = read_list(f"d6\n{slip}")
    assert (len(found.lines), found.set_aside) == (2, [])


RED, BLUE = ("Red", "4,4,9"), ("Blue", "2,7,7")
BOTH = "Red,4,4,9\nBlue,2,7,7"


@pytest.mark.parametrize(
    ("text", "number", "words", "after"),
    [
        (f"Die,1,2,3\n{BOTH}", 1, "header", [RED, BLUE]),
        (f",1,2,3\n{BOTH}", 1, "header", [RED, BLUE]),
        (f"{BOTH}\nTotal,6,11,16", 3, "totals", [RED, BLUE]),
        (f"{BOTH}\nAll,6,11,16", 3, "totals", [RED, BLUE]),
        (f"Version: 2\n{BOTH}", 1, "note", [RED, BLUE]),
        ("Red,4,4,9,17\nBlue,2,7,7,16", 1, "row's total", [RED, BLUE]),
        ("1,4,4,9\n2,2,7,7", 1, "row number", [("Die 1", "4,4,9"), ("Die 2", "2,7,7")]),
        ("Red,Blue\n4,2\n4,7\n9,7", 2, "columns", [RED, BLUE]),
        ("Red,4,4,\nBlue,2,7,7", 1, "missing", [("Red", "4,4,0"), BLUE]),
        ("Sword 2d6", 1, "colon", [("Sword", "2d6")]),
        ("+1 Axe - d12", 1, "colon", [("+1 Axe", "d12")]),
        ("Red 4,4,9", 1, "colon", [RED]),
        ("4,4,9,Red", 1, "a name, then", [RED]),
        ("Bow,d8,piercing,3", 1, "a name, then", [("Bow", "d8")]),
        ("d6, d8", 1, "several", [("d6", "d6"), ("d8", "d8")]),
        ("Sword: 2d6 Axe: d12", 1, "several", [("Sword", "2d6"), ("Axe", "d12")]),
    ],
)
def test_a_doubt_keeps_its_line_and_one_click_settles_it(text, number, words, after):
    found = read_list(text)
    (doubt,) = found.doubts
    assert (doubt.number, words in doubt.note) == (number, True)
    assert number in [line.number for line in found.lines]
    mended = read_list(doubt.offers[0].text)
    assert [(line.name, odds(line.roll)) for line in mended.lines] == [
        (name, odds(roll)) for name, roll in after
    ]
    assert not mended.doubts


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (BOTH, [RED, BLUE]),
        ("No,Die,Faces\n1,Red,4,4,9\n2,Blue,2,7,7", [RED, BLUE]),
        ("Red,4.0,4.00,9.0", [RED]),
        ("Red;4,0;4,0;9,0", [("Red", "4;4;9")]),
        ("Red: 4,4,9, Blue: 2,7,7", [RED, BLUE]),
        ("Sword: 2d6; Axe: d12", [("Sword", "2d6"), ("Axe", "d12")]),
        ('Red, "4,4,9"', [RED]),
        ("AC=15,2d6", [("AC=15", "2d6")]),
        ("| Sword | 2d6 |", [("Sword", "2d6")]),
        ("Ordinary,1,2,3\nRed,4,4,9", [("Ordinary", "1,2,3"), RED]),
        ("Total: 2d6+d8\n# of hits: d4", [("Total", "2d6+d8"), ("# of hits", "d4")]),
        ("2024-03-05: 2d6", [("2024-03-05", "2d6")]),
        ('6" nail: d4', [('6" nail', "d4")]),
        ("Small: 1,2\nRed: 4,4,9", [("Small", "1,2"), RED]),
        ("hit = d20\nhit", [("hit = d20", "hit = d20"), ("hit", "hit")]),
        ('A: if d6 > 3 then "Hit: 1" else "Miss"', [("A", 'if d6 > 3 then "Hit: 1" else "Miss"')]),
    ],
)
def test_lists_that_leave_no_doubt(text, expected):
    assert (drawn(text), read_list(text).doubts) == (expected, [])


def test_a_full_list_is_not_refused_for_its_header_and_totals():
    found = read_list("Die,1,2,3" + "\nRed,4,4,9" * 12 + "\nTotal,48,48,108")
    assert [each.number for each in found.set_aside] == [1, 14]
    assert len(found.lines) == 12


def test_all_lines_are_mended_at_once():
    assert read_list("Sword 2d6\nAxe d12").doubts[0].offers[1].text == "Sword: 2d6\nAxe: d12"


def test_a_roll_is_replaced_and_its_name_kept():
    assert with_roll("Weapons\n\nd6 axe,d6\nd8", 0, "2d4") == "Weapons\n\nd6 axe: 2d4\nd8"
    assert with_roll("A: d4, B: d6\nd8", 1, "5") == "A: d4\nB: 5\nd8"
    assert with_roll("A: d4\nd8", 1, "d10") == "A: d4\nd10"


@pytest.mark.parametrize(
    "text",
    [
        "Fizz: 3, Buzz: 5",
        "Fizz=3 Buzz=5",
        "Fizz 3 Buzz 5",
        "Fizz,3,Buzz,5",
        "3: Fizz\n5 Buzz",
        "Fizz,3.0\nBuzz,5.0",
        "No,Word,Divisor\n1,Fizz,3\n2,Buzz,5",
        "Exported: 2024-03-05\nFizz = 3; Buzz = 5",
    ],
)
def test_rules_as_people_have_them(text):
    assert list(read_rules(text).rules.items()) == [("Fizz", 3), ("Buzz", 5)]


def test_rules_say_what_they_set_aside_or_doubt():
    found = read_rules("Word,Divisor\nFizz,3\nTotal,3")
    assert [each.number for each in found.set_aside] == [1]
    assert read_rules(found.doubts[0].offers[0].text).rules == {"Fizz": 3}
