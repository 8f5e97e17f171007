### Chess's page.

form_piece = { $piece ->
        [rook] torre
        [knight] cavallo
        [bishop] alfiere
        [queen] donna
        [king] re
       *[pawn] pedone
    }
form_pieces = { $piece ->
        [rook] torri
        [knight] cavalli
        [bishop] alfieri
        [queen] donne
        [king] re
       *[pawn] pedoni
    }
form_the_piece = { $piece ->
        [rook] la torre
        [knight] il cavallo
        [bishop] l’alfiere
        [queen] la donna
        [king] il re
       *[pawn] il pedone
    }
form_the_pieces = { $piece ->
        [rook] le torri
        [knight] i cavalli
        [bishop] gli alfieri
        [queen] le donne
        [king] i re
       *[pawn] i pedoni
    }
form_a_piece = { $piece ->
        [rook] una torre
        [knight] un cavallo
        [bishop] un alfiere
       *[queen] una donna
    }
form_the_victim = { $victim ->
        [rook] la torre
        [knight] il cavallo
        [bishop] l’alfiere
        [queen] la donna
       *[pawn] il pedone
    }
form_masculine = { $side ->
        [white] bianco
       *[black] nero
    }
form_feminine = { $side ->
        [white] bianca
       *[black] nera
    }
form_opponent = { $side ->
        [white] Nero
       *[black] Bianco
    }
# At the start of a sentence.
form_subject = { $piece ->
        [rook] La torre { form_feminine }
        [knight] Il cavallo { form_masculine }
        [bishop] L’alfiere { form_masculine }
        [queen] La donna { form_feminine }
        [king] Il re { form_masculine }
       *[pawn] Il pedone { form_masculine }
    }
chess_piece = { form_piece } { $piece ->
        [rook] { form_feminine }
        [queen] { form_feminine }
       *[pawn] { form_masculine }
    }
chess_role = { $piece ->
        [rook] Torre
        [knight] Cavallo
        [bishop] Alfiere
       *[queen] Donna
    }
chess960_numbered = Scacchi960 n. { $number }

## A move

chess_moved = { form_subject } va da { $from } in { $to }.
chess_captured = { form_subject } da { $from } cattura { form_the_victim } in { $to }.
chess_took_en_passant = Il pedone { form_masculine } va da { $from } in { $to } e cattura en passant.
chess_promoted = Il pedone { form_masculine } va da { $from } in { $to } e diventa { form_a_piece }.
chess_captured_and_promoted = Il pedone { form_masculine } da { $from } cattura { $victim ->
        [rook] la torre
        [knight] il cavallo
        [bishop] l’alfiere
       *[queen] la donna
    } in { $to } e diventa { form_a_piece }.
chess_castled_kingside = Il { chess_side } fa l’arrocco corto.
chess_castled_queenside = Il { chess_side } fa l’arrocco lungo.
chess_in_variation = Variante: { $played }
chess_took_back = Mossa ritirata: { $san }.

## The state of the game

chess_to_move = Tocca al { chess_side }.
chess_check = Scacco.
chess_checkmate = Scacco matto.
chess_stalemate = Stallo.
chess_offers_draw = Il { chess_side } propone la patta.
chess_offers_you_draw = Il { chess_side } propone la patta: accettala, o muovi per rifiutarla.
chess_gave_time = Il { chess_side } ha 15 secondi in più.
chess_link_adds = Il link aggiunge { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    } alla tua partita.
chess_read_as = Le lettere dei pezzi sono state lette in { $language }.
chess_read_up_to_fault = Ciò che non si poteva giocare è conservato come commento.

## The result

chess_wins = Il { chess_side } vince.
chess_wins_by_resignation = Il { chess_side } vince per abbandono.
chess_wins_on_time = Il { chess_side } vince per tempo.
chess_draw = Patta.
chess_draw_resigned = Patta: il { chess_side } ha abbandonato, ma il { form_opponent } non può dare matto.
chess_draw_out_of_time = Patta: il { chess_side } ha finito il tempo, ma il { form_opponent } non può dare matto.
chess_draw_material = Patta: nessuno dei due ha i pezzi per dare matto.
chess_draw_dead = Patta per posizione morta: nessuna serie di mosse può portare al matto.
chess_draw_fivefold = Patta per quintuplice ripetizione.
chess_draw_seventy_five = Patta per la regola delle settantacinque mosse.
chess_draw_threefold = Patta per triplice ripetizione.
chess_draw_fifty = Patta per la regola delle cinquanta mosse.
chess_draw_agreed = Patta d’accordo.

## Arrows and circles

# It agrees with "Penna".
chess_brush = { $brush ->
        [red] Rossa
        [yellow] Gialla
        [blue] Blu
       *[green] Verde
    }
chess_drew_circle = Cerchio { $brush ->
        [red] rosso
        [yellow] giallo
        [blue] blu
       *[green] verde
    } in { $square }.
chess_drew_arrow = Freccia { $brush ->
        [red] rossa
        [yellow] gialla
        [blue] blu
       *[green] verde
    } da { $from } verso { $to }.
chess_shape_begun = Da { $square }. Scegli dove finisce la freccia, o di nuovo { $square } per un cerchio.

## Reading out

form_seconds = { $seconds ->
        [one] { $seconds } secondo
       *[other] { $seconds } secondi
    }
chess_time_left = { $minutes ->
        [0] Il { chess_side } ha { form_seconds }.
        [one] Il { chess_side } ha { $minutes } minuto e { form_seconds }.
       *[other] Il { chess_side } ha { $minutes } minuti e { form_seconds }.
    }
chess_pieces = { chess_side }: { $groups }.
chess_group = { $count ->
        [1] { form_piece } in { $squares }
       *[other] { form_pieces } in { $squares }
    }
chess_no_piece = In { $square } non c’è nessun pezzo.
chess_must_wait = { form_subject } in { $from } deve aspettare: tocca al { form_opponent }.
chess_no_legal_move = { form_subject } in { $from } non ha mosse legali.
chess_can_go = { form_subject } in { $from } può andare in { $squares }.
chess_can_castle = Il re { form_masculine } in { $from } può arroccare con la torre in { $rooks }.
chess_can_go_or_castle = Il re { form_masculine } in { $from } può andare in { $squares }, oppure arroccare con la torre in { $rooks }.

## Beside the board

chess_clock_of = Orologio del { chess_side }
chess_give_time = +15 s
chess_give_time_to = +15 s al { chess_side }
chess_captured_by = Il { chess_side } ha catturato: { $pieces }
chess_count = { $count ->
        [one] { $count } { form_piece }
       *[other] { $count } { form_pieces }
    }

## Why a move was refused

chess_refused_turn = Tocca al { chess_side }: { $reason }.
chess_refused_unreadable = Non è una mossa: { $reason }.
chess_refused_ambiguous = La mossa è ambigua: { $reason }.
chess_refused_illegal = La mossa è illegale: { $reason }.
chess_refused_limit = Non si può: { $reason }.
chess_why_unreadable = una mossa si scrive come Cf3, exd5, O-O oppure g1f3
chess_why_pass = non si può saltare il turno
chess_why_empty = in { $square } non c’è nessun pezzo
chess_why_opponents = il pezzo in { $square } è dell’avversario
chess_why_no_such = { form_the_piece } che indichi non c’è
chess_why_occupied = in { $square } c’è già un pezzo dello stesso colore
chess_why_unreachable = { form_the_piece } non può arrivare in { $to }
chess_why_blocked = { form_the_piece } trova la strada bloccata in { $by }
chess_why_no_capture = il pedone non ha niente da catturare in { $square }
chess_why_still_check = il re resterebbe sotto scacco del pezzo in { $by }
chess_why_pinned = il pezzo in { $by } inchioda { form_the_piece } sul re
chess_why_into_check = il re finirebbe sotto scacco del pezzo in { $by }
chess_why_no_right = da quel lato non si può più arroccare
chess_why_castle_in_check = il re non può arroccare quando è sotto scacco
chess_why_castle_blocked = l’arrocco è impedito dal pezzo in { $square }
chess_why_castle_attacked = il re non può arroccare finché la casa { $square } è attaccata
chess_why_needs_promotion = il pedone deve diventare una donna, una torre, un alfiere o un cavallo
chess_why_bad_promotion = solo un pedone sull’ultima traversa viene promosso, a donna, torre, alfiere o cavallo
chess_why_ambiguous = { form_the_pieces } in { $squares } possono andare in { $to }, quindi indica quale muovere
chess_why_illegal = la mossa è illegale
chess_why_too_long = una partita può avere al massimo { $most } semimosse
chess_why_too_deep = le varianti possono avere al massimo { $most } livelli

## Why a position is illegal

chess_why_pawn_on_edge = un pedone non può stare in { $square }
chess_why_kings_touch = i due re sono uno accanto all’altro
chess_why_en_passant = nessun pedone può essere appena passato per { $square }
chess_why_no_king = il { chess_side } non ha il re
chess_why_kings = il { chess_side } ha più di un re
chess_why_pawns = il { chess_side } ha più di otto pedoni
chess_why_pieces = il { chess_side } ha più pezzi di quanti ne possano dare le promozioni
chess_why_waiting_check = il { chess_side } è sotto scacco, ma tocca all’avversario
chess_why_impossible_check = il { chess_side } è sotto uno scacco che nessuna mossa può aver dato
chess_why_castling_right = il { chess_side } ha diritto all’arrocco senza avere re e torre al loro posto
chess_why_ranks = una scacchiera ha 8 traverse, non { $ranks }
chess_why_rank_length = la traversa { $rank } non ha 8 case
chess_why_letter = «{ $letter }» non è un pezzo
chess_why_turn = chi muove va indicato con w o b
chess_why_castling_field = i diritti di arrocco vanno scritti come KQkq o - e devono corrispondere alle torri
chess_why_en_passant_field = il campo en passant deve essere una casa o -
chess_why_counters = alla fine servono due numeri interi

## Why a link was not opened

chess_link_fen = { form_link } «fen» deve essere una posizione legale in formato FEN, ma { $reason }.
chess_link_move = { form_link } «moves» deve contenere mosse UCI legali. La numero { $number }, «{ $text }», non lo è: { $reason }.
chess_link_solution = { form_link } «solve» deve contenere mosse legali. La numero { $number }, «{ $text }», non lo è: { $reason }.
chess_link_exercise = { form_link } l’esercizio è incompleto o non ha mosse da trovare. Fatti rimandare il link intero.
chess_link_too_long = { form_link } «moves» è troppo lungo, perché { $reason }.
chess_link_damaged = { form_link } «game» è incompleto, è stato modificato o viene da una versione più recente. Fatti rimandare il link intero.
chess_link_unmerged = { form_link } non è stato possibile scaricare una parte di Caselle. Riaprilo quando sei online.
chess_link_id = { form_link } «id» deve essere un nome breve fatto di lettere, cifre, - e _.

## Other messages

chess960 = Scacchi960
chess_reopened = Il risultato è annullato.
chess_variation_promoted = Variante promossa.
chess_variation_deleted = Variante eliminata.
chess_deleted = Eliminato da { $san } in poi.
chess_undone = Annullato.
chess_already_over = La partita è finita: torna indietro per provare altre mosse.
chess_promoting = Scegli in quale pezzo promuovere il pedone. Con Esc, o con un’altra casa, ritiri la mossa.
chess_not_latest = Questa è una posizione precedente. Vai all’ultima mossa per continuare a giocare.
chess_rubbed_out = Cancellato.
chess_pen_taken = Scegli due case per una freccia, o due volte la stessa per un cerchio.
chess_send_now = Ora invia il link.
chess_claim_threefold = Si può reclamare la patta: triplice ripetizione.
chess_claim_fifty = Si può reclamare la patta: cinquanta mosse.
chess_clock_waits = L’orologio parte con la prima mossa.
chess_clock_paused = L’orologio è in pausa.
chess_starting_position = Posizione iniziale.
chess_link_older = Quel link è più vecchio della tua partita, che resta com’è.
chess_link_crosses = Quel link si è incrociato con una mossa ed è stato unito alla tua partita.
chess_link_takes_back = Quel link ritira una mossa, che nella tua partita resta.
chess_link_own = Quel link è il tuo.
chess_untimed = La partita non è più a tempo.
chess_link_departs = Questo link prosegue in modo diverso dalla tua partita salvata. Restano entrambe le versioni.
chess_no_move_yet = Non è stata fatta nessuna mossa.
chess_no_clock_here = Questa partita è senza orologio.
chess_link_departs_alert = Questo link prosegue in modo diverso dalla partita salvata qui. Restano entrambe le versioni: la tua è in «Partite recenti».

## What a screen reader says of a square

chess_square_empty = vuota
chess_square_check = sotto scacco
chess_square_target = mossa legale
chess_square_played = arrivo dell’ultima mossa
chess_square_left = partenza dell’ultima mossa

## Buttons and labels

chess_flip = Gira
chess_take_back = Ritira
chess_previous = Indietro
chess_next = Avanti
chess_pen_off = Posa penna
chess_claim = Reclama patta
chess_accept = Accetta patta
chess_offer = Proponi patta
chess_resign = Abbandona
chess_rematch = Rivincita
chess_start_clock = Avvia orologio
chess_send_link = Invia link
chess_share_link = Condividi link
chess_one_board = Torna a una sola scacchiera
chess_play_by_link = Gioca via link
chess_export = Esporta PGN
chess_print = Stampa il formulario
chess_print_game = Stampa la partita
chess_picture = Scarica l’immagine
chess_set_up = Imposta una posizione
chess_details = Giocatori ed evento
chess_board = Scacchiera
chess_promote_to = Promuovi a
chess_increment = Incremento
chess_delay = Ritardo
chess_result = Risultato
chess_move = Mossa
chess_go_to_start = Vai all’inizio
chess_step_back = Una mossa indietro
chess_step_forward = Una mossa avanti
chess_go_to_end = Vai alla fine
chess_promote_variation = Promuovi la variante
chess_delete_variation = Elimina la variante
chess_delete_from_here = Elimina da qui
chess_add_to_collection = Aggiungi a una raccolta
chess_find_position = Cerca questa posizione
chess_lessons_and_collections = Lezioni e raccolte
chess_notes = Note e frecce
chess_position = Posizione
chess_comment = Commento
chess_pen = Penna
chess_pen_none = Nessuna
chess_rub_out = Cancella le frecce
chess_verdict = Giudizio
chess_verdict_none = Nessuno
chess_verdict_good = ! buona
chess_verdict_mistake = ? errore
chess_verdict_brilliant = !! brillante
chess_verdict_blunder = ?? errore grave
chess_verdict_interesting = !? interessante
chess_verdict_dubious = ?! dubbia
chess_move_example = Cf3 o g1f3, poi Invio
chess_earlier = Mosse precedenti
chess_later = Mosse successive
chess_score = Elenco delle mosse

## Exercises

chess_exercise = Esercizio
chess_guess = Indovina la mossa
chess_solution = Soluzione
chess_found = Trovate
chess_exercise_task = Trova la mossa migliore.
chess_guess_task = Indovina la mossa giocata.
chess_right = Giusto!
chess_solved = Risolto!
chess_try_again = Riprova.
chess_guess_also_right = Vale anche questa. In partita:
chess_guess_missed = No. In partita:
chess_guess_done = Fine: ne hai trovate { $found } su { $all }.
chess_hint_piece = Consiglio: { $piece } in { $from }.
chess_hint_move = Consiglio: { $played }
chess_solution_is = La soluzione: { $played }
