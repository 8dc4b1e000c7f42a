"""What each week's worksheet asks. In an equation, what stands in [ ] is left as a gap."""

from dataclasses import dataclass

from dicemath.games.rolls.target_rolls import Throw
from dicemath.words import Message, msg


@dataclass(frozen=True)
class Exercises:
    remember: Message
    example: str  # typeset, as all the equations are
    gaps: tuple[str, ...]
    slip: str  # a wrong equation, to explain and mend
    mended: str
    throws: tuple[Throw, ...]
    further: Message
    answer: Message


EXERCISES = {
    1: Exercises(
        remember=msg(
            "The small number tells you *how many* 4s to multiply. We say “four squared”."
        ),
        example="4^{2} = 4 × 4 = 16",
        gaps=(
            *("3^{2} = 3 × 3 = [9]", "5^{2} = 5 × [5] = [25]", "10^{2} = [10] × [10] = [100]"),
            *("6^{2} = [36]", "9^{2} = [81]", "7 × 7 = 7^{[2]}"),
            *("[8]^{2} = 64", "[1]^{2} = 1", "[12]^{2} = 144"),
        ),
        slip="7^{2} = 14",
        mended="7^{2} = 7 × 7 = 49",
        throws=(((5, 2), (1, 4, 5)), ((6, 2), (2, 3, 6)), ((8, 2), (2, 4, 4))),
        further=msg("Two square numbers add up to 100. Neither is 0. What are they?"),
        answer=msg("36 and 64."),
    ),
    2: Exercises(
        remember=msg("The small 3 tells you to multiply *three* 2s together. We say “two cubed”."),
        example="2^{3} = 2 × 2 × 2 = 8",
        gaps=(
            *("3^{3} = 3 × 3 × 3 = [27]", "4^{3} = 16 × [4] = [64]", "5 × 5 × 5 = 5^{[3]}"),
            *("1^{3} = [1]", "10^{3} = [1000]", "6^{3} = 36 × [6] = [216]"),
            *("3^{[2]} = 9", "[5]^{3} = 125", "2^{[4]} = 16"),
        ),
        slip="5^{3} = 15",
        mended="5^{3} = 5 × 5 × 5 = 125",
        throws=(((4, 3), (4, 4, 4)), ((3, 3), (2, 3, 5)), ((6, 3), (2, 3, 4))),
        further=msg("Which is bigger, 2⁵ or 5²? Guess first, and then show how you know."),
        answer=msg("2⁵ = 32 is bigger than 5² = 25."),
    ),
    3: Exercises(
        remember=msg("Work out *the power first.* Then do × and ÷. Do + and − last."),
        example="2 + 3^{2} = 2 + 9 = 11",
        gaps=(
            *("4^{2} + 5 = [16] + 5 = [21]", "1 + 5^{2} = 1 + [25] = [26]", "20 − 3^{2} = [11]"),
            *("2 × 4^{2} = [32]", "6^{2} ÷ 4 = [9]", "3 × 2^{3} = [24]"),
            *("5^{2} + [5] = 30", "[3] × 3^{2} = 27", "4 + [6]^{2} = 40"),
        ),
        slip="2 × 5^{2} = 100",
        mended="2 × 5^{2} = 2 × 25 = 50",
        throws=(((3, 2), (1, 2, 3)), ((3, 3), (2, 2, 5)), ((9, 2), (2, 3, 9))),
        further=msg("Make 50 by adding two square numbers. Can you do it in two ways?"),
        answer=msg("1² + 7² and 5² + 5²."),
    ),
    4: Exercises(
        remember=msg("Work out *the brackets first.* The power belongs to all that is in them."),
        example="(2 + 3)^{2} = 5^{2} = 25",
        gaps=(
            *(
                "(1 + 5)^{2} = [6]^{2} = [36]",
                "(7 − 3)^{2} = [4]^{2} = [16]",
                "(2 × 5)^{2} = [100]",
            ),
            *("(1 + 2)^{3} = [27]", "1 + 2^{3} = [9]", "(8 ÷ 4)^{3} = [8]"),
            *("(4 + [3])^{2} = 49", "([6] − 2)^{3} = 64", "(3 + 2)^{[3]} = 125"),
        ),
        slip="(2 + 4)^{2} = 18",
        mended="(2 + 4)^{2} = 6^{2} = 36",
        throws=(((6, 2), (1, 2, 5)), ((11, 2), (2, 5, 6)), ((4, 3), (2, 3, 6))),
        further=msg("Is (3 + 4)² the same as 3² + 4²? Draw squares to show why, or why not."),
        answer=msg("No: 49 and 25. Two rectangles of 3 × 4 make up the difference."),
    ),
    5: Exercises(
        remember=msg("Write out the factors, and *group them* in another way."),
        example="2^{4} = (2 × 2) × (2 × 2) = 4^{2}",
        gaps=(
            *("2^{4} = [16]", "2^{5} = [32]", "2^{6} = [64]"),
            *("64 = [8]^{2}", "64 = [4]^{3}", "81 = 3^{[4]}"),
            *("10^{4} = [100]^{2}", "25^{2} = 5^{[4]}", "4^{4} = 2^{[8]}"),
        ),
        slip="8^{2} = 4^{4}",
        mended="8^{2} = 64 = 4^{3}",
        throws=(((4, 2), (1, 2, 5)), ((9, 2), (1, 3, 3)), ((8, 2), (1, 2, 5))),
        further=msg("Write 256 as a power in as many ways as you can."),
        answer=msg("2⁸, 4⁴ and 16² (and 256¹)."),
    ),
    6: Exercises(
        remember=msg("Not sure? Write the powers in full, and *count the factors.*"),
        example="2^{3} × 2^{2} = (2 × 2 × 2) × (2 × 2) = 2^{5}",
        gaps=(
            *("3^{2} × 3 = 3^{[3]}", "2^{4} × 2^{2} = 2^{[6]}", "10^{2} × 10^{3} = 10^{[5]}"),
            *("5^{3} ÷ 5 = 5^{[2]}", "2^{6} ÷ 2^{2} = 2^{[4]}", "4^{[3]} × 4^{2} = 4^{5}"),
            *("(5^{2})^{2} = 5^{[4]}", "(2^{3})^{3} = 2^{[9]}", "(3^{2})^{[4]} = 3^{8}"),
        ),
        slip="3^{2} × 3^{4} = 3^{8}",
        mended="3^{2} × 3^{4} = 3^{6}",
        throws=(((5, 3), (2, 5, 5)), ((2, 4), (2, 2, 5)), ((9, 2), (2, 2, 3))),
        further=msg("Which is bigger, 4⁵ or 2⁹? Decide without working either of them out."),
        answer=msg("4⁵, which is ten 2s multiplied: twice 2⁹."),
    ),
}
