"""Arranges the findings for the menu's check-up: faults first, each with its cure."""

from pathlib import Path

from device.doctor.examine import examine, examine_simulator
from device.doctor.finding import in_english, say
from device.doctor.service import installed_service, parent_service
from device.model.text import Argument

TITLES = {"FAULT": say("doctor.fault"), "note": say("doctor.note"), "ok": say("doctor.ok")}


def examine_from_menu(
    file: Path | None, folder: Path, *, simulated: bool
) -> tuple[str, list[tuple[Argument, Argument]]]:
    """Run the checks. Return a line for the log, and pairs of a title and a text."""
    if simulated:
        findings = list(examine_simulator(file, folder))
    else:
        findings = list(examine(file, folder, installed_service() or parent_service()))
    faults = [finding for finding in findings if finding.verdict == "FAULT"]
    summary = say("doctor.faults", n=len(faults))
    parts: list[tuple[Argument, Argument]] = [(say("doctor"), summary)]
    for verdict, title in TITLES.items():
        for finding in (each for each in findings if each.verdict == verdict):
            parts.append((title.given(topic=finding.topic), finding.text))
            if finding.cure:
                parts.append((say("doctor.cure"), finding.cure))
    named = "".join(f"; {in_english(f.topic)}: {in_english(f.text)}" for f in faults)
    return f"done: faults={len(faults)}{named}", parts
