### The maze's dialogs and worksheets.

## New maze and Print

maze_shape = { $shape ->
        [hex] Hexagon
        [triangle] Triangle
        [circle] Circle
       *[square] Square
    }
# The algorithm, as a choice in a list.
maze_algorithm_choice = { $algorithm ->
        [hunt-and-kill] Hunt and kill
        [kruskal] Kruskal
        [prim] Prim
        [wilson] Wilson
        [eller] Eller
        [sidewinder] Sidewinder
        [binary-tree] Binary tree
        [division] Division
       *[backtracker] Backtracker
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

maze_import_hint = A square maze as text: drawn with +--+ and |, in the micromouse form with o posts, or in # blocks. S marks the start and G the goal.
maze_import_none = No maze was found. It must be drawn with +--+, o---o or #.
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
