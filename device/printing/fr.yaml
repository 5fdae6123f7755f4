# Printed
print.add: "+ rangée du haut"
print.subtract: − rangée du bas
print.double: "Double : en travers"
print.rainbow: RAINBOW
print.shadow: SHADOW
print.buttons: Les boutons
print.buttons.how: >-
  Ton bouton veut dire « moi » ou « suivant ». Le gros bouton sert à valider. Maintiens-le deux
  secondes pour faire une pause ; quand la mèche brûle, maintiens plutôt le tien.
print.tap-boom: Tap & Boom
print.tap-boom.round: >-
  Prends les cartes que la boîte annonce. Elle affiche l’Objectif et allume la mèche. Pose, face
  cachée, un calcul qui l’atteint, ou qui s’en approche sans le dépasser. Dès que tu as fini, tape
  sur le gros bouton : c’est le Coup de Pression, il reste cinq secondes. Au BOOM, on lâche tout.
print.tap-boom.lay: >-
  Seulement + et −, deux termes au moins, et 3 cartes au plus en Facile, 4 en Moyen, 5 en
  Difficile. Les cartes ajoutées vont en haut, les cartes soustraites en bas. Une carte ajoutée
  peut être posée en travers : c’est le Double, ajouté deux fois, qui compte pour une seule carte.
print.tap-boom.claim: >-
  Retourne tes cartes. La boîte affiche les cinq meilleurs calculs : appuie une fois sur ton bouton
  pour le 1er, deux fois pour le 2e, etc. Ils valent 10, 8, 6, 4 et 2 points. Tout autre calcul
  valide, au sixième appui, en vaut 1. Le total le plus élevé après dix manches l’emporte.
print.tap-boom.order: >-
  Le meilleur calcul est le plus proche de l’Objectif, puis celui qui a le moins de cartes, puis les
  plus petites. En Moyen et en Difficile, certains Objectifs sont impossibles.
print.num-win: Num Win
print.num-win.goal: >-
  Forme le combo de cinq cartes qui vaut le moins. Distribue deux cartes à chacun, sans les
  regarder, et retournes-en une pour la défausse. Le total le plus bas après cinq manches l’emporte.
print.num-win.turn: >-
  À ton tour, pioche une carte, puis défausse la carte ou échange-la contre une des tiennes. Ou
  prends la défausse, sauf une action, pour l’échanger ou en faire ta 3e, 4e ou 5e carte.
print.num-win.actions: >-
  Une action agit quand tu la défausses. Swipe : échange une carte cachée contre une carte adverse.
  Flip : regarde une des tiennes. Quantum : révèle une carte. Flash : défausse une carte adverse.
  Qui a moins de deux cartes repioche jusqu’à deux.
print.num-win.grab: >-
  Récupération instantanée : quand un nombre est défaussé, le premier qui appuie désigne une carte
  de même valeur, chez lui ou chez un autre. Si c’est une paire, elle rejoint son combo, visible et
  verrouillée. Sinon, carte de pénalité : cachée s’il visait un adversaire ; visible, et sans
  annonce à ce tour, s’il visait son combo. Une Shadow ne fait la paire qu’avec une Rainbow.
print.num-win.call: >-
  Avec cinq cartes ou plus, annonce Num Win à la fin de ton tour ou après une récupération réussie.
  Les autres jouent un dernier tour, puis chacun complète à cinq et retourne ses cartes. Si
  quelqu’un a moins que toi, NUM WIN raté : 15 points de plus.
print.num-win.score: >-
  Décompte : une carte vaut sa valeur, une action 10, une paire 0. Une Rainbow seule vaut 0, sauf
  si une Shadow seule l’éclipse et qu’aucune autre Rainbow n’est en paire. Deux Rainbow seules, ou
  plus, valent leur valeur.
print.tap-boom.bonus: >-
  Trois manches ont un bonus, annoncé le plus souvent avec les cartes. Un bonus secret n’est révélé
  qu’au BOOM et récompense les calculs hors de la liste : poses-en donc toujours un.
print.example: "Un exemple"
print.tap-boom.example: >-
  Les cartes sont {hand}, et l’Objectif est {n}. Ces quatre calculs sont justes. Le Double
  l’emporte, car il n’utilise qu’une carte.
print.num-win.example: >-
  Ce combo vaut {n}. Les deux 7 forment une paire et valent 0. La Rainbow vaudrait 0, mais la Shadow
  l’éclipse : 9 + 4 + 2.
print.worksheet: "Tap & Boom sur papier : {level}"
print.worksheet.how: >-
  Atteins chaque Objectif avec + et −, en utilisant au plus {n} de ses cartes. Une seule carte peut
  être ajoutée deux fois. Moins tu utilises de cartes, plus tu marques de points.
print.worksheet.impossible: >-
  Certains Objectifs sont impossibles : approche-toi au plus près, sans les dépasser.
print.answers: "Corrigé : {level}"
print.answers.how: >-
  L’ordre des termes ne compte pas. Tout autre calcul valide vaut 1 point.
print.answers.target: "Objectif {n}"
print.answers.impossible: "Objectif {n} : impossible"
print.training: "{who}, étape {n} : {step}"
print.training.any: Écris ton calcul sur la ligne. Tout calcul qui donne l’Objectif est juste.
print.training.how: >-
  Atteins chaque Objectif avec + et −, en utilisant au plus {n} de ses cartes. Une carte peut être
  ajoutée deux fois.
print.training.answers: >-
  Tous les calculs indiqués sont justes, quel que soit l’ordre de leurs termes.
