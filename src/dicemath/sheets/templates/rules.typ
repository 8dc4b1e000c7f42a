#import "maths.typ": maths
#import "page.typ": *
#import "pieces.typ": *

#let steps(..items) = {
  for (number, item) in items.pos().enumerate(start: 1) {
    block(breakable: false, spacing: 0.85em, grid(
      columns: (auto, 1fr),
      gutter: 0.7em,
      badge(number), pad(top: 0.45em, item),
    ))
  }
}

#let aim(body, needs) = panel(fill: pale-gold, stack(spacing: 0.8em, text(sized(1.1em, 1em), body), {
  text(sized(0.85em, 14pt), needs)
}))

// Three pictures side by side, or one under another in large print.
#let example(..frames) = {
  let frame((name, picture, words)) = panel(stroke: 1pt + ink, fill: pale-blue, breakable: false, {
    let picture = block(width: 100%, height: sized(38mm, auto), align(center + horizon, picture))
    let name = display(name, size: 1.15em)
    if large { grid(columns: (62mm, 1fr), gutter: 5mm, align: horizon, picture, [#name \ #words]) } else {
      stack(spacing: 2mm, name, picture, block(height: 3.3em, words))
    }
  })
  block(breakable: false, above: 6mm, {
    heading[An example]
    grid(columns: sized((1fr,) * 3, 1fr), gutter: 3.5mm, ..frames.pos().map(frame))
  })
}

#let side-by-side(..parts) = if large { parts.pos().join() } else {
  block(above: 6mm, grid(columns: (1fr,) * parts.pos().len(), gutter: 7mm, ..parts))
}

#let bubble(side, body) = align(side, box(
  fill: white,
  stroke: 1pt + ink,
  inset: (x: 0.7em, y: 2mm),
  radius: (rest: 0.8em, ..if side == left { (bottom-left: 0pt) } else { (bottom-right: 0pt) }),
  body,
))

#let powers(section) = pages("Powers", kind: [How to play], numbered: large, {
  let (roll, calls) = (section.roll, section.calls)
  let die = sized(13mm, 14mm)
  aim[*Get closer to the target than anybody else,* all in your head. Four points win.][
    For 2 to 8 players, from age 10. You need a blue die (1 to 12), a red die (2 or 3) and three
    scoring dice (2 to 6, or ordinary ones).
  ]
  heading[Playing a point]
  steps(
    [*Roll the target.* Raise the blue die's number to the power on the red die.],
    [*Roll the three scoring dice.* Think of an equation that spends each of them once. You may
      add, subtract, multiply, divide and use powers, with brackets wherever you like.],
    [*Call out your number.* Under the target is as good as over it. The first call takes the lead.],
    [*Beat it.* The others have 15 seconds to call something closer, while the leader keeps quiet.
      Every new lead starts the count again.],
    [*Stop* when somebody calls the target itself, the rest give up, or the 15 seconds run out.],
    [*Prove it.* The leader says their equation, and scores a point if it works. If it doesn't,
      the chance goes to the next closest call. Then pass the dice on.],
  )
  example(
    (
      [Roll],
      stack(
        spacing: sized(5mm, 2mm),
        roll-target("power", roll, die),
        scoring-dice(roll.dice, die * 0.86),
      ),
      [The dark blue die and the raised red die set a target of #roll.target.],
    ),
    (
      [Call],
      stack(spacing: 2mm, ..calls.zip((left, right, left)).map(((call, side)) => {
        let off = calc.abs(int(call.value) - roll.target)
        bubble(side)[#display(size: sized(1.4em, 1em))[“#call.value”] #h(0.3em) #if off == 0 [spot on] else [#off away]]
      })),
      [The first two are thinking of #maths(calls.at(0).equation) and #maths(calls.at(1).equation). The third hits the target.],
    ),
    (
      [Prove],
      display(size: sized(2em, 1.6em), maths(calls.last().equation + " = " + calls.last().value)),
      [It uses each die once and makes the number that was called. One point!],
    ),
  )
  side-by-side(
    [
      = Good to know
      - An exponent spends a die: to square something, you need a 2.
      - Dice never join up. A 2 and a 4 are not 24.
      - Fractions count, so you may call #maths("12 1/2").
      - The target is often out of reach. Closest still wins.
    ],
    [
      = Another way: Equal or Better
      Say your equation with your call. You take the lead if you are at least as close, in a way
      that nobody has used yet. Swapping the order, as in #maths("4 + 5") and #maths("5 + 4"), is
      not a new way. Play on, even after a hit, until the ideas run out.
    ],
  )
})

#let rows(section) = pages("Three in a Row", kind: [How to play], numbered: large, {
  let square = 12mm
  let board(covers) = small-board(section.board, square, covers: {
    covers.pairs().map(((at, side)) => (at, marker(side, square * 0.85))).to-dict()
  })
  let before = ("0": 0, "8": 0, "1": 1, "7": 1)
  let winning = section.plays.last()
  let house-rules = [
    = House rules to try
    Keep a tally of extra turns, and spend them when it suits you. Add a die, or mix dice with
    different numbers of sides. Allow just one operation, or let the process cards choose it for
    each roll.
  ]
  aim[*Make numbers from the dice, and line up three markers.* Win the most small boards.][
    For 2 players or 2 teams. You need one board to share, three dice, and 50 markers a side.
  ]
  heading[Taking a turn]
  steps(
    [*Roll three dice.* Make a number from two of them, or from all three. No die is used twice.],
    [*Say your equation, and cover* one open square that shows its answer, on any small board.
      If you can't find one, pass.],
    [*Three of your markers in a line* (across, down or diagonally) win that small board, and
      nobody plays on it again. Watch the other side's lines, and block them!],
    [*Go again if the dice say so.* A double earns one extra turn, and a big roll earns two, even
      when you have to pass. Nobody plays more than six turns running.],
    [*Count the boards* once all are won or blocked, nobody can play, or time is up.],
  )
  if large { house-rules } // so that the game fills the two sides of one sheet
  example(
    (
      [Roll],
      stack(
        spacing: sized(4mm, 2.5mm),
        scoring-dice(winning.dice, square * 0.9),
        ..section.plays.map(play => strong(maths(play.equation + " = " + play.value))),
      ),
      [One roll can make several numbers. Here are three of them.],
    ),
    ([Choose], board(before), [The circles have two corners. The #winning.value in the middle would join them.]),
    (
      [Cover],
      box({
        board(before + ("4": 0))
        let (start, end) = ((square * 0.2,) * 2, (square * 2.8,) * 2)
        place(top + left, line(start: start, end: end, stroke: (paint: white, thickness: 6pt, cap: "round")))
        place(top + left, line(start: start, end: end, stroke: (paint: ink, thickness: 3pt, cap: "round")))
      }),
      [Three in a row! This small board belongs to the circles.],
    ),
  )
  block(breakable: false, above: 6mm, {
    heading[Two levels]
    table(
      columns: (auto, 1fr, 1.5fr),
      inset: (x: 0.5em, y: 0.45em),
      stroke: (_, y) => (bottom: if y == 0 { 1.2pt + ink } else { 0.5pt + rule }),
      table.header([], display[Easy], display[Advanced]),
      [*Dice and signs*], [6-sided, +~and~−], [12-sided, +~−~×~and~÷],
      [*A big roll*], [Three alike], [Three alike, all even, all odd, or a run like 7-8-9],
      [*Extra turns*], [Can earn further turns], [Earn no further turns],
      [*Time*], [15 minutes], [As long as it takes],
    )
  })
  if not large { house-rules }
})

#each-section("How to play", section => {
  set text(sized(if section.game == "powers" { 11.5pt } else { 11pt }, 17pt))
  set list(spacing: 0.7em)
  if section.game == "powers" { powers(section) } else { rows(section) }
})
