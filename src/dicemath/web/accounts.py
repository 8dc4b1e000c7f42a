"""Which of this computer's accounts a connection comes from.

On Linux every account can read a browser's command line, and so the link that it was opened with.
Windows shows that only to administrators, and macOS hands a link over without one.
"""

import os
import platform
import socket
import sys
from pathlib import Path

_SOCKETS = Path("/proc/net/tcp")
_OPEN = "01"  # one that has been closed is listed as root's


def is_another(address: str, port: int, our_port: int) -> bool:
    """True unless it is shown to be ours or root's. Under WSL the browser is Windows' own."""
    if sys.platform != "linux" or "microsoft" in platform.release().lower():
        return False
    if address != "127.0.0.1":
        return True
    loopback = int.from_bytes(socket.inet_aton(address), sys.byteorder)
    ends = [f"{loopback:08X}:{each:04X}" for each in (port, our_port)]
    rows = map(str.split, _SOCKETS.read_text("ascii").splitlines())
    return not any(row[1:4] == [*ends, _OPEN] and int(row[7]) in (os.getuid(), 0) for row in rows)
