### Chess's dialogs and scoresheet.

## New game

chess_minutes = { $minutes } min
chess_minutes_and_bonus = { $minutes } min + { $seconds } s
chess_minutes_of = Minuti del { chess_side }
chess_bad_minutes = In «{ $field }» serve un valore come «5», «2,5» o «0:30», fino a { $most }.

## Resigning, and setting up a position

chess_resigns = Il { chess_side } abbandona
chess_castling_right = { $castling } del { chess_side }
chess_editor_illegal = Posizione illegale: { $reason }.

## Import

chess_import_hint = Un PGN con una o più partite, una posizione in formato FEN o il link di una partita. Puoi anche trascinare un file sulla pagina.
chess_games = { $games ->
        [one] { $games } partita
       *[other] { $games } partite
    }
chess_game_number = Partita { $number }
chess_readings = Queste mosse sono legali con le lettere dei pezzi di più lingue. Scegli come va letto il file.
chess_reading = In { $language }: { $played }
chess_game_error = Partita { $game }: { $reason }.
chess_why_move = la mossa { $number } del { chess_side }, «{ $text }», non si può giocare: { $reason }
chess_why_variant = la variante di gioco «{ $name }» non è supportata (lo sono solo gli scacchi classici e Scacchi960)
chess_why_fen = la posizione FEN non si può usare: { $reason }
chess_why_too_much_text = una partita può avere al massimo { $megabytes } MB di testo
chess_why_unclosed = a un commento manca la { "}" } di chiusura
chess_why_variation = a una variante manca la parentesi di chiusura, o la mossa che la precede
chess_open_up_to_fault = Apri fino a quel punto
chess_too_many_games = Il file contiene troppe partite: il limite è { $most }.
chess_not_text = Non è un file di testo. Se è un archivio, prima estrailo; se è un database, esportalo in PGN.
chess_if_text = Se invece è testo, la sua codifica è sconosciuta o danneggiata. Salvalo in UTF-8.
chess_if_misread = Se lì il file ha altre lettere, la sua codifica non è stata riconosciuta. Salvalo in UTF-8.
chess_no_game = Nessuna partita trovata: il testo non è né PGN né FEN.

## Settings

chess_notation = Lettere dei pezzi nella lista delle mosse
chess_notation_local = Italiane ({ $letters })
chess_notation_english = Inglesi ({ $letters })
chess_notation_figurines = Figurine ({ $letters })

## Other texts and labels

chess_resign_title = Vuoi abbandonare?
chess_draw_title = Proposta di patta
chess_resign_about = Con l’abbandono la partita finisce.
chess_agree = Accetta la patta
chess_draw_about = La partita è patta solo se entrambi i giocatori sono d’accordo.
chess_play_on = Continua a giocare
chess_save = Salva
chess_event = Evento
chess_site = Luogo
chess_round = Turno
chess_result_none = In corso
chess_editor_turn = Chi muove
chess_editor_en_passant = Colonna en passant
chess_editor_no_file = Nessuna
chess_editor_clear = Svuota
chess_editor_reset = Ripristina
chess_editor_play = Gioca da qui
chess_editor_legal = Posizione legale. Scegli un pezzo, poi le sue case; per togliere un pezzo, trascinalo fuori dalla scacchiera.
chess_editor_board = Posizione da modificare
chess_editor_text = Come testo
chess_scoresheet = Formulario
chess_sheet_start = Posizione iniziale
chess_sheet_signatures = Firme
chess_sheet_number = N.
chess_share_study = Questo link contiene tutta la partita, con le sue note.
chess_share_play = Invia questo link al tuo avversario, che ti risponderà con un altro link. Contiene tutta la partita, quindi chi lo apre vedrà anche commenti e frecce.
chess_clock = Orologio
chess_no_clock = Senza orologio
chess_clock_custom = Su misura
chess_bonus = Secondi per mossa
chess_timing = Contati come
chess_simple_delay = Ritardo semplice
chess_bronstein = Ritardo Bronstein
chess_start_from = Posizione iniziale
chess_start_standard = Classica
chess_start_on_board = Quella sulla scacchiera
chess960_number = Numero (vuoto: a caso)
chess960_the_number = Numero
chess_setting_targets = Mostra le mosse legali
chess_seating = Orientamento
chess_seating_fixed = Fisso
chess_seating_turning = Verso chi muove
chess_seating_facing = Faccia a faccia
chess_more_errors = Altri errori sono segnati nell’elenco.
chess_no_match = Nessuna partita contiene tutte queste parole.
chess_games_label = Partite

## Help: headings, then each input and what it does

chess_help_about = Si gioca in due sulla stessa scacchiera. Clicca o tocca un pezzo e poi la casa di arrivo, oppure trascinalo. Per arroccare, sposta il re di due case o sulla sua torre. In «Nuova partita» scegli orologio, nomi, orientamento e Scacchi960.
chess_help_link = Per giocare a distanza, fai la tua mossa e scegli «Gioca via link» in «Altro». Il tuo avversario apre il link, risponde e te ne manda un altro.
chess_help_review = A partita finita, o in una partita importata, torna indietro e gioca una mossa diversa per aprire una variante. Con il tasto destro del mouse, trascina per fare una freccia o clicca per fare un cerchio; Maiusc e Alt cambiano il colore. Senza mouse, scegli una penna in «Note e frecce».
chess_help_club = In «Altro», «Esercizio» nasconde il seguito della posizione sulla scacchiera, per te o per un link, e «Lezioni e raccolte» contiene un corso per principianti e i file di partite che conservi.
chess_help_playing = Giocare con la tastiera
chess_help_reviewing = Rivedere la partita
chess_help_reading = Farsi leggere la partita (puoi scrivere queste lettere anche in «Mossa»)
chess_help_cursor = Passa da una casa all’altra, dopo aver raggiunto la scacchiera con Tab
chess_help_pick = Prendi un pezzo o posalo
chess_help_escape = Esc
chess_help_escape_does = Rimettilo a posto, o esci dal campo «Mossa»
chess_help_promote = Scegli il pezzo per la promozione
chess_help_field = Vai al campo «Mossa», dove puoi scrivere Cf3 o g1f3
chess_help_take_back = Ritira la mossa
chess_help_flip = Gira la scacchiera
chess_help_pause = Ferma o fai ripartire l’orologio
chess_help_step = Una mossa indietro o avanti. Fuori dalla scacchiera, le frecce sinistra e destra fanno lo stesso
chess_help_ends = Home, Fine
chess_help_ends_does = Fuori dalla scacchiera, vai all’inizio o alla fine
chess_help_variation = Passa alla prossima variante di questa mossa
chess_help_undo = Annulla l’ultima modifica o eliminazione
chess_help_hint = In un esercizio, mostra il pezzo e poi la mossa
chess_help_last = L’ultima mossa
chess_help_clocks = Gli orologi
chess_help_pieces = I pezzi del Bianco o del Nero
chess_help_moves = Le mosse legali del pezzo su cui ti trovi, o altrimenti di tutti i pezzi

## The result card, and the board’s colours

chess_result_won = { $side ->
        [white] Vince il Bianco
       *[black] Vince il Nero
    }
chess_result_drawn = Patta
chess_result_score = Punteggio
chess_result_moves = Mosse
chess_colours = Colori della scacchiera
chess_colours_wood = Legno
chess_colours_green = Verde
chess_colours_blue = Blu
chess_colours_grey = Grigio

## Setting an exercise

chess_exercise_kind = Tipo
chess_exercise_line = Trova il seguito
chess_guess_side = { $side ->
        [white] Indovina le mosse del Bianco
       *[black] Indovina le mosse del Nero
    }
chess_exercise_about = Tocca al { chess_side }, alla mossa { $number }. Mosse da trovare: { $moves }. È giusta anche una variante la cui prima mossa è segnata con !. Il commento alle altre viene mostrato a chi le prova.
chess_guess_about = Tutta la partita è nascosta. Dopo ogni tentativo prosegue come fu giocata, e si contano le mosse indovinate.
chess_exercise_no_line = Non c’è ancora nessuna mossa da trovare. Imposta una posizione o apri una partita, e gioca la soluzione sulla scacchiera.
chess_exercise_try = Prova
chess_exercise_vary = Aggiungi varianti
