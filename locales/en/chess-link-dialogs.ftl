### Play by link: the seat, and the questions before acting for the other player.

chess_seat = You play { chess_side }.
chess_seat_open = Whoever makes the first move takes that side.
chess_leave_as_is = Cancel
chess_for_them_title = Play for the other player?
chess_for_them_about = It is the other player’s turn, and their move comes by link.
chess_for_them = Play for them
chess_undo_theirs_title = Undo what the other player did?
chess_undo_theirs_about = The last move is the other player’s, and their game will keep it.
chess_undo_result_about = The result counts for the other player too, and their game will keep it.
chess_undo_theirs = Undo it
