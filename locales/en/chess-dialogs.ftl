### Chess's dialogs and scoresheet.

## New game

chess_minutes = { $minutes } min
chess_minutes_and_bonus = { $minutes } min + { $seconds } s
chess_minutes_of = { chess_side }’s minutes
# $field is chess_minutes_of.
chess_bad_minutes = { $field } must be like 5, 2.5 or 0:30, up to { $most }.

## Resigning, and setting up a position

# A button.
chess_resigns = { chess_side } resigns
chess_castling_right = { chess_side } { $castling }
# $reason is a chess_why clause.
chess_editor_illegal = Illegal: { $reason }.

## Import

chess_import_hint = PGN with one game or many, a position in FEN, or a game’s link. A file can also be dropped on the page.
chess_games = { $games } games
chess_game_number = Game { $number }
chess_readings = These moves are legal in more than one language’s piece letters. Choose what the file means.
# $language is a language's name, and $played the first move that differs, spelt out.
chess_reading = { $language }: { $played }
# $reason is a chess_why clause.
chess_game_error = Game { $game }: { $reason }.
chess_why_move = { chess_side }’s move { $number }, “{ $text }”, cannot be played: { $reason }
chess_why_variant = the variant “{ $name }” is not supported, only standard chess and Chess960
chess_why_fen = the FEN cannot be used: { $reason }
chess_why_too_much_text = a game may have at most { $megabytes } MB of text
chess_why_unclosed = a comment has no closing { "}" }
chess_why_variation = a variation has no closing bracket, or no move before it
# A button, under a chess_game_error.
chess_open_up_to_fault = Open up to there
chess_too_many_games = That file has too many games: the limit is { $most }.
chess_not_text = That file is not text. Unpack an archive, or export a database as PGN, first.
chess_if_text = If it is text, its encoding is unknown or damaged. Save it as UTF-8.
chess_if_misread = If the file has other letters there, its encoding was guessed wrong. Save it as UTF-8.
chess_no_game = No game was found: the text is neither PGN nor FEN.

## Settings. $letters are like K Q R B N.

# It changes the move list and the scoresheet, but not what the Move field takes.
chess_notation = Piece letters
chess_notation_local = This language’s ({ $letters })
chess_notation_english = English ({ $letters })
chess_notation_figurines = Figurines ({ $letters })

## Other texts and labels

chess_resign_title = Resign?
chess_draw_title = A draw is offered
chess_resign_about = Resigning ends the game.
chess_agree = Agree to a draw
chess_draw_about = The game is drawn only if both players agree.
chess_play_on = Play on
chess_save = Save
chess_event = Event
chess_site = Site
chess_round = Round
chess_result_none = Unfinished
chess_editor_turn = Turn
chess_editor_en_passant = En passant file
chess_editor_no_file = None
chess_editor_clear = Clear
chess_editor_reset = Reset
chess_editor_play = Play from here
chess_editor_legal = Legal. Choose a piece, then its squares; drag a piece off the board to remove it.
chess_editor_board = Position to edit
chess_editor_text = As text
chess_scoresheet = Scoresheet
chess_sheet_start = Start
chess_sheet_signatures = Signatures
chess_sheet_number = No.
chess_share_study = This link carries the whole game, with its notes.
chess_share_play = Send this link to the other player, who answers with one of their own. It carries the whole game, so they will see any comments and arrows.
chess_clock = Clock
chess_no_clock = No clock
chess_clock_custom = Custom
chess_bonus = Seconds a move
chess_timing = Counted as
chess_simple_delay = Simple delay
chess_bronstein = Bronstein delay
chess_start_from = Start from
chess_start_standard = Standard
chess_start_on_board = The position on the board
chess960_number = Number (blank for random)
chess960_the_number = The number
chess_setting_targets = Mark legal moves
chess_seating = Seating
chess_seating_fixed = Fixed
chess_seating_turning = Turn to the mover
chess_seating_facing = Face to face
chess_more_errors = More are marked in the list.
chess_no_match = No game has all those words.
chess_games_label = Games

## Help: headings, then each input and what it does

chess_help_about = Two people play at one board. Click or tap a piece and then its square, or drag it. To castle, move the king two squares or onto its rook. New game sets clocks, names, seating and Chess960.
chess_help_link = To play someone elsewhere, make your move and choose Play by link under More. They open the link, answer, and send one back.
chess_help_review = After the game, or in an imported one, step back and play a different move to start a variation. Drag with the right button for an arrow, or click with it for a circle; Shift and Alt change the colour. Without a mouse, take a pen under Notes and arrows.
chess_help_club = Under More, Exercise hides the line from the position on the board, for you or for a link, and Lessons and collections has a course for beginners and the files of games that you keep.
chess_help_playing = Playing by keyboard
chess_help_reviewing = Reviewing
chess_help_reading = Reading out (these also work typed into Move)
chess_help_cursor = Go from square to square, once Tab has reached the board
chess_help_pick = Pick a piece up, or put it down
chess_help_escape = Escape
chess_help_escape_does = Put it back, or leave the Move field
chess_help_promote = Choose the piece for a promotion
chess_help_field = Go to the Move field, which takes Nf3 or g1f3
chess_help_take_back = Take back
chess_help_flip = Flip the board
chess_help_pause = Pause or resume the clock
chess_help_step = Step back and forward. Off the board, Left and Right do the same
chess_help_ends = Home, End
chess_help_ends_does = Off the board, go to the start or the end
chess_help_variation = Switch to the next variation of this move
chess_help_undo = Undo the last edit or deletion
chess_help_hint = In an exercise, show the piece, then the move
chess_help_last = The last move
chess_help_clocks = The clocks
chess_help_pieces = White’s or Black’s pieces
chess_help_moves = The legal moves of the piece in focus, or else of all pieces

## The result card, and the board’s colours

chess_result_won = { $side ->
        [white] White wins
       *[black] Black wins
    }
chess_result_drawn = A draw
chess_result_score = Score
chess_result_moves = Moves
chess_colours = Board colours
chess_colours_wood = Wood
chess_colours_green = Green
chess_colours_blue = Blue
chess_colours_grey = Grey

## Setting an exercise

chess_exercise_kind = Kind
chess_exercise_line = Find the line
chess_guess_side = { $side ->
        [white] Guess White’s moves
       *[black] Guess Black’s moves
    }
# $number is a move’s number, and $moves how many the solver must find.
chess_exercise_about = { chess_side } is to play move { $number }. Moves to find: { $moves }. A variation whose first move is marked ! is right too. The comment on any other is shown to whoever tries it.
chess_guess_about = The whole game is hidden. After each guess it goes on as it was played, and the right ones are counted.
chess_exercise_no_line = There is no move to find yet. Set up a position or open a game, and play the solution on the board.
chess_exercise_try = Try it
chess_exercise_vary = Add variations
