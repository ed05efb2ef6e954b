# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: Feuille $n sur $total
actual-size: Imprimer en taille réelle
flip-long-edge: Retourner sur le bord long
flip-short-edge: Retourner sur le bord court
single-sided: Imprimer en recto seul
fold-line: Plier sur les pointillés
cut-tiles: Coupez chaque ligne droite de bout en bout, les obliques en dernier.
poster-join: Couper sur les traits pleins à gauche et en haut, puis coller sur les pointillés
ruler: 50 mm
icon-credit: "Icônes\u00A0: Lorc, Delapouite et contributeurs, game-icons.net, CC BY 3.0"
list-separator: ", "
list-and: " et "
contents: Sommaire
credits: Crédits
font-credit: "Polices\u00A0: $fonts, sous licence SIL Open Font License 1.1"
made-with: Réalisé avec pnpress
shuffle: Mélanger
players: Joueurs
fact-players: "Joueurs\u00A0: $n"
fact-age: "Âge\u00A0: $n"
fact-age-from: "Âge\u00A0: $n+"
fact-minutes: $n min
copies-each: $names ($n de chaque)
designs: "Modèles\u00A0: $n"
tip: Conseil
example: Exemple
note: Remarque
setup-always: Toujours
setup-each: $n par personne
setup-copies: $n × $name
setup-some: $n × $name
setup-more: $n de plus au choix
setup-dealt: Cartes par personne
setup-center: Au centre
setup-note: $cards ($note)
guide-title: Quoi imprimer, et comment
guide-choose: Choisissez un dossier
guide-folders: Chacun contient le même jeu. Prenez le format de votre papier, en couleur ou avec moins d’encre.
guide-color: Couleur
guide-low-ink: Économie d’encre
guide-print: Imprimez et assemblez
guide-scale: À l’impression, choisissez « Taille réelle » ou 100 %, jamais « Ajuster à la page ». Essayez d’abord une feuille.
guide-sheets: Feuilles
guide-both-sides: Imprimer en recto verso
guide-by-hand: Pour un recto verso à la main, imprimez d’abord les rectos, puis remettez les feuilles dans le bac pour les versos.
guide-cut: Prenez du papier épais. Coupez côté recto, le long des repères.
guide-fold: Pliez sur les pointillés, l’impression à l’extérieur. Collez les deux moitiés, laissez sécher, puis coupez le long des repères.
guide-sleeves: Découpez les faces et les dos, et glissez chaque paire dans un protège-carte.
guide-standee: Découpez chaque figurine en une bande et pliez les pointillés. Collez ses deux faces dos à dos, socles écartés.
guide-poster: Commencez par la feuille A1. Coupez les suivantes sur les traits pleins à gauche et en haut, et collez-les en cachant tout juste les pointillés voisins. Découpez le contour en dernier.
guide-booklet: Livret de règles
guide-booklet-steps: Gardez les feuilles dans l’ordre. Pliez-les en deux, couverture à l’extérieur, et agrafez sur le pli.
guide-rules: Règles pour l’écran
guide-rules-steps: Les mêmes règles dans l’ordre de lecture. Inutile de les imprimer.
guide-box: Boîte
guide-box-steps: Prenez du papier cartonné. Coupez les traits pleins et pliez les pointillés. Collez chaque languette hachurée derrière le côté qui porte son numéro.
