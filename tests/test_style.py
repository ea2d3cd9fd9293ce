"""What ruff and import-linter do not check."""

import ast
from collections import defaultdict

from vedaclass.folders import ROOT
from vedaclass.ui.translations import PACKAGES

LONGEST_TEMPLATE_LINE = 160
# Django finds these by name.
DJANGOS = {"Command", "Migration"}


def sources(pattern):
    for file in (file for package in PACKAGES for file in (ROOT / package).rglob(pattern)):
        yield file.relative_to(ROOT), file.read_text(encoding="utf-8")


def test_no_two_classes_share_a_name():
    homes = defaultdict(list)
    for file, text in sources("*.py"):
        for node in ast.parse(text).body:
            if isinstance(node, ast.ClassDef) and node.name not in DJANGOS:
                homes[node.name].append(str(file))
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}


def test_no_module_of_ours_is_imported_inside_a_function():
    hidden = {
        f"{file}:{node.lineno}"
        for file, text in sources("*.py")
        for function in ast.walk(ast.parse(text))
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.ImportFrom) and node.module.partition(".")[0] in PACKAGES
    }
    assert sorted(hidden) == []


def test_templates_lines_are_short():
    long = [
        f"{file}:{number}"
        for file, text in sources("*.html")
        for number, line in enumerate(text.splitlines(), 1)
        if len(line) > LONGEST_TEMPLATE_LINE
    ]
    assert long == []
