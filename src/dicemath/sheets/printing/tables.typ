#import "/core/maths.typ": maths
#import "/core/page.typ": *
#import "/core/pieces.typ": *

#let gap = box(inset: (right: 0.1em), baseline: 0.45em, blank-box(2em, 1.7em))

#let facts(section) = table(
  columns: (auto, ..(1fr,) * section.facts.number.len()),
  rows: if section.blank { 2.3em } else { 1.65em },
  align: (x, _) => horizon + if x == 0 { start } else { center },
  inset: (x: 1.5mm, y: 0mm),
  stroke: 0.6pt + soft,
  fill: (_, y) => if y == 0 { pale-blue },
  ..for (name, numbers) in section.facts {
    let shown = name == "number" or not section.blank
    (caption(words.at(name)), ..numbers.map(number => if shown { display(str(number)) }))
  },
)

#let targets(section) = {
  let line-height = if section.blank { 2.35em } else { 1.4em }
  let lines(items) = grid(rows: line-height, align: horizon, ..items)
  let written(typeset) = if typeset == none { move(dy: 0.7em, blank-line(100%)) } else {
    one-line(maths(typeset, gap: gap))
  }
  let cells(row) = (
    display(str(row.target), size: 1.3em),
    strong(lines(row.powers.map(written))),
    lines(row.products.map(written)),
    if section.blank { lines(row.near.map(written)) } else {
      one-line(row.near.map(maths).join(h(1.3em)))
    },
    scoring-dice(row.dice, (if section.blank { 1.7em } else { 1.5em }).to-absolute(), pips: not large),
    strong(written(row.equation)),
    row.odds,
  )
  let headings = ("target", "power", "product", "near", "roll", "equation", "odds")
  let (product, near, equation) = if section.blank { (5fr, 2.9fr, 3.9fr) } else { (4.3fr, 4.7fr, 2fr) }
  let least = if section.blank { 3em } else { 2.2em }
  let power = 1em + calc.max(least.to-absolute(), measure(caption(words.power)).width)
  set table.cell(breakable: false)
  table(
    columns: (auto, power, product, near, auto, equation, auto),
    align: (x, _) => horizon + if x in (0, 6) { end } else { start },
    inset: (x: 0.5em, y: if section.blank { 0.5em } else { 0.36em }),
    fill: (_, y) => if calc.odd(y) { pale-blue },
    stroke: (_, y) => if y == 0 { (bottom: 1.2pt + ink) },
    table.header(..headings.map(name => caption(words.at(name)))),
    ..section.rows.map(cells).flatten(),
  )
}

#each-section(words.title, section => pages(
  words.title,
  kind: if section.blank { words.blank },
  flipped: large,
  numbered: large or section.blank,
  note: words.note,
  {
    set text(sized(10pt, 16pt))
    if section.blank {
      name-and-date
      block(above: 4.5mm, words.fill_in)
    }
    facts(section)
    context targets(section)
  },
))
