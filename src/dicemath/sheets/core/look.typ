// The faces and inks of every sheet. Nothing is told apart by colour alone.

#let face = ("Nunito", "Noto Sans Arabic", "Noto Sans CJK SC")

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
