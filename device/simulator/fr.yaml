# The simulator
sim.space: Espace
sim.keys: "Espace : gros bouton    1-6 : places    Flèches : défiler    N : nom    P : pause, menu    F : plein écran    Q : quitter"
sim.no-seats: "Places : téléphones ou manettes    Espace : gros bouton    Flèches : défiler    P : pause, menu    F : plein écran    Q : quitter"
sim.mouse: La souris joue pour la place {seat}
sim.terminal-keys: "Espace : gros bouton  1-6 : places  N : nom  P : pause  Q : quitter"
sim.too-small: Agrandis le terminal à {columns}×{lines}
sim.name-seat: "Nommer quelle place ? Tape de 1 à 6.   Échap : annuler"
sim.name: "Place {seat} : {name}_   Entrée : OK   Échap : annuler"
