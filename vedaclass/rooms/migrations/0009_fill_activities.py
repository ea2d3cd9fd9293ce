from typing import Any

from django.db import migrations


def fill_activities(apps: Any, schema_editor: Any) -> None:
    """Gives each table, quiz and begun lesson an activity, and turns label-and-id pairs into keys.

    A pair that names a row since deleted becomes no key.
    """

    def rows(label: str) -> Any:
        return apps.get_model(label)._base_manager.using(schema_editor.connection.alias)

    keys: dict[tuple[str, int], int] = {}

    def add(label: str, pk: int, **fields: Any) -> None:
        kind = label.partition(".")[2].lower()
        keys[label, pk] = rows("live.Activity").create(kind=kind, **fields).pk
        rows(label).filter(pk=pk).update(activity=keys[label, pk])

    for label in ("tables.Table", "rounds.Quiz"):
        for row in (
            rows(label).order_by("pk").values("pk", "room_id", "revision", "over", "played_at")
        ):
            add(label, **row)
    lessons = list(rows("lessons.Lesson").exclude(part="planned").exclude(room=None))
    for lesson in lessons:
        add("lessons.Lesson", lesson.pk, room_id=lesson.room_id)

    for room in rows("live.Room").all():
        room.activity_id = keys.get((room.activity_kind, room.shown_id))
        room.led_by_id = keys.get((room.agenda_kind, room.agenda_id))
        room.save(update_fields=["activity", "led_by"])
    unused = dict(keys)
    for line_up in rows("live.LineUp").exclude(shown_id=None).order_by("pk"):
        # Only the first line-up of an activity was ever brought back.
        if key := unused.pop((line_up.kind, line_up.shown_id), None):
            line_up.activity_id = key
            line_up.save(update_fields=["activity"])
        else:
            line_up.delete()
    for pk, earlier in list(rows("rounds.Quiz").values_list("pk", "earlier")):
        if earlier:
            rows("rounds.Quiz").filter(pk=pk).update(
                interrupted=keys.get((earlier["kind"], earlier["id"])), wake_after=earlier["wake"]
            )
    for lesson in lessons:
        for left in lesson.trail:
            part = rows("lessons.PartLeft").create(
                lesson=lesson,
                part=left["part"],
                activity_id=keys.get((left["kind"], left["id"])),
                table_id=left["table"] if ("tables.Table", left["table"]) in keys else None,
            )
            part.ended.set(pk for pk in left["ended"] if ("rounds.Quiz", pk) in keys)


class Migration(migrations.Migration):
    dependencies = [("live", "0008_activity"), ("lessons", "0004_activity_and_parts_left")]

    operations = [
        migrations.RunPython(fill_activities),
    ]
