backup.restored: Sauvegarde restaurée
backup.not-restored: Échec de restauration
backup.done: Sauvegarde réussie
backup.failed: Échec de sauvegarde
backup.incomplete: Sauvegarde partielle
backup.next: Que faire ?
backup.damaged: "{file} est abîmé, ou n’est pas une sauvegarde. Il est resté tel quel."
backup.unreadable: "{file} est illisible : {why}."
backup.copy-again: Sur un ordinateur, remplace-le par une bonne copie, ou retire-le.
backup.newer: "{file} vient d’un tapboom plus récent. Il est resté tel quel."
backup.newer.cure: Mets tapboom à jour pour le restaurer.
backup.unrestored: "{file} n’est pas entièrement restauré : {why}."
backup.holds-more: "{file} contient des données que la boîte n’a pas. Il n’a pas été remplacé."
backup.holds-more.cure: Redémarre la boîte pour le restaurer, puis refais la sauvegarde.
backup.nothing: Rien n’est enregistré dans {folder}, il n’y a donc rien à sauvegarder.
backup.bad-saves: "Les parties sont illisibles : {why}."
backup.full: Il n’y a plus de place dans {folder}. L’ancienne sauvegarde, s’il y en a une, est intacte.
backup.full.cure: Sur un ordinateur, retire les fichiers que tu y as ajoutés.
backup.unwritten: "Impossible d’écrire {file} : {why}."
backup.sudo: Utilise sudo, ou indique un autre fichier.
backup.see-doctor: Le diagnostic de la boîte en dira peut-être plus.
backup.holds: "{games}, {people} et les réglages sont sauvegardés."
backup.unsaved: "La boîte n’enregistre plus : les dernières parties manquent. La sauvegarde contient {games} et {people}."
backup.clash: "Les réglages de {file} n’ont pas pu être ajoutés à ceux de la boîte : {why}"
backup.clash.cure: Sur un ordinateur, corrige tapboom.yaml, puis rallume la boîte.
backup.games: "{n} parties"
backup.games#0: 0 partie
backup.games#1: 1 partie
backup.people: "{n} personnes"
backup.people#0: 0 personne
backup.people#1: 1 personne
backup.take-card: 1. Éteins la boîte et mets sa carte SD dans un ordinateur.
backup.copy-off: 2. Copie {file} de la carte vers l’ordinateur.
backup.copy-on: "3. Mets ce fichier sur une carte tout juste flashée : la boîte le restaure."
backup.place: Garde une copie de {file}
