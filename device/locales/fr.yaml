# French. en.yaml explains the format.

# Everywhere
language: Français
voice: fr
player: Joueur {seat}
bot: Robot {seat}
seat: Place {seat}
big-button: Gros bouton
round: Manche {number}/{of}
round.slapped: Coup de Pression !
round.slapped#long: Coup de Pression ! Plus que cinq secondes.
points: "{n} pts"
points#0: 0 pt
points#1: 1 pt
yes: oui
no: non
back: Retour
confirm: Valider
join: Rejoindre
leave: Ne plus jouer
again: Ressaisir
again#long: Recommencer la saisie
fix: Corriger la manche
level.easy: Facile
level.medium: Moyen
level.hard: Difficile

# What the buttons do
button.seat: Ton bouton
button.big: Gros bouton
button.hold: Appui long
hint.hold: "long : {what}"
hint.hold#long: "appui long : {what}"
hold.coming: "Maintiens : {what}"
hold.coming#long: "Maintiens encore : {what}"
hold.step-back: reculer
hold.name: mon nom
hint.ok: OK
hint.hands-off: stop
hint.hands-off#long: ne pas toucher
hint.next: suivant
hint.back: retour
hint.done: fini
hint.done#long: terminé
hint.start: jouer
hint.start#long: commencer
hint.menu: menu
hint.pause: pause
hint.join: jouer
hint.join-leave: jouer ou non
hint.join-leave#long: jouer ou sortir
hint.press-to-join: appuie pour jouer
hint.press-to-join#long: appuie dessus pour jouer
hint.me: moi
hint.mine: à moi
hint.mine#long: c’est à moi
hint.skip: passer
hint.next-round: la suite
hint.next-round#long: manche suivante
hint.test: tester

# Menus
choose: Choisis un jeu
choose.level: "{game}, {level}"
choose.play: Jouer
practice: Entraînement
menu: Menu
pause: Pause
pause.resume: Reprendre
pause.end: Arrêter la partie
next-round: Aides et règles maison
next-round#long: Coups de pouce et règles maison
next-round.title: "Modifier : pas de record"
next-round.title#long: Dès la manche suivante. La partie sera sans record.
next-round.aids: Coups de pouce
pause.more: Plus…
pause.more#long: "Plus : son, diagnostic, éteindre"
end-game: Vraiment arrêter ?
end-game#long: Arrêter définitivement la partie ?
end-game.no: Non, continuer
end-game.no#long: Non, continuer à jouer
end-game.yes: Oui, arrêter
end-game.yes#long: Oui, arrêter la partie
players: Joueurs
players.ask: Appuie sur ton bouton
players.ask#long: Appuie sur ton bouton pour rejoindre la partie
players.more: Il manque un joueur
players.more#long: Il faut un joueur de plus pour jouer
players.in: Tous là ? Alors OK
players.in#long: Tout le monde est là ? Alors appuie sur le gros bouton.
players.left: "{seat} sort. Erreur ? Rappuie"
players.left#long: La place {seat} ne joue plus. Rappuie sur son bouton pour revenir.
players.name: "Appui long : ton nom"
players.name#long: Maintiens ton bouton pour choisir un nom, un coup de pouce ou une équipe.
late.how: "Jouer ? Pause, Joueurs"
late.how#long: Pour entrer dans la partie, maintiens le gros bouton et choisis Joueurs.
late.several: "{n} personnes"
late.watch: "En attente : {who}"
late.watch#long: "En attente : {who}. Fais une pause, puis choisis Joueurs."
late.next: "Bientôt : {who}"
late.next#long: "En jeu dès la manche suivante : {who}"
late.rematch: "Revanche : {who}"
late.rematch#long: "En jeu dès la prochaine partie : {who}"
late.you.watch: Tu regardes jusqu’à la prochaine partie. Pour jouer plus tôt, demande Joueurs dans la pause.
late.you.next: Tu joues dès la manche suivante.
late.you.rematch: C’est la dernière manche. Tu joueras à la prochaine partie.
bots.how-many: Combien ?
bots.how-many#long: Combien de robots ?
bots.how-good: Quel niveau ?
bots.how-good#long: Quel niveau pour les robots ?
bots.none: Aucun
bots.number: "{n} robots"
bots.number#1: 1 robot
power-off: Éteindre
power-off.ask: Éteindre la boîte ?
power-off.no: Non, continuer
power-off.yes: Oui, éteindre
goodbye: À bientôt
goodbye.unplug: Débranche dans 20 s
goodbye.unplug#long: Attends 20 secondes avant de débrancher
settings: Réglages
sound: Son
people: Noms et équipes
people#long: Noms, coups de pouce et équipes
house-rules: Règles maison
care: Tests et sauvegarde
set.language: "Langue : {value}"
set.phones: "Téléphones : {value}"
phones.menu: Code et téléphones
phones.join: Joue sur téléphone
hotspot.join: 1. Wi-Fi de la boîte
hotspot.play: 2. Puis joue
hotspot.data: Sans données mobiles
country.title: Quel pays ?
country.title#long: Dans quel pays es-tu ? C’est pour le Wi-Fi.
country.other: Un autre pays
country.code: "Son code (Italie : IT)"
country.code#long: Les deux lettres du pays, comme IT pour l’Italie
country.au: Australie
country.be: Belgique
country.ca: Canada
country.ch: Suisse
country.fr: France
country.gb: Royaume-Uni
country.ie: Irlande
country.us: États-Unis
set.mute: "Son coupé : {value}"
set.volume: "Volume : {value}/5"
set.voice: "Voix : {value}"
set.read-aloud: "Tout lire : {value}"
set.read-aloud#long: "Lecture à voix haute : {value}"
test: Tester les boutons
test.button: "Bouton : {pin}"
test.pressed: Appui reçu ! {pin}
test.lamp: "Lampe : {pin}"
test.buzzer: Buzzer
test.pin: "Broche : {pin}"
test.gpio: GPIO{pin}
test.no-pin: aucune
test.muted: Le son est coupé
test.muted#long: Le son est coupé dans les réglages
test.usb: USB
test.gpio-usb: GPIO{pin}, USB
test.together: "Appuis : {seats}"
test.together#long: "Appuyés ensemble : {seats}"
test.spare: Bouton non attribué
test.spare#long: Ce bouton n’est attribué à aucune place
test.spare-hold: Maintiens 3 s pour régler
test.spare-hold#long: Maintiens-le 3 secondes pour réattribuer les boutons
usb: Boutons USB
usb.ask-big: Appuie dessus
usb.ask-big#long: Appuie sur celui qui servira de gros bouton
usb.ask-seat: Appuie sur son bouton
usb.ask-seat#long: Appuie sur le bouton de cette place
usb.taken: Celui-là est pris
usb.no-more: c’est tout
usb.buzz: "Gros bouton : le bleu"
usb.buzz#long: "Buzz! : le rouge est ton bouton, le bleu est le gros"
records: Records
backup: Sauvegarder
backup#long: Sauvegarder parties et réglages
doctor: Diagnostic
doctor#long: Diagnostic de la boîte
job.wait: Un instant…
job.failed: Ça n’a pas marché. Redémarre la boîte, puis réessaie.

# Faults
fault.stuck: "{who} : bloqué"
fault.stuck#long: "{who} : le bouton reste enfoncé, il est donc ignoré"
fault.wrong-leg: "{who} : inversé"
fault.wrong-leg#long: "{who} : le fil est sur la mauvaise borne"
fault.chatters: "{who} : instable"
fault.chatters#long: "{who} : il y a un faux contact, le bouton est donc ignoré"
fault.usb: Vérifie les boutons USB
fault.not-saved: Partie non enregistrée
fault.not-saved#long: "La partie n’est pas enregistrée : elle sera perdue si la boîte s’éteint"
fault.saves-lost: Sauvegardes perdues
fault.set-aside: Sauvegarde abîmée
fault.set-aside#long: La sauvegarde était abîmée. Elle a été mise de côté, et la boîte repart de zéro
fault.config: "Erreur config : ligne {line}"
fault.config#long: "Erreur à la ligne {line} des réglages : les précédents restent en place"
fault.no-config: Réglages non lus
fault.no-config#long: Le fichier de réglages n’a pas été pris en compte
fault.not-loaded: Jeu impossible à lancer
fault.not-loaded#long: Impossible de lire ce jeu sur la carte SD
fault.phones: Téléphones en panne
fault.wifi: Wi-Fi en panne
fault.power-off: Impossible d’éteindre
fault.power-off#long: Le système a refusé d’éteindre la boîte

# Standings
scores: Scores
scores.lowest: Le plus bas
scores.lowest#long: Le plus petit score gagne
podium: Le podium
podium.roll: Et la victoire va à…
podium.roll#long: Et la victoire revient à…
winner: "{who} gagne !"
winner.tie: Victoire ex æquo !
winner.rematch: Revanche
winner.another: Autre jeu ou niveau

# Learning
lesson.buttons: Les boutons
lesson.seat: "Appuie sur ton bouton : il dit « moi » ou « suivant »."
lesson.seat#long: "Appuie sur ton bouton : il sert à dire « moi » ou « suivant »."
lesson.big#long: Le gros bouton valide. Maintiens-le deux secondes pour faire une pause.
lesson.big: "Le gros bouton valide. Appui long : pause."
lesson.phone: Ton téléphone
lesson.tap: Il montre ce que tu peux faire. Touche pour choisir.
rules: Comment jouer
rules.previous: Page précédente
rules.next: Suivant
rules.close: Retour au jeu

# Spoken
voice.labelled: "{label} : {value}"
voice.sum: "{sum} {result}"
voice.place: "{who}, carte {n}"
voice.rainbow: Rainbow {n}
voice.shadow: Shadow {n}
voice.added: plus {n}
voice.subtracted: moins {n}
voice.doubled: "{n}, en double"
voice.best: "La meilleure solution est {sum} {result}."
voice.leaders: "{who} sont en tête."
voice.leaders#1: "{who} est en tête."
voice.level: Tout le monde est à égalité.
voice.winners: "{who} gagnent la partie !"
voice.winners#1: "{who} gagne la partie !"

# What the screens add to a layout
chart.step: Étape {n}
chart.percent: "{n} %"
target.label: Objectif
claims.waiting: En attente
claims.none: Sans réponse
deck: "Pioche : {n}"
discard: Défausse
in-hand: En jeu

phones.title: Téléphones
phones.show-code: Afficher le code
phones.new-code: Changer de code
phones.off: Couper les téléphones
phones.remove: "Retirer : {who}"
phones.keep: Non, le garder
phones.do-remove: Oui, le retirer
phones.same-wifi: Rejoins le même Wi-Fi que la boîte.
phones.scan: Scanne le code ou tape l’adresse.
phones.wait: Pas encore de réseau
phones.wait#long: La boîte n’est pas encore sur un réseau.
phones.hotspot: "Point d’accès : {value}"
phones.hotspot#long: "Wi-Fi de la boîte : {value}"
phones.country: "Pays du Wi-Fi : {code}"
phones.to-hotspot: Créer son Wi-Fi ?
phones.to-hotspot#long: Passer au Wi-Fi de la boîte ?
phones.to-home: Wi-Fi de la maison ?
phones.to-home#long: Revenir au Wi-Fi de la maison ?
phones.switch: Oui, changer
phones.switch#long: Oui, les téléphones devront se reconnecter
phones.table: La table
phones.number: Tél. {n}
phones.number#long: Téléphone {n}
phones.claims: "C’est {who} ?"
phones.claims-seat: "Place {seat} à {who} ?"
phones.claims-seat#long: "Donner la place {seat} à {who} ?"
phones.takes-seat: "{who} cède place et points au tél. {n}"
phones.takes-seat#long: Le téléphone {n} prendrait la place, les cartes et les points de {who}.
phones.takes-points: "{who} cède ses points au tél. {n}"
phones.takes-points#long: Le téléphone {n} prendrait le nom et les points de {who}.
phones.takes-guests: Joueur {seat} perd sa place, son jeu et ses points
phones.takes-guests#long: Joueur {seat} perdrait sa place, avec ses cartes et ses points.
phones.hand-over: Oui, la lui donner
phones.hand-over#long: Oui, lui donner la place
phones.asks: "Hôte : {who} ?"
phones.asks#long: "Accepter {who} comme hôte ?"
phones.refuse: Non
phones.approve: Oui, ouvrir les menus
phones.approve#long: Oui, lui ouvrir les menus
