#import "page.typ": *
#import "pieces.typ": *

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
    display(card.word, size: 38pt),
    in-a-row(2.5mm, first, display(card.sign), second, display("= " + card.value)),
  )
})

#let cards(section) = pages(
  "Process cards",
  kind: [Three in a Row],
  note: [Cut along the dashed lines. Each side needs its own four, and turns up the next card
    with every roll.],
  grid(
    columns: (1fr, 1fr),
    rows: (1fr, 1fr),
    inset: 4mm,
    stroke: cut,
    ..section.cards.zip((pale-blue, pale-red, pale-gold, white)).map(pair => card(..pair)),
  ),
)

#let markers = pages(
  "Markers",
  kind: [Three in a Row],
  note: [Fifty for each side. Cut along the dashed lines: strips first, then squares.],
  align(center + horizon, stack(spacing: 6mm, ..(0, 1).map(side => grid(
    columns: (marker-width,) * 10,
    rows: marker-width,
    align: center + horizon,
    stroke: cut,
    ..(marker(side, marker-width * 0.84),) * 50,
  )))),
)

#each-section("Process cards and markers", section => {
  if section.piece == "cards" { cards(section) } else { markers }
})
