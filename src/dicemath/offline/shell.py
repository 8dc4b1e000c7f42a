"""The words that the site may have to say before any of its code can run."""

from dicemath.words import msg

WORDS = {
    "old": msg("This browser is too old for dicemath. Update it, or try another."),
    "framed": msg("Open dicemath in its own tab, so that your games are kept."),
    "file": msg("This folder must be put on a web host. It can't be opened as a file."),
}
