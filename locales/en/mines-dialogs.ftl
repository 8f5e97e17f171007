### Minesweeper's dialogs.

# $dimensions is like "12×10, 20 mines".
mines_records_no_guess = { $dimensions }, no-guess
mines_import_hint = An MBF board (a file, or its bytes in hex), a game ID from Simon Tatham’s Mines, or a .mine position to analyse.
mines_share_start = This link opens the same board, from the same start.
mines_share_seed = This link gives the same board to anyone who starts on the same cell.
mines_share_board = This link opens the same board.
mines_setting_chords = A click on a number opens its neighbours
mines_setting_questions = Question marks
mines_setting_vibrate = Vibrate on a long press
mines_mode_no_guess = No guessing: logic alone clears it
mines_first_opens = The first click opens an area
mines_no_room = This board is too small for the first click to open an area.

## Help: headings, then each input and what it does

mines_help_about = Open every cell that has no mine. A number counts the mines in the eight cells round it. Once a number has that many flags beside it, a chord opens its other neighbours at once.
mines_help_records = Odds shows each cell’s exact chance of a mine. Hint tells whether there is a safe move, then where, then why. A game with odds, hints, practice, undo or an export of its mines is assisted, and sets no record. Nor does a second try, or a shared or set board. The daily puzzle, won on its day, extends your streak even with help.
mines_help_mouse = Mouse
mines_help_touch = Touch
mines_help_keyboard = Keyboard
mines_help_left = Left button
mines_help_open = Open a cell, or chord on a number
mines_help_right = Right button
mines_help_flag = Flag
mines_help_both = Both, or middle
mines_help_chord = Chord
mines_help_wheel = Ctrl and wheel
mines_help_tap = Tap
mines_help_hold = Long press
mines_help_hold_does = Flag. With Flag on, a tap does too
mines_help_drag = Drag, pinch
mines_help_drag_does = Pan, zoom
mines_help_move = Move. Home, End, Page Up and Page Down go further
mines_help_flag_chord = Flag, chord
mines_help_around = Read out the cells around
mines_help_hint_odds = Hint, odds
mines_help_undo_retry = Undo a loss, retry a finished game
mines_help_zoom = Zoom in, out, back

## The result card

mines_result_won = Field cleared!
mines_result_lost = You hit a mine
mines_shared_won = Cleared in { $time }.
# $part is like 62%.
mines_shared_lost = Hit a mine after { $time }, with { $part } done.
