"""What each week's note tells the teacher. Words between two stars are bold."""

from dataclasses import dataclass

from dicemath.words import Message, msg


@dataclass(frozen=True)
class Note:
    vocabulary: Message
    start: Message
    asks: tuple[Message, ...]  # one for each of the week's rolls
    finish: Message
    watch: Message
    support: Message
    stretch: Message
    minutes: tuple[int, int, int] = (10, 25, 10)  # to start, to play and to finish


NOTES = {
    1: Note(
        vocabulary=msg("square number, squared, power, base, exponent"),
        start=msg(
            "Have pairs build squares from 4, 9 and 16 counters, then try with 12. Label each "
            "square with its multiplication, and only then with the short way to write it: "
            "4 × 4 = 4². Say it together: “four squared is four times four”. The 4 is the *base*; "
            "the small 2, the *exponent*, counts how many 4s are multiplied."
        ),
        asks=(
            msg("Who used the power key? What does 3² ask us to do?"),
            msg("We had one 4. Where did the second 4 come from?"),
            msg("Draw this as a square. Which side is the 2 + 3?"),
            msg("Somebody says that 6² is 12. What did they do?"),
            msg("Two dice make the side. What job does the 2 do?"),
        ),
        finish=msg(
            "On whiteboards: *write 8² as a multiplication, and work it out* (8 × 8 = 64). Then: "
            "*which is bigger, 10² or 10 × 2?* (100 against 20). Note who writes 16 for the first."
        ),
        watch=msg(
            "*5² read as 5 × 2.* Have the pupil build both with counters: only one is a square. "
            "Avoid 2² as an example, since the slip gives the right answer there."
        ),
        support=msg(
            "Keep counters and a multiplication square to hand. Colour its diagonal, and find "
            "each target on it before looking at the dice."
        ),
        stretch=msg(
            "How many counters turn one square into the next? Use the pattern to get from 20² to "
            "21² without multiplying (400 + 41)."
        ),
    ),
    2: Note(
        vocabulary=msg("cube number, cubed, base, exponent, factor"),
        start=msg(
            "Recall 3² and 6². Build a 2 by 2 by 2 cube, and then ask how many small cubes a 3 by "
            "3 by 3 will need. Count it in layers: three layers of 9. Write 3 × 3 × 3 = 3³. Put "
            "2³ and 3² side by side, and take a vote on whether they are equal before anyone "
            "works them out."
        ),
        asks=(
            msg("Why is there no 3 in 2 × 2 × 2, when the target is 2³?"),
            msg("Why is 3³ not 9? What would make 9?"),
            msg("Round 1 was 2³, and this is 3². Does the order matter?"),
            msg("Work it out in two steps. What is one layer of the cube?"),
            msg("Which dice make the base, and which is the exponent?"),
        ),
        finish=msg(
            "On whiteboards: *write 10³ in full, and work it out* (10 × 10 × 10 = 1000). Then: "
            "*put 2³, 3² and 2 × 3 in order* (6, 8, 9). An answer of 30 shows last week's slip."
        ),
        watch=msg(
            "*4³ read as 4 × 3, or as 3⁴.* Ask “which number is multiplied, and how many of it?”, "
            "and have them write it in full before they calculate."
        ),
        support=msg(
            "Build each cube up to 4³. Find one layer, which is last week's square number, and "
            "then count the layers."
        ),
        stretch=msg(
            "Swapping base and exponent usually changes the answer. Find two different whole "
            "numbers for which it doesn't (2⁴ = 4²)."
        ),
    ),
    3: Note(
        vocabulary=msg("order of operations, power, product, calculation"),
        start=msg(
            "Write 2 × 3² and collect answers: expect 18 and 36. Draw two 3 by 3 squares, and "
            "count. An exponent belongs only to the number that it touches, so the power is "
            "worked out first, then × and ÷, and + and − last. Model ringing the power, and "
            "writing its value above it."
        ),
        asks=(
            msg("In 3² + 7, which step comes first? Would 7 + 3² be the same?"),
            msg("The target is a cube, and we used a square. How?"),
            msg("Which power that the dice make is nearest to the target?"),
            msg("Is 4 × 3² the same as 12²? Draw four squares to check."),
            msg("What would somebody get for 4 × 5² by going from left to right?"),
        ),
        finish=msg(
            "On whiteboards: *5 + 2³* (13) and *2 × 5²* (50). Answers of 343 and 100 come from "
            "working from left to right; 11 and 20 from taking a power as times."
        ),
        watch=msg(
            "*Working from left to right,* so that 2 + 3² becomes 25. Ask the pupil to write the "
            "power in full, 2 + 3 × 3, and to try again."
        ),
        support=msg(
            "Give a list of the squares and cubes so far. Write one step on each line, and keep "
            "to adding or subtracting after the power."
        ),
        stretch=msg(
            "Use 2, 3 and 4, with no brackets, and just one of them as an exponent. What is the "
            "biggest number that you can make? (3⁴ × 2 = 162)."
        ),
    ),
    4: Note(
        vocabulary=msg("brackets, base, exponent, order of operations"),
        start=msg(
            "Recall 3 + 4² (19). Ask how we could write “add 3 and 4, and *then* square it”. "
            "Brackets make one number, and the exponent belongs to all of it: (3 + 4)² = 7². "
            "Teach the strategy for today: see the target as a power, keep one die for the "
            "exponent, and build the base from the other two."
        ),
        asks=(
            msg("What base do we need? Which two dice make it?"),
            msg("Take the brackets away. What does it make now?"),
            msg("Is (4 + 5)² the same as 4² + 5²? Draw the square to see."),
            msg("Which die must be the exponent this time, and why?"),
            msg("Compare it with 3 × 4². What do the brackets change?"),
        ),
        finish=msg(
            "On whiteboards: *put brackets in 2 + 4² to make 36.* Then: *true or false? "
            "(5 − 2)² = 5² − 2²* (false: 9 and 21). Ask one pupil to convince the class."
        ),
        watch=msg(
            "*Squaring each part,* so that (4 + 5)² becomes 41. Draw a 9 by 9 square with the 4² "
            "and the 5² inside it: two rectangles of 20 are left over."
        ),
        support=msg(
            "Work out the bracket on a sticky note, and put the note over it. What is left is a "
            "power from week 1 or 2."
        ),
        stretch=msg(
            "(3 × 4)² does equal 3² × 4². Is that always so for ×? Explain it by writing both in "
            "full."
        ),
    ),
    5: Note(
        vocabulary=msg("power of 2, factor, base, exponent, equal"),
        start=msg(
            "Fold a sheet of paper in half again and again, and list the layers: 2, 4, 8, 16, 32, "
            "64. Write each as a power of 2. Which have we met as squares or cubes? Write 64 as "
            "six 2s multiplied. Ring them in pairs to get 4³, and then in threes to get 8². Leave "
            "the list on show."
        ),
        asks=(
            msg("Both ways use 1 + 3. What job does it do in each?"),
            msg("We can't square an 8 here. What else is 64?"),
            msg("Write 81 with 3s alone. Where are the two 9s?"),
            msg("The same target as round 2. How many names has it now?"),
            msg("Ring eight 2s in equal groups. Which powers do you get?"),
        ),
        finish=msg(
            "On whiteboards: *write 16 as a power in two ways* (4² and 2⁴). Then: *9² is 3 to "
            "which power, and how do you know?* (4, since each 9 is two 3s)."
        ),
        watch=msg(
            "*“Halve the base and double the exponent”.* It works for 4² = 2⁴, but 8² is not 4⁴. "
            "Go back to writing out the factors and ringing them."
        ),
        support=msg(
            "Keep to 16 and 64. Use cards marked “2”: push two together, and swap them for a "
            "card marked “4”."
        ),
        stretch=msg(
            "64 is both a square and a cube. Find the next number that is both, and say how you "
            "knew where to look (3⁶ = 729)."
        ),
    ),
    6: Note(
        vocabulary=msg("exponent, factor, power of a power, law, always true"),
        start=msg(
            "Write 2³ × 2² in full, and count the 2s: it is 2⁵. Do the same for (2³)², which is "
            "2⁶. Don't give a rule yet. Ask the class to watch what happens to the exponents as "
            "they play, and to hunt for *every* way in each round. Keep to two minutes a round, "
            "to leave time for the game at the end."
        ),
        asks=(
            msg("One more factor of 2. What happens to the exponent?"),
            msg("Both ways make 2⁵. Where are the five 2s in each?"),
            msg("Dividing takes a factor away. What would 3⁴ ÷ 3² be?"),
            msg("Why do (2²)³ and (2³)² both make 2⁶?"),
            msg("Can you be sure that these are equal without working them out?"),
        ),
        finish=msg(
            "Play *Equal or Better* in pairs (choose it under Rules for pairs, or roll real dice): "
            "a new way to the same number takes the lead, so the laws win points. Then agree them "
            "in the class's words. With one base, *multiplying adds the exponents, dividing "
            "subtracts them, and a power of a power multiplies them.*"
        ),
        watch=msg(
            "*2³ × 2² written as 2⁶ or 4⁵.* Writing it in full settles it. The laws need the same "
            "base, and there is none for adding: 2³ + 2² is 12."
        ),
        support=msg(
            "Keep to base 2, with last week's cards. Lay out each power, push the rows together, "
            "and count."
        ),
        stretch=msg(
            "Go down 2³, 2², 2¹, halving each time. What must 2⁰ be? Check it against 2³ ÷ 2³ (1)."
        ),
        minutes=(10, 15, 20),
    ),
}
