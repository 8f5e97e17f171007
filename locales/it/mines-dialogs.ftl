### Minesweeper's dialogs.

mines_records_no_guess = { $dimensions } (solo logica)
mines_import_hint = Una registrazione (AVF, RMV, EVF o RAWVF), un campo MBF (un file, o i suoi byte in esadecimale), un ID di partita di Mines di Simon Tatham, una posizione .mine da analizzare o un link a un campo.
mines_share_start = Questo link apre lo stesso campo, con lo stesso inizio.
mines_share_seed = Questo link dà lo stesso campo a chiunque inizi dalla stessa casella.
mines_share_board = Questo link apre lo stesso campo.
mines_share_layout = Le mine come b e m, che altri siti di Campo minato sanno leggere
mines_setting_chords = Un clic su un numero apre le caselle vicine
mines_setting_questions = Punti interrogativi
mines_setting_vibrate = Vibra quando tieni premuto
mines_mode_no_guess = Solo logica: non serve mai indovinare
mines_logic = Logica necessaria
mines_grade = { $grade ->
        [basic] Di base
        [patterns] Schemi
        [deep] Profonda
       *[any] Qualsiasi
    }
mines_grade_needs = { $grade ->
        [basic] un indizio
        [patterns] due indizi
        [deep] più indizi
       *[any] uno o due
    }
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

## Why a replay was not opened

mines_replay_cut_short = Questa registrazione { $format } è troncata.
mines_replay_damaged = Questa registrazione { $format } è danneggiata: il campo o i clic sono impossibili.
mines_replay_bad_line = La riga { $line } di questa registrazione { $format } non si può leggere.
mines_replay_version = Questa registrazione è nella versione { $version } di { $format }, che Caselle non legge.
mines_replay_too_long = Questa registrazione { $format } è troppo lunga: il limite è di { $most } eventi.
mines_replay_unsupported = Questa registrazione { $format } è in un formato, o ha regole, che Caselle non riproduce.

## The replay and its review

mines_replay_stop = Ferma
mines_replay_play = Avvia
mines_replay_click = Clic
mines_three_bv = 3BV
mines_speed = 3BV/s
mines_clicks = Clic fatti
mines_efficiency = Efficienza
mines_zini = ZiNi
mines_left_clicks = Sinistri
mines_right_clicks = Destri
mines_chord_clicks = Aperture rapide
mines_estimated_time = Tempo stimato
mines_review_clean = Nessun azzardo, nessuna bandiera sbagliata e nessun clic sprecato.
mines_review_found = { $list }.
mines_review_partial = La partita era troppo grande o troppo intricata per esaminarla tutta.
mines_review_costliest = { $cause ->
        [pause] Ha richiesto più tempo:
        [numbers] È costato di più azzardare mentre un numero mostrava una casella sicura. Vedi
        [flags] È costato di più aprire una mina che un numero mostrava. Vedi
       *[pattern] È costato di più:
    }
mines_review_lesson = Lezione:
mines_review_earlier = Segno precedente
mines_review_later = Segno successivo
mines_review_place = Segno { $number } di { $count }
mines_review_marks = Segni: { $count }
mines_finding_kind = { $kind ->
        [needless] Azzardo inutile
        [forced] Azzardo obbligato
        [misflag] Bandiera sbagliata
        [waste] Clic sprecato
       *[pause] Pausa lunga
    }
mines_finding_count = { $count } { $kind ->
        [needless] { $count ->
            [one] azzardo inutile
           *[other] azzardi inutili
        }
        [forced] { $count ->
            [one] azzardo obbligato
           *[other] azzardi obbligati
        }
        [misflag] { $count ->
            [one] bandiera sbagliata
           *[other] bandiere sbagliate
        }
        [waste] { $count ->
            [one] clic sprecato
           *[other] clic sprecati
        }
       *[pause] { $count ->
            [one] pausa lunga
           *[other] pause lunghe
        }
    }
mines_finding_at = Clic { $click }: { form_cell }
mines_finding_mine = Un azzardo inutile: si poteva dimostrare che alla { form_cell } c’era una mina.
mines_finding_needless = Un azzardo inutile alla { form_cell } (rischio di mina: { $chance }).
mines_finding_forced = Un azzardo obbligato alla { form_cell } (rischio di mina: { $chance }).
mines_finding_fatal = È costato la partita.
mines_finding_was_best = Era il tentativo migliore.
mines_finding_best = Il tentativo migliore era alla { form_cell } ({ $chance }).
mines_finding_flag = Una bandiera sbagliata: alla { form_cell } non c’è una mina.
mines_finding_unproved = Niente dimostrava che ci fosse.
mines_finding_waste = { $count ->
        [1] Un clic sprecato: alla { form_cell } non è cambiato niente.
       *[other] { $count } clic sprecati di fila, il primo alla { form_cell }.
    }
mines_finding_pause = Una pausa di { $time }, prima del clic alla { form_cell }.
