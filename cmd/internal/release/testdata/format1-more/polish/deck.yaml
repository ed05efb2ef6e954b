extends: ../both
language: pl
sets: {tiles: {cards: {lake: {name: Jezioro}}}}
