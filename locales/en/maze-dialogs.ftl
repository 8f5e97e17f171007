### The maze's dialogs and worksheets.

## New maze and Print

maze_shape = { $shape ->
        [hex] Hexagon
        [triangle] Triangle
        [circle] Circle
       *[square] Square
    }
# $field is the label of a list.
maze_choose_another = Choose another { $field }.
maze_too_few = Only { $found } different mazes of this kind were found. Print fewer, or larger ones.

## On a worksheet

# The title, unless the player gives one.
sheet_title = Mazes
sheet_maze = Maze { $number }
sheet_answer = Answer { $number }
sheet_key = Key
sheet_door = Locked door. Fetch a key before you pass each door.

## The names of levels in Records

maze_records_classic = Classic
maze_records_squares = Squares, { $size }
# $kind is a shape with its size.
maze_records_custom = { $kind }, { $algorithm ->
        [hunt-and-kill] hunt-and-kill
        [kruskal] Kruskal’s algorithm
        [prim] Prim’s algorithm
        [wilson] Wilson’s algorithm
        [eller] Eller’s algorithm
        [sidewinder] sidewinder
        [binary-tree] binary tree
        [division] recursive division
       *[backtracker] backtracker
    }
# $extras is a list of the next four.
maze_records_with = { $kind }, with { $extras }
maze_with_loops = { $percent } loops
maze_with_keys = { $keys ->
        [one] { $keys } key
       *[other] { $keys } keys
    }
maze_with_fog = fog
maze_with_time_limit = a time limit

## Import

maze_import_size = That maze is { $size } cells. The limit is from 2×2 to { $largest }.
# $flaw is one of the maze_flaw clauses.
maze_import_at = The drawing cannot be read at line { $line }, column { $column }: { $flaw }.
maze_flaw_unexpected = “{ $letter }” does not belong here
maze_flaw_goals = there are more than { $most } goals

## Help

# $keys are four keys, like WASD.
maze_help_arrows_or = Arrows or { $keys }
maze_help_or_backspace = { $key } or Backspace

## Other texts and labels

maze_import_hint = A link to a maze, or a square maze as text: in lines, such as +--+, box drawing or underscores, or in blocks of any one sign, such as # or 1. S marks the start and G the goal.
maze_import_none = No maze was found. It must be a link, or be drawn in lines such as +--+, or in blocks such as #.
maze_flaw_short = this line is shorter than the others
maze_flaw_long = this line is longer than the others
maze_flaw_post = a corner post, + or o, is missing
maze_flaw_wall = this wall is only partly drawn
maze_flaw_bottom = the bottom wall is missing below this line
maze_flaw_gap = the outer wall has one gap too many; close it, or mark the start with S and the goal with G
maze_flaw_start = the start is already marked
maze_flaw_same = the start and the goal are the same cell
maze_copy_solved = A copy with the solution counts as help, so this maze will set no record.
maze_copy_clear = A copy has no fog and counts as help, so this maze will set no record.
maze_with_solution = With the solution
maze_writing = Writing
maze_format = Format
maze_format_svg = SVG picture
maze_format_png = PNG picture
maze_format_plus = Text with +--+
maze_format_micromouse = Micromouse text
maze_format_blocks = Text with # blocks
maze_rings = Rings
maze_algorithm = Algorithm
maze_loops = Loops (%)
maze_seed = Seed
maze_fog = Fog
maze_time_limit = Time limit
maze_count = Mazes
maze_lines = Lines (mm)
maze_own = The maze being played
maze_shape_label = Shape
maze_own_level = Your own

## Help: headings, then each input and what it does

maze_help_about = Lead the player from the start to the end. Your trail is yellow, and broken where you have turned back. A door, shown as a padlock, opens once you hold its key, which lies somewhere before it.
maze_help_records = A hint, the solution or a second try at a generated maze sets no record, and a solution that is printed or downloaded counts too. The daily maze adds to the streak, with help or without. The clock starts with your first step, and a dialog stops it until your next.
maze_help_squares = On squares and triangles
maze_help_hexagons = On hexagons
maze_help_circles = On circles
maze_help_other = Other keys
maze_help_pointer = Mouse and touch
maze_help_step = Step up, left, down or right
maze_help_step_up = Step up-left, up or up-right
maze_help_step_down = Step down-left, down or down-right
maze_help_slant = Step that way; left and right take whichever slant is open
maze_help_passage = Take the passage that points that way on the screen
maze_help_fork = At a fork, step up-left, up-right, down-left or down-right
maze_help_pad = Number pad
maze_help_pad_does = Step in any direction
maze_help_shift = Shift and a step
maze_help_shift_does = Run to the next junction; Settings can make this the rule
maze_help_undo = Undo a step, or a restart
maze_help_locate = Tell where you and the end are
maze_help_another = Another maze of this kind
maze_help_drag = Drag the player
maze_help_drag_does = Follow the corridor
maze_help_tap = Tap a neighbour, or swipe
maze_help_tap_does = Step
maze_help_pan = Drag elsewhere
maze_help_pan_does = Look around a large maze
maze_help_pinch = Pinch or wheel

## Share, Print and Settings

maze_share = This link opens the same maze, from its start.
maze_setting_run = Run to the next junction
maze_print = Print worksheets
maze_making_sheets = Making the mazes
maze_reprint = Link to reprint this set

## The result card, and the pictures of the grids

maze_result_won = Treasure found!
maze_result_late = Out of time
maze_shared_won = Solved in { form_steps } and { $time }.
maze_grid = Grid

## Figures

maze_outline = Outline
maze_word = Word or name
# A slider: how often passages cross over and under.
maze_weave = Weave (over and under): { $weave }
maze_with_weave = a weave of { $weave }
# $size is like 20×15.
maze_too_fine = This shape is too fine for that size. It needs at least { $size }.
maze_use_size = Use { $size }
maze_picture_choose = Choose a picture
maze_picture_hint = A bold shape on a plain background works best. The picture stays on this device, and a link holds only its silhouette.
maze_picture_missing = Choose a picture first.
maze_picture_unreadable = That file is damaged, or is no picture that this browser can read. Try a PNG or a JPEG.
maze_picture_too_large = That picture is too large: { $size } pixels. The limit is { $most } million.
maze_picture_blank = No shape stands out from the background of that picture.
maze_pad = Cells to paint
maze_pad_hint = Drag to paint, or start on a painted cell to erase. With keys: arrows move, Space paints, and Shift with an arrow draws on.
maze_pad_clear = Clear
maze_pad_blank = Paint at least two cells first.
# Only spoken. $place is like "row 3, column 4".
maze_pad_painted = { $place }: painted
maze_pad_empty = { $place }: empty
maze_help_crossings = In a woven maze, one step goes straight through a crossing, over its bridge or beneath it. You cannot turn there.
maze_text_drops_keys = Text cannot show keys and doors, so the file will have only the walls. A picture or a link keeps them.

## Books, and what will be printed

maze_book = A book that gets harder
maze_book_difficulty = Difficulty at the end of the book
maze_codes = QR codes to play
maze_new_set = New set
# $kind is a maze’s name, such as "Medium maze".
maze_prints_own = Prints the maze being played: { $kind }.
maze_prints_own_first = Prints { $count } mazes, and the first is the one being played: { $kind }.
maze_prints_others = { $count ->
        [one] Prints { $count } other maze: { $kind }.
       *[other] Prints { $count } other mazes: { $kind }.
    }
maze_too_large_for_paper = At this level the shape is too large for paper. Choose an easier level, or a shorter word.
maze_prints_too_large = The maze being played is too large for paper.
maze_prints_book = { $count ->
        [one] Prints a book of { $count } maze, with a cover.
       *[other] Prints a book of { $count } mazes, from the easiest to the hardest. Choose any number of grids and outlines.
    }
maze_caution_keys = The keys and doors will be too small to see.
maze_caution_narrow = The corridors will be too narrow for a pencil.
maze_advice_fewer = Put fewer on a page, or choose an easier level.
maze_advice_easier = Choose an easier level.
maze_caution_codes = Mazes with no QR code, because their link is too long to scan at this size: { $count }.
sheet_cover = Cover
# On the cover, under the title.
sheet_contents = { $count ->
        [one] { $count } maze
       *[other] { $count } mazes, from easy to hard
    }
