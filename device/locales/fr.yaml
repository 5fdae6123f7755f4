# French. en.yaml explains the format.

# Everywhere
language: Français
voice: fr
player: Joueur {seat}
bot: Robot {seat}
seat: Place {seat}
big-button: Gros bouton
round: Manche {number}/{of}
points: "{n} pts"
points#0: 0 pt
points#1: 1 pt
seconds.tenths: "{seconds},{tenths} s"
yes: oui
no: non
back: Retour
confirm: Valider
again: Ressaisir
fix: Corriger la manche
game.tap-boom: Tap & Boom
game.num-win: Num Win, aux cartes
game.num-win-screen: Num Win, à l’écran
level.easy: Facile
level.medium: Moyen
level.hard: Difficile

# What the buttons do
button.seat: Ton bouton
button.big: Gros bouton
button.hold: Appui long
hint.hold: "tenir : {what}"
hint.ok: OK
hint.next: suivant
hint.back: retour
hint.done: fini
hint.start: jouer
hint.go: go
hint.ready: prêts
hint.menu: menu
hint.pause: pause
hint.hold-pause: "tenir : pause"
hint.join: jouer
hint.join-leave: entrer, sortir
hint.press-to-join: appuie pour jouer
hint.me: moi
hint.wait: attendez !
hint.slap: tape !
hint.mine: à moi
hint.use: "+ − ×2"
hint.change: changer
hint.confirm: valider
hint.sure: oui, sûr
hint.next-round: la suite
hint.results: podium
hint.test: tester
hint.grab: je prends !
hint.call: Num Win !
hint.count: décompte
hint.more: personne
hint.skip: passer
hint.show: voir
hint.hide: cacher

# Menus
choose: Choisis un jeu
choose.level: "{game}, {level}"
choose.rivals: Rivaux Tap & Boom
practice: Entraînement
pause: Pause
pause.resume: Reprendre
pause.end: Arrêter la partie
end-game: Arrêter pour de bon ?
end-game.no: Non, continuer
end-game.yes: Oui, arrêter
players: Joueurs
players.ask: Appuie sur ton bouton
players.more: Il manque un joueur
rivals: Rivaux
bots: Robots
bots.how-many: Combien ?
bots.how-good: Quel niveau ?
bots.none: Aucun
bots.number: "{n} robots"
bots.number#1: 1 robot
power-off: Éteindre
goodbye: À bientôt
goodbye.unplug: Débranche dans 20 s
settings: Réglages
sound: Son
house-rules: Règles maison
set.language: "Langue : {value}"
set.mute: "Silence : {value}"
set.volume: "Volume : {value}/5"
set.voice: "Voix : {value}"
set.tap_boom_rounds: "Tap&Boom : {value} manches"
set.tap_boom_rounds#1: "Tap&Boom : 1 manche"
set.easy_seconds: "Mèche en Facile : {value} s"
set.medium_seconds: "Mèche en Moyen : {value} s"
set.hard_seconds: "Mèche en Difficile : {value} s"
set.impossible_rounds: "Obj. impossibles : {value}"
set.num_win_rounds: "Num Win : {value} manches"
set.num_win_rounds#1: "Num Win : 1 manche"
set.rainbow: "Éclipse Rainbow : {value}"
set.head_start_seat: "Avance : {value}"
set.head_start_points: Avance de {value} pts
test: Tester les boutons
test.button: "Bouton : {pin}"
test.pressed: Appuyé ! {pin}
test.lamp: "Lampe : {pin}"
test.buzzer: Buzzer
test.pin: "Broche : {pin}"
test.gpio: GPIO{pin}
test.no-pin: aucune
test.muted: Le son est coupé
records: Records
records.none: Termine une partie pour le premier record.
records.best: Record {level}
records.slap: Coup le plus rapide
records.wins: Victoires
records.wins-of: "{who} : {n}"

# Faults
fault.stuck: "{who} : coincé"
fault.chatters: "{who} : fil lâche"
fault.not-saved: Partie non enregistrée
fault.set-aside: Sauvegarde abîmée
fault.config: "Erreur config : ligne {line}"
fault.no-config: Config illisible
fault.power-off: Arrêt refusé

# Standings
scores: Scores
scores.lowest: Le plus bas
winner: "{who} gagne !"
winner.tie: Victoire partagée !
winner.rematch: Revanche
winner.another: Autre jeu ou niveau

# Tap & Boom
hand.pick-up: Prends tout, pose {n} max
bonus.x2: BONUS ×2
bonus.plus5: BONUS +5
bonus.plus10: BONUS +10
bonus.flat8: FLAT 8
bonus.other15: AUTRE 15
bonus.consolation5: CONSOL. 5
bonus.first-x3: 1ER ×3
round.slapped: Coup de Pression !
round.slapped-by: "{who} tape !"
boom: BOOM
boom.hands-off: Lâchez tout !
enter: Ton calcul
enter.how: Comment l’as-tu posée ?
enter.nothing: Rien de posé
enter.too-short: Il faut deux termes
enter.too-many-cards: Trop de cartes
enter.two-doubles: Un seul Double
enter.below-one: Résultat inférieur à 1
enter.no-claim: Aucun calcul
target: Objectif {n}
target.label: Objectif
target.missed: "{n} : aucun calcul exact"
other: Autre calcul valide
claim.0: Aucun
claim.1: 1er
claim.2: 2e
claim.3: 3e
claim.4: 4e
claim.5: 5e
claim.6: Autre
claims.waiting: En attente
claims.none: Sans calcul
claims.silent: Rien pour {who} ?
why.best: Le meilleur possible
why.other: Même au-dessus
why.yours: Le tien fait {n}
why.closer: Le {place} est plus près
why.fewer_cards: Le {place} a moins de cartes
why.smaller_sum: "Le {place} : cartes plus basses"
why.smaller_cards: Le {place} monte moins haut
why.fewer_terms: Le {place} a moins de termes
why.fewer_minus: Le {place} soustrait moins
why.bigger_use: Le {place} ajoute plus haut

# Num Win
num-win!: NUM WIN !
card.classic: "{n}"
card.rainbow: Rainbow {n}
card.shadow: Shadow {n}
action.swipe: Swipe
action.flip: Flip
action.quantum: Quantum
action.flash: Flash
action.swipe.short: Sw
action.flip.short: Fp
action.quantum.short: Q
action.flash.short: Fs
action.swipe.does: Échange à l’aveugle
action.flip.does: Regarde une de tes cartes
action.quantum.does: Révèle une carte
action.flash.does: Jette une carte adverse
deck: "Deck : {n}"
discard: Défausse
in-hand: En jeu
table.starts: "{who} commence"
grab: Récupération instantanée
grab.alone: Personne d’autre
grab.close: "{ms},{tenths} ms avant {who}"
grab.ahead: "{ms} ms avant {who}"
call.who: Qui a dit Num Win ?
call.by: "{who} annonce"
call.nobody: Pas d’annonce ?
call.deck-empty: Le deck est vide
call.won: Bravo, {who}
call.failed: "NUM WIN raté : {who}"
call.change: Changer l’annonce
call.undo: Annuler l’annonce
last-turns: Un dernier tour chacun
last-turn: Dernier tour
tally.turn-over: Complète à 5, retourne
tally.tens: Dizaines, sans les 15
tally.units: Puis les unités
calculator: Calculatrice
calculator.how: Saisis le combo
calculator.value: Quelle valeur ou action ?
calculator.kind: Quelle sorte ?
calculator.lock: En paire verrouillée ?
calculator.add: Ajouter une carte
calculator.undo: Annuler
calculator.done: Terminé
calculator.loose: Non
calculator.locked: Oui, avec {card}
score.total: "Décompte : {n}"
score.good-call: "NUM WIN réussi : {n}"
score.failed-call: "NUM WIN raté : {n} + {penalty}"
score.eclipse: "Éclipse : {n} et non {without}"
score.lone-rainbow: "Rainbow seule : 0"
score.other-rainbow-paired: L’autre Rainbow vaut 0
score.several-rainbows: Les Rainbow comptent
score.pairs: Une paire vaut 0
score.action: Une action vaut 10
turn: À toi de jouer
turn.last: Ton dernier tour
turn.coach: "Pour ajouter : la défausse"
turn.must-draw: Cette fois, il faut piocher
place: "En main : {card}"
end-turn: As-tu le moins de points ?
move.draw: Piocher (reste {n})
move.take: Prendre {card}
move.discard: Défausser
move.add: Ajouter au combo
move.swap: Échanger la n° {place}
move.use: Jouer {card}
move.decline: Renoncer
move.go-on: Continuer
move.call: Dire Num Win !
point.give: Laquelle donnes-tu ?
point.player: La carte de qui ?
point.card: Quelle carte ?
point.pair-player: Qui a sa paire ?
point.pair-card: Désigne sa paire
point.mine: Une des miennes
point.own-place: Ma carte n° {place}
point.place: N° {place}, {who}
point.another: Autre joueur
peek.look-away: Les autres, yeux fermés !
peek.card: "La n° {place} est : {card}"
window: Qui la prend ?
window.card: "Défausse : {card}"
reveal: Fin de la manche
reveal.filled: On complète à cinq
did.drew: pioche une carte
did.took: prend {card}
did.discarded: la met à la défausse
did.added: l’ajoute en n° {place}
did.swapped: l’échange avec la n° {place}
did.swiped: "Swipe : sa n° {place} contre"
did.flipped: "Flip : regarde"
did.revealed: "Quantum : révèle"
did.flashed: "Flash : jette"
did.declined: renonce à {card}
did.grabbed: récupère {card}
did.right-grab: Paire verrouillée avec
did.wrong-grab: Pas de paire avec
did.target: la n° {target} de {whose}
did.target.own: sa propre n° {target}
did.penalty: carte de pénalité
did.barred: et pas d’annonce ce tour
did.refilled: repioche jusqu’à deux
did.deck-ran-out: Le deck est vide

# Learning
lesson.buttons: Les boutons
lesson.seat: "Appuie sur ton bouton : il veut dire moi, ou suivant."
lesson.big: "Le gros, c’est OK. Tiens-le 2 s : pause."
lesson.example: "{sum} = {n}"
lesson.goal: Atteins l’objectif
lesson.goal.how: Seulement + et −
lesson.lay: Pose face cachée
lesson.lay.how: "+ en haut, − en bas"
lesson.double: Le Double
lesson.double.how: "En travers : ajoutée 2 fois"
lesson.slap: Fini ? Tape !
lesson.slap.seconds: 5 s
lesson.slap.how: Le gros bouton laisse 5 secondes à tous.
lesson.claim: Après le BOOM
lesson.claim.how: Appuie sur ton bouton quand ton calcul paraît.
lesson.claim.alone: En solo, saisis-le d’abord.
lesson.claim.best: Le meilleur vaut 10.
lesson.combo: Cinq cartes basses
lesson.combo.how: Une paire vaut 0
lesson.special: Rainbow, Shadow
lesson.special.how: Shadow veut sa Rainbow
lesson.alone: "Rainbow seule : 0"
lesson.alone.how: Une action vaut 10
lesson.turn: À ton tour
lesson.turn.draw: Pioche, puis échange ou défausse.
lesson.turn.take: "Ou prends la défausse : échange ou ajoute."
lesson.actions: Défausser une action
lesson.swipe: "Swipe : troque une carte"
lesson.flip: "Flip : regarde ta carte"
lesson.quantum: "Quantum : carte révélée"
lesson.flash: "Flash : ôte une carte"
lesson.call: L’annonce
lesson.call.how: "5 cartes, le plus bas ? Annonce ! Raté : +15."
lesson.referee: Avec les cartes
lesson.referee.deal: 2 cartes cachées chacun.
lesson.referee.box: La boîte départage les plus rapides et compte.
lesson.grab: La récupération
lesson.grab.how: La défausse fait paire ? Appuie le premier !
drill.yours: À toi
drill.wait: Appuie si c’est une paire
drill.right: "Paire verrouillée : 0 !"
drill.wrong: "Raté : carte de pénalité"
drill.shadow: "Non : c’est une Shadow"

# Spoken
voice.hand: Prenez {cards}.
voice.target: "Objectif : {n}."
voice.winners: Victoire de {who} !
bonus.x2.means: "Bonus : points doublés."
bonus.plus5.means: "Bonus : cinq points de plus."
bonus.plus10.means: "Bonus : dix points de plus."
bonus.flat8.means: "Bonus : huit points pour chaque solution de la liste."
bonus.other15.means: "Bonus : quinze points pour tout autre calcul."
bonus.consolation5.means: "Bonus : cinq points pour tout autre calcul."
bonus.first-x3.means: "Bonus : points triplés pour la première solution."

# The simulator
sim.space: Espace
sim.keys: "Espace : gros bouton     1-6 : les places     P : pause, menu     Q : quitter     Ou clique."
sim.terminal-keys: "Espace : gros bouton   1-6 : places   P : pause, menu   Q : quitter"
sim.too-small: Agrandis à {columns}×{lines}

# Printed
print.add: "+ rangée du haut"
print.subtract: − rangée du bas
print.double: "Double : en travers"
print.rainbow: RAINBOW
print.shadow: SHADOW
print.buttons: Les boutons
print.buttons.how: >-
  Ton bouton veut dire « moi » ou « suivant ». Le gros bouton veut dire OK. Tiens-le deux secondes
  pour faire une pause ; quand la mèche brûle, tiens plutôt le tien.
print.tap-boom: Tap & Boom
print.tap-boom.round: >-
  Prends les cartes que la boîte annonce. Elle affiche l’Objectif et allume la mèche. Pose, face
  cachée, un calcul qui l’atteint, ou qui s’en approche sans le dépasser. Dès que tu as fini, tape
  le gros bouton : c’est le Coup de Pression, il reste cinq secondes. Au BOOM, on lâche tout.
print.tap-boom.lay: >-
  Seulement + et −, deux termes au moins, et 3 cartes au plus en Facile, 4 en Moyen, 5 en
  Difficile. Les cartes ajoutées vont en haut, les cartes soustraites en bas. Une carte ajoutée
  peut être posée en travers : c’est le Double, ajouté deux fois, qui compte pour une seule carte.
print.tap-boom.claim: >-
  Retourne tes cartes. La boîte montre les cinq meilleures solutions : appuie à la tienne. Elles
  valent 10, 8, 6, 4 et 2, et tout autre calcul valide vaut 1. Trois manches ont un bonus. Le plus
  haut total après dix manches l’emporte.
print.tap-boom.order: >-
  Le plus proche de l’Objectif passe devant, puis le moins de cartes, puis les plus petites
  valeurs. En Moyen et en Difficile, certains Objectifs sont impossibles.
print.num-win: Num Win
print.num-win.goal: >-
  Forme le combo de cinq cartes qui vaut le moins. Distribue deux cartes à chacun, sans les
  regarder, et retournes-en une pour la défausse. Le plus bas total après cinq manches l’emporte.
print.num-win.turn: >-
  À ton tour, pioche dans le deck, puis défausse la carte ou échange-la contre une des tiennes. Ou
  prends la défausse, sauf une action, pour l’échanger ou en faire ta 3e, 4e ou 5e carte.
print.num-win.actions: >-
  Une action agit quand tu la défausses. Swipe : échange une carte cachée contre une carte adverse.
  Flip : regarde une des tiennes. Quantum : révèle une carte. Flash : défausse une carte adverse.
  Qui a moins de deux cartes repioche jusqu’à deux.
print.num-win.grab: >-
  Récupération instantanée : quand un nombre est défaussé, le premier qui appuie désigne une carte
  de même valeur, chez lui ou chez un autre. Si c’est une paire, elle rejoint son combo, visible et
  verrouillée. Sinon, carte de pénalité : cachée s’il visait un adversaire ; visible, et sans
  annonce à ce tour, s’il visait son combo. Une Shadow ne fait paire qu’avec une Rainbow.
print.num-win.call: >-
  Avec cinq cartes ou plus, annonce Num Win à la fin de ton tour ou après une récupération réussie.
  Les autres jouent un dernier tour, puis chacun complète à cinq et retourne ses cartes. Si
  quelqu’un a moins que toi, NUM WIN raté : 15 points de plus.
print.num-win.score: >-
  Décompte : une carte vaut sa valeur, une action 10, une paire 0. Une Rainbow seule vaut 0, sauf
  si une Shadow seule l’éclipse et qu’aucune autre Rainbow n’est en paire. Deux Rainbow seules, ou
  plus, valent leur valeur.
