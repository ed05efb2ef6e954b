ambiguous-copies:
  severities: [error, warning, notice]
  meaning: |
    It is not clear which column of a table is the number of copies.
    Two columns that each could be are an error. A name that could mean something else, such as
    "Amount", is read as a field, with a warning in a bare table and a notice in a set.
  files:
    cards.csv: |
      name,qty,count
      Rope,2,5
  command: pnpress check cards.csv
  mend: |
    Name the right one with `--copies-column`, or with `copies-column:` in a set. You can also call it
    "copies". Here, change `qty` to `copies`.

one-copy-each:
  severities: [notice]
  meaning: |
    Each card of a bare table is printed once, since no column is named as the copies.
    The hint lists the columns that hold a whole number for every card.
  files:
    cards.csv: |
      name,iterations
      Rope,3
  command: pnpress check cards.csv
  mend: |
    If one of each is meant, do nothing. If not, name the column with `--copies-column`, or call it
    "copies".

blank-column:
  severities: [error, warning, notice]
  meaning: |
    A table has a value in a column that has no name.
    Working cells beside the table are left out, with a notice, or a warning if they touch it.
    Within the table it is an error.
  files:
    cards.csv: |
      name,,text
      Rope,2,Climb a wall.
  command: pnpress check cards.csv
  mend: |
    Name the column, or clear it. Here, change `name,,text` to `name,cost,text`.

duplicate-column:
  severities: [error]
  meaning: |
    Two columns of a table have the same name.
    Capital letters do not tell them apart.
  files:
    cards.csv: |
      name,text,Text
      Rope,Climb a wall.,It is frayed.
  command: pnpress check cards.csv
  mend: |
    Give each column a name of its own. Here, change `Text` to `flavour`.

formula:
  severities: [error, warning]
  meaning: |
    A spreadsheet's formula has failed, or was saved without its value.
    It is an error in a workbook, and a warning in a CSV file, where the mark might be meant as text.
  files:
    cards.csv: |
      name,cost
      Rope,#REF!
  command: pnpress check cards.csv
  mend: |
    Open the file in a spreadsheet program, mend the formula and save it again. Here, change `#REF!` to `2`.

hidden-rows:
  severities: [notice]
  meaning: |
    A workbook has hidden or filtered rows, and they are printed too.
  example: |
    A filter in `cards.xlsx` shows only the red cards, but every card is printed.
  mend: |
    If that is meant, do nothing. To leave a card out, delete its row or give it 0 copies.

table-format:
  severities: [error]
  meaning: |
    Cards cannot be read from this file.
    It is a kind that pnpress does not open, is damaged, has a password, or is not what its name says.
  files:
    cards.xlsx: |
      name,text
      Rope,Climb a wall.
  command: pnpress check cards.xlsx
  mend: |
    Open it in a spreadsheet program and save it as XLSX or "CSV UTF-8", with no password.
    Here the file is CSV, so rename it `cards.csv`.

no-header:
  severities: [warning, notice]
  meaning: |
    The first row of a table is like the rows below it, so it was read as a card.
    The columns then have no names, only letters. It is a warning if just its numbers are alike,
    since columns may be named after numbers.
  files:
    cards.csv: |
      Rope,2
      Key,1
  command: pnpress check cards.csv
  mend: |
    If the row is a card, add a row above it that names each column, such as `name,cost`, or use
    `--header-row none`. If it does name the columns, use `--header-row 1`.

table-header:
  severities: [error, warning, notice]
  meaning: |
    A row that may be a card or a note was read as the names of the columns.
    It is a warning if the row holds a number, or another row may be the names. A row that
    repeats the names gets a notice, and choosing an empty row is an error.
  files:
    cards.csv: |
      Rope,tool
      Key,clue
  command: pnpress check cards.csv
  mend: |
    If the row is a card, add a row above it that names each column, such as `name,cost`, or use
    `--header-row none`. If the names are in another row, give its number with `--header-row`.

table-option:
  severities: [error]
  meaning: |
    A setting for tables is given where it can do nothing.
    Only a workbook has sheets, only a text file has an encoding, and a whole deck takes such settings
    in its sets and not on the command line.
  files:
    cards.csv: |
      name,text
      Rope,Climb a wall.
  command: pnpress check cards.csv --sheet Items
  mend: |
    Leave the setting out. Here, change `cards.csv --sheet Items` to `cards.csv`.

table-section:
  severities: [warning, notice]
  meaning: |
    A row with one value may be the title of a section, and no card.
    Where that is plain it is left out, with a notice. Otherwise it is printed, with a warning.
    Last rows that stand apart and may be notes are printed, with a notice.
  files:
    cards.csv: |
      name,text,copies
      Rope,Climb a wall.,2
      Boats,,
      Oar,Row twice.,1
  command: pnpress check cards.csv
  mend: |
    In the column of copies, give a title 0 and a card its number. Here, change `Boats,,` to `Boats,,0`.

table-title:
  severities: [notice]
  meaning: |
    What stands above a table's column names was left out.
  files:
    cards.csv: |
      My harbour game

      name,text
      Rope,Climb a wall.
      Key,Open a door.
  command: pnpress check cards.csv
  mend: |
    If it is a title or a note, do nothing. If it is a card, move it below the column names.
    If the names are in another row, give its number with `--header-row`.

table-total:
  severities: [warning, notice]
  meaning: |
    A row of a table looks like a total.
    One that plainly sums the copies is left out, with a notice. Any other gets a warning, which
    says whether it is printed.
  files:
    cards.csv: |
      name,copies
      Rope,2
      Key,1
      Total,4
  command: pnpress check cards.csv
  mend: |
    Delete the row. If it really is a card, move it to the top.

unknown-column:
  severities: [error]
  meaning: |
    The table has no column of the name that was given for the copies.
  files:
    cards.csv: |
      name,amount
      Rope,3
  command: pnpress check cards.csv --copies-column amuont
  mend: |
    Spell it as the table does. Here, change `amuont` to `amount`.

unknown-sheet:
  severities: [error]
  meaning: |
    The workbook has no sheet of this name or number.
  example: |
    You ask for `--sheet Item`, and the sheet is called "Items".
  mend: |
    Spell it as its tab does, or give its number, counting from 1.

zero-copies:
  severities: [notice]
  meaning: |
    Rows of a table have 0 copies, so they are not printed.
  files:
    cards.csv: |
      name,copies
      Rope,2
      Key,0
  command: pnpress check cards.csv
  mend: |
    If that is meant, do nothing. Otherwise give the row its number. Here, change `Key,0` to `Key,1`.
