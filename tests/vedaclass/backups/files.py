"""Looking at the data, and spoiling backups."""

import json
import zipfile

from django.apps import apps

from vedaclass.backups.manifest import NAME


def everything():
    """Every row, read through the product's own models."""
    return {
        model._meta.label: list(model._base_manager.order_by("pk").values_list())
        for model in apps.get_models(include_auto_created=True)
        if model._meta.label != "sessions.Session"
    }


def members_in(file):
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rewrite(file, change):
    """`change` gets the members by name, with the manifest parsed."""
    members = members_in(file)
    members[NAME] = json.loads(members[NAME])
    change(members)
    with zipfile.ZipFile(file, "w") as archive:
        for name, held in members.items():
            archive.writestr(name, held if isinstance(held, bytes) else json.dumps(held))


def rows_in(file, table):
    with zipfile.ZipFile(file) as archive:
        columns = json.loads(archive.read(NAME))["tables"][table]["columns"]
        lines = archive.read(f"tables/{table}.jsonl").splitlines()
    return [dict(zip(columns, json.loads(line), strict=True)) for line in lines]
