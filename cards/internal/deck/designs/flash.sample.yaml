# Flash cards: the question is on the front, and the answer is on the back.
title: Small Wonders

theme:
  colors: {ink: "#1d3040", paper: "#fffbef", accent: "#1a8a80"} # try another accent
  fonts: {body: alegreya, display: alegreya}

sets:
  cards:
    front: flash
    back: flash-back
    fields: {question: text, answer: text, hint: text, category: text, image: image, icon: icon}
    cards:
      # Find icons with "pnpress icons WORD", or give a picture: image: octopus.jpg.
      - question: How many hearts has an octopus?
        answer: Three
        hint: Each gill has its own.
        category: Animals
        icon: octopus
      - question: Which planet is less dense than water?
        answer: Saturn
        hint: It is famous for its jewellery.
        category: Space
        icon: ringed-planet
      - question: How does a honeybee tell others where the flowers are?
        answer: By dancing
        category: Animals
        icon: bee
      # Only the question and the answer are needed.
      - question: What is 12 × 12?
        answer: 144
