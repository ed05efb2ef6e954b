changed-source:
  severities: [warning]
  meaning: |
    A row that `translate --from` read was written for other wording, so it is left out.
    The deck has changed since the file was made, or the source was edited in the file.
  example: |
    The row for `items/rope/name` has the source "Rope", and the card is now called "Long Rope".
  mend: |
    Put the deck's present wording in the row's `source`, check the translation, and take the file in again.

replaced-translation:
  severities: [notice]
  meaning: |
    A row that `translate --from` read has taken the place of a finished translation.
  example: |
    The PO file had "Seil" for `items/rope/name`, and the row has "Tau".
  mend: |
    Usually nothing is wrong. If the file was an old copy, put back the earlier text, which the notice gives.

translation-table:
  severities: [error, warning]
  meaning: |
    A file cannot be taken in by `translate --from` as it is.
    It lacks the names of its columns, is for another deck or language, or translates a text in two ways.
    Words that were made bold in a cell only warn, and so does a name's form outside its brackets.
  example: |
    The first row, with `key`, `source` and `translation`, was deleted.
  mend: |
    Correct the file as the message says, and take it in again. After an error, nothing has been changed.

unknown-translation-key:
  severities: [warning]
  meaning: |
    A row that `translate --from` read is for no text of the deck, so it is left out.
  example: |
    A row has the key `items/rope/name`, and the deck no longer has that card.
  mend: |
    If the key was changed by mistake, put it back. If the text is gone, delete the row.

unsaved-translation:
  severities: [error]
  meaning: |
    The file after `translate --to` holds work that would be lost, so it is not replaced.
  example: |
    You fill in `texts.xlsx`, and run `pnpress translate mansion de --to texts.xlsx` again by mistake.
  mend: |
    Take the file in with `--from` first. Or give `--to` another name, or delete the file if it is not wanted.
