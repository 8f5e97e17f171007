### Minesweeper's page.

form_cell = riga { $row }, colonna { $column }
form_cell_first = Riga { $row }, colonna { $column }
mines_place = { form_cell }
mines_dimensions = { $size }, { form_mines }
mines_try_fewer = Prova con { form_mines }
mines_try_other = Prova { $dimensions }

## After a click

mines_opened_one = { form_cell_first }: { form_mines } intorno.
mines_opened = { form_cell_first }: { $cells ->
        [one] { $cells } casella aperta
       *[other] { $cells } caselle aperte
    }.
mines_flagged = { form_cell_first }: bandiera messa. Mine rimaste: { $left }.
mines_unflagged = { form_cell_first }: bandiera tolta. Mine rimaste: { $left }.
mines_questioned = { form_cell_first }: punto interrogativo. Mine rimaste: { $left }.
mines_unquestioned = { form_cell_first }: punto interrogativo tolto.
mines_protected = { form_cell_first }: c’è una bandiera. Toglila per aprire la casella.
mines_unsatisfied = { form_cell_first }: ha intorno { form_mines } ma { $flags ->
        [one] { $flags } bandiera
       *[other] { $flags } bandiere
    }, quindi non si apre niente.
mines_nothing = { form_cell_first }: niente da aprire.
mines_won = Campo sminato in { $time }!
mines_lost = Bum! Alla { form_cell } c’era una mina.

## Reading out a cell and its neighbours

mines_around = { form_cell_first }: { $label }.
mines_around_row = { $side ->
        [above] Sopra
        [below] Sotto
       *[beside] Ai lati
    }: { $cells };
mines_around_left = a sinistra { $label }
mines_around_right = a destra { $label }

## Hints

mines_hint_exists = C’è una mossa sicura. Premi ancora «Consiglio» per vedere dove.
mines_hint_where = La casella con la spunta, alla { form_cell }, è sicura.
mines_hint_wrong_flag = La sua bandiera è sbagliata.
mines_hint_again = Premi ancora «Consiglio» per sapere perché.
mines_hint_guess = Non ci sono mosse sicure. Conviene tentare alla { form_cell } (rischio di mina: { $chance }).
mines_hint_not_safest = Un’altra casella ora è meno rischiosa, ma dà meno probabilità di vincere.
mines_hint_finished = Tutte le caselle coperte sono mine.
mines_reason_listed = L’elenco qui sotto spiega le mine evidenziate.
mines_reason_below = La spiegazione è qui sotto.
mines_forced = Bisognava tirare a indovinare (rischio di mina: { $chance }).
mines_none_safer = Nessuna casella era meno rischiosa.
mines_safest = La meno rischiosa era alla { form_cell } ({ $chance }).
mines_was_safe = La casella alla { form_cell } era sicura.
mines_why_is = Perché la casella alla { form_cell } è sicura
mines_why_was = Perché la casella alla { form_cell } era sicura
mines_why_mine = Perché alla { form_cell } c’era una mina
mines_proof_folded = I passi che dimostrano le mine evidenziate
mines_provably = Si poteva dimostrare.

## The steps of a proof

form_safe = quindi la casella con la spunta è sicura.
# The article follows the number's sound: lo zero, l’uno, l’otto.
form_clue = { $number ->
        [0] Lo { $number }
        [1] L’{ $number }
        [8] L’{ $number }
       *[other] Il { $number }
    } in { $place }
form_other_clue = { $other ->
        [0] lo { $other }
        [1] l’{ $other }
        [8] l’{ $other }
       *[other] il { $other }
    } in { $other_place }
mines_proof_satisfied = { $number ->
        [0] { form_clue } non tocca nessuna mina, { form_safe }
        [1] { form_clue } tocca già la sua mina, { form_safe }
       *[other] { form_clue } tocca già le sue { $number } mine, { form_safe }
    }
mines_proof_crowded = { $number ->
        [1] { form_clue } tocca una sola casella coperta, che quindi è una mina.
       *[other] { form_clue } tocca solo { $number } caselle coperte, che quindi sono mine.
    }
form_needs = { form_clue } ha { $more ->
        [yes] ancora bisogno
       *[no] bisogno
    } di { $needs ->
        [one] { $needs } mina
       *[other] { $needs } mine
    }
form_allows = { $allows ->
        [0] Nessuna può
        [1] Solo una può
       *[other] Solo { $allows } possono
    }
form_allows_more = { $allows ->
        [0] Nessun’altra può
        [1] Solo un’altra può
       *[other] Solo altre { $allows } possono
    }
mines_proof_inside = { form_needs }, e ha posto solo in caselle che toccano anche { form_other_clue }.
mines_proof_overlap = { form_needs }. { $other_more ->
        [yes] { form_allows_more }
       *[no] { form_allows }
    } toccare { form_other_clue }, quindi { $own ->
        [1] la casella che tocca solo { $place } è una mina.
       *[other] le caselle che toccano solo { $place } sono mine.
    }
mines_proof_shared = Nelle caselle in comune ci sono tutte le mine che { form_other_clue } cerca ancora, { form_safe }
form_clues = { $clues ->
        [1] il numero evidenziato{ $places }
       *[other] questi { $clues } numeri evidenziati{ $places }
    }
form_clues_fail = { form_clues } { $clues ->
        [1] non può essere giusto
       *[other] non possono essere tutti giusti
    }
form_clue_within = { $number ->
        [0] lo { $number }
        [1] l’{ $number }
        [8] l’{ $number }
       *[other] il { $number }
    } in { $place }
mines_proof_link = { $link ->
        [satisfied] { form_clue_within } ha tutte le sue mine, e le altre sue caselle sono libere
        [crowded] { form_clue_within } ha una mina in ogni altra sua casella
        [excess] { form_clue_within } ha troppe mine
       *[shortage] { form_clue_within } non ha abbastanza caselle
    }
mines_proof_clues_fail = { form_clues_fail }
mines_proof_clues = Immagina una mina sulla spunta. Allora { $failure }, { form_safe }
mines_proof_clues_mine = Immagina che la casella alla { form_cell } sia sicura. Allora { $failure }, quindi quella casella è una mina.
mines_proof_counter = { $unflagged ->
        [0] Il contatore segna { $counter }.
        [one] Il contatore segna { $counter }, e { $unflagged } mina evidenziata è senza bandiera.
       *[other] Il contatore segna { $counter }, e { $unflagged } mine evidenziate sono senza bandiera.
    }
mines_proof_marked = Mine in tutto: { $total }. Dimostrate ed evidenziate: { $marked }.
mines_proof_total_mine = Mine ancora da trovare: { $left }. Se la casella alla { form_cell } fosse sicura il conto non tornerebbe, quindi è una mina.
mines_proof_all_found = Il totale delle mine è { $mines } e i numeri mostrano dove sono tutte, { form_safe }
mines_proof_last_mine = In tutto resta 1 sola mina da trovare, e deve toccare { form_clues }. Una mina sulla spunta non basterebbe, { form_safe }
mines_proof_total = In tutto restano { $left } mine da trovare. Immaginane una sulla spunta. Allora, con esattamente { $left } mine, { form_clues_fail }, { form_safe }

## Why a link or a file was not opened

mines_link_board = { form_link } «board» deve essere un campo MBF in esadecimale. { $cause }
mines_link_start = { form_link } «start» deve essere x,y, con x da 0 a { $last_x } e y da 0 a { $last_y }.
mines_link_start_on_mine = { form_link } «start» deve essere una casella senza mina.
mines_link_clues = { form_link } «clues» deve avere al massimo 255 righe della stessa lunghezza, separate da /, ognuna con al massimo 255 caratteri tra 0–8, H e F.
mines_link_b = { form_link } «b» deve essere 1, 2, 3, oppure una larghezza e un’altezza da 1 a 255.
mines_link_m = { form_link } «m» deve avere cifre 0–9 e a–v, con le mine dentro il campo e almeno una casella sicura.
mines_import_size = La misura { $size } è fuori dai limiti: ogni lato deve essere tra 1 e 255.
form_amount = { $unit ->
        [bytes] { $found } byte
        [digits] { $found ->
            [one] { $found } cifra esadecimale
           *[other] { $found } cifre esadecimali
        }
       *[rows] { $found ->
            [one] { $found } riga
           *[other] { $found } righe
        }
    }
mines_import_short = Il contenuto è incompleto: ha { form_amount }, ma deve averne { $expected }.
mines_import_long = Il contenuto è troppo lungo: ha { form_amount }, ma deve averne { $expected }.
mines_import_character = Alla riga { $line }, colonna { $column } c’è «{ $found }», che non può stare lì.
mines_import_row = La riga { $line } ha { $found ->
        [one] { $found } casella
       *[other] { $found } caselle
    }, ma la larghezza è { $expected }.
mines_import_mine_off = La mina in x { $x }, y { $y } è fuori dal campo.
mines_import_mine_twice = La mina in x { $x }, y { $y } compare due volte.
mines_import_start_off = La casella iniziale in x { $x }, y { $y } è fuori dal campo.
mines_import_start_mine = La casella iniziale in x { $x }, y { $y } è una mina.
mines_import_clue = L’indizio in x { $x }, y { $y } ha intorno troppo poche caselle coperte: nessuna disposizione delle mine lo rispetta.
mines_import_crowded = Non c’è modo di mettere { form_mines } in { $hidden ->
        [one] { $hidden } casella coperta
       *[other] { $hidden } caselle coperte
    }.
mines_import_empty = Dentro non c’è niente.
mines_import_unknown = Questo non è un campo MBF, un ID di partita di Tatham, una posizione .mine, una registrazione né un link a un campo.
mines_import_large = Il file è troppo grande per qualsiasi campo: il limite è 4 MB.
mines_import_all_mines = Tutte le caselle sono mine.
mines_import_tatham = Un ID con # o r richiede il generatore di Tatham. Fai lì il primo clic, poi copia l’ID della partita.
mines_import_unsatisfiable = Nessuna disposizione rispetta questi indizi e questo totale di mine.

## The message line

mines_impossible = Nessuna disposizione delle mine rispetta questi indizi.
mines_too_hard = Questa posizione è troppo intricata per un calcolo esatto, e Caselle non mostra stime.
mines_custom = Su misura
mines_custom_no_guess = Su misura (solo logica)
mines_paused = In pausa. Il campo resta nascosto finché non riprendi.
mines_generating = Ricerca di un campo da risolvere con la sola logica…
mines_no_record_second_try = Era un secondo tentativo, quindi non vale per i record.
mines_no_record_assisted = Hai usato degli aiuti, quindi la partita non vale per i record.
mines_no_record_shared = Questo campo è stato condiviso con l’inizio già aperto, quindi non vale per i record.
mines_no_record_set = Queste mine erano state preparate prima, quindi la partita non vale per i record.
mines_no_record_imported = Una registrazione importata non vale per i record.
mines_unfinished = Questa registrazione si ferma prima della fine della partita.
mines_thinking = Ci penso…
mines_ready_analysis = Una posizione da analizzare: prova «Rischio» e «Consiglio».
mines_ready_open = L’inizio è già aperto. Il tempo parte con la tua prima mossa.
mines_ready_area = Apri una casella qualsiasi. La prima apre sempre un’area.
mines_ready_safe = Apri una casella qualsiasi. La prima è sempre sicura.
mines_ready_fixed = Apri una casella qualsiasi. Le mine sono fisse, quindi puoi trovarne una anche al primo clic.
mines_odds_shown = Ogni casella coperta mostra la probabilità esatta di avere una mina, in percentuale. Le bandiere non contano.
mines_odds_hidden = Il rischio è nascosto.
mines_practice_off = L’allenamento è disattivato.
mines_practice_soon = Allenamento: le mine si vedranno in rosso dopo il primo clic.
mines_practice_on = Allenamento: le mine si vedono in rosso e la partita non vale per i record.
mines_resumed = Riprendi da dove avevi lasciato.
mines_only_analysis = Le mine di questa posizione non sono note, quindi non si può aprire niente. Prova «Rischio» e «Consiglio».
mines_first_is_safe = Il primo clic è sicuro, ovunque tu lo faccia.
mines_exported = Il file mostra le mine, quindi questa partita non vale più per i record.
mines_undone = L’ultimo clic è annullato. Questa partita non vale più per i record.
mines_retried = Di nuovo lo stesso campo. Un secondo tentativo non vale per i record.
mines_not_found = Con così tante mine non è stato trovato nessun campo da risolvere con la sola logica.
mines_grade_not_found = Con queste misure e queste mine non è stato trovato nessun campo che richieda proprio questa logica.
mines_cancelled = La ricerca è stata interrotta. Apri una casella per riprovare.

## What a cell shows, for a screen reader

mines_cell_hidden = coperta
mines_cell_question = { mines_cell_hidden }, punto interrogativo
mines_cell_blank = vuota
mines_cell_flag = bandiera
mines_cell_wrong_flag = bandiera sbagliata
mines_cell_mine = mina
mines_cell_flagged_mine = mina con bandiera
mines_cell_exploded = mina esplosa
mines_mark_safe = sicura
mines_mark_guess = la migliore da tentare
mines_mark_proved = mina certa
mines_mark_possible = mina possibile
mines_mark_picked = il clic in esame
mines_mark_last = ultimo clic
mines_mark_clue = indizio
mines_mark_lettered = indizio { $letter }

## Buttons and labels

mines_field = Campo di gioco
mines_laying = Posa delle mine
mines_choose_level = Scegli un altro livello
mines_new = Nuova
mines_odds = Rischio
mines_flag = Bandiera
mines_retry = Rigioca
mines_replay = Rivedi
mines_practice = Allenamento
mines_lessons = Lezioni
mines_export = Esporta MBF
mines_counter = Mine
mines_assisted = Con aiuti
mines_second_try = Secondo tentativo
mines_export_replay = Esporta RAWVF
mines_review = Esamina
