### Minesweeper's dialogs.

mines_records_no_guess = { $dimensions } (solo logica)
mines_import_hint = Un campo MBF (un file, o i suoi byte in esadecimale), un ID di partita di Mines di Simon Tatham, o una posizione .mine da analizzare.
mines_share_start = Questo link apre lo stesso campo, con lo stesso inizio.
mines_share_seed = Questo link dà lo stesso campo a chiunque inizi dalla stessa casella.
mines_share_board = Questo link apre lo stesso campo.
mines_setting_chords = Un clic su un numero apre le caselle vicine
mines_setting_questions = Punti interrogativi
mines_setting_vibrate = Vibra quando tieni premuto
mines_mode_no_guess = Solo logica: non serve mai indovinare
mines_first_opens = Il primo clic apre un’area
mines_no_room = Questo campo è troppo piccolo perché il primo clic apra un’area.

## Help: headings, then each input and what it does

mines_help_about = Apri tutte le caselle senza mine. Un numero dice quante mine ci sono nelle otto caselle intorno. Quando un numero ha accanto altrettante bandiere, l’apertura rapida apre in un colpo le altre caselle vicine.
mines_help_records = «Rischio» mostra la probabilità esatta che ogni casella abbia una mina. «Consiglio» dice se c’è una mossa sicura, poi dove, poi perché. Se usi «Rischio», «Consiglio», «Allenamento» o «Annulla», o esporti le mine, la partita è con aiuti e non vale per i record. Lo stesso succede con un secondo tentativo o con un campo condiviso o preparato. La sfida del giorno, vinta il giorno stesso, allunga la tua serie anche con gli aiuti.
mines_help_mouse = Mouse
mines_help_touch = Schermo touch
mines_help_keyboard = Tastiera
mines_help_left = Tasto sinistro
mines_help_open = Apri una casella; su un numero, apertura rapida
mines_help_right = Tasto destro
mines_help_flag = Metti una bandiera
mines_help_both = Entrambi, o tasto centrale
mines_help_chord = Apertura rapida
mines_help_wheel = Ctrl e rotellina
mines_help_tap = Tocca
mines_help_hold = Tieni premuto
mines_help_hold_does = Metti una bandiera. Se attivi «Bandiera», basta un tocco
mines_help_drag = Trascina, pizzica
mines_help_drag_does = Sposta il campo, zoom
mines_help_move = Spostati. Con Home, Fine, Pag su e Pag giù vai più lontano
mines_help_flag_chord = Bandiera, apertura rapida
mines_help_around = Fatti leggere le caselle intorno
mines_help_hint_odds = Consiglio, rischio
mines_help_undo_retry = Annulla una sconfitta, rigioca una partita finita
mines_help_zoom = Ingrandisci, rimpicciolisci, ripristina

## The result card

mines_result_won = Campo sminato!
mines_result_lost = Mina esplosa
mines_shared_won = Sminato in { $time }.
mines_shared_lost = Mina esplosa dopo { $time }. Completato: { $part }.
