### Chess's page. Moves are spelt out, because screen readers make little of Nf3.
### $side and $piece are keys. $square, $from, $to and $by are squares, like e4.

form_piece = { $piece ->
        [rook] rook
        [knight] knight
        [bishop] bishop
        [queen] queen
        [king] king
       *[pawn] pawn
    }
form_colour = { $side ->
        [white] white
       *[black] black
    }
form_opponent = { $side ->
        [white] Black
       *[black] White
    }
chess_piece = { form_colour } { form_piece }
# A button in the choice of a piece for a pawn.
chess_role = { $piece ->
        [rook] Rook
        [knight] Knight
        [bishop] Bishop
       *[queen] Queen
    }
chess960_numbered = Chess960 no. { $number }

## A move

chess_moved = { chess_side } { form_piece } from { $from } to { $to }.
chess_captured = { chess_side } { form_piece } from { $from } takes { $victim ->
        [rook] rook
        [knight] knight
        [bishop] bishop
        [queen] queen
       *[pawn] pawn
    } on { $to }.
chess_took_en_passant = { chess_side } pawn from { $from } to { $to }, taking en passant.
# $piece is what the pawn becomes.
chess_promoted = { chess_side } pawn from { $from } to { $to } and becomes a { form_piece }.
chess_captured_and_promoted = { chess_side } pawn from { $from } takes { $victim ->
        [rook] rook
        [knight] knight
        [bishop] bishop
       *[queen] queen
    } on { $to } and becomes a { form_piece }.
chess_castled_kingside = { chess_side } castles kingside.
chess_castled_queenside = { chess_side } castles queenside.
# $played is one of the sentences above, perhaps after its number.
chess_in_variation = Variation: { $played }
# $san is like Nf3.
chess_took_back = Took back { $san }.

## The state of the game

chess_to_move = { chess_side } to move.
chess_check = Check.
chess_checkmate = Checkmate.
chess_stalemate = Stalemate.
chess_offers_draw = { chess_side } offers a draw.
chess_offers_you_draw = { chess_side } offers a draw: accept it, or move to decline.
chess_gave_time = { chess_side } has 15 seconds more.
chess_link_adds = The link adds { $moves } moves to your game.
# $language is a language's name as the browser gives it, with no ending: Italian, italiano, итальянский, İtalyanca.
chess_read_as = The piece letters were read as { $language }.
chess_read_up_to_fault = What could not be played is kept as a comment.

## The result. $side is the winner, unless the game is drawn.

chess_wins = { chess_side } wins.
chess_wins_by_resignation = { chess_side } wins by resignation.
chess_wins_on_time = { chess_side } wins on time.
chess_draw = Draw.
chess_draw_resigned = Draw: { chess_side } resigned, but { form_opponent } cannot mate.
chess_draw_out_of_time = Draw: { chess_side } ran out of time, but { form_opponent } cannot mate.
chess_draw_material = Draw: neither side has the pieces to mate.
chess_draw_dead = Draw: the position is dead, as no series of moves can mate.
chess_draw_fivefold = Draw by fivefold repetition.
chess_draw_seventy_five = Draw by the seventy-five-move rule.
chess_draw_threefold = Draw by threefold repetition.
chess_draw_fifty = Draw by the fifty-move rule.
chess_draw_agreed = Draw by agreement.

## Arrows and circles

chess_brush = { $brush ->
        [red] Red
        [yellow] Yellow
        [blue] Blue
       *[green] Green
    }
chess_drew_circle = { chess_brush } circle on { $square }.
chess_drew_arrow = { chess_brush } arrow from { $from } to { $to }.
chess_shape_begun = From { $square }. Choose where the arrow ends, or { $square } again for a circle.

## Reading out. $squares and $rooks are lists of squares.

form_seconds = { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
chess_time_left = { $minutes ->
        [0] { chess_side } has { form_seconds }.
        [one] { chess_side } has { $minutes } minute { form_seconds }.
       *[other] { chess_side } has { $minutes } minutes { form_seconds }.
    }
# $groups is a list of chess_group.
chess_pieces = { chess_side }: { $groups }.
chess_group = { $count ->
        [1] { form_piece } { $squares }
       *[other] { form_piece }s { $squares }
    }
chess_no_piece = There is no piece on { $square }.
form_piece_on = The { form_colour } { form_piece } on { $from }
chess_must_wait = { form_piece_on } must wait: it is { form_opponent }’s move.
chess_no_legal_move = { form_piece_on } has no legal move.
chess_can_go = { form_piece_on } can go to { $squares }.
chess_can_castle = The { form_colour } king on { $from } can castle with the rook on { $rooks }.
chess_can_go_or_castle = The { form_colour } king on { $from } can go to { $squares }, or castle with the rook on { $rooks }.

## Beside the board

chess_clock_of = { chess_side } clock
chess_give_time = +15 s
chess_give_time_to = +15 s for { chess_side }
# $pieces is a list of chess_count.
chess_captured_by = Captured by { chess_side }: { $pieces }
chess_count = { $count ->
        [one] { $count } { form_piece }
       *[other] { $count } { form_piece }s
    }

## Why a move was refused. $reason is one of the clauses below.

chess_refused_turn = { chess_side } to move: { $reason }.
chess_refused_unreadable = Not a move: { $reason }.
chess_refused_ambiguous = That move is ambiguous: { $reason }.
chess_refused_illegal = That move is illegal: { $reason }.
chess_refused_limit = Not possible: { $reason }.
# Write the knight with the letter of this language.
chess_why_unreadable = a move is written like Nf3, exd5, O-O or g1f3
chess_why_pass = a player cannot pass
chess_why_empty = there is no piece on { $square }
chess_why_opponents = the piece on { $square } is the other side’s
chess_why_no_such = there is no such { form_piece }
chess_why_occupied = the mover’s own piece is on { $square }
chess_why_unreachable = the { form_piece } cannot reach { $to }
chess_why_blocked = the { form_piece } is blocked on { $by }
chess_why_no_capture = the pawn has nothing to take on { $square }
chess_why_still_check = the king would still be in check from { $by }
chess_why_pinned = the { form_piece } is pinned to its king from { $by }
chess_why_into_check = the king would be in check from { $by }
chess_why_no_right = the right to castle on that side is lost
chess_why_castle_in_check = the king cannot castle out of check
chess_why_castle_blocked = castling is blocked on { $square }
chess_why_castle_attacked = the king cannot castle while { $square } is attacked
chess_why_needs_promotion = the pawn must become a queen, rook, bishop or knight
chess_why_bad_promotion = only a pawn on the last rank promotes, to a queen, rook, bishop or knight
chess_why_ambiguous = the { form_piece }s on { $squares } can each go to { $to }, so name the one
chess_why_illegal = the move is illegal
chess_why_too_long = a game may have at most { $most } plies
chess_why_too_deep = variations may be at most { $most } deep

## Why a position is illegal: clauses, like those above

chess_why_pawn_on_edge = a pawn cannot stand on { $square }
chess_why_kings_touch = the kings stand next to each other
chess_why_en_passant = no pawn can just have passed { $square }
chess_why_no_king = { chess_side } has no king
chess_why_kings = { chess_side } has more than one king
chess_why_pawns = { chess_side } has more than eight pawns
chess_why_pieces = { chess_side } has more pieces than promotions could give
chess_why_waiting_check = { chess_side } is in check, but it is the other side’s move
chess_why_impossible_check = { chess_side } is in a check that no move could have given
chess_why_castling_right = { chess_side } has a castling right without the king and rook in place
chess_why_ranks = a board has 8 ranks, not { $ranks }
chess_why_rank_length = rank { $rank } does not have 8 squares
chess_why_letter = “{ $letter }” is not a piece
chess_why_turn = the side to move must be w or b
chess_why_castling_field = the castling rights must be like KQkq or -, and fit the rooks
chess_why_en_passant_field = the en passant field must be a square or -
chess_why_counters = it must end with two whole numbers

## Why a link was not opened. The quoted names are its parameters, and stay as they are.

chess_link_fen = The link was not opened: “fen” must be a legal position in FEN, but { $reason }.
chess_link_move = The link was not opened: “moves” must be legal UCI moves. Number { $number }, “{ $text }”, is not: { $reason }.
chess_link_solution = The link was not opened: “solve” must be legal moves. Number { $number }, “{ $text }”, is not: { $reason }.
chess_link_exercise = The link was not opened: its exercise is cut short, or has no move to find. Ask for the whole link again.
chess_link_too_long = The link was not opened: “moves” is too long, as { $reason }.
chess_link_damaged = The link was not opened: “game” is cut short, altered or from a newer version. Ask for the whole link again.
chess_link_unmerged = The link was not opened: part of Caselle could not be downloaded. Open it again when you are online.
chess_link_id = The link was not opened: “id” must be a short name of letters, digits, - and _.

## Other messages

chess960 = Chess960
chess_reopened = The result is withdrawn.
chess_variation_promoted = Variation promoted.
chess_variation_deleted = Variation deleted.
chess_deleted = Deleted from { $san } on.
chess_undone = Undone.
chess_already_over = The game is over: step back to try other moves.
chess_promoting = Choose a piece for the pawn. Escape, or any other square, takes the move back.
chess_not_latest = This is an earlier position. Go to the last move to play on.
chess_rubbed_out = Rubbed out.
chess_pen_taken = Choose two squares for an arrow, or one twice for a circle.
chess_send_now = Now send the link.
chess_claim_threefold = A draw can be claimed: threefold repetition.
chess_claim_fifty = A draw can be claimed: fifty moves.
chess_clock_waits = The first move starts the clock.
chess_clock_paused = The clock is paused.
chess_starting_position = The starting position.
chess_link_older = That link is older than your game, which is unchanged.
chess_link_crosses = That link crossed a move, and is merged with your game.
chess_link_takes_back = That link takes back a move. Your game keeps it.
chess_link_own = That is your own link.
chess_untimed = The game is no longer timed.
chess_link_departs = This link departs from your saved game. Both are kept.
chess_no_move_yet = No move has been made.
chess_no_clock_here = This game has no clock.
chess_link_departs_alert = This link departs from the game saved here. Both are kept: yours is in the recent games.

## What a screen reader says of a square, after its name

chess_square_empty = empty
chess_square_check = in check
chess_square_target = legal target
chess_square_played = just played
chess_square_left = just left

## Buttons and labels

chess_flip = Flip
chess_take_back = Take back
chess_previous = Previous
chess_next = Next
chess_pen_off = Pen off
chess_claim = Claim draw
chess_accept = Accept draw
chess_offer = Offer draw
chess_resign = Resign
chess_rematch = Rematch
chess_start_clock = Start clock
chess_send_link = Send link
chess_share_link = Share link
chess_one_board = Back to one board
chess_play_by_link = Play by link
chess_export = Export PGN
chess_print = Print scoresheet
chess_print_game = Print game
chess_picture = Download picture
chess_set_up = Set up a position
chess_details = Players and event
chess_board = Chess board
chess_promote_to = Promote to
chess_increment = Increment
chess_delay = Delay
chess_result = Result
chess_move = Move
chess_go_to_start = Go to start
chess_step_back = Step back
chess_step_forward = Step forward
chess_go_to_end = Go to end
chess_promote_variation = Promote variation
chess_delete_variation = Delete variation
chess_delete_from_here = Delete from here
chess_add_to_collection = Add to a collection
chess_find_position = Find this position
chess_lessons_and_collections = Lessons and collections
chess_notes = Notes and arrows
chess_position = Position
chess_comment = Comment
chess_pen = Pen
chess_pen_none = Off
chess_rub_out = Rub out arrows
chess_verdict = Verdict
chess_verdict_none = None
chess_verdict_good = ! good
chess_verdict_mistake = ? mistake
chess_verdict_brilliant = !! brilliant
chess_verdict_blunder = ?? blunder
chess_verdict_interesting = !? interesting
chess_verdict_dubious = ?! dubious
# In the empty Move field. Write the knight with the letter of this language.
chess_move_example = Nf3 or g1f3, then Enter
chess_earlier = Earlier moves
chess_later = Later moves
chess_score = Score

## Exercises

chess_exercise = Exercise
chess_guess = Guess the move
chess_solution = Solution
# A counter of the moves guessed.
chess_found = Found
chess_exercise_task = Find the best move.
chess_guess_task = Guess what was played.
chess_right = Right!
chess_solved = Solved!
chess_try_again = Try again.
# The game’s moves follow these two.
chess_guess_also_right = That counts too. The game went:
chess_guess_missed = No. The game went:
chess_guess_done = The end: you found { $found } of { $all }.
# $piece is chess_piece, and $played a move, spelt out.
chess_hint_piece = Hint: the { $piece } on { $from }.
chess_hint_move = Hint: { $played }
chess_solution_is = The solution: { $played }
