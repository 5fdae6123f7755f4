# Who sits where
guest: Invité
chair: "{seat} : {who}"
chair#long: "Place {seat} : {who}"
who: Qui est à la place {seat} ?
who.new: Nouveau nom
spell.erase: Effacer
everyone: Renommer, retirer
everyone#long: Renommer ou retirer quelqu’un
rename: Renommer
remove: Retirer
remove.ask: "Retirer {who} ?"
remove.no: Non, garder
remove.yes: Oui, retirer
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
unnamed: Joueur {seat}
note.team: "{team} : {who}"
note.head-start: "{who} : avance de {n}"
note.caught-up: "{who} : {n} de rattrapage"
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
award.beat-winner: A battu le vainqueur {n} fois
award.beat-winner#1: A battu le vainqueur 1 fois
award.matched-winner: A égalé le vainqueur {n} fois
award.matched-winner#1: A égalé le vainqueur
award.strong-finish: De mieux en mieux !
award.streak: A marqué {n} fois de suite
award.champion: Au sommet du podium !
award.lion: Cœur de lion
award.fair-play: Prix du fair-play
award.rising-star: Étoile montante
award.never-gave-up: N’a jamais rien lâché
award.cool-head: Prix du sang-froid
award.good-cheer: Prix de la bonne humeur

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
records.reset.yes: Oui (sauf les progrès)
records.reset.yes#long: Oui (les progrès en calcul restent)
history: Parties passées
history.none: Aucune partie n’a encore été jouée.
history.finished: Terminée
history.ended: Arrêtée à {n}/{of}
history.ended#long: "Arrêtée par les joueurs (manches jouées : {n} sur {of})"
history.cut-off: Coupée à {n}/{of}
history.cut-off#long: "Interrompue par une coupure (manches jouées : {n} sur {of})"
history.playing: En cours, {n}/{of}
history.playing#long: "En cours (manches jouées : {n} sur {of})"
