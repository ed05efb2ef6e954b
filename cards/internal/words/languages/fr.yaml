# Model-written; no native speaker has reviewed it. en.yaml says where each word appears.
sheet: Feuille $n sur $total
actual-size: Imprimer en taille réelle
flip-long-edge: Retourner sur le bord long
flip-short-edge: Retourner sur le bord court
single-sided: Imprimer en recto seul
fold-line: Plier sur les pointillés
ruler: 50 mm
icon-credit: "Icônes\u00A0: Lorc, Delapouite et contributeurs, game-icons.net, CC BY 3.0"
list-separator: ", "
list-and: " et "
contents: Sommaire
credits: Crédits
font-credit: "Polices\u00A0: $fonts, sous licence SIL Open Font License 1.1"
made-with: Réalisé avec pnpress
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
