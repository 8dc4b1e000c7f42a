"""A throwaway PostgreSQL server on loopback."""

import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import quote

from tests.needs import find_postgres
from tests.ports import free_port


class Postgres:
    def __init__(self, durable=False):
        self._durable = durable
        self._port = free_port()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="dicemath-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--username=dicemath", "--auth=trust", "--encoding=UTF8", "--no-sync")
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(
                f"port = {self._port}\nlisten_addresses = '127.0.0.1'\n"
                f"unix_socket_directories = ''\nfsync = {self._durable}\n"
            )
        rules = self._folder / "data" / "pg_hba.conf"
        rules.write_text("host all dicemath all trust\nhost all all all scram-sha-256\n")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log")

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    def new_database(self, password=None, *, like=None):
        """The URL of an empty database, or of a copy. With a password, its owner must give that."""
        import psycopg
        from psycopg.sql import Literal

        server, name, user = f"127.0.0.1:{self._port}", f"t{secrets.token_hex(6)}", "dicemath"
        with psycopg.connect(f"postgresql://{user}@{server}/postgres", autocommit=True) as admin:
            if password:
                admin.execute(f"CREATE USER {name} PASSWORD {Literal(password).as_string()}")
            owner, template = name if password else user, (like or "template1").split("/")[-1]
            admin.execute(f"CREATE DATABASE {name} OWNER {owner} TEMPLATE {template}")
        login = f"{name}:{quote(password, safe='')}" if password else user
        return f"postgresql://{login}@{server}/{name}"

    def drop(self, url):
        """While it is still in memory, this is much quicker than deleting it from the disk."""
        import psycopg

        server = f"postgresql://dicemath@127.0.0.1:{self._port}/postgres"
        with psycopg.connect(server, autocommit=True) as admin:
            admin.execute(f"DROP DATABASE {url.split('/')[-1]} WITH (FORCE)")

    def _run(self, program, *arguments):
        command = [find_postgres() / program, "-D", self._folder / "data", *arguments]
        subprocess.run(
            command, check=True, user=self._user, cwd=self._folder, stdout=subprocess.DEVNULL
        )
