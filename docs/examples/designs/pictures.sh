#!/bin/sh
# Remakes the pictures of the gallery in docs/images from real cards, with ImageMagick.
set -e
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
go build -o "$work/pnpress" ../../../cmd/pnpress

# strip NAME DECK FACE... puts faces side by side, four to a row. A face is a pattern for its file.
strip() {
	name=$1 deck=$2 slot=10
	shift 2
	"$work/pnpress" export png "$deck" --strict --dpi 200 -o "$work/$name" >/dev/null
	for face; do
		file=$(find "$work/$name" -name "$face.png" | sort | head -n 1)
		slot=$((slot + 1))
		outline="roundrectangle 1,1 498,698 28,28"
		convert "$file" -background white -flatten -resize '500x700!' \
			\( -size 500x700 xc:white -fill black -draw "$outline" \) -compose screen -composite \
			-fill none -stroke '#00000040' -strokewidth 2 -draw "$outline" "$work/$name-$slot.png"
	done
	montage "$work/$name"-??.png -tile 4x -geometry 220x308+6+6 -strip -sampling-factor 4:4:4 -quality 80 "../../images/design-$name.jpg"
}

sample() {
	design=$1
	shift
	strip "$design" "../../../cards/internal/deck/designs/$design.sample.yaml" "$@"
}

sample battle '*-cinder-drake-front' '*-old-oakheart-front' '*-second-sight-front' cards-back
sample role '*-werewolf-front' '*-seer-front' '*-villager-front' roles-back
sample party cards-prompt-2-front cards-answer-front cards-answer-3-front cards-back
sample flash '*-octopus-front' '*-octopus-back' '*-planet-*-front' '*-planet-*-back'
sample reference '*-borrowed-light-front' '*-ask-the-owl-front' '*-frogs-holiday-front' spells-back
sample playing '*-spades-1-front' '*-hearts-12-front' '*-clubs-7-front' cards-back
strip four-banners four-banners '*-cinder-drake-front' '*-watchful-owl-front' '*-pearl-singer-front' '*-the-pale-count-front' \
	'*-kiln-salamander-front' '*-deep-wood-front' '*-squall-front' '*-black-cauldron-front'
