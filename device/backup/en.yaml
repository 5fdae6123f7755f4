# What is said of backups. All but the first two are wrapped, so they may be of any length.
backup.restored: Backup restored
backup.not-restored: Backup not restored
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
