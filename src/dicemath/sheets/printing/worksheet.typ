#import "/core/maths.typ": maths
#import "/core/page.typ": *
#import "/core/pieces.typ": *

// Dots rather than words, so that a glance across the room does not tell who has which.
#let level-dots(level, radius) = in-a-row(
  radius * 0.75,
  ..range(3).map(dot => circle(radius: radius, stroke: radius * 0.18 + ink, fill: if dot < level { ink })),
)

#let worksheet-pages(section, kind, body) = pages(
  words.game,
  body,
  kind: kind,
  aside: (..if section.level > 0 { (level-dots(section.level, 1.6mm),) }, code-tag(section.code)),
  qr: section.qr,
  note: {
    same-again(section, section.lead)
    // Only the key, which is the teacher's, names the level.
    if section.level > 0 and not section.key [~· #box[#words.difficulty #level-dots(section.level, 0.33em)]]
  },
)

// Everything is placed by measurement, which keeps a long file quick to set.
#let question(section, roll, width, height) = {
  let (inset, die, label) = (3mm, sized(12mm, 21mm), sized(3mm, 5mm))
  if reading == rtl { label *= 1.4 } // for Arabic's tails
  let (box-width, box-height) = sized((14mm, 8.5mm), (24mm, 14mm))
  let (indent, equals) = sized((8mm, 5mm), (13mm, 8mm))
  let inner = width - 2 * inset
  let labelled(name, height, body) = stack(
    box(height: label, align(top, name)),
    box(height: height, align(horizon, body)),
  )
  let target = labelled(caption(words.target), die * 1.16, {
    roll-target(section.target, roll, die, shown: section.show_target)
  })
  let dice = labelled(caption(words.your_dice), die * 1.16, scoring-dice(roll.dice, die * 0.86))
  let spare = inner - indent - measure(target).width - measure(dice).width
  let answer(name, width, ..style) = labelled(
    squeeze(caption(name), width),
    box-height,
    blank-box(width, box-height, ..style),
  )

  let work-from = label + die * 1.16
  let work = height - 2 * inset - work-from - label - box-height
  let lines = calc.floor(work / sized(8mm, 11mm))
  box(width: width, height: height, inset: inset, radius: 3mm, stroke: 1pt + ink, {
    place(badge(roll.number))
    let dealt = in-a-row(calc.max(spare, 3mm), dir: reading, target, dice)
    place(dx: if reading == ltr { indent } else { -indent }, squeeze(dealt, inner - indent))
    for at in range(1, lines) {
      let dotted = (paint: rule, thickness: 0.7pt, dash: "dotted")
      place(dy: work-from + work * at / lines, line(length: inner, stroke: dotted))
    }
    place(bottom, stack(
      dir: ltr,
      answer(words.my_best, inner - 2 * box-width - equals - inset, fill: pale-blue),
      labelled([], box-height, box(width: equals, align(center, display("=")))),
      answer(words.makes, box-width),
      inset,
      answer(words.off_by, box-width),
    ))
  })
}

#let questions(section) = worksheet-pages(section, words.worksheet, {
  name-and-date
  block(above: sized(4.5mm, 6mm), grid(
    columns: (1fr, auto),
    gutter: 4mm,
    align: horizon,
    [#rich(words.aim) #if section.whole { words.whole }], signs(section.signs),
  ))
  block(height: 1fr, width: 100%, above: sized(3mm, 5mm), layout(room => {
    let (across, down, gap) = (sized(2, 1), sized(3, 2), 3.5mm)
    let (step-x, step-y) = ((room.width + gap) / across, (room.height + gap) / down)
    for (at, roll) in section.rolls.enumerate() {
      let along = calc.rem(at, across) * if reading == ltr { step-x } else { -step-x }
      place(dx: along, dy: calc.quo(at, across) * step-y, {
        question(section, roll, step-x - gap, step-y - gap)
      })
    }
  }))
})

#let ways(roll, width) = {
  let all = roll.ways.map(way => text(sized(11pt, 18pt), weight: 700, maths(way)))
  let widest = calc.max(..all.map(way => measure(way).width)) + 4mm
  let across = calc.clamp(calc.floor(width / widest), 1, 3)
  let line(ways) = in-a-row(0mm, ..ways.map(way => box(width: width / across, squeeze(way, width))))
  stack(spacing: sized(0.95em, 0.75em), ..all.chunks(across).map(line))
}

#let key(section) = worksheet-pages(section, words.key, context {
  let (inset, roll-widths, best-width) = (1.8mm, sized((25mm, 26mm), (44mm,)), sized(24mm, 36mm))
  let widths = (1.6 * text.size + 2 * inset, ..roll-widths, best-width)
  let ways-width = line-width - widths.sum() - 2 * inset
  let target(roll) = drawing({
    if roll.target_dice.len() == 2 {
      let (base, other) = roll.target_dice.map(str)
      let joined = (power: "^{" + other + "}", product: " × " + other, sum: " + " + other)
      maths(base + joined.at(section.target) + " = ")
    }
    display(str(roll.target), size: 1.2em)
  })
  let dice(roll) = scoring-dice(roll.dice, sized(5.5mm, 9mm), pips: false)
  let best(roll) = {
    stack(
      spacing: 0.6em,
      squeeze(strong(rich(roll.best)), best-width - inset),
      caption(roll.count),
    )
  }
  let about(roll) = {
    let parts = (target(roll), dice(roll)).map(part => squeeze(part, roll-widths.first() - inset))
    if large { (stack(spacing: 2.5mm, ..parts),) } else { parts }
  }
  let about-headings = sized((words.target, words.dice), (words.roll,))
  let headings = ([], ..about-headings, words.closest, words.ways)
  set table.cell(breakable: false)
  table(
    columns: (..widths, 1fr),
    align: horizon,
    inset: (x: inset, y: sized(3mm, 3.5mm)),
    stroke: (_, y) => (bottom: if y == 0 { 1.2pt + ink } else { 0.5pt + rule }),
    table.header(..headings.map(caption)),
    ..for roll in section.rolls {
      (badge(roll.number), ..about(roll), best(roll), ways(roll, ways-width))
    },
  )
  block(above: 4mm, breakable: false, text(small, fill: soft, words.same_way))
})

#each-section(words.title, section => if section.key { key(section) } else {
  questions(section)
})
