#import "/core/page.typ": *

#let card(section, pupil) = grid(
  columns: (30mm, 1fr),
  column-gutter: 5mm,
  row-gutter: 5mm,
  align: horizon,
  grid.cell(colspan: 2, stack(
    spacing: 2.5mm,
    one-line(display(own(pupil.name), size: 20pt)),
    one-line(caption(own(section.class))),
  )),
  image(bytes(pupil.qr), width: 30mm),
  stack(
    spacing: 3mm,
    one-line(display(pupil.code, size: 20pt, fill: blue, dir: ltr)),
    text(9pt, words.how),
    one-line(text(10pt, weight: 700, dir: ltr, section.address)),
  ),
)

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
