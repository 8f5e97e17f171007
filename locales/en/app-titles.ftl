### The names of boards, and a saved game's line on the home page and in Recent games.

## Maze

maze_classic = Classic maze
maze_daily = Daily maze
# What a maze fills. "painted" is the button that opens a pad to paint on, and "box" is the whole grid.
maze_figure = { $figure ->
        [heart] Heart
        [star] Star
        [fish] Fish
        [cat] Cat
        [rocket] Rocket
        [tree] Tree
        [house] House
        [car] Car
        [boat] Boat
        [butterfly] Butterfly
        [moon] Moon
        [duck] Duck
        [word] Word
        [picture] Picture
        [painted] Paint
       *[box] Box
    }
# A heading. $figure is one of those or the player’s word, and $kind is like "Medium maze".
maze_in_figure = { $figure } · { $kind }
# $size is like 20×15.
maze_imported = Imported maze, { $size }
maze_level = { $level ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [expert] Expert
       *[huge] Huge
    }
maze_of_level = { maze_level } { $shape ->
        [hex] hexagons
        [triangle] triangles
        [circle] circle
       *[square] maze
    }
maze_of_size = { $shape ->
        [hex] Hexagons
        [triangle] Triangles
       *[square] Maze
    }, { $size }
maze_of_rings = Circle, { $rings ->
        [one] { $rings } ring
       *[other] { $rings } rings
    }
form_steps = { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
# $name is one of the names above.
maze_title = { $state ->
        [won] { $name }, solved in { form_steps }
        [late] { $name }, out of time after { form_steps }
       *[underway] { $name }, { form_steps }
    }

## Chess

chess_side = { $side ->
        [white] White
       *[black] Black
    }
# $white and $black are the players' names.
chess_title_underway = { $white } – { $black }, move { $number }
chess_title_finished = { $white } – { $black }, { $score }

## Minesweeper

mines_daily = Daily puzzle
mines_analysis = Analysis
# A board whose mines were placed beforehand, by a file or a link.
mines_set_board = Set board, { $size }
mines_imported_replay = Replay, { $size }
mines_level = { $level ->
        [beginner] Beginner
        [intermediate] Intermediate
        [expert] Expert
       *[classic] Classic
    }
# A board that logic alone clears. $name is a level, or a size like 12×10/20.
mines_with_logic = { $logic ->
        [basic] { $name }, basic logic
        [patterns] { $name }, patterns
        [deep] { $name }, deep logic
       *[noguess] { $name } no-guess
    }
form_mines = { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    }
mines_title = { $state ->
        [won] { $name }, cleared
        [lost] { $name }, lost
       *[underway] { $name }, { form_mines } left
    }
