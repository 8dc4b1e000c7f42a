#import "/core/maths.typ": maths
#import "/core/page.typ": *
#import "/core/pieces.typ": *

#let dotted = block(width: 100%, height: 8.5mm, spacing: 0mm, stroke: (
  bottom: (paint: rule, thickness: 0.7pt, dash: "dotted"),
))

#let question(section, number, roll) = panel(stroke: 1pt + ink, breakable: false, {
  let ways = section.mode == "ways"
  grid(
    columns: (auto, 1fr, auto),
    gutter: 3mm,
    align: horizon,
    badge(number), roll-target(section.target, roll, 11mm), scoring-dice(roll.dice, if roll.dice.len() > 3 { 7mm } else { 9mm }),
  )
  if ways { caption(roll.count) }
  for _ in range(if ways { calc.min(roll.ways.len(), 8) } else { 4 }) { dotted }
  v(1mm)
})

#let fact(section, number, roll) = in-a-row(3mm, dir: reading, badge(number), in-a-row(
  2mm,
  display(maths(roll.before), size: 15pt),
  blank-box(if roll.after == "" { 19mm } else { 13mm }, 10mm),
  display(maths(roll.after), size: 15pt),
))

#let questions(section) = {
  let drill = section.mode == "drill"
  if section.name == "" { name-and-date }
  block(above: 5mm, below: 5mm, grid(
    columns: (1fr, auto),
    gutter: 4mm,
    align: horizon,
    rich(words.aim), if not drill { signs(section.signs) },
  ))
  grid(
    columns: (1fr,) * if drill { 3 } else { 2 },
    gutter: if drill { 5mm } else { 3.5mm },
    ..section.rolls.enumerate(start: 1).map(((number, roll)) => {
      (if drill { fact } else { question })(section, number, roll)
    }),
  )
}

#let answers(section) = for one in section.sheets {
  if one.name != "" [= #own(one.name)]
  let numbered = one.rolls.enumerate(start: 1)
  if section.mode == "drill" {
    grid(columns: (1fr,) * 4, gutter: 3mm, ..numbered.map(((number, roll)) => {
      let answer = text(weight: 900, fill: blue, roll.answer)
      in-a-row(2mm, dir: reading, badge(number), in-a-row(1mm, maths(roll.before), answer, maths(roll.after)))
    }))
  } else {
    grid(columns: (auto, 10mm, 1fr), gutter: 3mm, align: horizon, ..for (number, roll) in numbered {
      (badge(number), display(str(roll.target), fill: blue), par(leading: 0.9em, roll.ways.map(way => box(maths(way))).join(h(1.5em, weak: true))))
    })
  }
}

// A pupil's name heads each of their pages, since a class's come off the printer as one pile.
#each-section(words.title, section => {
  let name = section.at("name", default: "")
  pages(
    if section.key { words.key } else if name == "" { words.title } else { name },
    kind: (..if name != "" { (words.title,) }, ..section.kind).map(own).join[ · ],
    note: if section.key and section.mode != "drill" { words.same_way },
    if section.key { answers(section) } else { questions(section) },
  )
})
