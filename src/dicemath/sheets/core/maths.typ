// Equations, from the typeset form that the games keep: `(3 + 4)^{2} = 49`, `21 1/3`.

#let _notation = json(bytes(sys.inputs.sheet)).notation

// With the decimal mark and the signs of the sheet's language.
#let written(typeset) = (
  typeset.replace(".", _notation.point).replace("×", _notation.times).replace("÷", _notation.divide)
)

#let _pieces = regex(`\^\{|(\d+)/(\d+)|\d+|[^\d^}?]+|.`.text)

#let _fraction(above, below) = box(inset: (y: -0.25em), baseline: 0.17em, text(0.8em, grid(
  align: center,
  inset: (x: 0.08em, y: 0.14em),
  above,
  grid.hline(stroke: 0.07em),
  below,
)))

// Each `?` is a gap to fill in, for which `gap` stands.
#let maths(typeset, gap: none) = box({
  set text(dir: ltr)
  let (size, lift) = (1.0, 0.0)
  let outer = ()
  let before = none
  for (text: piece, captures) in written(typeset).matches(_pieces) {
    if piece == "^{" {
      let rise = if before == "?" and gap != none { 0.75 } else { 0.4 } // a gap is taller than a digit
      outer.push((size, lift))
      (size, lift) = (size * 0.72, lift + size * rise)
    } else if piece == "}" and outer != () {
      (size, lift) = outer.pop()
    } else if piece == "?" and gap != none {
      gap
    } else if piece == " " {
      h(0.08em) // between a whole number and its fraction
    } else if captures.first() != none and outer == () {
      // In an exponent it keeps its slash: stacked, 4^{1/2} would look like four and a half.
      _fraction(..captures)
    } else {
      let space = if size < 1 { "" } else { "\u{a0}" }
      text(size * 1em, baseline: -lift / size * 1em, piece.replace(" ", space))
    }
    before = piece
  }
})
