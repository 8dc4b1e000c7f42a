import subprocess
import sys

from tests.clients import Device, serving


def test_admin_prints_a_link_to_the_running_server_which_opens_the_school_once(tmp_path):
    database = str(tmp_path / "dicemath.db")
    command = [sys.executable, "-m", "dicemath", "admin", "--database", database]
    assert "no database" in subprocess.run(command, capture_output=True, text=True).stderr
    with serving(database) as server, Device(server.url) as head, Device(server.url) as other:
        link = subprocess.check_output(command, text=True).splitlines()[0]
        page, _, code = link.partition("#admin=")
        assert page == f"{server.url}/enter"
        assert head.get("/school").status_code == 403  # a loopback address proves nothing
        head.ask("/api/entrance", code=code)
        assert head.get("/school").is_success
        assert other.post("/api/entrance", json={"code": code}).is_client_error
