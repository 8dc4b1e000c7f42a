#import "/core/maths.typ": maths
#import "/core/page.typ": *
#import "/core/pieces.typ": *

// A sum in a sentence never breaks at a sign.
#show regex(" [×÷+−=] "): sign => sign.text.replace(" ", "\u{a0}")

#let letter(place) = numbering("a", place + 1)

// At the largest size that keeps it on this page, whatever the language and the paper.
#let on-one-page(body) = block(height: 1fr, width: 100%, layout(room => {
  let size = 11.5pt
  while size > 6pt and measure(text(size, body), width: room.width).height > room.height {
    size *= 0.98
  }
  text(size, body)
}))

#let stage(title, minutes) = block(above: 1.15em, below: 0.6em, {
  display(title, size: 1.3em, fill: blue)
  h(0.7em)
  text(weight: 700, fill: soft, minutes)
})

#let aside(title, body) = [#display(title) \ #rich(body)]

#let rounds(section) = table(
  columns: (auto, auto, auto, 1fr, 1.3fr),
  align: horizon,
  inset: (x: 0.5em, y: 0.5em),
  stroke: (_, y) => (bottom: if y == 0 { 1.2pt + ink } else { 0.5pt + rule }),
  ..([], words.target, words.dice, words.ways, words.ask).map(caption),
  ..for (at, roll) in section.rounds.enumerate() {
    (
      badge(at + 1),
      strong(maths(roll.written)),
      scoring-dice(roll.dice, 5mm, pips: false),
      par(leading: 0.7em, roll.ways.map(way => strong(maths(way))).join([#h(1.1em, weak: true)])),
      rich(section.asks.at(at)),
    )
  },
)

#let answers(section) = grid(
  columns: (auto, 1fr),
  column-gutter: 0.8em,
  row-gutter: 0.65em,
  strong[1],
  section.gaps.enumerate().map(((at, gap)) => box[#text(fill: soft)[#letter(at))] #gap]).join(h(1em, weak: true)),
  strong[2], maths(section.mended),
  strong[3],
  section.rolls.map(roll => maths(roll.ways.first() + " = " + str(roll.target))).join(h(2em, weak: true)),
  strong[4], rich(section.answer),
)

#let note(section) = on-one-page({
  panel(fill: pale-blue, {
    display(section.aim, size: 1.15em)
    linebreak()
    [#text(weight: 700, fill: soft, words.vocabulary) #h(0.5em) #section.vocabulary]
  })
  stage(words.start, section.minutes.at(0))
  rich(section.start)
  stage(words.play, section.minutes.at(1))
  rich(words.how)
  rounds(section)
  stage(words.finish, section.minutes.at(2))
  rich(section.finish)
  block(above: 1.2em, grid(
    columns: (1.15fr, 1fr, 1fr),
    gutter: 2mm,
    inset: 3mm,
    fill: (x, _) => (pale-red, pale-gold, pale-blue).at(x),
    aside(words.watch, section.watch),
    aside(words.support, section.support),
    aside(words.stretch, section.stretch),
  ))
  stage(words.answers, none)
  answers(section)
})

#let task(number, title, how: none) = block(above: 5.5mm, below: 3mm, grid(
  columns: (auto, auto, 1fr),
  gutter: 2.5mm,
  align: horizon,
  badge(number), display(title, size: 14pt, fill: blue), how,
))

#let writing-lines(count, gap: 8.5mm) = stack(..range(count).map(_ => box(
  width: 100%,
  height: gap,
  stroke: (bottom: (paint: rule, thickness: 0.7pt, dash: "dotted")),
)))

#let with-gaps(equation) = {
  // An exponent's gap is smaller, and raised.
  let pieces = equation.split("^{?}")
  let gap = box(baseline: 2.2mm, blank-box(10.5mm, 8mm))
  let raised = box(baseline: -1.6mm, inset: (x: 0.4mm), blank-box(5.5mm, 5.5mm))
  drawing(text(13pt, weight: 700, pieces.map(piece => maths(piece, gap: gap)).join(raised)))
}

#let worksheet(section) = {
  name-and-date
  panel(fill: pale-gold, above: 5mm, {
    [#display(words.remember) #h(0.5em) #rich(section.remember)]
    align(center, display(maths(section.example), size: 17pt))
  })
  task(1, words.gaps)
  grid(
    columns: (1fr,) * 3,
    rows: 14mm,
    column-gutter: 3mm,
    align: horizon,
    ..section.gaps.enumerate().map(((at, equation)) => one-line[#caption(letter(at)) #h(1mm) #with-gaps(equation)]),
  )
  task(2, words.slip, how: words.explain)
  grid(
    columns: (auto, 1fr),
    gutter: 5mm,
    align: horizon,
    box(fill: pale-red, radius: 3mm, inset: 5mm, display(maths(section.slip), size: 15pt)),
    writing-lines(2),
  )
  task(3, words.rolls, how: words.each_once)
  grid(
    columns: (1fr,) * 3,
    gutter: 3mm,
    ..section.rolls.map(roll => panel(stroke: 1pt + ink, {
      align(center, stack(spacing: 2.5mm, roll-target("power", roll, 11mm), scoring-dice(roll.dice, 9.5mm)))
      writing-lines(3)
    })),
  )
  task(4, words.further, how: rich(section.further))
  block(height: 1fr, width: 100%, radius: 3mm, stroke: 0.8pt + rule)
}

#each-section(words.title, section => pages(
  section.heading,
  if section.note { note(section) } else { worksheet(section) },
  kind: section.kind,
  note: section.foot,
))
