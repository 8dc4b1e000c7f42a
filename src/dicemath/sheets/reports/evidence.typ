#import "/core/maths.typ": maths, written
#import "/core/page.typ": *
#import "/core/pieces.typ": *

#let per-cent(number) = words.per_cent.replace("#", str(number))
#let bar(share, height: 4.5mm) = block(width: 100%, height: height, radius: 1.2mm, fill: pale-blue, stroke: 0.5pt + rule, {
  block(width: share * 100%, height: 100%, radius: 1.2mm, fill: blue)
})
#let arrow(trend) = if trend in ("up", "down") {
  let (tip, base) = if trend == "up" { (0mm, 2.6mm) } else { (2.6mm, 0mm) }
  drawing(width: 3mm, height: 2.6mm, place(polygon((1.5mm, tip), (3mm, base), (0mm, base), fill: ink)))
}

#let checks(section) = panel(fill: pale-gold, inset: 4.5mm, {
  caption(words.checks)
  block(above: 2.5mm, below: 3.5mm, display(section.headline, size: 19pt))
  if section.sittings != () {
    grid(columns: (auto, 1fr, auto), gutter: 2.5mm, align: horizon, ..for sitting in section.sittings {
      (sitting.when, bar(sitting.share, height: 5.5mm), display(sitting.score))
    })
  }
  section.explanation
  if section.can_show != none [ #section.can_show]
})

#let skills(section) = grid(
  columns: (auto, 1fr, auto, 3mm, auto),
  gutter: 2.5mm,
  align: horizon,
  ..for skill in section.skills {
    if skill.percent == none {
      (skill.title, grid.cell(colspan: 4, text(fill: soft, words.too_little)))
    } else {
      (skill.title, bar(skill.percent / 100), display(per-cent(skill.percent)), arrow(skill.trend), caption(skill.was))
    }
  },
)

#let weeks(section) = {
  let (tall, count) = (20mm, section.weeks.len())
  block(width: calc.min(count * 12.5, 100) * 1%, {
    grid(columns: (1fr,) * count, column-gutter: 0.8mm, align: bottom + center, ..section.weeks.map(percent => stack(
      spacing: 1.2mm,
      if count <= 20 { caption(per-cent(percent)) },
      block(width: 100%, height: tall * percent / 100, radius: (top: 1mm), fill: blue),
    )))
  })
  caption(section.span.join[ – ])
}

#let rolls(section) = grid(columns: (1fr,) * section.rolls.len(), gutter: 2.5mm, ..section.rolls.map(((name, count)) => {
  panel(fill: pale-blue, inset: 2.5mm, stack(spacing: 2mm, display(str(count), size: 1.4em), one-line(caption(name))))
}))

// Dark, pale, ringed and empty, so that a photocopy tells them apart.
#let square(grasp, side, number) = box(
  width: side,
  height: side * 0.8,
  radius: side / 6,
  fill: (known: blue, growing: blue.lighten(72%)).at(grasp, default: white),
  stroke: (shaky: 1.8pt + orange, new: 0.4pt + rule).at(grasp, default: none),
  if number != none {
    let ink = (known: white, new: soft).at(grasp, default: ink)
    align(center + horizon, display(str(number), size: side * 0.38, fill: ink))
  },
)

#let fact-grid(facts, side) = {
  let step = side * 1.12
  let edge(body) = box(width: side, height: side * 0.8, align(center + horizon, display(body, size: side * 0.42)))
  let top-row = (written(facts.sign), ..facts.numbers.map(str)).map(edge)
  let rows = facts.numbers.zip(facts.cells).map(((number, cells)) => {
    (edge(str(number)), ..cells.map(((grasp, shown)) => square(grasp, side, shown)))
  })
  drawing(width: step * top-row.len(), height: step * 0.82 * top-row.len(), {
    for (y, row) in (top-row, ..rows).enumerate() {
      for (x, cell) in row.enumerate() { place(top + left, dx: x * step, dy: y * step * 0.82, cell) }
    }
  })
}

#let grid-key(facts) = par(leading: 0.8em, {
  facts.key.map(((grasp, name)) => box[#box(baseline: 0.5mm, square(grasp, 4mm, none)) #caption(name)]).join[ #h(2mm)]
  linebreak()
  caption(facts.note)
})

#let going-over(section) = if section.going_over != () [
  = #words.going_over
  #list(..section.going_over.map(line => [*#line.what* \ #rich(line.example)]), spacing: 0.9em)
]

#let for-the-head(section) = {
  [= #words.needs]
  grid(
    columns: (1fr, 84mm),
    gutter: 5mm,
    if section.needs == () { section.no_needs } else {
      for (title, names) in section.needs { par[*#title* \ #listed(names)] }
    },
    [#fact-grid(section.grid, 6.2mm) #grid-key(section.grid)],
  )
  checks(section)
  [= #words.skills]
  skills(section)
  if section.weeks.len() > 1 {
    [= #words.weeks]
    weeks(section)
  }
  [= #words.work]
  rolls(section)
  section.homework
  going-over(section)
}

#let for-parents(section) = {
  panel(fill: pale-gold, inset: 4.5mm, {
    caption(words.next)
    block(above: 2.5mm, display(section.next, size: 19pt))
    if section.shakiest != () {
      block(above: 4mm, section.ask_them)
      display(section.shakiest.map(maths).join[ #h(6mm)], size: 14pt)
    }
  })
  block(above: 6mm, below: 6mm, width: 100%, align(center)[#fact-grid(section.grid, 11mm) #grid-key(section.grid)])
  if section.checks != none [
    = #section.checks.first()
    #section.checks.last()
  ]
  if section.homework != none { par(section.homework) }
  going-over(section)
  if section.tournaments != () [
    = #words.tournaments
    #list(..section.tournaments.map(own))
  ]
  [= #words.at_home]
  section.at_home
}

// In any language and on any paper, a section is one page.
#let on-one-page(body) = layout(room => {
  let whole = block(width: room.width, body)
  let height = measure(whole).height
  if height <= room.height { return whole }
  let share = room.height / height * 99%
  scale(share, reflow: true, block(width: room.width / (share / 100%), body))
})

#each-section(words.title, section => pages(
  section.name,
  kind: [#words.title · #own(section.kind)],
  note: section.at("rules", default: ()).join[ ],
  on-one-page(if "at_home" in section { for-parents(section) } else { for-the-head(section) }),
))
