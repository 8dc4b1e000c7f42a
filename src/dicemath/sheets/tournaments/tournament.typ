#import "/core/page.typ": *
#import "/core/pieces.typ": *

#let gold = rgb("#ffc933")
#let named(name, style: display, ..limit) = layout(room => whole-name(name, room.width, style, ..limit))

#let listing(columns, heads, rows) = table(
  columns: columns,
  align: horizon,
  inset: (x: 2.5mm, y: if rows.len() > 19 { 1mm } else { 3.2mm }),
  fill: (_, y) => if y > 0 and calc.even(y) { pale-gold },
  stroke: (_, y) => (bottom: if y == 0 { 1.2pt + ink } else { 0.5pt + rule }),
  table.header(..heads.map(caption)),
  ..rows.flatten(),
)

#let pairings(section) = listing(
  (auto, 1fr, 1fr, 1fr),
  (words.table, words.starts, words.plays, words.winner),
  section.matches.map(match => if match.second == none {
    ([], named(match.first), text(fill: soft, words.bye), [])
  } else {
    (
      [#badge(match.table) #if match.plate { caption(words.plate) }],
      named(match.first),
      named(match.second),
      if match.result != none { named(match.result, style: text) } + if match.walkover { caption(words.walkover) } else { [] },
    )
  }),
)

#let standings(section) = {
  let counts = (..if section.by_points { ("points", "tie_break") }, "won", "drawn", "lost")
  listing(
    (auto, 1fr, ..counts.map(_ => auto)),
    (words.place, words.name, ..counts.map(count => words.at(count))),
    section.rows.map(row => (badge(row.place), named(row.name), ..counts.map(count => str(row.at(count))))),
  )
}

#let tie(drawn, height) = {
  let size = calc.min(12pt, height / 2.8)
  let side(body, through: false) = block(
    width: 100%,
    height: height / 2,
    inset: (x: 1.5mm),
    fill: if through { pale-gold },
    spacing: 0mm,
    align(horizon, text(size, bottom-edge: tails, body)),
  )
  let aside(word) = text(size * 0.8, fill: soft, word)
  block(stroke: 0.8pt + ink, fill: white, radius: 1.5mm, clip: true, spacing: 0mm, {
    for (name, won) in drawn.sides {
      let shown = if name != none { named(name, style: if won { display } else { text }, height: height / 2 - 1.5mm) }
      if won and drawn.walkover {
        side(grid(columns: (1fr, auto), gutter: 1mm, align: horizon, shown, aside(words.walkover)))
      } else { side(shown, through: won) }
    }
    if drawn.sides.len() == 1 { side(aside(words.through)) } else if drawn.sides == () { side[] + side[] }
    place(top, dy: height / 2, line(length: 100%, stroke: 0.4pt + rule))
  })
}

#let bracket(section) = layout(room => {
  let (head, gap, last) = (8mm, 6mm, section.columns.len())
  let across = calc.min(70mm, (room.width + gap) / (last + 1))
  let down = calc.min(36mm, (room.height - head - 1mm) / (calc.max(..section.boxes.map(each => each.row)) + 1))
  let height = calc.min(18mm, down - 1.2mm)
  let middle(row) = head + (row + 0.5) * down
  let onward = if reading == rtl { -1 } else { 1 }
  let at(x, y, body) = place(top + start, dx: onward * x, dy: y, body)
  let stroke(x, y, width, height) = at(x, y, block(width: width + 0.8pt, height: height + 0.8pt, fill: ink))
  let cell(column, row, height, body) = at(
    column * across,
    middle(row) - height / 2,
    block(width: across - gap, height: height, body),
  )
  let final = section.boxes.filter(each => each.column == last - 1).first()
  block(width: 100%, height: room.height - 1mm, {
    for (column, title) in (..section.columns, words.winner).enumerate() {
      at(column * across, 0mm, caption(title))
    }
    for each in section.boxes {
      let to = if each == final { (last, each.row) } else { each.to }
      if to != none {
        let (column, row) = to
        let (from, bend) = ((each.column + 1) * across - gap, column * across - gap / 2)
        stroke(from, middle(each.row), bend - from, 0mm)
        stroke(bend, middle(calc.min(row, each.row)), 0mm, calc.abs(row - each.row) * down)
        stroke(bend, middle(row), gap / 2, 0mm)
      }
      cell(each.column, each.row, height, tie(each, height))
    }
    cell(last, final.row, 30mm, panel(fill: pale-gold, stroke: 1.2pt + ink, align(center, {
      star(12mm, fill: gold)
      parbreak()
      if section.champion == none { blank-line(100%) } else { named(section.champion, height: 8mm) }
    })))
  })
})

#let certificate(section) = page(paper: if sheet.paper == "a4" { "a4" } else { "us-letter" }, flipped: true, margin: 12mm, {
  set align(center + horizon)
  block(width: 100%, height: 100%, radius: 9mm, stroke: 3mm + gold, inset: 3mm, block(
    width: 100%,
    height: 100%,
    radius: 6mm,
    stroke: 1pt + ink,
    inset: (x: 16mm, y: 10mm),
    grid(
      columns: 1fr,
      rows: (auto, 1fr, auto, 1fr, auto, auto, 1fr, auto),
      row-gutter: 3mm,
      in-a-row(6mm, blue-die(7, 17mm), star(22mm, fill: gold), red-die(2, 17mm)),
      one-line(display(section.award, size: 46pt, fill: blue)),
      text(14pt, fill: soft, words.awarded),
      one-line(display(own(section.to), size: 40pt)),
      text(18pt, section.why),
      if section.way != none { pad(y: 3mm, one-line(display(maths(section.way), size: 26pt, fill: red))) },
      one-line(text(15pt, weight: 700, fill: soft)[#own(section.name) · #section.game]),
      grid(
        columns: (1fr, 1fr),
        gutter: 24mm,
        [*#words.signed* #blank-line(1fr)], [*#words.date* #blank-line(1fr)],
      ),
    ),
  ))
})

#each-section(sheet.sections.at(0, default: (name: "")).name, section => if section.part == "certificate" {
  certificate(section)
} else {
  pages(
    section.name,
    kind: [#section.game · #section.kind],
    note: section.at("note", default: none),
    flipped: section.part == "bracket",
    (pairings: pairings, bracket: bracket, standings: standings).at(section.part)(section),
  )
})
