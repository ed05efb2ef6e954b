bad-image:
  severities: [error]
  literal: true
  meaning: |
    A picture file cannot be used.
    It is damaged, too large or animated, or is not PNG, JPEG, WebP, GIF, TIFF, BMP or SVG, whatever its name says.
  files:
    deck.yaml: |
      sets:
        items:
          front: basic
          cards:
            rope: {name: Rope, image: rope.png}
    rope.png: |
      <html>This web page was saved in place of the picture.</html>
  mend: |
    Copy or download the picture again, or open it in an image editor and save it as PNG or JPEG.

color-profile:
  severities: [warning, notice]
  meaning: |
    A picture's colour profile cannot be applied.
    Its colours may print duller or brighter than they were meant.
    A damaged profile is a warning. One made for another kind of picture, such as CMYK for RGB, is a notice.
  example: |
    A photograph was saved in Adobe RGB, and the profile inside the file is cut short.
  mend: |
    Open the picture in an image editor, check its colours, and export it again in sRGB.

file-too-large:
  severities: [error]
  meaning: |
    A PDF is larger than `--max-size` allows.
    That is so even with its photographs compressed and reduced to 150 dpi.
  files:
    deck.yaml: |
      sets:
        items: {cards: [Rope]}
  command: pnpress check --max-size 2kB
  mend: |
    Allow the size that the hint names, or put fewer cards in a file with `--split` or `--only`. Here, change `2kB` to `1MB`.

image-bleed:
  severities: [warning]
  meaning: |
    A picture that fills a face seems to have another bleed than its box says.
    Bleed is the extra picture around a card, which is cut off.
  files:
    deck.yaml: |
      sets:
        items: {front: art, cards: [Rope]}
      templates:
        art: {image: face.svg}
    face.svg: |
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 825 1125">
        <rect width="825" height="1125" fill="teal"/>
      </svg>
  mend: |
    Say how much bleed the picture has, or write `fit: cover` if it has none.
    Here, change `image: face.svg` to `image: face.svg, bleed: 0.125in`.

large-file:
  severities: [notice]
  meaning: |
    A PDF takes over 50 MB. It prints correctly, but slowly, and is hard to share.
    The usual cause is photographs saved as PNG, which are stored without loss.
  example: |
    A hundred cards, each a grainy PNG picture.
  mend: |
    Add `--max-size 25MB`, or any other size. The notice is not given when a size is asked for.

low-resolution:
  severities: [warning]
  meaning: |
    A picture has too few pixels for its printed size, and will look blurred.
  example: |
    A picture that is 100 pixels wide fills a poker card.
  mend: |
    Print it smaller, or use a picture with more pixels. A poker card is sharp at 750 by 1,050.

unsupported-svg:
  severities: [error]
  literal: true
  meaning: |
    An SVG drawing uses something that pnpress cannot draw, such as text or a filter.
  files:
    deck.yaml: |
      sets:
        items:
          front: basic
          cards:
            sign: {name: Sign, image: sign.svg}
    sign.svg: |
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
        <text x="10" y="50">Inn</text>
      </svg>
  mend: |
    In your drawing program, turn text into paths and remove the effect, or export the drawing as PNG.
