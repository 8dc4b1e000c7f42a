// Dice, markers and small boards.
#import "look.typ": *
#import "maths.typ": maths, written
#import "page.typ": blank-box

// A drawing is the same in every language, whichever way the page reads.
#let drawing(body, ..style) = box(..style, text(dir: ltr, align(left, body)))

#let _pips = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))

// At full size up to `room` digits, and smaller with more.
#let _numeral(face, size, room: 1.75, ..style) = if face != none {
  let shrink = calc.min(1, room / str(face).len())
  place(center + horizon, display(str(face), size: size * shrink, ..style))
}

#let _corners(count, size, reach, turn: 0deg) = range(count).map(corner => {
  let angle = turn + corner * 360deg / count
  (size * (0.5 + reach * calc.sin(angle)), size * (0.5 - reach * calc.cos(angle)))
})
#let _edge(size, paint) = (paint: paint, thickness: calc.max(size * 0.04, 0.7pt), join: "round")

// A face of `none` is left to write in.
#let six-sider(face, size, pips: true) = drawing(
  width: size,
  height: size,
  radius: size * 0.22,
  fill: white,
  stroke: _edge(size, if face == none { soft } else { ink }),
  if pips {
    for pip in _pips.at(face - 1) {
      let (x, y) = (calc.rem(pip, 3) - 1, calc.quo(pip, 3) - 1)
      place(center + horizon, dx: x * size * 0.26, dy: y * size * 0.26, {
        circle(radius: size * 0.095, fill: ink)
      })
    }
  } else { _numeral(face, size * 0.66) },
)

#let _twelve-sider(face, size, fill, edge, facets, numeral) = drawing(width: size, height: size, {
  let (rim, front) = (_corners(10, size, 0.5), _corners(5, size, 0.385))
  place(polygon(..rim, fill: fill, stroke: _edge(size, edge)))
  let crease = (paint: facets, thickness: size * 0.018, join: "round")
  place(polygon(..front, stroke: crease))
  for (index, corner) in front.enumerate() {
    place(line(start: corner, end: rim.at(2 * index), stroke: crease))
  }
  _numeral(face, size * 0.47, fill: numeral)
})

// In black and white the blue die is the dark one, and the red die the light one.
#let blue-die(face, size) = if face == none {
  _twelve-sider(none, size, white, blue, pale-blue, blue)
} else { _twelve-sider(face, size, blue, blue, blue.lighten(45%), white) }
#let red-die(face, size) = if face == none {
  _twelve-sider(none, size, white, red, pale-red, red)
} else { _twelve-sider(face, size, pale-red, red, red.lighten(65%), red.darken(25%)) }

// Any die of Three in a Row, showing its number of sides.
#let poly-die(sides, size) = if sides == 6 { six-sider(6, size * 0.88) } else if sides == 12 {
  _twelve-sider(12, size, white, ink, rule, ink)
} else {
  let outline = (
    "4": ((0.5, -0.04), (1.03, 0.86), (-0.03, 0.86)),
    "8": ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)),
    "10": ((0.5, 0), (1, 0.42), (1, 0.62), (0.5, 1), (0, 0.62), (0, 0.42)),
    "20": ((0.5, 0), (0.94, 0.25), (0.94, 0.75), (0.5, 1), (0.06, 0.75), (0.06, 0.25)),
  ).at(str(sides))
  drawing(width: size, height: size, {
    place(polygon(..outline.map(((x, y)) => (x * size, y * size)), stroke: _edge(size, ink)))
    _numeral(sides, size * 0.47)
  })
}

// Not a grid: that lays each cell out several times, and nested grids multiply the cost.
#let in-a-row(gap, dir: ltr, ..items) = box(stack(
  dir: dir,
  spacing: gap,
  ..items.pos().map(item => align(horizon, item)),
))
#let scoring-dice(faces, size, pips: true) = {
  let pips = pips and faces.all(face => face in range(1, 7))
  in-a-row(size * 0.16, ..faces.map(face => six-sider(face, size, pips: pips)))
}

// The red die stands where its number does: raised for a power, or after a sign.
#let target-dice(kind, faces, size) = {
  let (base, other) = faces
  if kind == "power" {
    box(width: size * 1.75, height: size * 1.16, {
      place(bottom + left, blue-die(base, size))
      place(top + right, red-die(other, size * 0.76))
    })
  } else {
    let sign = display(if kind == "sum" { "+" } else { written("×") }, size: size * 0.5)
    in-a-row(size * 0.08, blue-die(base, size), sign, red-die(other, size))
  }
}

#let roll-target(kind, roll, size, shown: true) = {
  let value = display(str(roll.target), size: size * 0.62)
  if roll.target_dice.len() < 2 { value } else {
    in-a-row(
      size * 0.12,
      target-dice(kind, roll.target_dice, size),
      ..(
        display("=", size: size * 0.5),
        if shown { value } else { blank-box(size * 1.3, size * 0.85) },
      ).map(part => pad(top: if kind == "power" { size * 0.16 } else { 0pt }, part)),
    )
  }
}

// The sides differ in shape, and one is solid where the other is open.
#let marker(side, size) = drawing(width: size, height: size, {
  if side == 0 {
    place(center + horizon, circle(radius: size * 0.46, fill: violet))
    place(center + horizon, circle(radius: size * 0.33, stroke: size * 0.035 + white))
  } else {
    let edge = (paint: orange, thickness: size * 0.1, join: "round")
    place(polygon(.._corners(4, size, 0.45), fill: pale-red, stroke: edge))
  }
})

// `covers` maps a square's place to what lies on it.
#let small-board(numbers, square, fill: white, covers: (:)) = drawing(
  radius: square * 0.12,
  fill: fill,
  stroke: 1.8pt + ink,
  grid(
    columns: (square,) * 3,
    rows: (square,) * 3,
    stroke: (x, y) => (left: if x > 0 { 0.7pt + soft }, top: if y > 0 { 0.7pt + soft }),
    ..numbers
      .enumerate()
      .map(((at, number)) => if str(at) in covers {
        place(center + horizon, covers.at(str(at)))
      } else { _numeral(number, square * 0.55, room: 2.5) }),
  ),
)

#let star(size, fill: white) = drawing(width: size, height: size, place(polygon(
  fill: fill,
  stroke: (paint: ink, thickness: calc.max(size * 0.04, 0.5pt), join: "round"),
  .._corners(5, size, 0.52).zip(_corners(5, size, 0.27, turn: 36deg)).join(),
)))

// A sign, trimmed to its ink. A hidden plus gives a minus or a dot the same middle as the others.
#let trimmed(sign) = {
  set text(top-edge: "bounds", bottom-edge: "bounds")
  if written(sign) in ("−", "·") { box(width: 0pt, hide[+]) }
  written(sign)
}

// The operations allowed, as keys.
#let signs(allowed) = in-a-row(
  0.25em,
  ..allowed.map(sign => box(
    width: 1.5em,
    height: 1.5em,
    radius: 0.35em,
    fill: pale-gold,
    stroke: 0.7pt + ink,
    align(center + horizon, text(weight: 900, if sign == "^" { maths("x^{y}") } else {
      text(1.45em, trimmed(sign))
    })),
  )),
)
