#import "/core/page.typ": *
#import "/core/pieces.typ": *

#let gap = 2.6mm

#let small-boards(boards, across, square) = align(center, drawing(grid(
  columns: calc.min(across, boards.len()),
  gutter: gap,
  ..boards
    .enumerate()
    .map(((at, numbers)) => {
      let dark = calc.even(calc.quo(at, across) + calc.rem(at, across))
      small-board(numbers, square, fill: if dark { white } else { pale-gold })
    }),
)))

// As big as the page allows, were there `across` of them each way.
#let filling(boards, across) = block(height: 1fr, width: 100%, layout(room => {
  let side = calc.min(room.width, room.height) - (across - 1) * gap
  block(..room, align(horizon, small-boards(boards, across, side / across / 3)))
}))

#let tally(section) = grid(
  columns: sized((1fr, 1fr), 1fr),
  gutter: gap,
  ..(0, 1).map(side => panel(stroke: 0.8pt + ink, inset: (x: 2.5mm, y: sized(1.8mm, 3mm)), {
    set text(small, weight: 700)
    let tick = sized(3.8mm, 8mm)
    grid(
      columns: (auto, 1fr, auto),
      column-gutter: 2.5mm,
      row-gutter: sized(1.7mm, 4mm),
      align: horizon,
      grid.cell(rowspan: 2, marker(side, sized(8mm, 14mm))),
      pad(top: 1.5mm)[#words.name #blank-line(1fr)],
      grid.cell(rowspan: 2, align: center, stack(
        spacing: 1mm,
        section.scored,
        blank-box(sized(12mm, 22mm), sized(6mm, 12mm)),
      )),
      one-line(in-a-row(
        tick * 0.18,
        dir: reading,
        [#words.saved_turns~],
        ..(blank-box(tick, tick),) * 8,
      )),
    )
  })),
)

#let rules(section) = {
  let steps = section
    .rules
    .enumerate(start: 1)
    .map(((number, (name, sentences))) => stack(
      spacing: sized(1.4mm, 2.5mm),
      one-line(in-a-row(0.4em, dir: reading, text(0.85em, badge(number)), display(name, size: 1.2em))),
      par(leading: 0.45em, sentences),
    ))
  if large { stack(spacing: 7mm, ..steps) } else {
    text(9.5pt, fit(grid(columns: (1.2fr, 1fr, 1.1fr, 1.5fr), gutter: 3.5mm, ..steps), 27mm))
  }
}

#each-section(words.title, section => {
  let kit = stack(
    dir: ltr,
    spacing: 3mm,
    in-a-row(1mm, ..section.dice.map(sides => poly-die(sides, 8.5mm))),
    signs(section.signs),
  )
  let tag = code-tag(section.code)
  let page(body) = pages(
    words.title,
    body,
    aside: if large or sheet.title != "" { (tag,) } else { (kit, tag) },
    note: same-again(section, words.same_again),
  )
  let boards = section.board
  let spread = section.counters > 19 and boards.len() == 9
  if spread {
    for four in boards.slice(0, 8).chunks(4) { page(filling(four, 2)) }
  }
  let last = if spread { filling(boards.slice(8), 2) } else {
    filling(boards, int(calc.sqrt(boards.len())))
  }
  if large {
    page(last)
    page({
      align(center + horizon, block(inset: (y: 2mm), scale(130%, reflow: true, kit)))
      block(height: 1fr, above: 6mm, layout(room => fit(rules(section), room.height)))
      tally(section)
    })
  } else {
    page(rules(section) + last + tally(section))
  }
})
