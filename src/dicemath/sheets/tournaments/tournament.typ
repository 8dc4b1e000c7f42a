#import "/core/page.typ": *
#import "/core/pieces.typ": *

#let gold = rgb("#ffc933")
#let named(name, style: display) = layout(room => shortened(name, room.width, style))

#let listing(columns, heads, rows) = table(
  columns: columns,
  align: horizon,
  inset: (x: 2.5mm, y: 3.2mm),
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
      if match.result == none { [] } else { named(match.result, style: text) },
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

#let tie(match, height) = {
  let side(name, through) = block(
    width: 100%,
    height: height / 2,
    inset: (x: 2mm),
    fill: if through { pale-gold },
    spacing: 0mm,
    align(horizon, text(calc.min(11pt, height / 2.8), if name != none {
      named(name, style: if through { display } else { text })
    })),
  )
  block(stroke: 0.8pt + ink, radius: 1.5mm, clip: true, spacing: 0mm, {
    side(match.first, match.outcome == "first" or match.second == none)
    side(match.second, match.outcome == "second")
  })
}

#let bracket(section) = layout(room => {
  let tall = room.height - 9mm
  let column(title, cells) = stack(
    block(height: 8mm, caption(title)),
    grid(rows: (tall / cells.len(),) * cells.len(), columns: 1fr, align: horizon, ..cells),
  )
  grid(
    columns: (1fr,) * (section.columns.len() + 1),
    gutter: 5mm,
    ..section.columns.map(round => {
      let height = calc.min(16mm, tall / round.matches.len() - 1mm)
      column(round.title, round.matches.map(match => tie(match, height)))
    }),
    column(words.winner, (
      panel(fill: pale-gold, stroke: 1.2pt + ink, align(center, {
        star(12mm, fill: gold)
        parbreak()
        if section.champion == none { blank-line(100%) } else { named(section.champion) }
      })),
    )),
  )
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
