### Minesweeper's page. Rows and columns count from 1.

form_cell = row { $row }, column { $column }
form_cell_first = Row { $row }, column { $column }
mines_place = { form_cell }
mines_dimensions = { $size }, { form_mines }
mines_try_fewer = Try { form_mines }
mines_try_other = Try { $dimensions }

## After a click. $left is the counter of mines, and may be negative.

mines_opened_one = { form_cell_first }: { form_mines } beside it.
mines_opened = { form_cell_first }: opened { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }.
mines_flagged = { form_cell_first }: flagged, { $left } left.
mines_unflagged = { form_cell_first }: flag removed, { $left } left.
mines_questioned = { form_cell_first }: question mark, { $left } left.
mines_unquestioned = { form_cell_first }: question mark removed.
mines_protected = { form_cell_first }: flagged. Remove the flag to open it.
mines_unsatisfied = { form_cell_first }: { form_mines } but { $flags ->
        [one] { $flags } flag
       *[other] { $flags } flags
    } beside it, so nothing opens.
mines_nothing = { form_cell_first }: nothing to open.
# $time is like 12.34 s or 11:05.
mines_won = Cleared in { $time }!
mines_lost = Boom! { form_cell_first } was a mine.

## Reading out a cell and its neighbours. $label is what a cell shows.

mines_around = { form_cell_first }: { $label }.
mines_around_row = { $side ->
        [above] Above
        [below] Below
       *[beside] Beside
    }: { $cells };
mines_around_left = left { $label }
mines_around_right = right { $label }

## Hints. The safe cell wears a tick, and $chance is like 25.0%.

mines_hint_exists = There is a safe move. Press Hint again to see where.
mines_hint_where = The ticked cell, { form_cell }, is safe.
mines_hint_wrong_flag = The flag on it is wrong.
mines_hint_again = Press Hint again to see why.
mines_hint_guess = There is no safe move. The best guess is { form_cell }, with a { $chance } chance of a mine.
mines_hint_not_safest = Another cell is safer now, but less likely to win.
mines_hint_finished = Every hidden cell is a mine.
mines_reason_listed = The list below proves the marked mines.
mines_reason_below = The reason is below.
mines_forced = It was a forced guess, with a { $chance } chance of a mine.
mines_none_safer = No cell was safer.
mines_safest = The safest was { form_cell }, at { $chance }.
mines_was_safe = { form_cell_first } was safe.
mines_why_is = Why { form_cell } is safe
mines_why_was = Why { form_cell } was safe
mines_why_mine = Why { form_cell } was a mine
mines_proof_folded = The steps that prove the marked mines
mines_provably = It was provably a mine.

## The steps of a proof. A clue is an open cell that shows $number. $place is the letter that it wears on the field,
## or its row and column, or both.

form_safe = so the ticked cell is safe.
mines_proof_satisfied = { $number ->
        [0] The { $number } at { $place } touches no mine, { form_safe }
        [1] The { $number } at { $place } already touches its mine, { form_safe }
       *[other] The { $number } at { $place } already touches its { $number } mines, { form_safe }
    }
mines_proof_crowded = { $number ->
        [1] The { $number } at { $place } touches only one hidden cell, so that is a mine.
       *[other] The { $number } at { $place } touches only { $number } hidden cells, so they are mines.
    }
# $more tells whether some of its mines are known already.
form_needs = The { $number } at { $place } needs { $needs }{ $more ->
        [yes] { " " }more
       *[no] {""}
    } { $needs ->
        [one] mine
       *[other] mines
    }
mines_proof_inside = { form_needs }, and has room only in cells that also touch the { $other } at { $other_place }.
# The first clue has $own cells that the other does not touch, and $allows mines can lie in those that they share.
mines_proof_overlap = { form_needs }. Only { $allows }{ $other_more ->
        [yes] { " " }more
       *[no] {""}
    } can touch the { $other } at { $other_place }, so { $own ->
        [1] the cell that only { $place } touches is a mine.
       *[other] the cells that only { $place } touches are mines.
    }
mines_proof_shared = The shared cells hold all that the { $other } at { $other_place } still needs, { form_safe }
# $places is empty, or a space and the clues' rows and columns in brackets.
form_clues = { $clues ->
        [1] the marked number{ $places }
       *[other] the { $clues } marked numbers{ $places }
    }
form_clues_fail = { form_clues } { $clues ->
        [1] cannot be right
       *[other] cannot all be right
    }
# One link in a chain of what must follow. The last two end it.
mines_proof_link = { $link ->
        [satisfied] the { $number } at { $place } has all its mines, which clears its other cells
        [crowded] the { $number } at { $place } needs all its other cells as mines
        [excess] the { $number } at { $place } has too many mines
       *[shortage] the { $number } at { $place } has too few cells left
    }
mines_proof_clues_fail = { form_clues_fail }
# $failure is mines_proof_clues_fail, or links joined by semicolons.
mines_proof_clues = Imagine a mine on the ticked cell. Then { $failure }, { form_safe }
mines_proof_clues_mine = Imagine that { form_cell } is safe. Then { $failure }, so that cell is a mine.
# These two lead up to the sentences on the mine total. $counter is the mines less the flags.
mines_proof_counter = { $unflagged ->
        [0] The counter shows { $counter }.
        [one] The counter shows { $counter }, and { $unflagged } marked mine has no flag.
       *[other] The counter shows { $counter }, and { $unflagged } marked mines have no flag.
    }
mines_proof_marked = Mines in all: { $total }. Proved and marked: { $marked }.
mines_proof_total_mine = The mine total leaves { $left } to find. With { form_cell } safe, that could not come out right, so it is a mine.
mines_proof_all_found = The mine total is { $mines }, and the numbers show where they all are, { form_safe }
mines_proof_last_mine = The mine total leaves just 1 mine to find, and it must touch { form_clues }. A mine on the tick would not, { form_safe }
mines_proof_total = The mine total leaves { $left } mines to find. Imagine one on the ticked cell. Then { form_clues_fail } with exactly { $left }, { form_safe }

## Why a link or a file was not opened. x and y count from 0, as in the file.

# $cause is one of the sentences below.
mines_link_board = The link was not opened: “board” must be an MBF board in hex. { $cause }
mines_link_start = The link was not opened: “start” must be x,y with x from 0 to { $last_x } and y from 0 to { $last_y }.
mines_link_start_on_mine = The link was not opened: “start” must be a cell without a mine.
mines_link_clues = The link was not opened: “clues” must be up to 255 equal rows of up to 255 of 0–8, H and F, joined by /.
mines_link_b = The link was not opened: “b” must be 1, 2, 3, or a width and a height from 1 to 255.
mines_link_m = The link was not opened: “m” must be digits 0–9 and a–v whose mines fit the board and leave a cell safe.
mines_import_size = The size { $size } is past the limit: each side must be from 1 to 255.
form_amount = { $unit ->
        [bytes] { $found ->
            [one] { $found } byte
           *[other] { $found } bytes
        }
        [digits] { $found ->
            [one] { $found } hex digit
           *[other] { $found } hex digits
        }
       *[rows] { $found ->
            [one] { $found } row
           *[other] { $found } rows
        }
    }
mines_import_short = It is cut short: it has { form_amount } and needs { $expected }.
mines_import_long = It is too long: it has { form_amount } and needs { $expected }.
mines_import_character = Line { $line }, column { $column } has “{ $found }”, which does not belong there.
mines_import_row = Line { $line } has { $found ->
        [one] { $found } cell
       *[other] { $found } cells
    }, but the width is { $expected }.
mines_import_mine_off = The mine at x { $x }, y { $y } is off the board.
mines_import_mine_twice = The mine at x { $x }, y { $y } is listed twice.
mines_import_start_off = The start at x { $x }, y { $y } is off the board.
mines_import_start_mine = The start at x { $x }, y { $y } is a mine.
mines_import_clue = The clue at x { $x }, y { $y } has too few hidden neighbours: no layout satisfies it.
mines_import_crowded = No layout fits { form_mines } into { $hidden ->
        [one] { $hidden } hidden cell
       *[other] { $hidden } hidden cells
    }.
mines_import_empty = There is nothing in it.
mines_import_unknown = This is not an MBF board, a Tatham game ID, a .mine position, a replay or a link to a board.
mines_import_large = The file is too large for any board: the limit is 4 MB.
mines_import_all_mines = Every cell is a mine.
mines_import_tatham = An ID with # or r needs Tatham’s own generator. Make the first click there, then copy the game ID.
mines_import_unsatisfiable = No layout satisfies these clues and this mine total.

## The message line

mines_impossible = No layout of mines satisfies these clues.
mines_too_hard = This position is too tangled to work out exactly, and Caselle shows no estimates.
mines_custom = Custom
mines_custom_no_guess = Custom no-guess
mines_paused = Paused. The field is hidden until you resume.
mines_generating = Looking for a board that needs no guess…
mines_no_record_second_try = This was a second try, so it sets no record.
mines_no_record_assisted = This game was assisted, so it sets no record.
mines_no_record_shared = This board was shared with its start open, so it sets no record.
mines_no_record_set = These mines were set beforehand, so the game sets no record.
mines_no_record_imported = An imported replay sets no record.
mines_unfinished = This replay stops before the game’s end.
mines_thinking = Thinking…
mines_ready_analysis = A position to analyse: try Odds and Hint.
mines_ready_open = The start is open. The timer begins with your first move.
mines_ready_area = Open any cell. The first always opens an area.
mines_ready_safe = Open any cell. The first is always safe.
mines_ready_fixed = Open any cell. These mines are fixed, so even the first may be one.
mines_odds_shown = Each hidden cell shows its exact chance of a mine, in percent. Flags do not count.
mines_odds_hidden = The odds are hidden.
mines_practice_off = Practice is off.
mines_practice_soon = Practice: the mines will show in red after the first click.
mines_practice_on = Practice: the mines show in red, and this game sets no record.
mines_resumed = Carry on where you left off.
mines_only_analysis = The mines of this position are unknown, so nothing can be opened. Try Odds and Hint.
mines_first_is_safe = The first click is safe, wherever you make it.
mines_exported = The file shows the mines, so this game now sets no record.
mines_undone = The last click is taken back. This game now sets no record.
mines_retried = The same board again. A retry sets no record.
mines_not_found = No board that needs no guess was found with this many mines.
mines_grade_not_found = No board that needs just this logic was found with this size and this many mines.
mines_cancelled = The search was cancelled. Open a cell to try again.

## What a cell shows, for a screen reader, and then what a hint says of it

mines_cell_hidden = hidden
mines_cell_question = { mines_cell_hidden }, question mark
mines_cell_blank = blank
mines_cell_flag = flag
mines_cell_wrong_flag = flag, wrong
mines_cell_mine = mine
mines_cell_flagged_mine = mine, flagged
mines_cell_exploded = mine, exploded
mines_mark_safe = safe
mines_mark_guess = best guess
mines_mark_proved = proved mine
mines_mark_possible = possible mine
mines_mark_picked = the click in question
mines_mark_last = last click
mines_mark_clue = clue
mines_mark_lettered = clue { $letter }

## Buttons and labels

mines_field = Minefield
mines_laying = Laying the mines
mines_choose_level = Choose another level
mines_new = New
mines_odds = Odds
mines_flag = Flag
mines_retry = Retry
mines_replay = Replay
mines_practice = Practice
mines_lessons = Lessons
mines_export = Export MBF
mines_counter = Mines
mines_assisted = Assisted
mines_second_try = Second try
mines_export_replay = Export RAWVF
mines_review = Review
