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

#let body(section) = {
  checks(section)
  [= #words.skills]
  skills(section)
  if section.at("weeks", default: ()).len() > 1 {
    [= #words.weeks]
    weeks(section)
  }
  [= #words.work]
  rolls(section)
  section.homework
  if section.going_over != () [
    = #words.going_over
    #list(..section.going_over.map(line => [*#line.what* \ #rich(line.example)]), spacing: 0.9em)
  ]
  if section.at("tournaments", default: ()) != () [
    = #words.tournaments
    #list(..section.tournaments.map(own))
  ]
  if "at_home" in section {
    [= #words.at_home]
    section.at_home
  }
}

// In any language and on any paper, a section is one page.
#let on-one-page(body) = layout(room => {
  let whole = block(width: room.width, body)
  let height = measure(whole).height
  if height <= room.height { whole } else { scale(room.height / height * 99%, reflow: true, whole) }
})

#each-section(words.title, section => pages(
  section.name,
  kind: [#words.title · #own(section.kind)],
  note: section.rules.join[ ],
  on-one-page(body(section)),
))
