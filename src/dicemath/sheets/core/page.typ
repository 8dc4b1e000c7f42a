// The page that every sheet stands on, and how text is fitted to it.
// No template has words of its own: they come with the sheet, in its language.
#import "look.typ": *
#import "maths.typ": maths

#let sheet = json(bytes(sys.inputs.sheet))
#let words = sheet.words
#let reading = if sheet.direction == "rtl" { rtl } else { ltr }
#let large = sheet.large_print
#let sized(normal, big) = if large { big } else { normal }
#let small = sized(8pt, 14pt)

#let _margin = 10mm
#let _masthead = sized(13mm, 20mm)
#let _paper = (a4: (210mm, 297mm), letter: (8.5in, 11in)).at(sheet.paper)
#let line-width = _paper.first() - 2 * _margin

#let _breaks(word) = word.clusters().len() > 24

// Arabic has tails and dots below the line, which whatever comes next must leave room for.
#let tails = if reading == rtl { -0.3em } else { "baseline" }

// A name that reads against the page keeps its last full stop or bracket at its own end.
#let _end-mark(typed) = if typed.ends-with(regex(`\p{P}`.text)) {
  let (arabic, other) = (`\p{Arabic}`, `[\p{L}--\p{Arabic}]`).map(letter => regex(letter.text) in typed)
  if reading == rtl and other and not arabic { sym.lrm }
  if reading == ltr and arabic and not other { sym.rlm }
}

// Somebody's own text. A word too long for any line may break anywhere.
#let own(typed) = {
  typed
    .split(" ")
    .map(word => if _breaks(word) { word.clusters().join(sym.zws) } else { word })
    .join([ ])
  _end-mark(typed)
}

// One of our sentences, in which *stars* make bold and $dollars$ hold an equation.
#let rich(sentence) = for (at, run) in sentence.split("*").enumerate() {
  let parts = run.split("$").enumerate().map(((at, part)) => if calc.odd(at) { maths(part) } else [#part])
  if calc.odd(at) { strong(parts.join()) } else { parts.join() }
}

// On one line, made smaller if it is wider than `width`. It needs a context.
#let squeeze(body, width) = {
  let natural = measure(body).width
  if natural <= width { box(body) } else {
    box(scale(width / natural * 100%, reflow: true, box(width: natural, body)))
  }
}
#let one-line(body) = layout(room => squeeze(body, room.width))

// A whole name: on one line if it need be only a little smaller, and else on several, within
// `height`. It needs a context.
#let whole-name(name, width, style, height: none) = {
  let body = style(own(name))
  let natural = measure(body).width
  if natural <= width * 1.3 { return squeeze(body, width) }
  let widest-word = calc.max(0pt, ..name.split(" ").filter(word => not _breaks(word)).map(word => measure(style(word)).width))
  let wrapped(across) = box(width: across, { set par(leading: 0.35em); body })
  let across = calc.max(width * 1.3, widest-word + 1pt)
  while height != none and across < natural and measure(wrapped(across)).height * (width / across) > height {
    across *= 1.1
  }
  squeeze(wrapped(across), width)
}

// Several names, none of which is split between lines unless it is very long.
#let listed(names) = names.map(name => if name.clusters().len() > 40 { own(name) } else { box(own(name)) }).join[ · ]

// Wrapped, at the largest size that keeps it within `height`.
#let fit(body, height) = layout(room => {
  let size = 1em
  while size > 0.3em and measure(text(size, body), width: room.width).height > height {
    size *= 0.93
  }
  text(size, body)
})

#let blank-line(width) = box(width: width, stroke: (bottom: 0.7pt + soft), outset: (bottom: 2pt))
#let blank-box(width, height, ..style) = box(
  width: width,
  height: height,
  radius: 0.25em,
  stroke: 0.8pt + soft,
  fill: white,
  ..style,
)
#let panel(body, ..style) = block(width: 100%, radius: 3mm, inset: 3.5mm, ..style, body)
#let caption(body) = text(small, weight: 700, fill: soft, bottom-edge: tails, body)
#let badge(number) = box(
  width: 1.6em,
  height: 1.6em,
  radius: 50%,
  fill: ink,
  align(center + horizon, display(str(number), size: (0.95em, 0.85em).at(str(number).len() - 1, default: 0.66em), fill: white)),
)

#let code-tag(code) = box(stroke: 1pt + ink, radius: 2mm, inset: (x: 2.5mm, y: 1.8mm), {
  set align(center)
  stack(spacing: 1.5mm, caption(words.round_code), display(code, size: sized(13pt, 18pt)))
})

#let name-and-date = grid(
  columns: (2fr, 1fr),
  gutter: 5mm,
  inset: (top: 2mm),
  [*#words.name* #blank-line(1fr)], [*#words.date* #blank-line(1fr)],
)

// What to enter in the app to get this sheet's dice or board again.
#let same-again(section, lead) = {
  let pair(line) = if line.len() < 60 { box(rich(line)) } else { rich(line) }
  [#lead ]
  section.settings.map(pair).join[~· ]
}

#let _heading(name, kind) = {
  let line = if sheet.title == "" { kind } else { (name, kind).filter(s => s != none).join[ · ] }
  let marks = if reading == rtl { 1.8mm } else { 0mm } // Arabic has some above its letters, and tails below
  let above = if line == none { 0mm } else { sized(4mm, 6.5mm) + marks }
  set par(leading: 0.3em)
  let title = own(if sheet.title == "" { name } else { sheet.title })
  stack(
    spacing: sized(2mm, 2.6mm) + marks,
    ..if line != none { (one-line(text(sized(9pt, 14pt), weight: 800, fill: blue, line)),) },
    pad(bottom: marks, text(sized(25pt, 30pt) - marks * 0.8, fit(display(title), _masthead - above))),
  )
}

// It can be clicked too. The page's margins are its quiet zone.
#let qr-code(qr) = link(qr.url, image(bytes(qr.svg), width: calc.max(14mm, qr.squares * 0.36mm)))

#let page-number(number) = words.page.replace("#", str(number))

// Starts a page. Every page that `body` runs on to has the same heading and footnote.
#let pages(name, body, kind: none, aside: (), note: none, qr: none, numbered: false, flipped: false) = {
  let (width, height) = if flipped { _paper.rev() } else { _paper }
  let foot(number) = text(sized(7.5pt, 14pt), fill: soft, grid(
    columns: (..if qr != none { (auto,) }, 1fr, auto),
    gutter: 4mm,
    align: if qr == none { top } else { bottom },
    ..if qr != none { (qr-code(qr),) },
    fit(par(leading: 0.45em, note), height / 7),
    [#number #h(1mm) #display[dicemath]],
  ))
  let head = block(height: _masthead, grid(
    columns: (1fr, ..aside.map(_ => auto)),
    rows: 100%,
    gutter: 4mm,
    align: horizon,
    _heading(name, kind),
    ..aside,
  ))
  context {
    let foot-height = measure(foot(if numbered { page-number(100) }), width: width - 2 * _margin).height
    page(
      width: width,
      height: height,
      margin: (x: _margin, top: _margin + _masthead + 3mm, bottom: _margin + foot-height + 3mm),
      header: head,
      header-ascent: 3mm,
      footer: foot(if numbered { context page-number(here().page()) }),
      footer-descent: 3mm,
      body,
    )
  }
}

// A word that the browser drew, in the room that its letters would take. The picture is 2em tall,
// with its baseline at 1.3em, and 0.2em spare at each side. The marks keep words in their order.
#let _drawn(sign) = {
  let (word, svg, aspect, rtl) = sheet.drawings.at(sign.text)
  let mark = if rtl { sym.rlm } else { sym.lrm }
  let natural = 2 * aspect - 0.4
  mark + box(layout(room => {
    let em = calc.min(1em.to-absolute(), room.width / natural)
    let picture = image(bytes(svg), alt: word, width: 2 * aspect * em, height: 2 * em)
    box(width: natural * em, height: 0.7 * em, {
      place(top + left, dx: -0.2 * em, dy: -0.6 * em, box(width: 2 * aspect * em, height: 2 * em, picture))
    })
  })) + mark
}

// The whole file: `lay-out` gives the pages of one section.
#let each-section(name, lay-out) = {
  set document(title: if sheet.title == "" { name } else { sheet.file_title })
  show regex("[\u{F0000}-\u{FFFFD}]"): _drawn
  set text(font: face + sheet.borrowed, fallback: sheet.borrowed != none)
  set text(size: sized(10.5pt, 18pt), weight: 500, fill: ink)
  set text(lang: sheet.language, region: sheet.region, dir: reading, hyphenate: false)
  set par(leading: 0.55em, spacing: 0.9em)
  set block(spacing: 3mm)
  set strong(delta: 300)
  show heading: it => block(above: 1.1em, below: 0.65em, sticky: true, {
    display(it.body, size: sized(14pt, 23pt), fill: blue)
  })
  for section in sheet.sections { lay-out(section) }
}
