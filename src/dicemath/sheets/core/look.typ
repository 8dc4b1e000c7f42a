// The faces and inks of every sheet. Nothing is told apart by colour alone.

// Several have a few Greek letters, but a word must be all in one face. Typst brings two of these.
#let _but-greek(name) = (name: name, covers: regex("\P{Greek}"))
#let face = (
  ..("Nunito", "Noto Sans Arabic", "Noto Sans CJK SC").map(_but-greek),
  (name: "Libertinus Serif", covers: regex("[\p{Greek}\p{Mn}]")),
  (name: "New Computer Modern Math", covers: regex("[\p{Sm}\p{No}]")),
  "Nunito", // Typst takes its box for a missing letter only from a font that has no `covers`
)

#let ink = rgb("#27214d")
#let soft = rgb("#544d75")
#let rule = rgb("#9d97b3")
#let blue = rgb("#1d4fd0")
#let red = rgb("#d62839")
#let violet = rgb("#6425d0")
#let orange = rgb("#c94a08")
#let pale-blue = rgb("#ebf1ff")
#let pale-red = rgb("#fff0ee")
#let pale-gold = rgb("#fff6dc")

#let display(body, ..style) = text(weight: 850, ..style, body)
