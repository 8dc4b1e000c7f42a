#import "/core/maths.typ": maths
#import "/core/page.typ": *
#import "/core/pieces.typ": *

#let star-size = sized(3mm, 5mm)
#let stars(count) = box(baseline: 15%, in-a-row(
  star-size * 0.1,
  ..range(3).map(at => star(star-size, fill: if at < count { ink } else { white })),
))
#let ruled = (_, y) => (bottom: if y == 0 { 1.2pt + ink } else { 0.5pt + rule })
#let pill(count) = box(fill: pale-gold, stroke: 0.5pt + soft, radius: 0.5em, inset: (x: 0.35em), {
  caption(str(count))
}, outset: (y: 0.25em))

#let totals(section) = {
  let tiles = (
    ..if section.pupils != () { ((section.pupils.len(), words.took_part),) },
    (section.rounds.len(), words.rounds),
    (section.right, words.right_equations),
    ..if section.goal != none { ((section.goal, words.goal),) },
  )
  grid(columns: (1fr,) * sized(tiles.len(), 2), gutter: 3mm, ..tiles.map(((figure, name)) => {
    panel(fill: pale-gold, stack(spacing: 2.5mm, display([#figure], size: 1.7em), caption(name)))
  }))
}

// Equations that follow one another along the line, and wrap.
#let flowing(items, width) = par(leading: 0.9em, items.map(item => squeeze(item, width)).join({
  h(1.2em, weak: true)
}))

#let round(round) = {
  let width = line-width - 10mm
  let earned = (3, 2, 1, 0).map(count => box[#stars(count) #pill(round.stars.at(count))])
  let found = round.found.filter(((_, count)) => count > 0).map(((way, count)) => [#maths(way) #pill(count)])
  block(sticky: true, above: 5mm, panel(fill: pale-blue, inset: 2.5mm, squeeze(in-a-row(
    4mm,
    dir: reading,
    badge(round.number),
    display(maths(round.target_typeset), size: 1.3em),
    scoring-dice(round.dice, 1.6 * text.size),
    rich(round.best),
  ), width)))
  pad(x: 2.5mm, {
    if round.took_part > 0 { flowing((caption(words.stars), ..earned), width) }
    if found != () { flowing((caption(words.found), ..found), width) }
    if round.called_out != none {
      let called = round.called_out.tries.map(each => maths(each.equation))
      flowing((caption(words.called_out), stars(round.called_out.stars), ..called), width)
    }
    if round.missed != () { flowing((caption(words.missed), ..round.missed.map(maths)), width) }
  })
}

#let marks(section) = {
  let count = section.rounds.len()
  // Past this many rounds, the pages of equations have the stars.
  let shown = if count <= sized(30, 8) { range(count) } else { () }
  let drawn = count <= sized(8, 0)
  let name-width = if count <= sized(20, 5) { sized(45mm, 62mm) } else { sized(32mm, 44mm) }
  let earned(count) = if count == none [–] else if drawn { stars(count) } else { str(count) }
  let has-games = section.pupils.any(pupil => pupil.games != none)
  let sums = (..if has-games { ("games",) }, "stars", "marks", "right", "wrong")
  let sum-width = sized(if count <= 6 { 17mm } else { 11mm }, 19mm)
  set table.cell(breakable: false)
  table(
    columns: (name-width, ..shown.map(_ => 1fr), ..sums.map(_ => sum-width)),
    align: (x, _) => horizon + if x == 0 { start } else { center },
    inset: (x, _) => (x: if x == 0 { 1.5mm } else { 0mm }, y: 0.5em),
    stroke: ruled,
    table.header(
      ..(words.pupil, ..shown.map(at => str(section.numbers.at(at)))).map(caption),
      ..sums.map(name => squeeze(caption(words.at(name)), sum-width - 0.5mm)),
    ),
    ..for pupil in section.pupils {
      (
        whole-name(pupil.name, name-width - 2mm, strong),
        ..shown.map(at => earned(pupil.rounds.at(at))),
        ..sums.map(name => text(weight: if name == "stars" { 800 } else { 500 }, if pupil.at(name) == none [–] else { str(pupil.at(name)) })),
      )
    },
  )
}

#let summary(section) = {
  totals(section)
  if section.rounds == () { words.no_rounds }
  if section.slips != () [
    = #words.slips
    #list(spacing: 0.9em, ..section.slips.map(slip => [
      *#own(slip.what)* \ #rich(slip.example) \ #text(fill: soft, listed(slip.who))
    ]))
  ]
  if section.rounds != () [
    = #words.by_round
    #section.rounds.map(round).join()
  ]
  if section.pupils != () [
    = #words.by_pupil
    #block(sticky: true, caption(words.legend))
    #marks(section)
  ]
}

#let tick(right) = drawing(width: 0.8em, height: 0.7em, {
  let stroke = (paint: if right { ink } else { red }, thickness: 0.14em, cap: "round")
  let strokes = if right { (((0, 0.4), (0.22, 0.7)), ((0.22, 0.7), (0.7, 0))) } else {
    (((0.05, 0.05), (0.65, 0.65)), ((0.05, 0.65), (0.65, 0.05)))
  }
  for ends in strokes {
    let (start, end) = ends.map(point => point.map(at => at * 1em))
    place(line(start: start, end: end, stroke: stroke))
  }
})

#let work(section) = {
  let across = sized(2, 1)
  let width = (line-width - 8mm) / across - sized(20mm, 32mm)
  let attempt(attempt) = {
    squeeze([#tick(attempt.right)#h(0.35em)#maths(attempt.equation)], width)
    if attempt.note != "" [ #text(small, fill: soft, own(attempt.note))]
  }
  set text(sized(9.5pt, 18pt))
  columns(across, gutter: 8mm, for pupil in section.pupils {
    let name = {
      whole-name(pupil.name, width, display.with(size: 1.25em))
      h(1fr)
      caption(pupil.total)
    }
    let lines = pupil.rounds.map(work => if work == none { 0 } else { work.tries.len() + 1 })
    lines += pupil.games.map(game => game.wrong.len() + 1)
    block(above: 5mm, breakable: lines.sum(default: 0) > sized(20, 8), grid(
      columns: (sized(5mm, 9mm), sized(13mm, 21mm), 1fr),
      row-gutter: 0.85em,
      grid.header(grid.cell(colspan: 3, inset: (bottom: 1.5mm), stroke: (bottom: 0.8pt + ink), name)),
      ..for (number, work) in section.numbers.zip(pupil.rounds) {
        if work == none { continue }
        let tries = if work.tries == () { text(fill: soft, words.nothing_sent) } else {
          par(leading: 0.65em, work.tries.map(attempt).join(linebreak()))
        }
        let dice = if work.dice != () [#scoring-dice(work.dice, 1.3em, pips: false) \ ]
        (strong(str(number)), stars(work.stars), [#dice#tries])
      },
      ..pupil.games.map(game => grid.cell(colspan: 3, par(leading: 0.65em, (
        [*#own(game.title)* #h(0.5em) #tick(true) #game.right],
        ..game.wrong.map(attempt),
      ).join(linebreak())))),
    ))
  })
}

#each-section(words.title, section => pages(
  section.class,
  kind: (words.title, section.date, ..if section.part == "work" { (words.work,) }).join[ · ],
  note: if section.code != none { same-again(section, words.same_again) },
  context if section.part == "summary" { summary(section) } else { work(section) },
))
