"""What is stored in place of a secret, or of an id that must not be kept."""

from hashlib import sha256

_ROUNDS = 10_000  # never to be changed: printed cards depend on it


def hashed(text: str) -> str:
    """For what is long and random, where a slow hash would add nothing."""
    return sha256(str(text).encode(errors="replace")).hexdigest()


def slowly_hashed(code: str) -> str:
    """For a code that is short enough for a child to type. It is looked up by this, in whichever
    dicemath it has moved to, so there is no salt. The static site's Python has no scrypt.
    """
    digest = f"dicemath card {code}".encode(errors="replace")
    for _ in range(_ROUNDS):
        digest = sha256(digest).digest()
    return digest.hex()
