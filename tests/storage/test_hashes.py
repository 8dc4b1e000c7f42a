"""What stands in for a code: it never changes, it is dear to guess, and it holds up nobody."""

import sys
import threading
from hashlib import sha256

import pytest

from dicemath.app.access.grants import CARD_LENGTH, KEY_LENGTH
from dicemath.rooms.names import ALPHABET
from dicemath.storage.hashes import slowly_hashed

BLOCKS = 2**16  # of SHA-256, for each guess


def test_a_guess_costs_what_it_did_when_the_card_was_printed():
    quick = sha256(b"CDFHJKMNPRTWX34").hexdigest()
    assert (
        slowly_hashed("CDFHJKMNPRTWX34") == sha256(quick.encode() + bytes(64 * BLOCKS)).hexdigest()
    )


@pytest.mark.parametrize("length", [CARD_LENGTH, KEY_LENGTH])
def test_the_first_of_a_large_school_s_codes_takes_decades_to_find(length):
    codes, blocks_a_year = 2000, 3e10 * 365 * 86_400  # allowed for one graphics card
    assert len(ALPHABET) ** length * BLOCKS / codes / blocks_a_year > 50


def test_other_threads_run_while_one_hashes():
    made, heard, usual = [], threading.Event(), sys.getswitchinterval()

    def make_cards():
        while len(made) < 1000 and not heard.is_set():
            made.append(slowly_hashed("CDFHJKMNPRTWX34"))

    sys.setswitchinterval(600)  # so that a thread runs only when another lets go
    try:
        (thread := threading.Thread(target=make_cards)).start()
        heard.set()
        thread.join()
    finally:
        sys.setswitchinterval(usual)
    assert len(made) < 1000
