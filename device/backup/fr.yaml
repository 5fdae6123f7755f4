backup.restored: Sauvegarde restaurée
backup.not-restored: Restauration ratée
backup.damaged: "{file} est abîmé, ou n’est pas une sauvegarde. Il est resté tel quel."
backup.unreadable: "{file} est illisible : {why}."
backup.copy-again: Sur un ordinateur, remplace-le par une bonne copie, ou retire-le.
backup.newer: "{file} vient d’un tapboom plus récent. Il est resté tel quel."
backup.newer.cure: Mets tapboom à jour pour le restaurer.
backup.unrestored: "{file} n’est pas entièrement restauré : {why}."
backup.holds-more: "{file} contient des choses que la boîte n’a pas. Il n’a pas été remplacé."
backup.holds-more.cure: Redémarre la boîte pour le restaurer, puis refais la sauvegarde.
backup.nothing: Rien n’est enregistré dans {folder}, il n’y a donc rien à sauvegarder.
backup.bad-saves: "Les parties sont illisibles : {why}."
backup.full: Il n’y a plus de place dans {folder}. L’ancienne sauvegarde, s’il y en a une, est intacte.
backup.full.cure: Sur un ordinateur, retire les fichiers que tu y as ajoutés.
backup.unwritten: "Impossible d’écrire {file} : {why}."
backup.sudo: Utilise sudo, ou indique un autre fichier.
backup.see-doctor: Le diagnostic de la boîte en dira peut-être plus.
