"""The one kind of refusal."""

Span = tuple[int, int]


class DiceMathError(ValueError):
    """A refusal: a stable `code`, a `message` for people, and where in their text it applies.

    `span` is a half-open range of code points in the text as it was typed.
    """

    def __init__(self, code: str, message: str, span: Span | None = None) -> None:
        # Passing every argument up lets the error cross a process pool.
        super().__init__(code, message, span)
        self.code = code
        self.message = message
        self.span = span

    def __str__(self) -> str:
        return self.message
