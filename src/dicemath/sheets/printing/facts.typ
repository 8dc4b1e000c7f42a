#import "/core/maths.typ": maths
#import "/core/page.typ": *

#let question(number, typeset, answer, width) = {
  let gap = box(baseline: 0.42em, blank-box(2.4em, 1.55em, {
    if answer != none { place(center + horizon, display(str(answer), fill: blue)) }
  }))
  let label = sized(7mm, 11mm)
  grid(
    columns: (label, 1fr),
    align: horizon,
    caption[#number.],
    text(sized(16pt, 25pt), weight: 700, squeeze(maths(typeset, gap: gap), width - label - 2mm)),
  )
}

// Down each column, so that a pupil can fold the page.
#let questions(section) = block(height: 1fr, width: 100%, above: 5mm, layout(room => {
  let count = section.questions.len()
  let across = if large or count <= 40 { 2 } else { 3 }
  let down = calc.max(calc.ceil(count / across), 10)
  let (width, height) = (room.width / across, room.height / down)
  for (at, (number, typeset, answer)) in section.questions.enumerate() {
    let along = calc.quo(at, down) * if reading == ltr { width } else { -width }
    place(dx: along, dy: calc.rem(at, down) * height, box(width: width, height: height, {
      align(horizon, question(number, typeset, if section.key { answer }, width))
    }))
  }
}))

#each-section(words.title, section => pages(
  words.which,
  kind: if section.key { words.key } else { words.title },
  aside: (code-tag(section.code),),
  {
    if not section.key { name-and-date }
    questions(section)
  },
))
