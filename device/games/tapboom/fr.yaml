# Everywhere
seconds.tenths: "{seconds},{tenths} s"
title: Tap & Boom
tile: Atteins l’Objectif avant le BOOM

# What the buttons do
hint.go: go
hint.go#long: c’est parti
hint.ready: prêts
hint.hold-pause: "long : pause"
hint.hold-pause#long: appui long pour la pause
hint.wait: attends !
hint.slap: tape !
hint.all-done: fini
hint.all-done#long: tout le monde a fini
hint.use: "+ − ×2"
hint.use#long: "+ − ou ×2"
hint.next-card: suivante
hint.next-card#long: carte suivante
hint.check: vérifier
hint.again: réessayer
hint.claim: "3e ? 3 appuis"
hint.claim#long: 3 appuis pour le 3e
hint.change: changer
hint.fix: corriger
hint.confirm: valider
hint.sure: oui, valider

# Menus
choose.rivals: Contre des robots
rivals: Robots
set.rounds: "Tap&Boom : {n} manches"
set.rounds#1: "Tap&Boom : 1 manche"
set.rounds#long: "Tap & Boom : {n} manches"
set.rounds#1#long: "Tap & Boom : 1 manche"
set.fuses: Durée de la mèche
set.fuse.easy: "Mèche (Facile) : {n} s"
set.fuse.medium: "Mèche (Moyen) : {n} s"
set.fuse.hard: "Mèche (Difficile) : {n} s"
set.impossible_rounds: "Obj. impossibles : {value}"
set.impossible_rounds#long: "Objectifs impossibles : {value}"
set.fuse: "Avec la mèche : {value}"
set.slap: "Coup de Pression : {value}"
set.slap_after: Taper après {n} s
set.slap_after#0: Taper dès le début
set.slap_after#long: Pas de Coup de Pression avant {n} s
set.slap_after#0#long: Coup de Pression dès le début
records.slap: Coup le plus rapide
records.slap#long: Coup de Pression le plus rapide

# A round
hand.pick-up: Utilise {n} cartes au plus
hand.pick-up#long: Prends ces cartes. Tu pourras en utiliser jusqu’à {n}.
hand.double: "{n} cartes, Double permis"
hand.double#long: "Prends ces cartes. Utilises-en {n} au plus. L’une peut compter deux fois : le Double."
bonus.x2: BONUS ×2
bonus.plus5: BONUS +5
bonus.plus10: BONUS +10
bonus.flat8: FLAT 8
bonus.other15: AUTRE 15
bonus.consolation5: CONSOL. 5
bonus.first-x3: 1ER ×3
bonus.other15.told: "AUTRE 15 : 15 points"
bonus.other15.told#long: "AUTRE 15 : tout calcul valide hors de la liste vaut 15 points."
bonus.consolation5.told: "CONSOL. 5 : 5 points"
bonus.consolation5.told#long: "CONSOL. 5 : tout calcul valide hors de la liste vaut 5 points."
round.coach: Pose, puis tape !
round.coach#long: Pose ton calcul, puis tape sur le gros bouton.
round.double: "Double : 1 carte, 2 fois"
round.double#long: "Pense au Double : une carte en travers compte deux fois."
round.too-early: Ne tape pas avant {n} s
round.too-early#long: Le gros bouton ne compte qu’après {n} secondes.
round.slapped-by: "{who} tape !"
round.slapped-by#long: "{who} tape ! Plus que cinq secondes."
round.lay: Touche une carte une fois pour +, deux pour −, trois pour ×2.
round.clear: Tout reprendre
boom: BOOM
boom.hands-off: Lâchez tout !
boom.hands-off#long: Lâchez tout, et retournez vos calculs !
boom.secret: Hors liste ? Bonus secret !
boom.secret#long: Lâchez tout ! Cette manche cachait un bonus.
more-time: "Encore : {who}"
more-time#1: "{who} continue"
more-time#long: "Lâchez tout, sans retourner ! Les places {who} continuent."
more-time#1#long: "Lâchez tout, sans retourner ! {who} continue."
more-time.press: "{who} : fini ?"
more-time.press#1: "{who} : fini ? Appuie"
more-time.press#long: "Places {who} : appuyez quand vous avez fini."
more-time.press#1#long: "{who}, appuie sur ton bouton quand tu as fini."
more-time.done: J’ai fini
turned: Vos calculs
enter: Ton calcul
enter#long: Quel calcul as-tu posé ?
enter.how: Comment l’as-tu posée ?
enter.how#long: Cette carte, l’as-tu ajoutée, soustraite ou doublée ?
enter.nothing: Rien de posé
enter.nothing#long: Aucune carte n’est posée.
enter.too-short: Il faut deux termes
enter.too-short#long: Un calcul demande au moins deux termes.
enter.too-many-cards: Trop de cartes
enter.too-many-cards#long: Il y a trop de cartes pour ce niveau.
enter.two-doubles: Un seul Double permis
enter.two-doubles#long: On ne peut doubler qu’une seule carte.
enter.below-one: Résultat inférieur à 1
enter.below-one#long: Le résultat doit valoir au moins 1.
enter.no-claim: Aucun calcul
target: Objectif {n}
target.missed: "{n} était impossible"
target.missed#long: L’Objectif {n} était impossible
other: Autre calcul valide
claim.none: Rien
claim.1st: 1er
claim.2nd: 2e
claim.3rd: 3e
claim.4th: 4e
claim.5th: 5e
claim.other: Autre
claims.how: Le 2e ? Appuie 2 fois
claims.how#long: Appuie une fois sur ton bouton pour le 1er, deux fois pour le 2e, etc.
claims.tap: Touche ton calcul
claims.tap#long: Touche le calcul que tu as posé.
claims.nothing: Je n’ai rien posé
overrule: "Calcul de {who}"
overrule#long: "Le calcul de {who} a été vérifié. On le change ?"
overrule.no: Garder le score
overrule.no#long: Non, on garde le score
overrule.yes: "Tous d’accord : {place}"
claims.check: C’est bien ça ?
claims.check#long: Chacun est-il sur la bonne ligne ?
claims.silent: Rien pour {who} ?
claims.silent#long: Aucun calcul pour les places {who} ?
claims.silent#1#long: Aucun calcul pour {who} ?
yours: Le tien est {place}
yours#long: Ton calcul arrive {place}.
yours.best: Tu as le meilleur !
yours.best#long: Tu as trouvé le meilleur calcul !
yours.exact: "Exact : il vaut le 1er"
yours.exact#long: Ton calcul est exact, il compte donc comme le 1er.
yours.other: Le tien fait {n}
yours.other#long: Ton calcul fait {n}. Il est valide, mais hors de la liste.
why.other: Même s’il dépasse
why.other#long: Il compte même s’il dépasse l’Objectif.
why.exact: "{who} : exact, {points}"
why.exact#long: "Exact = 1er pour {who} : {points}"
why.closer: Le {place} est plus proche
why.closer#long: Le {place} est plus proche de l’Objectif.
why.fewer_cards: Le {place} a moins de cartes
why.fewer_cards#long: Le {place} utilise moins de cartes.
why.smaller_sum: Le {place} joue plus petit
why.smaller_sum#long: Le {place} utilise des cartes plus petites.
why.smaller_cards: Le {place} évite la plus haute
why.smaller_cards#long: Le {place} évite la plus haute de ces cartes.
why.fewer_terms: Le {place} a moins de termes
why.fewer_terms#long: Le {place} a moins de termes.
why.fewer_minus: Le {place} soustrait moins
why.fewer_minus#long: Le {place} a moins de soustractions.
why.bigger_use: Le {place} ajoute plus grand
why.bigger_use#long: Le {place} ajoute ou double une carte plus haute.

# Learning
lesson.example: "{sum} = {n}"
lesson.goal: Atteins l’Objectif
lesson.goal.how: Seulement + et −
lesson.goal.how#long: Additionne et soustrais tes cartes, sans le dépasser.
lesson.lay: Pose ton calcul
lesson.lay.how: "+ en haut, − en bas"
lesson.lay.how#long: Les cartes ajoutées vont en haut, les cartes soustraites en bas.
lesson.hide: Garde-le face cachée
lesson.hide.how: Retourne-le au BOOM
lesson.hide.how#long: Personne ne doit le voir avant le BOOM. Chacun retourne alors le sien.
lesson.double: Le Double
lesson.double.how: "En travers : ajoutée 2 fois"
lesson.double.how#long: "Une seule carte peut se poser en travers : elle s’ajoute deux fois."
lesson.slap: Fini ? Tape !
lesson.slap.seconds: 5 s
lesson.slap.how: Le gros bouton ne laisse que 5 secondes à tous.
lesson.slap.how#long: "Tape sur le gros bouton : il ne reste que cinq secondes à tous."
lesson.slap.tap: Quand tu tapes, il reste 5 secondes à tous.
lesson.slap.tap#long: "Touche Tape quand tu as fini : il ne reste que cinq secondes à tous."
lesson.best: Le meilleur vaut 10
lesson.best.how: Proche, en peu de cartes
lesson.best.how#long: Le plus proche gagne, puis celui qui a le moins de cartes.
lesson.claim: Désigne le tien
lesson.claim#long: Après le BOOM, trouve le tien
lesson.bonus: Les bonus
lesson.bonus.how: Certains sont secrets !
lesson.bonus.how#long: "Certains sont secrets et paient tout calcul : poses-en toujours un !"
exercise.add: Ajoute deux cartes
exercise.add#long: "À toi : additionne deux cartes pour atteindre l’Objectif."
exercise.subtract: Soustrais une carte
exercise.subtract#long: Cette fois, il faut soustraire une carte.
exercise.double: Fais un Double
exercise.double#long: "Fais un Double : une carte, ajoutée deux fois."
exercise.fewest: Trouve le meilleur calcul
exercise.fewest#long: Plusieurs calculs sont justes. Trouve le meilleur.
exercise.impossible: Impossible ! Approche-toi
exercise.impossible#long: Certains Objectifs sont impossibles. Approche-toi au plus près.
exercise.over: "{n} dépasse : 1 seul point"
exercise.over#long: Cela fait {n}. Dépasser l’Objectif ne rapporte qu’un point.
exercise.short: "{n} : tu peux faire mieux"
exercise.short#long: Cela fait {n}. Tu peux t’approcher davantage.
exercise.too-many: Juste, mais trop de cartes
exercise.too-many#long: "C’est juste, mais on peut utiliser moins de cartes : un Double compte pour une."
exercise.right: Bravo !
exercise.closest: Oui ! {n} est le plus proche
exercise.closest#long: "Bravo ! Aucun calcul n’est exact : on ne fait pas mieux que {n}."
exercise.answer: "Solution : {sum} = {n}"
exercise.answer#long: Le meilleur calcul est {sum} = {n}.

# Spoken
voice.hand: Prenez {cards}.
voice.target: "Objectif : {n}."
bonus.x2.means: "Bonus : points doublés."
bonus.plus5.means: "Bonus : cinq points de plus."
bonus.plus10.means: "Bonus : dix points de plus."
bonus.flat8.means: "Bonus : huit points pour chaque solution de la liste."
bonus.other15.means: "Bonus : quinze points pour tout autre calcul."
bonus.consolation5.means: "Bonus : cinq points pour tout autre calcul."
bonus.first-x3.means: "Bonus : points triplés pour la première solution."

# Aids and awards
aid.exact: "Exact = 1er : {value}"
aid.exact#long: "Tout calcul exact est 1er : {value}"
aid.time: "Temps en plus : {value}"
aid.seconds: "{n} s"
award.firsts: "{n} fois le meilleur calcul"
award.firsts#1: Une fois le meilleur calcul
award.answered: A toujours répondu
