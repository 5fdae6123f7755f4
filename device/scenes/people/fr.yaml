# Who sits where
guest: Invité
chair: "{seat} : {who}"
chair#long: "Place {seat} : {who}"
who: Qui est à la place {seat} ?
who.new: Nouveau nom
spell.erase: Effacer
aids: Coups de pouce
aids.head-start: "Avance : {value}"
aids.handicap: "Avance auto : {value}"
aids.handicap#long: "Avance selon mes parties : {value}"
teams: Équipes
teams.together: Tous contre les robots
team: Équipe {letter}
hint.team: mon équipe
hint.team#long: changer d’équipe

# The podium
record: "Record ! {who} : {what}"
record#long: "Nouveau record ! {who} : {what}"
voice.record: Nouveau record !
tonight: Victoires ce soir
left: abandon
award.personal-best: Record personnel !
award.comeback: A gagné {n} places
award.comeback#1: A gagné une place
award.most-rounds: "Manches gagnées : {n}"
award.top-round: "Plus belle manche : {n} pts"
award.top-round#0: "Plus belle manche : 0 pt"
award.top-round#1: "Plus belle manche : 1 pt"
award.last-round: A gagné la dernière manche
award.first-round: A gagné la première manche
award.rounds: A gagné {n} manches
award.rounds#1: A gagné une manche
award.own-round: "Sa meilleure manche : {n} pts"
award.own-round#0: "Sa meilleure manche : 0 pt"
award.own-round#1: "Sa meilleure manche : 1 pt"
award.stayed: A joué jusqu’au bout

# Records and history
records.none: "Pas encore de record : termine une partie !"
records.none#long: Il n’y a pas encore de record. Termine une partie pour établir le premier !
records.wins: Victoires
records.wins-of: "{who} : {n}"
records.best: Meilleures parties
records.personal: Records personnels
records.own: "Record : {points}"
records.won: "Victoires : {n}"
records.kind: "{level}, {rounds}"
records.rounds: "{n} manches"
records.rounds#1: 1 manche
records.reset: Effacer les records
records.reset.ask: Effacer les records ?
records.reset.no: Non, les garder
records.reset.yes: Oui, les effacer
history: Parties passées
history.none: Aucune partie n’a encore été jouée.
history.finished: Terminée
history.ended: Arrêtée à {n}/{of}
history.ended#long: "Arrêtée par les joueurs (manches jouées : {n} sur {of})"
history.cut-off: Coupée à {n}/{of}
history.cut-off#long: "Interrompue par une coupure (manches jouées : {n} sur {of})"
history.playing: En cours, {n}/{of}
history.playing#long: "En cours (manches jouées : {n} sur {of})"
