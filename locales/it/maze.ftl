### The maze's page.

## Directions

maze_direction = { $way ->
        [up] su
        [up_right] su a destra
        [right] destra
        [down_right] giù a destra
        [down] giù
        [down_left] giù a sinistra
        [left] sinistra
       *[up_left] su a sinistra
    }
# After a verb or a number.
form_way = { $way ->
        [up] verso l’alto
        [up_right] su a destra
        [right] a destra
        [down_right] giù a destra
        [down] verso il basso
        [down_left] giù a sinistra
        [left] a sinistra
       *[up_left] su a sinistra
    }
maze_stepped = { $way ->
        [up] Su.
        [up_right] Su a destra.
        [right] Destra.
        [down_right] Giù a destra.
        [down] Giù.
        [down_left] Giù a sinistra.
        [left] Sinistra.
       *[up_left] Su a sinistra.
    }
maze_way_locked = { maze_direction } (porta chiusa)
maze_way_inward = { maze_direction } (verso il centro)
maze_way_outward = { maze_direction } (verso l’esterno)
maze_open = Passaggi: { $ways }.

## The message line

maze_task = Trova la strada dal via alla meta.
maze_task_timed = Trova la strada dal via alla meta. Tempo massimo: { $limit }.
maze_task_keys = { $keys ->
        [1] Una chiave apre la porta chiusa.
       *[other] { $keys } chiavi aprono le porte chiuse.
    }
maze_so_far = Finora hai fatto { form_steps }.
maze_found_key = Hai trovato la chiave { $number } di { $total }.
maze_ran = { form_steps }, l’ultimo { form_way }.
maze_wall = Non puoi andare { form_way }: c’è un muro.
maze_fork = Da quella parte ci sono due strade: premi { $first_key } ({ $first }) oppure { $second_key } ({ $second }).
maze_hint = Consiglio: vai { form_way }.
maze_solution_shown = Ecco la soluzione. Da qui: { $ways }…
maze_late = Tempo scaduto dopo { form_steps }.
maze_won = Hai raggiunto la meta in { form_steps }. Tempo: { $time }.
maze_shortest = La strada più breve è di { form_steps }.

## Where am I

# Each place brings its own preposition.
maze_place_centre = al centro
maze_place_ring = nell’anello { $ring } di { $rings }, a ore { $hour }
maze_place_cell = alla riga { $row }, colonna { $column }
maze_you_are = Sei { $place }.
maze_end_is = La meta è { $place }.
maze_end_is_off = La meta è { $place }: { $offsets }.
maze_offset = { $cells } { form_way }
maze_key_is = La prossima chiave è { $place }.

## Errors

maze_stopped = Il labirinto non è stato creato. { $cause }
maze_link_walls = { form_link } «walls» deve contenere un labirinto di «w» per «h» caselle. Forse il link è incompleto.
maze_link_cell = { form_link } «{ $name }» deve essere una casella x,y del labirinto, e il via e la meta non possono coincidere.

## Short messages, buttons and labels

maze_cell_start = via
maze_cell_end = meta
maze_making = Creazione del labirinto…
maze_choose_new = Scegli «Nuovo labirinto» per continuare a giocare.
maze_restarted_undo = Sei di nuovo al via. Con «Annulla» ritrovi il tuo percorso.
maze_restarted = Sei di nuovo al via.
maze_undone = Mossa annullata.
maze_locked = La porta è chiusa: prima trova la sua chiave.
maze_solution_hidden = La soluzione è nascosta.
maze_no_record_imported = Un labirinto importato non vale per i record.
maze_no_record_assisted = Una partita con aiuti non vale per i record.
maze_no_record_second_try = Un secondo tentativo non vale per i record.
maze_no_route = In quel labirinto nessuna strada porta dal via alla meta.
maze_bad_moves = Questa partita salvata è danneggiata: le mosse non corrispondono al labirinto. È stata lasciata così com’è.
maze_cancelled = Il labirinto non è stato creato: l’operazione è stata interrotta.
maze_new = Nuovo labirinto
maze_restart = Da capo
maze_show_solution = Mostra la soluzione
maze_locate = Dove sono
maze_making_label = Creazione del labirinto
maze_keys = Chiavi
maze_steps = Passi
maze_time_left = Restano
maze_directions = Direzioni prese
maze_minimap = Minimappa

maze_algorithm_choice = { $algorithm ->
        [hunt-and-kill] Hunt and kill
        [kruskal] Kruskal
        [prim] Prim
        [wilson] Wilson
        [eller] Eller
        [sidewinder] Sidewinder
        [binary-tree] Albero binario
        [division] Divisione
       *[backtracker] Backtracking
    }

maze_went_under = Passi sotto un ponte.
maze_went_over = Passi sopra un ponte.
maze_on_bridge = Sei su un ponte.
maze_link_refused = Il link non è stato aperto. { $why }
maze_word_letter = Non si può disegnare «{ $letter }». Una parola può avere cifre e lettere italiane, inglesi, russe e turche.
maze_word_length = La parola deve avere da 1 a { $most } lettere.
maze_link_picture = Il link non è stato aperto: «picture» non contiene una figura. Forse il link è incompleto.
maze_levels = Livelli
