extends: ../base
rules: {add: house.md}
sets: {runes: {cards: {ice-1: {copies: 3}}}}
