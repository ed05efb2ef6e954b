hidden-columns:
  severities: [notice]
  meaning: |
    A workbook has a hidden column with something in it, and it is read like any other.
  example: |
    The column "Notes" is hidden in `cards.xlsx`, but `pnpress build cards.xlsx` prints it on each card.
  mend: |
    If that is meant, do nothing. Otherwise delete the column, or use a template that leaves it out.

number-format:
  severities: [warning]
  meaning: |
    A cell has a number format that pnpress cannot apply, so its plain value is printed.
  example: |
    A cell of `cards.xlsx` has the format `[DBNum1]0`, which shows 3 as a Chinese numeral. The card shows 3.
  mend: |
    Give the cell a simpler format, or type what it should show as text.

struck-text:
  severities: [warning]
  meaning: |
    Words, a cell or a row of a workbook are struck out, but they are still printed.
  example: |
    A cell of `cards.xlsx` reads "Draw 32 cards", where the 3 is struck out and the 2 replaces it.
  mend: |
    Delete what is struck out, or give the card 0 copies. If the line is meant to be printed, take it off
    in the spreadsheet and type `<s>` and `</s>` around the words.
