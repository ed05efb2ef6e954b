# One player reads a prompt, and the others each play their funniest answer.
title: Say What?

theme:
  colors: {ink: "#211a3e", paper: "#fffaf0", accent: "#f0476c"} # try another accent
  fonts: {body: noto-sans, display: noto-sans}

sets:
  cards:
    front: party
    back: party-back # dark for a prompt and bright for an answer
    fields: {text: text, kind: "one of prompt, answer", pick: number, image: image, icon: icon}
    cards:
      # pick is the number of answers to play. Leave it out for one.
      - {kind: prompt, text: "The wedding was going well until ______.", icon: glass-celebration}
      - {kind: prompt, text: "Mix ______ with ______ and bake for an hour.", pick: 2}
      # Find icons with "pnpress icons WORD", or give a photo: image: goose.jpg.
      - {kind: answer, text: A goose with a grudge., icon: goose}
      - {kind: answer, text: Grandma’s drum solo., icon: drum-kit}
      - {kind: answer, text: Waving back at someone who was not waving at you.}
      - {kind: answer, text: Far too much cheese., icon: cheese-wedge}
