#!/bin/sh
# Remakes the cookbook's pictures in docs/images from real sheets, with poppler and ImageMagick.
set -e
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
go build -o "$work/pnpress" ../../../cmd/pnpress
[ $# -gt 0 ] || set -- *.yaml
for deck; do
	name=${deck%.yaml}
	case $name in
	hex-tiles | own-outline | counters) # These are exported, which cuts them out.
		"$work/pnpress" export png "$deck" --strict --dpi 600 -o "$work/$name" >/dev/null
		convert "$work/$name"/*/*front*.png -resize 420x420 -background white -alpha remove -bordercolor white -border 14 \
			+append -resize 54% -strip +dither -colors 200 "PNG8:../../images/cookbook-$name.png"
		continue
		;;
	esac
	# At 254 dpi a pixel is 0.1 mm. The first three cards are cut from the top row.
	page=1 paper=a4 width=630 height=880 radius=35 left=65 top=125
	case $name in
	patterned-back) page=2 ;;
	round-token) paper=110x130mm width=300 height=300 radius=150 left=60 top=160 ;;
	esac
	"$work/pnpress" build "$deck" --strict --paper $paper --gap 4 -o "$work/$name" >/dev/null
	pdftoppm -r 254 -f $page -singlefile "$work/$name"/*.pdf "$work/sheet"
	outline="roundrectangle 1,1 $((width - 2)),$((height - 2)) $radius,$radius"
	for slot in 0 1 2; do
		convert "$work/sheet.ppm" -crop "${width}x$height+$((left + slot * (width + 40)))+$top" +repage \
			\( -size "${width}x$height" xc:white -fill black -draw "$outline" \) -compose screen -composite \
			-fill none -stroke '#00000040' -strokewidth 2 -draw "$outline" \
			-compose over -bordercolor white -border 20 "$work/$slot.png"
	done
	convert "$work"/[012].png +append -resize 36% -strip +dither -colors 200 "PNG8:../../images/cookbook-$name.png"
done
