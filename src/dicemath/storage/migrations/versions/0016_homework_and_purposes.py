"""One word for homework, and one tagged purpose in the settings of each go at practice."""

import json
from typing import Any

from alembic import op
from sqlalchemy import text

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    for index in ("assignments_class_id", "assignees_room", "assignees_waiting"):
        op.drop_index(f"ix_{index}")
    op.rename_table("assignments", "homework")
    op.rename_table("assignees", "homework_pupils")
    op.alter_column("homework_pupils", "assignment", new_column_name="homework")
    op.create_index("ix_homework_class_id", "homework", ["class_id"])
    op.create_index("ix_homework_pupils_room", "homework_pupils", ["room"])
    op.create_index("ix_homework_pupils_waiting", "homework_pupils", ["learner", "done_at"])

    connection = op.get_bind()
    goes = text("SELECT id, settings FROM rooms WHERE game = 'practice'")
    if rows := [{"id": id, "settings": _tagged(old)} for id, old in connection.execute(goes)]:
        connection.execute(text("UPDATE rooms SET settings = :settings WHERE id = :id"), rows)


def _tagged(stored: str) -> str:
    try:
        settings = json.loads(stored)
        settings["purpose"] = _take_purpose(settings)
    except (ValueError, LookupError, AttributeError, TypeError):
        return stored  # a damaged go must not keep the others from opening
    return json.dumps(settings, separators=(",", ":"))


def _take_purpose(settings: dict[str, Any]) -> dict[str, Any]:
    stage, testing_out, day, work = (
        settings.pop(name, None) for name in ("stage", "testing_out", "daily", "assignment")
    )
    if work:
        return {"id": work["id"], "puzzles": work["length"], "kind": work["kind"]}
    if stage:
        return {"idea": stage, "kind": "testing_out" if testing_out else "stage"}
    return {"kind": "daily", "day": day} if day else {"kind": "own_choice"}
