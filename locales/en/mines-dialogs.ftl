### Minesweeper's dialogs.

# $dimensions is like "12×10, 20 mines".
mines_records_no_guess = { $dimensions }, no-guess
mines_import_hint = A replay (AVF, RMV, EVF or RAWVF), an MBF board (a file, or its bytes in hex), a game ID from Simon Tatham’s Mines, a .mine position to analyse, or a link to a board.
mines_share_start = This link opens the same board, from the same start.
mines_share_seed = This link gives the same board to anyone who starts on the same cell.
mines_share_board = This link opens the same board.
mines_share_layout = The mines as b and m, which other Minesweeper sites read
mines_setting_chords = A click on a number opens its neighbours
mines_setting_questions = Question marks
mines_setting_vibrate = Vibrate on a long press
mines_mode_no_guess = No guessing: logic alone clears it
mines_logic = Logic that it needs
mines_grade = { $grade ->
        [basic] Basic
        [patterns] Patterns
        [deep] Deep
       *[any] Any
    }
mines_grade_needs = { $grade ->
        [basic] one clue
        [patterns] two clues
        [deep] more clues
       *[any] one or two
    }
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

## Why a replay was not opened. $format is like AVF.

mines_replay_cut_short = This { $format } replay is cut short.
mines_replay_damaged = This { $format } replay is damaged: its board or its clicks are impossible.
mines_replay_bad_line = Line { $line } of this { $format } replay cannot be read.
mines_replay_version = This is a replay in version { $version } of { $format }, which Caselle does not read.
mines_replay_too_long = This { $format } replay is too long: the limit is { $most } events.
mines_replay_unsupported = This { $format } replay is in a format, or has rules, that Caselle does not play.

## The replay and its review

mines_replay_stop = Stop
mines_replay_play = Play
mines_replay_click = Click
mines_three_bv = 3BV
mines_speed = 3BV/s
mines_clicks = Clicks
mines_efficiency = Efficiency
mines_zini = ZiNi
# Three kinds of click.
mines_left_clicks = Left
mines_right_clicks = Right
mines_chord_clicks = Chords
mines_estimated_time = Estimated time
mines_review_clean = No guesses, wrong flags or wasted clicks.
# $list joins several of mines_finding_count.
mines_review_found = { $list }.
mines_review_partial = The game was too large or too tangled to review in full.
# A lesson's name follows each of these two.
mines_review_costliest = { $cause ->
        [pause] What took longest:
        [numbers] What cost most: guessing while one number showed a safe cell. See
        [flags] What cost most: opening a mine that one number showed. See
       *[pattern] What cost most:
    }
mines_review_lesson = Lesson:
mines_review_earlier = Earlier mark
mines_review_later = Later mark
mines_review_place = Mark { $number } of { $count }
mines_review_marks = Marks: { $count }
mines_finding_kind = { $kind ->
        [needless] Needless guess
        [forced] Forced guess
        [misflag] Wrong flag
        [waste] Wasted click
       *[pause] Long pause
    }
mines_finding_count = { $count } { $kind ->
        [needless] { $count ->
            [one] needless guess
           *[other] needless guesses
        }
        [forced] { $count ->
            [one] forced guess
           *[other] forced guesses
        }
        [misflag] { $count ->
            [one] wrong flag
           *[other] wrong flags
        }
        [waste] { $count ->
            [one] wasted click
           *[other] wasted clicks
        }
       *[pause] { $count ->
            [one] long pause
           *[other] long pauses
        }
    }
mines_finding_at = Click { $click }: { form_cell }
mines_finding_mine = A needless guess: { form_cell } was provably a mine.
mines_finding_needless = A needless guess: the chance of a mine at { form_cell } was { $chance }.
mines_finding_forced = A forced guess: the chance of a mine at { form_cell } was { $chance }.
mines_finding_fatal = It lost the game.
mines_finding_was_best = It was the best guess.
mines_finding_best = The best guess was { form_cell }, at { $chance }.
mines_finding_flag = A wrong flag: { form_cell } has no mine.
mines_finding_unproved = Nothing proved one there.
mines_finding_waste = { $count ->
        [1] A wasted click: nothing changed at { form_cell }.
       *[other] { $count } wasted clicks in a row, the first at { form_cell }.
    }
mines_finding_pause = A pause of { $time }, before { form_cell }.
