# On the box
phones.title: Téléphones
phones.show-code: Afficher le code
phones.new-code: Changer de code
phones.remove: Retirer {who}
phones.keep: Non, le garder
phones.do-remove: Oui, le retirer
phones.same-wifi: Sois sur le même Wi-Fi que la boîte.
phones.scan: Scanne le code, ou tape l’adresse.
phones.wait: Pas encore de réseau
phones.wait#long: La boîte n’est pas encore sur un réseau.
phones.hotspot: "Point d’accès : {value}"
phones.hotspot#long: "Wi-Fi de la boîte : {value}"
phones.to-hotspot: Créer son Wi-Fi ?
phones.to-hotspot#long: Passer au Wi-Fi de la boîte ?
phones.to-home: Wi-Fi de la maison ?
phones.to-home#long: Revenir au Wi-Fi de la maison ?
phones.switch: Oui, changer
phones.switch#long: Oui, et chaque téléphone se reconnecte
phones.table: La table
phones.number: Tél. {n}
phones.number#long: Téléphone {n}
phones.asks: "Hôte : {who} ?"
phones.asks#long: "Accepter {who} comme hôte ?"
phones.refuse: Non
phones.approve: Oui, ouvrir les menus
phones.approve#long: Oui, lui ouvrir les menus

# On the page
page.code: Code
page.code.where: Tape le code affiché par la boîte.
page.enter: Entrer
page.who: Qui es-tu ?
page.new-name: Un nouveau prénom
page.sit: Jouer
page.be-table: Servir de table, au milieu
page.table: La table
page.be-host: Demander à être hôte
page.host: Hôte
page.host-code: Le code de l’hôte
page.host-only: Les menus sont réservés à la boîte et à son hôte.
page.asking: Dis oui sur la boîte. Ceci est le téléphone {n}.
page.more: Téléphones et places
page.close: Retour au jeu
page.invite: Inviter quelqu’un
page.new-code: Changer de code
page.phones: Téléphones
page.remove: Retirer
page.sure: Vraiment ?
page.away: absent
page.names: Qui joue aux boutons
page.save: Valider
page.move: Changer de place
page.stand: Quitter cette place
page.lost: Recherche de la boîte…
page.your-turn: À toi
page.scroll: Fais défiler pour voir le reste.
page.watching: Tu regardes. Pour jouer, demande Joueurs dans le menu de pause.
page.sound: Touche l’écran pour avoir le son.
page.seconds: Il reste {n} secondes
page.card: Carte {n}
page.face-down: face cachée
page.gap: vide
page.locked: verrouillée
page.marked: désignée
page.rainbow: Rainbow
page.shadow: Shadow
page.unused: de côté
page.add: ajoutée
page.subtract: soustraite
page.double: doublée
page.out: hors jeu
page.no.code: Ce n’est pas le bon code.
page.no.wait: Réessaie dans {n} s.
page.no.name: Un prénom compte de 1 à {n} lettres.
page.no.taken: "{who} a déjà une place. L’hôte peut retirer l’autre téléphone."
page.no.full: Toutes les places sont prises.
page.no.not-now: Pas maintenant.
page.no.host: La boîte n’a pas dit oui.
page.no.removed: Ce téléphone a été retiré.
