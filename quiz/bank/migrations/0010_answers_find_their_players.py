"""Turns each answer's `occasion` and `slot`, and the member and phone in its details, into columns.

Occasions were "quiz:7", "table:7" and "practice:KEY". A quiz's slot was "NUMBER.ATTEMPT team:3"
or "NUMBER.ATTEMPT member:3". A game's was the `made_on` of the move that marked the answer, or
"MOVES:ASKED:MEMBER" for a child of another team.
"""

import hashlib
import re
from typing import Any

from django.db import migrations
from django.db.models import F, Value
from django.db.models.functions import Replace

FIELDS = ["number", "attempt", "member", "playing_team", "phone", "entered", "details"]


def tag(salt: object, device: str) -> str:
    return hashlib.sha256(f"{salt} {device}".encode()).hexdigest()[:8]


def place_in_quiz(quiz: Any, answers: Any, members: Any, teams: Any) -> None:
    devices = {device for each in members.values() for device in (each.device, each.former_device)}
    tags = {tag(quiz.seed, device): tag(quiz.activity_id, device) for device in devices}

    def take_sender(details: Any, silent: bool) -> tuple[Any, dict[str, Any]]:
        phone = details.pop("phone", "")
        columns = {
            "phone": tags.get(phone, phone),
            "entered": quiz.by_teams and not (phone or silent),
        }
        return details.pop("member", None), columns

    for answer in answers:
        member, columns = take_sender(answer.details, answer.silent)
        vars(answer).update(columns)
        if replaced := answer.details.get("replaced"):
            member, columns = take_sender(replaced["details"], replaced["silent"])
            replaced.update(columns)
        if slot := re.fullmatch(r"(\d+)\.(\d+) (team|member):(\d+)", answer.slot):
            answer.number, answer.attempt, pk = int(slot[1]), int(slot[2]), int(slot[4])
            if slot[3] == "member":
                member = pk
            elif pk in teams:
                answer.playing_team_id = pk
            else:
                member = None
        answer.member_id = member if member in members else None


def place_in_game(table: Any, answers: Any, members: Any, teams: Any) -> None:
    seats = {str(number): team for number, team in table.seats.values_list("number", "team")}
    moves = {move.made_on: move for move in table.moves.order_by("-number")}
    for answer in answers:
        member = members.get(answer.details.pop("member", None))
        if slot := re.fullmatch(r"(\d+):\d+:(\d+)", answer.slot):
            member = members.get(int(slot[2]))
            answer.number, answer.attempt = int(slot[1]), 0
            if member:
                is_formers = member.phone_since and answer.at < member.phone_since
                device = member.former_device if is_formers else member.device
                answer.phone = tag(table.activity_id, device)
        elif move := moves.get(answer.slot):
            answer.number, answer.playing_team_id = move.number, seats.get(move.text.split()[0])
        answer.member_id = member.pk if member else None


def fill_columns(apps: Any, schema_editor: Any) -> None:
    def rows(label: str) -> Any:
        return apps.get_model(label)._base_manager.using(schema_editor.connection.alias)

    log = rows("bank.Answer")
    for name, label, place in (
        ("quiz", "rounds.Quiz", place_in_quiz),
        ("table", "tables.Table", place_in_game),
    ):
        for played in rows(label).iterator(chunk_size=20):
            its = log.filter(occasion=f"{name}:{played.pk}")
            its.update(activity=played.activity_id)
            if answers := list(its):
                members = rows("live.Member").filter(room=played.room_id).in_bulk()
                teams = rows("live.Team").filter(room=played.room_id).in_bulk()
                place(played, answers, members, teams)
                # An upsert is many times quicker than `bulk_update`.
                log.bulk_create(
                    answers, 500, update_conflicts=True, update_fields=FIELDS, unique_fields=["id"]
                )
    # Practice, the sample class, and quizzes and games that have been deleted.
    log.filter(activity=None).update(session_key=Replace(F("occasion"), Value("practice:")))


class Migration(migrations.Migration):
    dependencies = [
        ("bank", "0009_answers_point_at_activities"),
        ("rounds", "0004_shared_activity"),
        ("tables", "0006_shared_activity"),
    ]

    operations = [migrations.RunPython(fill_columns)]
