### The chess course. A task must leave just the moves that its problems accept, so translate it closely.

chess_lesson_name = { $lesson ->
        [rook] The rook
        [bishop] The bishop
        [queen] The queen
        [king] The king
        [knight] The knight
        [pawn] The pawn
        [check] Check
        [escape] Out of check
        [castling] Castling
        [en-passant] En passant
        [promotion] Promotion
        [stalemate] Stalemate
        [mate-in-one] Mate in one
        [mate-in-two] Mate in two
        [fork] The fork
        [pin] The pin
        [skewer] The skewer
       *[discovery] Discovered attack
    }
chess_lesson_idea = { $lesson ->
        [rook] A rook goes any distance along a row or column, but cannot jump. It takes an enemy piece by landing on its square.
        [bishop] A bishop goes any distance diagonally, but cannot jump. It always stays on one colour.
        [queen] The queen goes any distance in a straight line or diagonally. She cannot jump.
        [king] The king steps one square in any direction. He may never go where he could be taken.
        [knight] A knight goes in an L: two squares straight, then one to the side. It jumps over anything.
        [pawn] A pawn steps one square forward, or two on its first move, if the way is clear. It takes one square diagonally forward.
        [check] An attack on the king is called check. The other player must stop it at once.
        [escape] There are three ways out of check. Move the king, block the attack, or take the attacker.
        [castling] Move the king two squares towards a rook, and the rook hops over him. Neither may have moved before, and nothing may stand between them. The king cannot castle out of, through or into check.
        [en-passant] If a pawn moves two squares and lands beside yours, your pawn may take it as if it had moved one. You can only do so on the very next move.
        [promotion] A pawn that reaches the far end becomes a queen, rook, bishop or knight. The queen is nearly always best.
        [stalemate] A player who is not in check but has no legal move is in stalemate. That is a draw, so avoid it when winning and seek it when losing.
        [mate-in-one] A check with no way out is checkmate, or mate. It wins the game.
        [mate-in-two] Find a move after which you can mate, whatever the reply. Try checks first, even those that give a piece away.
        [fork] A fork attacks two pieces at once. Only one can get away.
        [pin] A piece is pinned when moving it would expose its king or a bigger piece. It is stuck, so it is easy to win.
        [skewer] A skewer attacks a big piece that has another behind it. When the first steps aside, take the second.
       *[discovery] Move one piece out of the way, and another behind it attacks. If both make a threat, it is hard to stop them.
    }
chess_task = { $task ->
        [take] Take an enemy piece or pawn.
        [free] Take something that is not guarded.
        [hunt] Take the pawn in two moves.
        [step] Move a pawn.
        [leap] Move a pawn two squares.
        [check] Give check.
        [safe-check] Give check with a piece that cannot then be taken.
        [flee] Move your king out of check.
        [block] Block the check.
        [remove] Take the piece that gives check.
        [escape] Find the only way out of check.
        [castle] Castle where the rules allow it.
        [passant] Take the pawn that has just moved two squares.
        [queen] Make a queen.
        [safe-queen] Make a queen that cannot be taken.
        [stalemate] Save the game: leave the other side no move.
        [offer] Save the game: give a check where taking your piece is stalemate.
        [mate] Give checkmate in one move.
        [mate-two] Give checkmate in two moves.
        [fork] Win a piece: fork, then take.
        [pin] Win a piece: pin, then take.
        [pinned] Attack the pinned piece again, then take it.
        [skewer] Win a piece: skewer, then take.
       *[discovery] Win a piece: uncover an attack, then take.
    }
chess_remark = { $remark ->
        [guarded] That square is guarded, so your piece could be taken.
        [stalemate] That is stalemate: no check and no move, so only a draw.
       *[knight] A queen gives no check from there. Which piece would?
    }
