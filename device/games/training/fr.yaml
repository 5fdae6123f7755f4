title: Calcul mental
tile: Des calculs à ton rythme
set.puzzles: "Séance : {n} calculs"
set.puzzles#1: "Séance : 1 calcul"
set.puzzles#long: "Calcul mental : {n} calculs par séance"
set.puzzles#1#long: "Calcul mental : 1 calcul par séance"

# What the buttons do
hint.take: prendre
hint.take#long: prendre cette carte
hint.turn: "+ − ×2"
hint.turn#long: "+, − ou ×2"
hint.again: réessayer

# The steps
step.first-sums: Premières additions
step.to: Additions jusqu’à {n}
step.three: Trois cartes
step.three-to-20: Trois cartes jusqu’à 20
step.minus: La soustraction
step.minus-15: Grandes soustractions
step.double: Le Double
step.double-plus: Doubler puis ajouter
step.easy: Niveau Facile
step.medium: Niveau Moyen
step.fuse: Avec la mèche
step.hard: Niveau Difficile
example: "{step}"
example#long: "Nouveau : {step}"
how.add: Additionne deux cartes pour faire le nombre.
how.three: Additionne trois cartes pour faire le nombre.
how.minus: Enlève la petite carte de la grande.
how.double: Avec le Double, une carte compte deux fois.
how.both: Double la première carte, puis ajoute une autre.
how.both#long: Double ta première carte, puis ajoutes-en une autre.
how.easy: Choisis les signes, avec le moins de cartes possible.
how.easy#long: À toi de choisir les signes, puis OK. Le mieux est d’utiliser peu de cartes.
how.medium: "Ici, 23 est impossible : arrive juste en dessous."
how.medium#long: Parfois c’est impossible, comme 23 ici. Approche-toi sans dépasser.
how.fuse: Maintenant, réponds avant la fin du temps.
how.hard: Jusqu’à cinq cartes. C’est souvent impossible.

# A puzzle
ask.add: Prends {n} cartes.
ask.add#long: Additionne {n} cartes.
ask.minus: Soustrais.
ask.minus#long: Enlève une carte d’une autre.
ask.double: Double une carte.
ask.both: Double, puis ajoute.
ask.both#long: Double une carte, ajoutes-en une.
ask.any: "{n} cartes au plus."
ask.any#long: Utilise {n} cartes au plus.
ask.close: Ou juste en dessous.
ask.close#long: Le compte exact, ou juste en dessous.
ask.tap: Touche une carte une fois pour +, deux pour −, trois pour ×2.
ask.more: Une carte ne suffit pas.
made: Ça fait {n}
made#long: Tes cartes font {n}
made.nothing: Pas de réponse
clue.start: Pour faire {target}, commence par {n}.
clue.half: Quelle est la moitié de {target} ?
clue.impossible: "{target} est impossible. Essaie de faire {n}."
right: Bravo !
answer: La réponse
answer#long: Voici la réponse
answer.yours: Ton calcul faisait {n}.
best: C’est la meilleure réponse.
best.other: "La meilleure : {sum}"
best.other#long: "La meilleure réponse était {sum}."

# Progress
ready.guest: Sans nom, pas de suivi
ready.guest#long: Pour garder tes progrès, reviens en arrière et prends un nom.
stars: "{who} : {n} étoiles !"
stars#1: "{who} : une étoile !"
stars#0: "Courage, {who} !"
stars#long: "{who} gagne {n} étoiles !"
stars#1#long: "{who} gagne une étoile !"
stars#0#long: "Bel effort, {who} !"
stars.again: Encore
stars.again#long: Encore une séance
stars.someone-else: Un autre joueur
stars.another: Un autre jeu
progress: Progrès
progress.next: Personne suivante
progress.nobody: Personne n’a encore de nom. Prends-en un en rejoignant le jeu.
chart.exact: Réponses exactes et étape, par séance
chart.empty: Pas encore de séance
chart.game: jeu
work-on: "À revoir : {skill}"
work-on#long: "À travailler : {skill}"
work-on.nothing: Pas de point faible
work-on.nothing#long: Pas de point faible pour l’instant
skill.small-sums: jusqu’à 10
skill.small-sums#long: les additions jusqu’à 10
skill.large-sums: au-delà de 10
skill.large-sums#long: les additions au-delà de 10
skill.three-cards: trois cartes
skill.three-cards#long: les additions de trois cartes
skill.double: le Double
skill.subtraction: soustraire
skill.subtraction#long: la soustraction
skill.closest: s’approcher
skill.closest#long: s’approcher d’un Objectif impossible

# Spoken
voice.make: Il faut faire {n}.
voice.buttons: Ton bouton passe à la carte suivante. Le gros bouton la prend.
voice.go-on: Appuie sur le gros bouton.
voice.new: Voici du nouveau.
voice.example: "Par exemple :"
voice.taken: "{n}, et quelle autre carte ?"
voice.put-back: Tu reposes le {n}.
voice.equation: "{sum}."
voice.again: Essaie encore.
voice.answer: "Voici la réponse :"
