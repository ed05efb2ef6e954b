bad-plural:
  severities: [error]
  meaning: |
    The plural forms of a text do not suit its language.
    There are too many or too few, or the `Plural-Forms` line of a translator's file cannot be read.
  files:
    deck.yaml: |
      sets:
        items: {cards: [Rope]}
    translations/pl.po: |
      msgctxt "words/fact-players"
      msgid "$n player"
      msgid_plural "$n players"
      msgstr[0] "$n osoba"
      msgstr[1] "$n osoby"
  mend: |
    Give one form for each group of numbers that the hint names. Here, add `msgstr[2] "$n osób"`.

placeholder-mismatch:
  severities: [error]
  meaning: |
    A translation does not keep the fields and icons of its original.
    Each `$field` and `<icon>` must stay as it is, though it may move in the sentence.
  files:
    deck.yaml: |
      sets:
        items:
          cards:
            rope: {name: Rope, cost: 2, text: Pay $cost coins.}
    translations/de.po: |
      msgctxt "items/rope/text"
      msgid "Pay $cost coins."
      msgstr "Zahle $Kosten Münzen."
  mend: |
    Copy them from the original, untranslated. Here, change `$Kosten` to `$cost`.

po-duplicate:
  severities: [error]
  meaning: |
    A translator's file has two entries for the same text.
  files:
    deck.yaml: |
      sets:
        items: {cards: [Rope]}
    translations/de.po: |
      msgctxt "items/rope/name"
      msgid "Rope"
      msgstr "Seil"

      msgctxt "items/rope/name"
      msgid "Rope"
      msgstr "Tau"
  mend: |
    Keep the better one, and delete the lines of the other.

po-syntax:
  severities: [error]
  meaning: |
    A line of a translator's file cannot be read.
  files:
    deck.yaml: |
      sets:
        items: {cards: [Rope]}
    translations/de.po: |
      msgctxt "items/rope/name"
      msgid "Rope"
      msgstr Seil
  mend: |
    Put each text in straight double quotes, and write `\"` for a quote inside it.
    Here, change `Seil` to `"Seil"`.

stale-form:
  severities: [warning]
  meaning: |
    An inflected form does not belong to its name.
    A text gives one, as in `$(roles/king|Królem)`, and the plain name is printed instead.
    Usually the card has been renamed, or its translation has changed.
  files:
    deck.yaml: |
      language: pl
      sets:
        roles:
          cards:
            king: {name: Cesarz, text: Weź monetę.}
            spy: {name: Szpieg, text: Zamień się z $(roles/king|Królem).}
  mend: |
    Write the form of the present name. Here, change `Królem` to `Cesarzem`. If a form is right but
    unlike its name, put the name before it, as in `$(animals/dog|Pies=psa)`.

stale-translation:
  severities: [warning, notice]
  meaning: |
    A translation may be out of date, so the original is printed.
    The original has changed since it was translated, or the entry is marked fuzzy.
  files:
    deck.yaml: |
      sets:
        items: {cards: [Rope]}
    translations/de.po: |
      #, fuzzy
      msgctxt "items/rope/name"
      msgid "Rope"
      msgstr "Seil"
  mend: |
    Run `pnpress translate . de`, with your own language. Then correct each entry that is marked
    `#, fuzzy`, and delete that line.
