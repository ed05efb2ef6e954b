extends: ../base
sets: {tiles: {cards: {desert: {name: Desert}}}}
