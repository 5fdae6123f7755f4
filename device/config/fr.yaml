# Why the settings are refused.
cause.at: "{path} : {cause}"

# The file
cause.unreadable: lecture impossible ({reason})
cause.absent: le fichier est introuvable
cause.forbidden: la lecture du fichier n’est pas autorisée
cause.folder: c’est un dossier, pas un fichier
cause.both: "{one} ; {other}"
cause.misnamed: "{found} n’est pas lu : renomme-le en {wanted}"
cause.emptied: le fichier est vide ; pour les réglages d’origine, laisses-y un commentaire (#)
cause.too-large: le fichier dépasse 64 Kio, c’est trop pour des réglages
cause.not-text: ce texte est illisible ; enregistre le fichier en UTF-8
cause.rich-text: c’est du texte enrichi ; enregistre le fichier en texte brut
cause.binary: un caractère de contrôle ; enregistre le fichier en texte brut

# Its layout
cause.tab: une tabulation ; remplace-la par des espaces
cause.fence: "``` vient d’une page web ; supprime cette ligne"
cause.escape: ce qui suit une barre oblique inverse est incorrect ({problem})
cause.not-yaml: YAML incorrect ; vérifie les espaces en début de ligne ({problem})
cause.second-document: un second document ; supprime le '---' au-dessus
cause.alias: pas d’alias (*) ; écris la valeur, ou mets-la entre guillemets
cause.tag: pas de balise (!) ; mets le texte entre guillemets
cause.anchor: pas d’ancre (&) ; mets le texte entre guillemets
cause.apostrophe: "entre apostrophes, double celles du texte, comme dans 'L''atelier'"
cause.hash: "# ouvre un commentaire ; mets le texte entre guillemets"
cause.too-deep: trop de niveaux imbriqués
cause.colon: "écris 'clé: valeur', avec deux-points puis une espace"
cause.dash: mets une espace après le tiret
cause.indent: cette ligne doit commencer par {n} espaces
cause.indent#0: cette ligne doit commencer sans espace
cause.indent#1: cette ligne doit commencer par une seule espace
cause.left-open: il manque un deux-points, un crochet ou un guillemet
cause.runs-on: la valeur déborde sur la ligne suivante ; il manque une virgule, un tiret, un crochet ou un deux-points
cause.empty-item: une place est vide dans la liste ; ôte la virgule en trop, ou écris "" pour un nom vide

# Keys
cause.key-not-a-word: une clé doit être un mot
cause.repeated-key: la clé {name} est déjà à la ligne {first}
cause.unknown-key: clé {name} inconnue ; {suggestion}
cause.space: mets une espace après le deux-points
cause.belongs: "{name} va sous {where} : vérifie les espaces en début de ligne"
cause.top: la racine
cause.or: "{one} ou {other}"
cause.near: voulais-tu dire {name} ?
cause.keys-here: "au choix : {keys}"
cause.section: "{name} n’attend pas de valeur, mais les clés {keys}"
cause.contradicts: "{name} est désactivé ici, mais {path} dit le contraire à la ligne {line}"

# Values
cause.one-value: il faut une seule valeur, pas une liste ni une section
cause.list: il faut une liste, comme {example}
cause.not-one-of: "{value} ne convient pas ; au choix : {choices}"
cause.not-a-number: "{value} n’est pas un nombre entier de {low} à {high}"
cause.out-of-range: "{value} n’est pas entre {low} et {high}"
cause.not-a-switch: "{value} n’est ni oui ni non"
cause.not-a-pin: "{value} n’est pas une broche, comme 17 ou GPIO17"
cause.no-such-pin: la broche {pin} n’existe pas ; prends un numéro BCM, de 4 à 27
cause.i2c-pin: la broche {pin} sert à l’I2C ; prends-en une de 4 à 27
cause.pin-count: "{n} broches ; la boîte a entre une et six places"
cause.pin-twice: la broche {pin} sert deux fois (aussi dans {other})
cause.by-default: "{path}, par défaut"
cause.address: "{value} n’est ni 0x3c ni 0x3d (notés 0x78 et 0x7a sur certains écrans)"
cause.size: "{value} n’est ni auto, ni une taille de 320x240 à 3840x2160"
cause.host-code: il faut de 6 à 32 lettres, chiffres ou tirets, sans accent
cause.repeated-seat: une place figure deux fois
cause.name-count: "{n} noms ; la boîte a six places au plus"
cause.long-name: "{value} dépasse {n} lettres"
cause.control: "{value} contient un caractère de contrôle"
cause.blank-name: un nom est invisible ; retape-le, ou écris "" pour ne pas en mettre
cause.alike: "{name} se confond avec {other} ; retape-le, ou choisis un autre nom"
cause.letters: la police n’a pas toutes les lettres de {name}, qui s’affiche {shown}
cause.lamp-count: "{lamps} lampes pour {seats} places ; il en faut une par place, ou []"
cause.beyond-seats: "{value} est trop grand, car pins.seats n’en compte que {seats}"
cause.few-seats: pins.seats n’a pas assez de places pour {game}

# Wi-Fi
cause.country: il faut les deux lettres d’un pays, comme FR ou BE
cause.network: le nom d’un réseau fait de 1 à 32 octets, sur une ligne
cause.password: un mot de passe Wi-Fi a de 8 à 63 caractères, sans accent ; mets-le entre apostrophes
cause.hotspot-password: il faut auto, ou de 8 à 20 lettres, chiffres ou tirets, sans accent
cause.no-network: wifi.password ne sert pas, car wifi.network ne nomme aucun réseau ; mets son nom entre apostrophes
cause.password-line: "sous wifi:, écris password: 'comme ceci', après deux espaces et une seule fois"
