"""`python -m dicemath` is the `dicemath` command."""

from dicemath.cli import main

if __name__ == "__main__":
    main()
