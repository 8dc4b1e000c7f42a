#import "/core/page.typ": *
#import "/core/pieces.typ": *

#let players(section) = {
  let size = sized(7.5mm, 10mm)
  let stars = in-a-row(1mm, ..(star(size),) * section.points)
  let across = if section.points > 5 or large { 1 } else { 2 }
  grid(
    columns: (1fr,) * across,
    gutter: 2.5mm,
    ..section.names.map(name => panel(fill: pale-gold, stroke: 1pt + ink, inset: (x: 3mm, y: 2mm), grid(
      columns: (1fr, auto),
      gutter: 3mm,
      align: horizon,
      if name == "" { pad(top: size / 2)[#caption(words.name) #blank-line(1fr)] } else {
        layout(room => whole-name(name, room.width, display.with(size: 1.4em)))
      },
      context squeeze(stars, 125mm),
    ))),
  )
}

#let point = counter("point")
#let next-point = point.step() + context badge(point.get().first())

// One line for each point played, down to the foot of the page.
#let points(section) = layout(room => {
  let (heading-height, die) = (sized(7mm, 10mm), sized(11.5mm, 14mm))
  let count = calc.floor((room.height - heading-height) / (die * 1.4))
  let target = if section.target == "fixed" { display(str(section.fixed_target), size: 1.4em) } else if section.target in ("die", "range") { h(sized(16mm, 22mm)) } else {
    in-a-row(1mm, target-dice(section.target, (none, none), die), display("="), h(sized(13mm, 18mm)))
  }
  let dice = scoring-dice((none,) * section.dice, die * if section.dice > 3 { 0.62 } else { 0.8 })
  let drawn = sized((target, dice), (target,))
  let to-write = sized((1fr, 2.4fr, 1.3fr), (1fr, 1.5fr))
  let headings = sized(
    (words.dice, words.best_call, words.equation, words.won_by),
    (words.best_call, words.won_by),
  )
  table(
    columns: (auto, ..drawn.map(_ => auto), ..to-write),
    rows: (heading-height, (room.height - heading-height) / count),
    align: horizon,
    inset: (x: 2mm, y: 0mm),
    stroke: (x, y) => (
      bottom: if y == 0 { 1.2pt + ink } else { 0.6pt + soft },
      ..if x > 1 and y > 0 { (left: 0.5pt + rule) },
    ),
    table.header(..([], words.target, ..headings).map(caption)),
    ..range(count).map(_ => (next-point, ..drawn, ..to-write.map(_ => []))).flatten(),
  )
})

#each-section(words.title, section => pages(
  words.game,
  kind: words.kind,
  aside: if section.code == none { () } else { (code-tag(section.code),) },
  note: if section.code == none { words.note } else { same-again(section, words.same_again) },
  {
    block(above: 0mm, inset: (top: 1mm), rich(section.aim))
    players(section)
    block(height: 1fr, points(section))
    // Many players or big type leave few lines, and a long game needs many.
    if large or section.names.len() * (section.points - 1) > 15 {
      pagebreak()
      block(height: 1fr, points(section))
    }
  },
))
