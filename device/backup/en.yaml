# What is said of backups. All but the first six are wrapped, so they may be of any length.
backup.restored: Backup restored
backup.not-restored: Backup not restored
backup.done: Backup done
backup.failed: No backup was made
backup.incomplete: Incomplete backup
backup.next: What to do
backup.damaged: "{file} is damaged, or is not a backup. It was left as it is."
backup.unreadable: "{file} cannot be read: {why}."
backup.copy-again: On a computer, put a good copy in its place, or move it away.
backup.newer: "{file} comes from a newer tapboom. It was left as it is."
backup.newer.cure: Upgrade tapboom to restore it.
backup.unrestored: "{file} is not fully restored: {why}."
backup.holds-more: "{file} holds what this box lacks, so it was not replaced."
backup.holds-more.cure: Restart the box, or restore that file, and then back up again.
backup.nothing: Nothing is saved in {folder}, so there is nothing to back up.
backup.bad-saves: "The saves cannot be read: {why}."
backup.full: There is no room in {folder}. Any earlier backup is still there.
backup.full.cure: On a computer, move away the files that you added there.
backup.unwritten: "{file} cannot be written: {why}."
backup.sudo: Use sudo, or name another file.
backup.see-doctor: The box’s check-up may say more.
backup.holds: "{games}, {people} and the settings are backed up."
backup.unsaved: "The box is not saving, so the latest play is missing. The backup holds {games} and {people}."
backup.clash: "The settings in {file} could not be added to this box’s: {why}"
backup.clash.cure: On a computer, mend tapboom.yaml, and start the box again.
backup.games: "{n} games"
backup.games#1: 1 game
backup.people: "{n} people"
backup.people#1: 1 person
backup.take-card: 1. Power the box off, and put its card in a computer.
backup.copy-off: 2. Copy {file} from the card to the computer.
backup.copy-on: "3. Put that file on any newly flashed card: the box restores it."
backup.place: Keep a copy of {file}
