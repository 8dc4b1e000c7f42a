#import "/core/maths.typ": maths
#import "/core/page.typ": *
#import "/core/pieces.typ": *

// Each square has room for its equation. On the key, one that the dice cannot make is shaded.
#let square(section, at, width, height) = {
  let way = if section.key { section.ways.at(at) }
  let inset = sized(2mm, 1.5mm)
  let number = display(str(section.numbers.at(at)), size: sized(16pt, 20pt))
  let fill = if section.key and way == none { rule.lighten(60%) }
  box(width: width, height: height, inset: inset, radius: 2mm, stroke: 1pt + ink, fill: fill, {
    place(top + left, number)
    if way != none {
      let room = width - 2 * inset - if large { measure(number).width + 2mm } else { 0mm }
      place(if large { horizon + right } else { horizon + center }, squeeze(text(sized(13pt, 18pt), weight: 700, maths(way)), room))
    }
  })
}

#let board(section) = layout(room => {
  let (across, gap) = (section.across, sized(2mm, 1.5mm))
  let down = calc.ceil(section.numbers.len() / across)
  let (step-x, step-y) = ((room.width + gap) / across, calc.min((room.height + gap) / down, 45mm))
  drawing(width: room.width, height: room.height, for at in range(section.numbers.len()) {
    place(top + left, dx: calc.rem(at, across) * step-x, dy: calc.quo(at, across) * step-y, {
      square(section, at, step-x - gap, step-y - gap)
    })
  })
})

#each-section(words.title, section => pages(
  words.title,
  kind: if section.key { words.key } else { words.worksheet },
  aside: (code-tag(section.code),),
  note: same-again(section, words.same),
  {
    if not section.key { name-and-date }
    block(above: 5mm, grid(
      columns: (auto, 1fr),
      gutter: 6mm,
      align: horizon,
      stack(spacing: 3mm, scoring-dice(section.dice, 16mm), signs(section.signs)),
      {
        if section.key { words.others } else {
          strong(words.aim)
          if section.powers [ #rich(words.powers)]
        }
        linebreak()
        rich(section.most)
      },
    ))
    block(height: 1fr, width: 100%, above: 4mm, board(section))
  },
))
