"""Checks the backups that the box would find as it starts, and changes none."""

from collections.abc import Iterator
from pathlib import Path

from device.backup import archive
from device.backup.boot_partition import BOOT
from device.backup.errors import BackupError
from device.doctor.finding import Finding, fault, note, ok, say
from device.doctor.service import Service
from device.saves.backup_files import backups_folder, backups_in, new_backups

TOPIC = say("doctor.topic.backup")


def check_backups(folder: Path, service: Service | None) -> Iterator[Finding]:
    place = backups_folder(BOOT if service else folder)
    files, new = backups_in(place), new_backups(place, folder)
    if not files:
        yield ok(TOPIC, say("doctor.backup.none", folder=str(place)))
    for file in files:
        try:
            with archive.open_backup(file) as backup:
                (games,) = backup.saves.execute("SELECT count(*) FROM games").fetchone()
        except BackupError as error:
            yield fault(TOPIC, error.cause, error.cure)
            continue
        if file in new:
            yield note(
                TOPIC, say("doctor.backup.waits", file=file.name), say("doctor.backup.restart")
            )
        else:
            held = say("doctor.games", n=games)
            yield ok(TOPIC, say("doctor.backup.whole", file=file.name, games=held))
