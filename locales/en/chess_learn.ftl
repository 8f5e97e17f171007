### Chess’s lessons, and working through exercises.

chess_learn_lead = From how the pieces move to the first tactics. An exercise that you solve with no help earns a star.
chess_back = Back
chess_next_exercise = Next exercise
chess_start_again = Start again
# Counters of exercises.
chess_done = Done
chess_missed = Missed
chess_round_over = All done. Right the first time: { $right } of { $all }.
chess_nothing_to_solve = None of these positions has a move to find. Open one, and play its solution on the board.
chess_new_collection = New collection
chess_bin = Bin
chess_untitled = Untitled
chess_shelf_games = { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
chess_lessons = Lessons
chess_my_collections = Your collections
chess_my_collections_lead = Keep a PGN file whole, or gather games and positions to search, practise and print.
