doctor.fault: "Panne : {topic}"
doctor.note: "Note : {topic}"
doctor.ok: "OK : {topic}"
doctor.cure: Pour réparer
doctor.faults: "{n} pannes. Elles sont présentées d’abord, chacune avec sa solution."
doctor.faults#0: Aucune panne. Les pages suivantes disent ce qui a été vérifié.
doctor.faults#1: 1 panne. Elle est présentée d’abord, avec sa solution.

doctor.topic.backup: sauvegarde
doctor.topic.board: carte Pi
doctor.topic.buzzer: buzzer
doctor.topic.library: pilote GPIO
doctor.topic.network: réseau
doctor.topic.permissions: droits
doctor.topic.pins: broches
doctor.topic.power: courant
doctor.topic.saves: parties
doctor.topic.service: service
doctor.topic.settings: réglages
doctor.topic.sound: son
doctor.topic.speaker: enceinte
doctor.topic.tv: télé
doctor.topic.usb: USB
doctor.topic.versions: versions
doctor.topic.voice: voix
doctor.topic.wiring: câblage

doctor.boot-config: termine config.txt par '[all]' et '{line}', puis redémarre
doctor.games: "{n} parties"
doctor.games#0: 0 partie
doctor.games#1: 1 partie
doctor.reflash: fais une sauvegarde, copie-la sur un ordinateur, reflashe la carte avec la dernière image, puis remets-y la sauvegarde

doctor.backup.none: il n’y en a pas dans {folder}
doctor.backup.restart: redémarre la boîte
doctor.backup.waits: "{file} n’est pas encore restauré"
doctor.backup.whole: "{file} est intact, et contient {games}"

doctor.board.good: "{model}, avec son connecteur sur gpiochip{chip}"
doctor.board.no-header: "{model} n’a aucun connecteur GPIO connu de tapboom"
doctor.board.other: ce n’est pas un Raspberry Pi
doctor.board.no-pins: "aucune broche n’est utilisée : pas besoin d’un Raspberry Pi"
doctor.board.use: prends un Zero 2 W, un 3, un 4 ou un 5, avec le noyau de Raspberry Pi OS

doctor.buzzer.conducts: il est sous tension dès l’allumage, jusqu’à ce que la boîte ait démarré
doctor.buzzer.good: "{kind}, sur GPIO{pin} ; le test des boutons le fait sonner"

doctor.config.correct: corrige la ligne {line}, puis redémarre la boîte ; d’ici là, {meanwhile}
doctor.config.defaults: ceux d’origine
doctor.config.good: "{file} est correct"
doctor.config.last-good: la boîte garde ses derniers bons réglages
doctor.config.no-start: la boîte ne peut pas démarrer
doctor.config.put: mets-y un fichier de réglages lisible, puis redémarre la boîte ; d’ici là, {meanwhile}
doctor.config.unread: "{file} : {cause}"
doctor.config.wrong: "{file}, ligne {line} : {cause}"

doctor.i2c.fast: activé, à {speed} kHz
doctor.i2c.forbidden: pas le droit d’ouvrir {bus}
doctor.i2c.off: "il est désactivé : il n’y a pas de {bus}"
doctor.i2c.on: activé, à une vitesse inconnue
doctor.i2c.slow: "activé, mais à {speed} kHz : l’écran OLED traîne"

doctor.library.both: RPi.GPIO et rpi-lgpio sont tous deux installés, et fournissent le même module
doctor.library.deaf: RPi.GPIO ne détecterait plus les appuis depuis Linux 6.6
doctor.library.empty: le module lgpio de {place} est une coquille vide
doctor.library.exact: "{name} ; le noyau date chaque appui"
doctor.library.inexact: "{name} ; les appuis sont datés à l’arrivée, et les courses serrées sont moins justes"
doctor.library.no-import: "lgpio ne se charge pas : {cause}"
doctor.library.pi-5: "{name} ne marche pas sur un Pi 5"
doctor.library.polls: lgpio interroge les boutons sans arrêt
doctor.library.shut: "{name} ne peut pas ouvrir gpiochip{chip} : {cause}"
doctor.library.silent: "le buzzer est muet : {cause}"
doctor.library.tones: "{name} produit les notes du buzzer"
doctor.library.use-gpiod: "mets 'library: gpiod' sous 'pins:'"

doctor.network.good: la boîte est à l’adresse {address}
doctor.network.join: "indique ton Wi-Fi sous 'wifi:' dans tapboom.yaml, choisis Point d’accès dans le menu des téléphones, ou branche un câble"
doctor.network.none: la boîte n’est sur aucun réseau, et les téléphones ne peuvent pas la joindre

doctor.oled.answers: répond à {address} ; s’il affiche de la neige, ce n’est pas un {chip}
doctor.oled.no-import: "sa bibliothèque ne se charge pas : {cause}"
doctor.oled.silent: pas de réponse à {address} ni à {other}
doctor.oled.spi: "{wires} ; beaucoup sont livrés en mode SPI, à modifier comme indiqué au dos"
doctor.oled.turned: l’image est retournée, pour un écran monté à l’envers
doctor.oled.wires: "vérifie ses fils : VCC sur la broche 1, SDA sur la 3, SCL sur la 5 et GND sur la 9"

doctor.permissions.device: "{who} n’a pas le droit d’ouvrir {device} ({mode}, groupe {group})"
doctor.permissions.file: le service n’a pas le droit de lire {file}
doctor.permissions.good: "{who} a accès aux périphériques"

doctor.pins.big: le gros bouton
doctor.pins.big-lamp: la lampe du gros bouton
doctor.pins.busy: GPIO{pin} ({use}) est occupée par {who}
doctor.pins.button: le bouton de la place {seat}
doctor.pins.buzzer: le buzzer
doctor.pins.closed: "les boutons sont fermés au repos : branche chacun par ses cosses COM et NC"
doctor.pins.free: les {count} sont libres
doctor.pins.lamp: la lampe de la place {seat}
doctor.pins.low: les lampes s’allument quand leur broche est à l’état bas
doctor.pins.ours: "{held} sur {count} sont occupées par {who}"
doctor.pins.release: dans config.txt, désactive ce qui s’en sert (souvent 1-Wire, SPI ou I2S) et redémarre, ou déplace le fil sur une broche libre
doctor.pins.unknown: "gpiochip{chip} ne dit pas qui occupe ses broches : {cause}"

doctor.power.cure: prends l’alimentation officielle du Pi et un câble court, et alimente les lampes d’arcade à part
doctor.power.dipped: la tension a été trop basse depuis le démarrage
doctor.power.good: aucune baisse de tension
doctor.power.good-now: la tension est bonne en ce moment
doctor.power.low: la tension est trop basse
doctor.power.unknown: ce système ne signale pas les baisses de tension

doctor.saves.anew: redémarre la boîte, qui repart de zéro, et restaure une sauvegarde si tu en as une
doctor.saves.aside: un fichier abîmé a été mis de côté sous le nom {file}
doctor.saves.damaged: "{file} est abîmé"
doctor.saves.empty: "{file} est vide : ses parties sont perdues"
doctor.saves.forbidden: cet utilisateur n’a pas le droit d’écrire dans {folder}
doctor.saves.foreign: "{file} n’est pas un fichier de tapboom"
doctor.saves.full: "{folder} est sur une carte pleine"
doctor.saves.good: "{games} dans {folder}"
doctor.saves.in-ram: "{folder} est en mémoire vive : tout est perdu à l’arrêt"
doctor.saves.newer: "{file} vient d’un tapboom plus récent"
doctor.saves.next-overlay: dès le prochain démarrage, un overlay enverra {folder} en mémoire vive
doctor.saves.overlay: "un overlay envoie {folder} en mémoire vive : tout est perdu à l’arrêt"
doctor.saves.read-only: "{folder} est sur une carte en lecture seule"
doctor.saves.reflash: copie tapboom-backup.zip, s’il existe, de la carte vers un ordinateur, reflashe la carte, puis remets-y la sauvegarde
doctor.saves.ruined: "la partition des parties est inutilisable : rien n’est enregistré"
doctor.saves.set-aside: redémarre la boîte, qui le met de côté et repart de zéro
doctor.saves.worn: "redémarre ; si rien ne change, la carte est usée : fais une sauvegarde, et remplace la carte"

doctor.service.absent: "non installé : rien ne se lance au démarrage"
doctor.service.disabled: il ne se lance pas au démarrage
doctor.service.failed: "il est en panne : {cause}"
doctor.service.restarts: "relances après une panne : {count}"
doctor.service.running: en marche (processus {pid})
doctor.service.starting: il démarre
doctor.service.stopped: il est arrêté

doctor.sound.muted: il est coupé
doctor.sound.unmute: dans le menu, ouvre Réglages, puis Son

doctor.speaker.absent: aucune carte son ne s’appelle {name}
doctor.speaker.auto: règle sound.device sur auto
doctor.speaker.buzzer-alone: aucune ; le buzzer joue seul
doctor.speaker.choose: "règle sound.device sur auto, ou sur l’une de ces sorties : {names}"
doctor.speaker.forced: un écran forcé par 'video=' peut rester sans son
doctor.speaker.microphone: "{name} ne joue aucun son : c’est peut-être un micro"
doctor.speaker.offer: "pour une enceinte, règle sound.device sur l’une de ces sorties : {names}"
doctor.speaker.others: "{first} ; à défaut, {others}"
doctor.speaker.plug: branche-la, ou {choose}
doctor.speaker.silent: aucune ; sans buzzer, la boîte est muette

doctor.tv.absent: aucune n’est branchée
doctor.tv.cable: vérifie le câble, allume la télé sur cette entrée, et laisse 12 s au Pi pour la voir
doctor.tv.desktop: "un bureau l’occupe : le service ne peut rien afficher"
doctor.tv.good: branchée sur {ports}
doctor.tv.libraries: SDL ne peut rien afficher sans {names}

doctor.usb.again: réapprends les boutons à la boîte, quand elle le demande
doctor.usb.both: "{big} et {seats}"
doctor.usb.dark: la boîte n’a pas le droit d’allumer les lampes de {name}
doctor.usb.has: "{which} a {buttons}"
doctor.usb.missed: aucun bouton USB n’est branché, et les réglages laissent des boutons sans broche
doctor.usb.no-lamps: les lampes de {name} sont introuvables
doctor.usb.none: aucun bouton USB n’est branché
doctor.usb.press: "appuie sur un de ses boutons : la boîte te guidera"
doctor.usb.seats: les places {seats}
doctor.usb.seats#1: la place {seats}
doctor.usb.unreadable: "{file} est illisible : {cause}"
doctor.usb.untaught: la boîte ne connaît pas encore {which}
doctor.usb.will-take: "{which} prendra les premières places libres"

doctor.versions.missing: il manque {names}

doctor.voice.absent: espeak-ng n’est pas installé
doctor.voice.recorded: la voix naturelle est dans {folder}
doctor.voice.unrecorded: la voix naturelle n’a pas été enregistrée dans cette langue
doctor.voice.record: docs/voice.md explique comment l’enregistrer
doctor.voice.good: espeak-ng parle avec la voix {voice}

doctor.who.box: le service tapboom
doctor.who.process: "{program} (processus {pid})"
doctor.who.service: le service
doctor.who.stranger: le programme d’un autre utilisateur
doctor.who.user: cet utilisateur

doctor.wifi.country: "choisis le pays dans le menu des téléphones, ou écris-le, par exemple 'country: FR', sous 'wifi:' dans tapboom.yaml, puis redémarre la boîte"
doctor.wifi.home-instead: redémarre la boîte ; si cela recommence, utilise le Wi-Fi de la maison ou le partage de connexion d’un téléphone
doctor.wifi.mixed: impossible de rejoindre le Wi-Fi de la maison ; il mêle WPA2 et WPA3, ce qui bloque certains Pi
doctor.wifi.name: vérifie son nom et ses majuscules dans tapboom.yaml, puis redémarre la boîte ; un Zero 2 W ou un Pi 3B ne capte que le 2,4 GHz (sur un iPhone, Maximiser la compatibilité)
doctor.wifi.no-dnsmasq: le Wi-Fi de la boîte a besoin de dnsmasq, qui n’est pas installé
doctor.wifi.no-hotspot: le Wi-Fi de la boîte ne démarre pas
doctor.wifi.no-radio: aucune puce Wi-Fi n’est détectée sur ce Pi
doctor.wifi.not-found: le Wi-Fi de la maison est introuvable
doctor.wifi.not-joined: le Wi-Fi de la maison est à portée, mais impossible de le rejoindre
doctor.wifi.off: le Wi-Fi reste éteint tant qu’il n’a pas de pays
doctor.wifi.password: vérifie son mot de passe dans tapboom.yaml, puis redémarre la boîte
doctor.wifi.radio: retire 'dtoverlay=disable-wifi' de config.txt, ou branche un adaptateur, puis redémarre
doctor.wifi.starting: il démarre encore ; reviens voir dans deux minutes
doctor.wifi.wpa2-alone: si le mot de passe est bon, règle le routeur sur WPA2 seul, ou ajoute {option} à la ligne de cmdline.txt, puis redémarre
doctor.wifi.wpa2-too: si le mot de passe est bon, active le WPA2 sur le routeur
doctor.wifi.wpa3: impossible de rejoindre le Wi-Fi de la maison ; il n’accepte que le WPA3, qui manque à beaucoup de Pi

doctor.wiring.simulated: le simulateur n’en a pas
doctor.wiring.unknown: non vérifié, car les réglages n’indiquent pas le branchement

doctor.shell.as-told: "{how}"
doctor.shell.find: arrête-le ('sudo tapboom doctor' peut le nommer), ou déplace le fil sur une broche libre
doctor.shell.gpiod: relance 'sudo make install', ou lance 'pip install --upgrade gpiod'
doctor.shell.i2c-on: lance 'sudo make install', qui l’active, puis redémarre
doctor.shell.install-again: relance 'sudo make install'
doctor.shell.join: lance 'sudo adduser $USER {group}', puis reconnecte-toi
doctor.shell.lgpio: lance 'sudo apt install python3-lgpio', ou l’installateur, qui s’en charge
doctor.shell.log: lis 'journalctl -u tapboom -b'
doctor.shell.mode: vérifie son propriétaire et ses droits, ou essaie 'sudo tapboom doctor'
doctor.shell.move: déplace-le, puis redémarre la boîte, qui repart de zéro
doctor.shell.newer: installe cette version, ou déplace le fichier
doctor.shell.no-desktop: lance 'sudo systemctl set-default multi-user.target', puis redémarre
doctor.shell.on-card: garde ce dossier sur la carte
doctor.shell.overlay: dans 'sudo raspi-config', sous Performance, désactive l’overlay, puis redémarre
doctor.shell.owner: change son propriétaire, ou indique un autre dossier avec --state-dir
doctor.shell.readable: rends-le lisible par tous ; pour la partition de démarrage, retire les masques de /etc/fstab
doctor.shell.remove-both: retire les deux, puis lance 'sudo apt install python3-rpi-lgpio'
doctor.shell.remove-lgpio: retire-le avec 'pip uninstall lgpio', puis {then}
doctor.shell.remove-rpi-gpio: retire RPi.GPIO, puis {then}
doctor.shell.replug: lance 'sudo make install', puis rebranche les manettes
doctor.shell.restart: répare les autres pannes, ou {log} ; puis lance 'sudo systemctl restart tapboom'
doctor.shell.room: fais de la place, par exemple avec 'sudo apt clean'
doctor.shell.rpi-lgpio: "lance 'sudo apt install python3-rpi-lgpio', ou mets 'pins.library: gpiod'"
doctor.shell.run: lance '{command}'
doctor.shell.sim: pour jouer ici, lance 'tapboom sim'
doctor.shell.stop: arrête ce programme, ou déplace le fil sur une broche libre
doctor.shell.udev: "rétablis sa règle udev : 'sudo apt install --reinstall raspberrypi-sys-mods udev'"
doctor.shell.upgrade: mets le système à jour, avec 'sudo apt full-upgrade'
doctor.shell.wifi-log: lis 'journalctl -u tapboom-wifi -u NetworkManager'
