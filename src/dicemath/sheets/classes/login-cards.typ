#import "/core/page.typ": *

#let card(section, pupil) = {
  let how = stack(
    spacing: 3mm,
    text(9pt, words.how),
    ..if pupil.qr != none { (one-line(text(10pt, weight: 700, dir: ltr, section.address)),) },
  )
  stack(
    layout(room => whole-name(pupil.name, room.width, display.with(size: 20pt), height: 9mm)),
    3.5mm,
    one-line(caption(own(section.class))),
    4mm,
    if pupil.qr == none { block(height: 26mm, align(bottom, how)) } else {
      grid(columns: (26mm, 1fr), gutter: 5mm, align: horizon, image(bytes(pupil.qr), width: 26mm), how)
    },
    4mm,
    one-line(display(pupil.code, size: 20pt, fill: blue, dir: ltr)),
  )
}

#each-section(words.title, section => pages(
  words.title,
  note: words.note,
  grid(
    columns: (1fr, 1fr),
    rows: (25%,) * calc.ceil(section.cards.len() / 2),
    inset: 5mm,
    stroke: (paint: soft, thickness: 0.6pt, dash: "dashed"),
    ..section.cards.map(pupil => card(section, pupil)),
  ),
))
