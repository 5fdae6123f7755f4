page.code: Code
page.code.where: Tape le code affiché par la boîte.
page.enter: Entrer
page.who: Qui es-tu ?
page.new-name: Un nouveau prénom
page.sit: Jouer
page.be-table: Servir d’écran commun
page.table: La table
page.be-host: Demander à être hôte
page.host: Hôte
page.host-code: Le code de l’hôte
page.host-only: Les menus sont réservés à la boîte et à son hôte.
page.asking: Confirme sur la boîte. Ce téléphone porte le numéro {n}.
page.more: Téléphones et places
page.close: Retour au jeu
page.invite: Inviter quelqu’un
page.new-code: Changer de code
page.phones: Téléphones
page.remove: Retirer
page.sure: Vraiment ?
page.away: absent
page.is-away: "Hors ligne : {n}"
page.is-late: "En attente : {n}"
page.names: Qui joue avec un bouton
page.people: Renommer ou retirer quelqu’un
page.save: Valider
page.move: Changer de place
page.stand: Quitter cette place
page.lost: Recherche de la boîte…
page.stalled: La boîte ne répond pas.
page.stalled.wifi: Est-elle allumée, et ce téléphone est-il sur le même Wi-Fi ?
page.stalled.name: Essaie {n}
page.stalled.browser: Sinon, ouvre cette page dans un autre navigateur.
page.your-turn: À toi
page.scroll: Fais défiler pour voir le reste.
page.sound: Touche l’écran pour activer le son.
page.seconds: Il reste {n} secondes
page.card: Carte {n}
page.face-down: face cachée
page.gap: vide
page.locked: verrouillée
page.marked: désignée
page.wrong: pas une paire
page.rainbow: Rainbow
page.shadow: Shadow
page.unused: de côté
page.add: ajoutée
page.subtract: soustraite
page.double: doublée
page.out: hors jeu
too-old: Ce navigateur est trop ancien pour jouer.
too-old.needs: Il faut au moins iOS 15, ou un Chrome ou un Firefox récent, avec JavaScript activé. Tu peux toujours jouer avec un bouton.
refused.code: Ce n’est pas le bon code.
refused.code-is-out: Un hôte a été retiré. Pour entrer avec ce code, dis oui sur la boîte.
refused.wait: Réessaie dans {n} s.
refused.name: Un prénom compte de 1 à {n} lettres.
refused.taken: "{who} a déjà une place."
refused.name-in-use: Quelqu’un s’appelle déjà {who}.
refused.at-phone: "{who} joue sur un téléphone. Retire d’abord le téléphone."
refused.full: Toutes les places sont prises.
refused.not-now: Pas maintenant.
refused.host: La demande n’a pas été acceptée.
refused.nobody: Sans gros bouton ni hôte, personne ne peut dire oui. Utilise le code de l’hôte, à choisir sous host_code dans le fichier des réglages.
refused.removed: Ce téléphone a été retiré.
