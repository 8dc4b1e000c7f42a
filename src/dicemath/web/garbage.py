"""Collecting garbage when nobody is waiting.

A collection goes through every open socket and lesson, and stops a big school's rooms for most of a
second. It finds little, since an answer leaves no cycles behind.
"""

import asyncio
import gc
import sys
import time

EVERY = 2  # seconds
CALM = 0.05  # of a core
GROWTH, GROWTH_WHILE_BUSY = 1.5, 3  # since the last full collection


async def collect_for_ever() -> None:
    """In place of Python's own collections, for a process whose modules are loaded."""
    gc.freeze()
    gc.disable()
    try:
        kept = sys.getallocatedblocks()
        while True:
            before = time.process_time()
            await asyncio.sleep(EVERY)
            is_calm = time.process_time() - before < CALM * EVERY
            if sys.getallocatedblocks() > kept * (GROWTH if is_calm else GROWTH_WHILE_BUSY):
                gc.collect()
                kept = sys.getallocatedblocks()
            elif is_calm:
                gc.collect(0)
    finally:
        gc.enable()
