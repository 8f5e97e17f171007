### The maze's page. The message line alone must be enough to play by, for a child or with a screen reader.

## Directions

# A direction, as in "Open: up, left." and in the list of steps.
maze_direction = { $way ->
        [up] up
        [up_right] up-right
        [right] right
        [down_right] down-right
        [down] down
        [down_left] down-left
        [left] left
       *[up_left] up-left
    }
# A step that has just been made.
maze_stepped = { $way ->
        [up] Up.
        [up_right] Up-right.
        [right] Right.
        [down_right] Down-right.
        [down] Down.
        [down_left] Down-left.
        [left] Left.
       *[up_left] Up-left.
    }
maze_way_locked = { maze_direction } (locked door)
# Towards the centre of a round maze, and away from it.
maze_way_inward = { maze_direction } (inward)
maze_way_outward = { maze_direction } (outward)
# $ways is a list of directions. It ends nearly every message.
maze_open = Open: { $ways }.

## The message line

maze_task = Find the way from the start to the end.
# $limit is like 2:30.
maze_task_timed = Find the way from the start to the end within { $limit }.
maze_task_keys = { $keys ->
        [1] A key opens the locked door.
       *[other] { $keys } keys open the locked doors.
    }
maze_so_far = { form_steps } so far.
maze_found_key = You found key { $number } of { $total }.
maze_ran = { $steps } steps, the last { maze_direction }.
maze_wall = A wall blocks the way { maze_direction }.
# The keys are on the keyboard; $first and $second are directions.
maze_fork = Two ways lead there: press { $first_key } for { $first } or { $second_key } for { $second }.
maze_hint = Hint: go { maze_direction }.
maze_solution_shown = The solution is shown. From here: { $ways }…
maze_late = Time is up after { form_steps }.
# $time is like 12.34 s or 11:05.
maze_won = You reached the end in { form_steps } and { $time }.
maze_shortest = The shortest route takes { $steps }.

## Where am I

# $place is one of these three.
maze_place_centre = the centre
maze_place_ring = ring { $ring } of { $rings }, { $hour } o’clock
maze_place_cell = row { $row }, column { $column }
maze_you_are = You are at { $place }.
maze_end_is = The end is at { $place }.
# $offsets is a list of maze_offset: "3 down and 2 left".
maze_end_is_off = The end is at { $place }: { $offsets }.
maze_offset = { $cells } { maze_direction }
maze_key_is = The next key is at { $place }.

## Errors

# $cause is a sentence or two.
maze_stopped = The maze was not made. { $cause }
maze_link_walls = The link was not opened: “walls” must hold a maze of “w” by “h” cells. The link may have been cut short.
maze_link_cell = The link was not opened: “{ $name }” must be x,y within the maze, and the two ends must differ.

## Short messages, buttons and labels

# In the first and last cells of a small maze: five or six letters at most.
maze_cell_start = start
maze_cell_end = end
maze_making = Making the maze…
maze_choose_new = Choose New maze to play on.
maze_restarted_undo = Back at the start. Undo brings your walk back.
maze_restarted = Back at the start.
maze_undone = Undone.
maze_locked = The door is locked: find its key first.
maze_solution_hidden = The solution is hidden.
maze_no_record_imported = An imported maze, so no record.
maze_no_record_assisted = Assisted, so no record.
maze_no_record_second_try = A second try, so no record.
maze_no_route = No route leads from the start to the end of that maze.
maze_bad_moves = This saved game is damaged: its moves do not fit its maze. It has been left as it is.
maze_cancelled = The maze was not made: the work was cancelled.
maze_new = New maze
maze_restart = Restart
maze_show_solution = Show solution
maze_locate = Where am I
maze_making_label = Making the maze
maze_keys = Keys
maze_steps = Steps
maze_time_left = Left
maze_directions = Directions taken
maze_minimap = Minimap

# The algorithm, as a choice or a heading.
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

## Figures and crossings

maze_went_under = You went under a bridge.
maze_went_over = You went over a bridge.
maze_on_bridge = You are on a bridge.
# $why is one of the next two.
maze_link_refused = The link was not opened. { $why }
maze_word_letter = “{ $letter }” cannot be drawn. A word can have digits and the letters of English, Italian, Russian and Turkish.
maze_word_length = The word must have from 1 to { $most } letters.
maze_link_picture = The link was not opened: “picture” holds no figure. The link may have been cut short.
# The button that leads to the path of levels for a child.
maze_levels = Levels
