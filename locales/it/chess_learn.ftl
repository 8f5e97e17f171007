### Chess’s lessons, and working through exercises.

chess_learn_lead = Da come muovono i pezzi alle prime tattiche. Ogni esercizio risolto senza aiuto vale una stella.
chess_back = Indietro
chess_next_exercise = Prossimo
chess_start_again = Ricomincia
chess_done = Fatti
chess_missed = Sbagliati
chess_round_over = Finito. Giusti al primo colpo: { $right } su { $all }.
chess_nothing_to_solve = Nessuna di queste posizioni ha una mossa da trovare. Aprine una e gioca la soluzione sulla scacchiera.
chess_new_collection = Nuova raccolta
chess_bin = Cestino
chess_untitled = Senza titolo
chess_shelf_games = { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }
chess_lessons = Lezioni
chess_my_collections = Le tue raccolte
chess_my_collections_lead = Conserva un file PGN intero, o raccogli partite e posizioni da cercare, esercitare e stampare.
