### The path of levels for a child, and the algorithms at work. An adult may be reading these aloud.

maze_learn_start = Start the first level
maze_learn_lead = Forty levels, from a first maze to a hard one. Few wrong turns earn the most stars, and there is no hurry.
maze_learn_level = Level { $number }
maze_next_level = Next level
maze_wrong_turns = Wrong turns
# $stars is like "Stars: 2 of 3".
maze_learn_won = You reached the end! Wrong turns: { $turns }. { $stars }.
# What is new in a level. "seed" is the very first.
maze_learn_idea = { $novelty ->
        [outline] A maze can have a shape.
        [hex] A hexagon has six sides.
        [keys] Fetch the key first.
        [circle] This one goes round.
        [word] A bridge joins the letters.
        [triangle] A triangle has three sides.
        [weave] Go over a bridge, or beneath it.
        [fog] The fog lifts as you walk.
       *[seed] Drag your friend to the treasure.
    }

## Watching an algorithm

maze_watch = How mazes are made
maze_watch_lead = For older players: watch each algorithm carve a maze, and a search solve it.
maze_watch_play = Play
maze_watch_step = Step
maze_watch_back = Back
maze_watch_ready = Every wall is standing. Play, or go one step at a time.
maze_watch_carving = Carving the maze…
maze_watch_searching = A breadth-first search spreads from the treasure until it meets the start…
maze_watch_solved = Solved. Each cell remembered which way the search came from, and that is the route.
# $place is like "row 3, column 4", and $way a direction.
maze_watch_opens = A passage opens from { $place }: { $way }.
maze_watch_wanders = The walk wanders from { $place }: { $way }.
maze_watch_reaches = The search reaches { $place }.
maze_watch_follows = The route leads from { $place }: { $way }.
maze_watch_idea = { $algorithm ->
        [hunt-and-kill] It digs at random until it is stuck. Then it hunts, row by row, for a new cell beside the maze, and digs on from there.
        [kruskal] It takes the walls in a random order, and opens each one that stands between two parts that are still apart.
        [prim] It grows from one cell. Each time, a random cell on its border joins, which leaves many short dead ends.
        [wilson] A walk wanders at random and forgets its loops, until it meets the maze and becomes part of it. Every possible maze is equally likely.
        [eller] It makes one row at a time, and gives each part of the row at least one way down. The last row joins them all.
        [sidewinder] It digs a run along a row, and opens one way up from somewhere in the run. The top row is one corridor.
        [binary-tree] Each cell opens either up or to the right. So the top row and the right column are corridors.
        [division] It cuts a room in two and leaves one door in the cut. Then it does the same in each half.
       *[backtracker] It digs at random until it is stuck, and then goes back to the last cell that has a way on. Its corridors are long and winding.
    }
