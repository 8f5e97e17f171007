collection = Raccolta
collection_all = Tutte le raccolte
collection_unnamed = Senza titolo
collection_count = { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }
collection_linked = { collection_count }, da un link. Premi Conserva per averne una copia tua.
collection_found = Trovate: { $found } su { $count }
collection_empty = Ancora nessuna partita. Aggiungine qui, o dal menu Altro della scacchiera.
collection_with_position = Solo le partite con questa posizione.
collection_show_all = Mostra tutte
collection_game = Partita
collection_text_only = Conservata come testo: non si può aprire
collection_add_games = Aggiungi partite
collection_practise = Esercitati
collection_print = Stampa i diagrammi
collection_only_first = Sono prese solo le prime { $most } su { $found }. Cerca per sceglierne altre.
collection_left_out = Escluse, perché senza mosse da trovare: { $count }
collection_go_on = Continua
collection_nothing_to_use = Qui non c’è nessuna partita che si possa usare.
collection_share = Condividi un link
collection_share_about = Questo link contiene tutta la raccolta, con le sue note.
collection_share_practise = Aprila come esercizi
collection_keep = Conserva
collection_working = In corso

collection_row_menu = Modifica { $title }
collection_name = Nome
collection_rename = Rinomina
collection_renamed = Nome cambiato.
collection_number = Numero nell’elenco
collection_reorder = Metti lì
collection_reordered = { $title } ora è al numero { $place }.
collection_up = Su
collection_down = Giù
collection_other = Un’altra raccolta
collection_move = Sposta lì
collection_moved = { $title } ora è in «{ $name }».
collection_deleted = Eliminata: { $title }
collection_undone = Modifica annullata.
collection_delete = Elimina la raccolta
collection_in_bin = Questa raccolta è nel cestino.
collection_bin = Cestino
collection_bin_empty = Il cestino è vuoto.
collection_restore = Ripristina
collection_restored = Raccolta ripristinata.

collection_new = Nuova raccolta
collection_new_hint = Può partire vuota, o con le partite di un PGN.
collection_new_name = Titolo della nuova raccolta
collection_keep_file = Conserva come raccolta
collection_create = Crea
collection_file_hint = Un PGN con una o più partite, o posizioni in formato FEN. Vengono aggiunte in fondo.
collection_added = { $count ->
        [one] Aggiunta { $count } partita.
       *[other] Aggiunte { $count } partite.
    }
collection_cut = { $count ->
        [one] { $count } ha un errore: è conservata fin lì, con il resto come commento.
       *[other] { $count } hanno un errore: sono conservate fin lì, con il resto come commento.
    }
collection_unread = { $count ->
        [one] { $count } non si può aprire, ed è conservata come testo per l’esportazione.
       *[other] { $count } non si possono aprire, e sono conservate come testo per l’esportazione.
    }
collection_faults_at = Dove nel file: n. { $numbers }
collection_add_title = Aggiungi a una raccolta
collection_part = Che cosa aggiungere
collection_whole_game = Tutta la partita
collection_this_position = Questa posizione, con il seguito
collection_bare_position = Solo questa posizione, senza mosse
collection_add = Aggiungi
collection_added_to = Una copia ora è in «{ $name }». Aprila da lì perché le prossime note restino con lei.
collection_stay = Resta qui
collection_open_there = Aprila da lì

collection_previous = Partita precedente
collection_next = Partita successiva
collection_left = Non è più nella sua raccolta
collection_find_title = Partite con questa posizione
collection_not_found = Nessuna partita ha questa posizione con il tratto allo stesso colore.
collection_none = Non hai ancora nessuna raccolta.

collection_cancelled = Operazione interrotta. Non è stato aggiunto nulla.
collection_too_late = Era troppo tardi per interrompere: le partite sono state aggiunte.
collection_full = Lo spazio è esaurito, quindi non è cambiato nulla. Liberane un po’ e riprova.
collection_blocked = Questo browser blocca i salvataggi, che servono alle raccolte.
collection_gone = Questa raccolta o partita non è in questo browser. Forse è stata eliminata.
collection_damaged = Questa raccolta è danneggiata e resta così com’è. Esporta tutto la include.
collection_newer = Questa raccolta viene da una versione più recente di Caselle e resta così com’è.
collection_too_large = Non è stato aggiunto nulla: una raccolta contiene al massimo { $most } partite e { $megabytes } MB.
collection_no_other = In quella direzione non c’è nessuna partita che si possa aprire.
collection_bad_position = Il valore «position» del link non si può usare: { $reason }.
collection_link_damaged = Il link non è stato aperto: «games» è incompleto, è stato modificato o viene da una versione più recente. Fatti rimandare il link intero.
collection_link_too_large = Questa raccolta non sta in un link, che contiene { $most } caratteri. Esportala in PGN e manda il file.

backup_collections = { $count ->
        [one] { $count } raccolta
       *[other] { $count } raccolte
    }
