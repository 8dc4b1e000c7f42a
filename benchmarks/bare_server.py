"""The yardstick of classroom.py: a server that only commits each action, and replies.

python benchmarks/bare_server.py PORT FILE-or-URL
"""

import json
import sqlite3
import sys

import uvicorn

TABLE = "CREATE TABLE IF NOT EXISTS bare (room text, id text, data text, PRIMARY KEY (room, id))"


def committer(where):
    """It commits as durably as dicemath does, with the plain driver and no thread between."""
    if "://" in where:
        import psycopg

        connection, values = psycopg.connect(where, autocommit=True), "(%s, %s, %s)"
    else:
        connection, values = sqlite3.connect(where, isolation_level=None), "(?, ?, ?)"
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")
    connection.execute(TABLE)
    return lambda *row: connection.execute(f"INSERT INTO bare VALUES {values}", row)


def serve(port, where):
    commit = committer(where)

    async def app(scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        while text := (await receive()).get("text"):
            reply = {"now": 0}
            if text != "ping":
                reply |= {"reply": json.loads(text)["id"], "refusal": None}
                commit(scope["path"], reply["reply"], text)
            await send({"type": "websocket.send", "text": json.dumps(reply)})

    options = {"ws": "websockets-sansio", "ws_per_message_deflate": False, "lifespan": "off"}
    uvicorn.run(app, port=port, log_level="warning", **options)


if __name__ == "__main__":
    serve(int(sys.argv[1]), sys.argv[2])
