"""What is stored in place of a secret, or of an id that must not be kept."""

from hashlib import sha256

_BALLAST = bytes(64 * 2**16)  # never to be changed: printed cards depend on it


def hashed(text: str) -> str:
    """For what is long and random, where a slow hash would add nothing."""
    return sha256(str(text).encode(errors="replace")).hexdigest()


def slowly_hashed(code: str) -> str:
    """For a code that is short enough to type. It is looked up by this, in whichever dicemath it
    has moved to, so there is no salt: its length must allow for a guess being tried against all.
    """
    return stretched(hashed(code))


def stretched(hash: str) -> str:
    """Costs a guess 2**16 more blocks of SHA-256, each of which needs the one before.

    The static site's Python has neither scrypt nor PBKDF2. A loop would hold the GIL, and so the
    event loop, from any thread; one long update lets go of it.
    """
    digest = sha256(hash.encode())
    digest.update(_BALLAST)
    return digest.hexdigest()
