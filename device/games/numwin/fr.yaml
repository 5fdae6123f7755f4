# Everywhere
title.referee: Num Win, avec cartes
title.referee#long: Num Win, avec les cartes
title.screen: Num Win, à l’écran
tile.referee: La boîte arbitre et compte les points
tile.screen: Un jeu de mémoire, sans matériel

# What the buttons do
hint.grab: je prends !
hint.call: Num Win !
hint.call#long: dire Num Win
hint.count: décompte
hint.count#long: compter les points
hint.more: personne
hint.more#long: personne n’a annoncé
hint.show: voir
hint.hide: cacher
hint.digit: "+{n}, long : calc."
hint.digit#long: "+{n} (appui long : calculatrice)"

# Menus
bots: Robots
set.rounds: "Num Win : {n} manches"
set.rounds#1: "Num Win : 1 manche"
set.rainbow: "Éclipse Rainbow : {value}"
set.pace: "Rythme Num Win : {value}"
set.pace#long: "Rythme de Num Win à l’écran : {value}"
pace.slow: lent
pace.normal: normal
pace.fast: rapide

# A round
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
action.swipe.does#long: Swipe échange une de tes cartes contre une carte adverse, à l’aveugle
action.flip.does: Regarde une de tes cartes
action.flip.does#long: Flip te permet de regarder une de tes cartes
action.quantum.does: Révèle une carte
action.quantum.does#long: Quantum retourne la carte de ton choix, face visible
action.flash.does: Jette une carte adverse
action.flash.does#long: Flash envoie une carte adverse à la défausse
table.starts: "{who} commence"
table.starts#long: "{who} commence cette manche"
grab: Récupération instantanée
grab.alone: Personne d’autre
grab.alone#long: Personne d’autre n’a appuyé
grab.close: "{ms},{tenths} ms avant {who}"
grab.ahead: "{ms} ms avant {who}"
grab.after: "{s},{tenths} s après {who}"
grab.after#long: "{s},{tenths} s après l’appui de {who}"
grab.tie: Égalité avec {who}
grab.tie#long: "Égalité parfaite avec {who} : le sort a tranché"
grab.tapping: "{who} : un appui !"
grab.tapping#long: "{who}, marteler ne sert à rien : attends une seconde, puis appuie"
call.who: Qui a dit Num Win ?
call.who#long: Si tu as dit Num Win, appuie sur ton bouton
call.tap: Toi ? Touche « Moi »
call.tap#long: Si tu as dit Num Win, touche « Moi »
call.by: "{who} annonce"
call.by#long: "{who} annonce Num Win"
call.nobody: Pas d’annonce ?
call.nobody#long: Personne n’a dit Num Win ?
call.deck-empty: La pioche est vide
call.won: Bravo, {who}
call.failed: "NUM WIN raté : {who}"
call.change: Changer qui annonce
call.change#long: Changer l’auteur de l’annonce
call.undo: Annuler l’annonce
last-turns: Dernier tour des autres
last-turns#long: Les autres jouent un dernier tour
last-turn: Dernier tour
tally.turn-over: "5 cartes, face visible"
tally.turn-over#long: Complète à cinq cartes, puis retourne-les
tally.tens: "Ton combo : les dizaines"
tally.tens#long: Saisis les dizaines de ton score. La boîte ajoute elle-même la pénalité.
tally.units: Puis les unités
tally.units#long: Saisis maintenant les unités de ton score
tally.type: Tape ton score
tally.type#long: Tape le score de ton combo, sans la pénalité d’annonce
tally.clear: Effacer
tally.send: Envoyer
tally.change: Corriger mon score
tally.on-phones: Tape-le sur ton téléphone
tally.on-phones#long: Tape ton score sur ton téléphone, puis envoie-le
tally.waiting: On attend {who}
tally.waiting#long: On attend le score de {who}
tally.counting: Scores manquants
tally.wait: Attendre
tally.zero: "{who} : 0"
tally.zero#long: "{who} marque 0"
tally.for: Pour {who}
tally.for#long: Compter pour {who}
tally.type-theirs: Tape son score
tally.type-theirs#long: Compte ses cartes, puis tape son score
tally.blank: Aucun score saisi
tally.not-yet: Retour au jeu
calculator: Calculatrice
calculator.how: La plus petite d’abord
calculator.how#long: Saisis le combo carte par carte, de préférence dans l’ordre croissant
calculator.more: Une autre carte ?
calculator.lock: En paire verrouillée ?
calculator.lock#long: Forme-t-elle une paire verrouillée avec une carte déjà saisie ?
calculator.more#long: Le combo est-il complet ?
calculator.higher: Plus de {n}
calculator.locked: "{card}={other}"
calculator.locked#long: "{card}, en paire verrouillée avec {other}"
calculator.value: Carte suivante ?
calculator.value#long: Quelle est la valeur de la carte suivante ?
calculator.kind: Quel type de carte ?
calculator.kind#long: Est-ce une carte classique, une Rainbow ou une Shadow ?
calculator.undo: Annuler
calculator.done: Terminé
score.total: "Décompte : {n}"
score.good-call: "NUM WIN réussi : {n}"
score.good-call#long: "NUM WIN réussi : personne ne fait moins de {n}"
score.failed-call: "NUM WIN raté : {n} + {penalty}"
score.failed-call#long: "NUM WIN raté : quelqu’un fait moins de {n}, d’où {penalty} points de pénalité"
score.eclipse: "Éclipse : {n} et non {without}"
score.eclipse#long: "La Shadow sans paire éclipse la Rainbow : le total est {n}, et non {without}"
score.lone-rainbow: "Rainbow seule : 0"
score.lone-rainbow#long: Une Rainbow seule vaut 0
score.other-rainbow-paired: L’autre Rainbow vaut 0
score.other-rainbow-paired#long: Une Rainbow est en paire, donc l’autre vaut 0
score.several-rainbows: Les Rainbow comptent
score.several-rainbows#long: À partir de deux Rainbow sans paire, chacune compte sa valeur
score.pairs: Une paire vaut 0
score.action: Une action vaut 10
turn: À toi de jouer
turn.theirs: "{who} joue"
turn.last: Ton dernier tour
turn.last#long: C’est ton dernier tour
turn.coach: Prends-la pour l’ajouter
turn.coach#long: "Il faut cinq cartes pour annoncer : prends la défausse pour en ajouter une"
turn.must-draw: Cette fois, il faut piocher
turn.must-draw#long: "Personne n’a pioché depuis deux tours de table : tu dois piocher"
place: "En main : {card}"
place#long: "Tu as en main : {card}. Qu’en fais-tu ?"
place.tap: Touche une de tes cartes pour l’échanger.
place.secret: Carte secrète en main
place.secret#long: La carte piochée reste secrète
end-turn: As-tu le moins de points ?
end-turn#long: As-tu le moins de points ? Une erreur en coûte 15.
move.draw: Piocher (reste {n})
move.take: Prendre {card}
move.discard: Défausser
move.add: Ajouter au combo
move.show: La montrer à tous
move.show#long: La montrer sur cet écran
move.swap: Remplacer la n° {place}
move.use: Jouer {card}
move.decline: Ne pas la jouer
move.go-on: Continuer
move.call: Dire Num Win !
point.give: Laquelle donnes-tu ?
point.give#long: Laquelle de tes cartes donnes-tu ?
point.give-another: En donner une autre
point.for: N° {place} contre laquelle ?
point.for#long: Tu donnes ta carte n° {place}. Laquelle prends-tu ?
point.player: Chez quel joueur ?
point.player#long: Chez quel joueur choisis-tu une carte ?
point.card: Quelle carte ?
point.card#long: Quelle carte choisis-tu ?
point.pair-player: Qui a de quoi faire paire ?
point.pair-player#long: Qui a de quoi faire la paire avec la carte récupérée ?
point.pair-card: Laquelle fait la paire ?
point.pair-card#long: Désigne celle qui fait la paire avec la carte récupérée
point.theirs: "{who} doit trouver la paire"
point.mine: Une des miennes
point.own-place: Ma carte n° {place}
point.place: N° {place}, {who}
point.another: Autre joueur
peek.look-away: Les autres, yeux fermés !
peek.look-away#long: Les autres, fermez les yeux !
peek.phone: Regarde ton téléphone
peek.phone#long: La carte s’affiche sur le téléphone du joueur
peek.card: "La n° {place} est : {card}"
peek.card#long: "Ta carte n° {place} est : {card}"
window: Qui la prend ?
window.card: "Défausse : {card}"
window.card#long: "{card} à la défausse : qui sait avec quoi faire la paire ?"
window.tap: "{card} : tu prends ?"
window.tap#long: "{card} : touche « Je prends » si tu sais où est sa paire"
window.watch: "Défausse : {card}"
absent.away: "{who} n’est plus là"
absent.slow: On attend {who}
absent.press: Parti ? Appuyez
absent.press#long: Ce joueur est parti ? Les autres, appuyez sur votre bouton.
absent.ask: Joueur absent ?
absent.ask#long: Faire jouer un robot en attendant son retour ?
absent.wait: Non, on attend
absent.hand-over: Faire jouer un robot
absent.name: "{who} (robot)"
absent.back: me revoilà
reveal: Fin de la manche
reveal.filled: Combos complétés à cinq
reveal.filled#long: Chaque combo est complété à cinq cartes, puis retourné

# A move, as a sentence. A phone always has room for the whole of "you".
the.classic: le {n}
the.rainbow: la Rainbow {n}
the.shadow: la Shadow {n}
the.action: la carte {name}
target.theirs: la n° {place} chez {whose}
target.theirs#long: la carte n° {place} chez {whose}
target.own: sa n° {place}
target.own#long: sa propre carte n° {place}
target.yours: ta carte n° {place}
did.drew: "{who} pioche une carte"
did.took: "{who} prend {card}"
did.discarded: "{who} pioche une carte et la défausse"
did.added: "{who} ajoute {card} en n° {place}"
did.added#long: "{who} prend {card} et l’ajoute en n° {place}"
did.swapped: "{who} pioche et remplace sa n° {place}"
did.swapped#long: "{who} pioche une carte et l’échange contre sa n° {place}"
did.swapped-taken: "{who} met {card} en n° {place}"
did.swapped-taken#long: "{who} prend {card} et l’échange contre sa n° {place}"
did.swiped: "{who} : sa n° {place} contre {target}"
did.swiped#long: "{who} échange sa n° {place} contre {target}"
did.flipped: "{who} regarde {target}"
did.revealed: "{who} retourne {target}"
did.flashed: "{who} jette {target}"
did.declined: "{who} ne joue pas {card}"
did.grabbed: "{who} récupère {card}"
did.right-grab: "{who} fait la paire avec {target}"
did.right-grab#long: "{who} verrouille une paire avec {target}"
did.wrong-grab: "{who} se trompe avec {target}"
did.wrong-grab#long: "{who} se trompe : pas de paire avec {target}"
did.penalty: "{who} prend une carte de pénalité"
did.barred: "{who} a une pénalité et ne peut pas annoncer"
did.barred#long: "{who} prend une pénalité et ne peut pas annoncer à ce tour"
did.refilled: "{who} repioche une carte"
did.refilled#long: "{who} repioche pour avoir deux cartes"
did.deck-ran-out: La pioche est vide
you.start: Tu commences cette manche
you.drew: Tu pioches une carte
you.took: Tu prends {card}
you.discarded: Tu pioches une carte et tu la défausses
you.added: Tu ajoutes {card} en n° {place}
you.swapped: Tu remplaces ta n° {place} par la carte piochée
you.swapped-taken: Tu remplaces ta n° {place} par {card}
you.swiped: Tu échanges ta n° {place} contre {target}
you.flipped: Tu regardes {target}
you.revealed: Tu retournes {target}
you.flashed: Tu jettes {target}
you.declined: Tu ne joues pas {card}
you.grabbed: Tu récupères {card}
you.right-grab: Tu verrouilles une paire avec {target}
you.wrong-grab: "Tu te trompes : pas de paire avec {target}"
you.penalty: Tu prends une carte de pénalité
you.barred: Tu prends une pénalité et tu ne peux pas annoncer à ce tour
you.refilled: Tu repioches pour avoir deux cartes
you.called: Tu annonces Num Win

# Learning
lesson.combo: Le moins de points
lesson.combo#long: Cinq cartes, et le moins de points possible
lesson.combo.how: Une paire vaut 0
lesson.combo.how#long: Chaque carte compte sa valeur, mais une paire vaut 0
lesson.special: Rainbow, Shadow
lesson.special#long: Les Rainbow et les Shadow
lesson.special.how: Shadow + Rainbow = paire
lesson.special.how#long: Une Shadow ne fait la paire qu’avec la Rainbow de même valeur
lesson.alone: Rainbow 0, action 10
lesson.alone#long: Une Rainbow seule vaut 0, une action 10
lesson.alone.how: Quand elles sont seules
lesson.alone.how#long: La Rainbow vaut 0 même sans paire. Une action ne fait jamais de paire.
lesson.eclipse: L’éclipse
lesson.eclipse.how: Ici, la Rainbow compte
lesson.eclipse.how#long: Près d’une Shadow sans paire, une Rainbow seule compte sa valeur (règle maison)
lesson.hidden: Face cachée
lesson.hidden#long: Tes cartes sont face cachée
lesson.hidden.how: Retiens ce que tu vois
lesson.hidden.how#long: Tu en reçois deux, sans les regarder. Retiens chaque carte que tu poses.
lesson.draw: "Ton tour : pioche"
lesson.draw#long: À ton tour, pioche une carte
lesson.draw.how: Garde-la ou défausse-la
lesson.draw.how#long: Puis échange-la avec une des tiennes, ou défausse-la
lesson.drawn: Piochée
lesson.take: Ou la défausse
lesson.take#long: Ou prends la carte de la défausse
lesson.take.how: Échange-la ou ajoute-la
lesson.take.how#long: Puis échange-la avec une des tiennes, ou ajoute-la, jusqu’à cinq cartes
lesson.looking: Jette-les pour voir
lesson.looking#long: Défausse ces actions pour voir une carte
lesson.moving: Jette-les pour attaquer
lesson.moving#long: Défausse ces actions pour attaquer
lesson.swipe: "Swipe : échange 2 cartes"
lesson.swipe#long: Swipe échange une de tes cartes contre une carte adverse.
lesson.flip: "Flip : regarde ta carte"
lesson.flip#long: Flip te montre une de tes cartes.
lesson.quantum: "Quantum : en révèle une"
lesson.quantum#long: Quantum révèle la carte de ton choix.
lesson.flash: "Flash : en fait jeter une"
lesson.flash#long: Flash défausse une carte adverse.
lesson.call: L’annonce
lesson.call.how: "5 cartes, plus bas score ? Annonce ! Raté : +15."
lesson.call.how#long: Avec cinq cartes et le moins de points, dis Num Win. Une erreur coûte 15 points.
lesson.referee: Avec les cartes
lesson.referee.deal: 2 cartes cachées chacun.
lesson.referee.deal#long: Distribue deux cartes à chacun, face cachée.
lesson.referee.box: La boîte tient les scores.
lesson.referee.box#long: La boîte dit qui a appuyé en premier, et tient les scores.
lesson.grab: La récupération
lesson.grab.how: Une paire ? Prends-la !
lesson.grab.how#long: Une carte défaussée fait la paire avec une que tu connais ? Prends-la vite !
drill.yours: Ta carte
drill.wait: Appuie si c’est une paire
drill.wait#long: Appuie sur ton bouton quand la défausse fait la paire avec ta carte
drill.wait.tap: Une paire ? Touche !
drill.wait.tap#long: Touche « Je prends » quand la défausse fait la paire avec ta carte
drill.right: "Paire verrouillée : 0 !"
drill.right#long: C’est une paire ! Elle est verrouillée, et vaut 0 point
drill.wrong: "Raté : carte de pénalité"
drill.wrong#long: "Raté : les valeurs diffèrent, tu prendrais une carte de pénalité"
drill.shadow: "Non : c’est une Shadow"
drill.shadow#long: "Non : c’est une Shadow, qui ne fait la paire qu’avec une Rainbow"
drill.missed: Tu as raté une paire
drill.missed#long: "La carte précédente faisait la paire : prends-la quand elle repassera"
drill.steal: Chez l’adversaire
drill.steal#long: La paire peut se trouver chez l’adversaire
drill.opponent: Adversaire
drill.remember: Retiens ces cartes
drill.remember#long: "Retiens bien la place de ces cartes : elles vont être retournées"
drill.snatch: Une paire ? Appuie !
drill.snatch#long: Si tu as vu une carte qui fait la paire avec la défausse, appuie
drill.snatch.tap: Une paire ? Touche !
drill.snatch.tap#long: Si tu as vu de quoi faire la paire, touche « Je prends »
drill.their-place: Sa carte n° {place}
drill.stolen: C’est une paire !
drill.stolen#long: C’est une paire ! Tu prends la défausse et la carte adverse.
drill.stolen.then: Les deux sont à toi
drill.stolen.then#long: Les deux rejoignent ton combo, verrouillées, et valent 0.
drill.that-was: "Non, c’était : {card}"
drill.that-was#long: "Pas de paire. Cette carte était : {card}."
drill.penalty.own: Pénalité, pas d’annonce
drill.penalty.own#long: Tu prendrais une pénalité face visible, sans pouvoir annoncer à ce tour.
drill.penalty.theirs: Pénalité face cachée
drill.penalty.theirs#long: Tu prendrais une carte de pénalité, face cachée.
drill.count: Combien de points ?
drill.count#long: Combien de points vaut ce combo ?
drill.count.shadow: "Non : pas de paire de 6"
drill.count.shadow#long: "Non : une Shadow ne fait la paire qu’avec une Rainbow, donc les deux 6 comptent"
drill.count.eclipsed: "Non : il y a une éclipse"
drill.count.eclipsed#long: "Non : la Shadow sans paire éclipse la Rainbow, qui compte donc sa valeur"
drill.count.free: "Non : éclipse désactivée"
drill.count.free#long: "Non : l’éclipse est désactivée dans vos règles, une Rainbow seule vaut donc 0"
drill.count.right: "Bravo : {n} points"

voice.grab: "{who} récupère la carte !"

# Awards
award.calls: "{n} annonces réussies"
award.calls#1: Une annonce réussie
award.grabs: "Le plus de prises : {n}"
