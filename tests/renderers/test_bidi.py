"""The rules of the Unicode Bidirectional Algorithm (UAX #9) that `renderers.bidi` implements.

Cases are written in ASCII, so that an editor does not reorder them. A to M are Hebrew letters
(class R), N to Z Arabic letters (AL), lower case is Latin (L), and `CHARACTERS` has the rest.
"""

import pytest

from renderers import bidi

CHARACTERS = {
    **{letter: chr(0x05D0 + at) for at, letter in enumerate("ABCDEFGHIJKLM")},
    **{letter: chr(0x0627 + at) for at, letter in enumerate("NOPQRSTUVWXYZ")},
    "8": "\u0668",  # Arabic-Indic digits (AN). The other digits are European (EN).
    "9": "\u0669",
    "^": "\u0301",  # A combining mark (NSM).
    "~": "\u200d",  # The zero-width joiner (BN).
    "→": "\u200e",  # The direction marks.
    "←": "\u200f",
    ">": bidi.LEFT_TO_RIGHT,
    "<": bidi.RIGHT_TO_LEFT,
    "?": bidi.FIRST_STRONG,
    "|": bidi.END,
}
TO_UNICODE = str.maketrans(CHARACTERS)
TO_ASCII = str.maketrans({real: typed for typed, real in CHARACTERS.items()})

# Each case: the rule, the text as typed, and each character's level (isolate controls have none).
LEVELS = [
    ("P2 first letter is L", "a A", "001"),
    ("P2 first letter is R", "A a", "112"),
    ("P2 first letter is AL", "N a", "112"),
    ("P2 skips digits and neutrals", "1!A", "211"),
    ("P2 skips isolates", "?a|A!", "211"),
    ("P2 counts a right-to-left mark", "←a!", "121"),
    ("P2 counts a left-to-right mark", "→A!", "010"),
    ("P3 no letter", "1!", "00"),
    ("X5a RLI in left-to-right text", "a<b!|", "021"),
    ("X5a RLI in right-to-left text", "A<B|", "13"),
    ("X5b LRI in left-to-right text", "a>A!|", "032"),
    ("X5b LRI in right-to-left text", "A>B!|", "132"),
    ("X5c FSI before R", "a?A!|", "011"),
    ("X5c FSI before L", "A?a!|", "122"),
    ("X5c FSI with no letter", "A?!|", "12"),
    ("X5c FSI skips an inner isolate", "a??b|A!|", "0211"),
    ("X6a PDI ends the innermost isolate", "a<A>b|!|!", "01210"),
    ("X6a an isolate may be left open", "a<A!", "011"),
    ("X6a an unmatched PDI is a neutral", "A1|%", "121"),
    ("X9 BN after a separator", "A1,~2", "12222"),
    ("X9 BN before a separator", "A1~,2", "12222"),
    ("X9 BN between a terminator and a number", "A%~1", "1222"),
    ("X9 BN at the start", "~A", "11"),
    ("X10 text continues across an isolate", "aA?b| 1", "01212"),
    ("X10 an isolate does not see the text before it", "N<1+2|", "1444"),
    ("W1 mark after a letter", "aA^b", "0110"),
    ("W1 two marks", "Aa^^B", "12221"),
    ("W1 mark at the start", "^Aa", "112"),
    ("W1 mark after an isolate", "a?A|^b", "0100"),
    ("W2 EN after AL becomes AN", "N1+2", "1212"),
    ("W2 EN after R stays EN", "NA1+2", "11222"),
    ("W3 AL becomes R", "aN!A", "0111"),
    ("W4 ES between EN", "A1+2", "1222"),
    ("W4 CS between EN", "A1,2,3", "122222"),
    ("W4 CS between AN", "A8,9", "1222"),
    ("W4 not ES between AN", "A8+9", "1212"),
    ("W4 not between EN and AN", "A1,9", "1212"),
    ("W4 not two separators", "A1,,2", "12112"),
    ("W5 ET after EN", "A1%%", "1222"),
    ("W5 ET before EN", "A$$1", "1222"),
    ("W5 not beside AN", "A8%", "121"),
    ("W6 other separators are neutral", "Aa+,%b", "122222"),
    ("W6 a separator after a number", "A1,", "121"),
    ("W7 EN after L becomes L", "Aa 1", "1222"),
    ("W7 EN at the start of left-to-right text", "1 a", "000"),
    ("W7 not AN", "a 8", "002"),
    ("N0b brackets hold the line's direction", "aA(Bb)C", "0101001"),
    ("N0c1 the other direction inside and before", "aA(B)", "01111"),
    ("N0c2 the other direction inside only", "a(A)B", "00101"),
    ("N0d nothing strong inside", "aA(!)B", "011111"),
    ("N0 numbers count as R", "aA(1)", "01121"),
    ("N0 square and curly brackets", "Aa[b]{c}", "12222222"),
    ("N0 nested pairs", "Aa([b])", "1222222"),
    ("N0 a mark follows its closing bracket", "aA(B)^", "011111"),
    ("N0 BN after a bracket", "aA(~B)~^", "01111111"),
    ("BD16 unlike brackets do not pair", "aA(B]", "01110"),
    ("BD16 a pair discards unclosed brackets in it", "aA(B[C)]", "01111110"),
    ("BD16 no pair across an isolate's edge", "aA(<B)|", "01011"),
    ("N1 between R and R", "aA !B", "01111"),
    ("N1 between L and L", "Aa !b", "12222"),
    ("N1 numbers count as R", "aA 1 8", "011212"),
    ("N1 an isolate is a neutral", "aA ?b| B", "011211"),
    ("N2 between L and R, left to right", "a!A!b", "00100"),
    ("N2 between L and R, right to left", "A!a!B", "11211"),
    ("N2 at the end", "aA!", "010"),
    ("I1 even level", "aA1 8", "01212"),
    ("I2 odd level", "AaB1B8", "121212"),
]

# Each case: the text as typed, and as shown from left to right. Brackets are not mirrored here.
ORDERS = [
    ("abc def", "abc def"),
    ("ABC DEF", "FED CBA"),
    ("ab CD EF gh", "ab FE DC gh"),
    ("AB cd ef GH", "HG cd ef BA"),
    ("ab CD 12 EF", "ab FE 12 DC"),
    ("a ?BC| ?DE|", "a CB ED"),
    ("a?BC|?DE|", "aCBED"),
    ("A?bc|?de|", "debcA"),
    ("a <BC >de FG| HI|", "a IH de GF CB"),
    ("", ""),
]


def runs(typed):
    return bidi.runs(typed.translate(TO_UNICODE))


def from_the_left(typed):
    """Each character with its level."""
    return [
        (character, run.level)
        for run in runs(typed)
        for character in run.text.translate(TO_ASCII)[:: -1 if run.is_right_to_left else 1]
    ]


def reordered(characters):
    """Rule L2 as Unicode words it: from the highest level down, reverse each run at or above it."""
    for level in range(max(each for _, each in characters), 0, -1):
        start = 0
        for at, (_, own) in enumerate([*characters, ("", 0)]):
            if own < level:
                characters[start:at] = characters[start:at][::-1]
                start = at + 1
    return characters


@pytest.mark.parametrize(
    ("typed", "levels"), [pytest.param(typed, levels, id=rule) for rule, typed, levels in LEVELS]
)
def test_each_character_gets_its_level(typed, levels):
    kept = [character for character in typed if character not in "<>?|"]
    expected = reordered(list(zip(kept, map(int, levels), strict=True)))
    assert from_the_left(typed) == expected


@pytest.mark.parametrize(("typed", "shown"), ORDERS)
def test_l2_puts_the_runs_in_visual_order(typed, shown):
    assert "".join(character for character, _ in from_the_left(typed)) == shown


@pytest.mark.parametrize(("cut", "whole"), [("a", "a"), ("?a|", "?a|"), ("?a<B", "?a<B||")])
def test_isolates_left_open_by_a_cut_are_closed(cut, whole):
    assert bidi.closed(cut.translate(TO_UNICODE)) == whole.translate(TO_UNICODE)
