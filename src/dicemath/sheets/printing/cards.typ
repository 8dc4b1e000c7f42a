#import "/core/page.typ": *
#import "/core/pieces.typ": *

#let cut = (paint: soft, thickness: 0.6pt, dash: "dashed")
#let marker-width = 19mm

#let card(card, tint) = panel(height: 100%, radius: 6mm, fill: tint, stroke: 2.5pt + ink, {
  set align(center + horizon)
  let corner = display(trimmed(card.sign), size: 36pt)
  place(top + left, pad(2mm, corner))
  place(bottom + right, pad(2mm, corner))
  let (first, second) = card.dice.map(face => six-sider(face, 12mm))
  set text(28pt)
  stack(
    spacing: 7mm,
    box(height: 40mm, display(trimmed(card.sign), size: 220pt)),
    one-line(display(card.word, size: 38pt)),
    in-a-row(2.5mm, first, display(written(card.sign)), second, display("= " + card.value, dir: ltr)),
  )
})

#let cards(section) = pages(
  words.cards,
  kind: words.game,
  note: words.cards_note,
  grid(
    columns: (1fr, 1fr),
    rows: (1fr, 1fr),
    inset: 4mm,
    stroke: cut,
    ..section.cards.zip((pale-blue, pale-red, pale-gold, white)).map(pair => card(..pair)),
  ),
)

#let markers = pages(
  words.markers,
  kind: words.game,
  note: words.markers_note,
  align(center + horizon, stack(spacing: 6mm, ..(0, 1).map(side => grid(
    columns: (marker-width,) * 10,
    rows: marker-width,
    align: center + horizon,
    stroke: cut,
    ..(marker(side, marker-width * 0.84),) * 50,
  )))),
)

#each-section(words.title, section => {
  if section.piece == "cards" { cards(section) } else { markers }
})
