#import "/core/maths.typ": maths
#import "/core/page.typ": *
#import "/core/pieces.typ": *

#let steps(section) = {
  heading(section.playing)
  for (number, item) in section.steps.enumerate(start: 1) {
    block(breakable: false, spacing: 0.85em, grid(
      columns: (auto, 1fr),
      gutter: 0.7em,
      badge(number), pad(top: 0.45em, rich(item)),
    ))
  }
}

#let aim(section) = panel(fill: pale-gold, stack(
  spacing: 0.8em,
  text(sized(1.1em, 1em), rich(section.aim)),
  text(sized(0.85em, 14pt), section.needs),
))

// Three pictures side by side, or one under another in large print.
#let example(section, ..pictures) = {
  let frame(((name, told), picture)) = panel(stroke: 1pt + ink, fill: pale-blue, breakable: false, {
    let picture = block(width: 100%, height: sized(38mm, auto), align(center + horizon, picture))
    let name = display(name, size: 1.15em)
    if large { grid(columns: (62mm, 1fr), gutter: 5mm, align: horizon, picture, [#name \ #rich(told)]) } else {
      stack(spacing: 2mm, name, picture, block(height: 3.3em, layout(room => fit(rich(told), room.height))))
    }
  })
  block(breakable: false, above: 6mm, {
    heading(words.example)
    grid(columns: sized((1fr,) * 3, 1fr), gutter: 3.5mm, ..section.frames.zip(pictures.pos()).map(frame))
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

#let powers(section) = {
  let (roll, calls) = (section.roll, section.calls)
  let die = sized(13mm, 14mm)
  aim(section)
  steps(section)
  example(
    section,
    stack(
      spacing: sized(5mm, 2mm),
      roll-target("power", roll, die),
      scoring-dice(roll.dice, die * 0.86),
    ),
    stack(spacing: 2mm, ..calls.zip((left, right, left)).map(((call, side)) => {
      bubble(side)[#display(size: sized(1.4em, 1em), call.said) #h(0.3em) #call.verdict]
    })),
    display(size: sized(2em, 1.6em), maths(section.proof)),
  )
  side-by-side(
    heading(section.notes_heading) + list(..section.notes.map(rich)),
    heading(section.variant_heading) + rich(section.variant),
  )
}

#let rows(section) = {
  let square = 12mm
  let board(covers) = small-board(section.board, square, covers: {
    covers.pairs().map(((at, side)) => (at, marker(side, square * 0.85))).to-dict()
  })
  let before = ("0": 0, "8": 0, "1": 1, "7": 1)
  let house-rules = heading(section.variant_heading) + rich(section.variant)
  aim(section)
  steps(section)
  if large { house-rules } // so that the game fills the two sides of one sheet
  example(
    section,
    stack(
      spacing: sized(4mm, 2.5mm),
      scoring-dice(section.dice, square * 0.9),
      ..section.plays.map(play => strong(maths(play))),
    ),
    board(before),
    box({
      board(before + ("4": 0))
      let (start, end) = ((square * 0.2,) * 2, (square * 2.8,) * 2)
      place(top + left, line(start: start, end: end, stroke: (paint: white, thickness: 6pt, cap: "round")))
      place(top + left, line(start: start, end: end, stroke: (paint: ink, thickness: 3pt, cap: "round")))
    }),
  )
  block(breakable: false, above: 6mm, {
    heading(section.levels_heading)
    table(
      columns: (auto, 1fr, 1.5fr),
      inset: (x: 0.5em, y: 0.45em),
      stroke: (_, y) => (bottom: if y == 0 { 1.2pt + ink } else { 0.5pt + rule }),
      table.header([], ..section.level_names.map(display)),
      ..for (name, ..levels) in section.levels { (strong(name), ..levels) },
    )
  })
  if not large { house-rules }
}

#each-section(words.title, section => {
  let (size, body) = if section.game == "powers" { (11.5pt, powers) } else { (11pt, rows) }
  set text(sized(size, 17pt))
  set list(spacing: 0.7em)
  pages(section.name, kind: words.title, numbered: large, {
    // In a wordier language the type gets smaller, so that a game keeps to one page.
    if large { body(section) } else { layout(room => fit(body(section), room.height)) }
  })
})
