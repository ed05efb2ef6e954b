#!/bin/sh
# Remakes the samples with ImageMagick and libvips: four coloured quarters or clouds, in each encoding that Go cannot write.
set -e
cd "$(dirname "$0")"
quarters() {
	last=$1
	shift
	convert -size 32x16 \( xc:'#c82828' xc:'#28a03c' +append \) \( xc:'#1e32b4' xc:"$last" +append \) -append -strip "$@"
}
quarters white -interlace JPEG -quality 95 -sampling-factor 2x2 progressive.jpg
quarters white -colorspace CMYK -quality 95 cmyk.jpg
quarters white -interlace PNG PNG48:deep-interlaced.png
quarters white -quality 90 lossy.webp
quarters '#ffc80080' PNG64:deep-alpha.png
quarters '#ffc80080' -depth 8 palette-alpha.png
quarters '#ffc80080' -quality 90 lossy-alpha.webp
quarters '#ffc80080' -define webp:lossless=true lossless-alpha.webp
quarters white still.gif
quarters white -depth 8 -type TrueColor -compress LZW lzw.tif
quarters '#ffc80080' -depth 16 -type TrueColorAlpha -define tiff:endian=msb -compress Zip deep-alpha.tif
quarters white -colorspace CMYK -depth 8 -compress Zip cmyk.tif
quarters white -type Palette -compress None BMP3:palette.bmp
quarters '#ffc80080' -type TrueColorAlpha alpha.bmp
clouds() { convert -seed 1 -size 75x53 plasma:'#c82828'-'#28a0b4' -strip -quality 85 "$@"; }
for sampling in 1x1 2x1 1x2 2x2; do clouds -sampling-factor $sampling baseline-$sampling.jpg; done
clouds -colorspace Gray baseline-grey.jpg
vips jpegsave baseline-2x2.jpg baseline-restarts.jpg --strip --restart-interval 2
