"""Reads the harness, draws it with WireViz, and lists its wires for the manual."""

import re
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import yaml

ROOT = Path(__file__).parents[1]
SOURCE, MANUAL = ROOT / "case/harness.yml", ROOT / "docs/wiring.md"
TABLE_HEAD = "| Bundle | From | To |\n|---|---|---|\n"


class End(NamedTuple):
    """Where a wire ends. A part whose pins have only names has no `number`."""

    part: str
    label: str
    number: int | None = None

    def __str__(self) -> str:
        if self.number is None:
            return f"{self.part}, {self.label}"
        # Two words, so that nobody takes the chip's leg 10 for the header's pin 10.
        return f"{self.part} {'pin' if self.part == 'Pi' else 'leg'} {self.number} ({self.label})"


class Wire(NamedTuple):
    bundle: str
    lead: str
    """What to order, as the parts list names it."""
    start: End
    end: End


def description() -> Any:
    return yaml.safe_load(SOURCE.read_text("utf-8"))


def wires() -> list[Wire]:
    harness = description()

    def end(part: str, pin: int | str) -> End:
        if isinstance(pin, str):
            return End(part, pin)
        connector = harness["connectors"][part]
        return End(part, connector["pinlabels"][connector["pins"].index(pin)], pin)

    found = []
    for connection in harness["connections"]:
        start, (bundle, _), finish = (next(iter(step.items())) for step in connection)
        found.append(Wire(bundle, harness["cables"][bundle]["type"], end(*start), end(*finish)))
    return found


def table() -> str:
    rows = [TABLE_HEAD]
    for (bundle, lead), members in groupby(wires(), lambda wire: wire[:2]):
        heading = f"**{bundle}**: {lead.lower()} "
        for wire in members:
            rows.append(f"| {heading}| {wire.start} | {wire.end} |\n")
            heading = ""
    return "".join(rows)


def write_table() -> None:
    old = re.compile(re.escape(TABLE_HEAD) + r"(\|.*\n)*")
    MANUAL.write_text(old.sub(table(), MANUAL.read_text("utf-8")), "utf-8", newline="\n")


def draw(file: Path) -> None:
    from wireviz.wireviz import parse

    file.write_text(parse(description(), return_types="svg"), "utf-8", newline="\n")
