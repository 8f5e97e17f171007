### The maze's dialogs and worksheets.

## New maze and Print

maze_shape = { $shape ->
        [hex] Esagono
        [triangle] Triangolo
        [circle] Cerchio
       *[square] Quadrato
    }
maze_choose_another = Fai un’altra scelta in «{ $field }».
maze_too_few = { $found ->
        [one] È stato trovato solo { $found } labirinto
       *[other] Sono stati trovati solo { $found } labirinti diversi
    } di questo tipo. Stampane di meno, o scegline di più grandi.

## On a worksheet

sheet_title = Labirinti
sheet_maze = Labirinto { $number }
sheet_answer = Soluzione { $number }
sheet_key = Chiave
sheet_door = Porta chiusa. Prendi una chiave prima di ogni porta.

## The names of levels in Records

maze_records_classic = Classico
maze_records_squares = Quadrati, { $size }
maze_records_custom = { $kind }, { $algorithm ->
        [hunt-and-kill] hunt and kill
        [kruskal] algoritmo di Kruskal
        [prim] algoritmo di Prim
        [wilson] algoritmo di Wilson
        [eller] algoritmo di Eller
        [sidewinder] sidewinder
        [binary-tree] albero binario
        [division] divisione ricorsiva
       *[backtracker] backtracking
    }
maze_records_with = { $kind }, con { $extras }
maze_with_loops = scorciatoie ({ $percent })
maze_with_keys = { $keys ->
        [one] { $keys } chiave
       *[other] { $keys } chiavi
    }
maze_with_fog = nebbia
maze_with_time_limit = limite di tempo

## Import

maze_import_size = Quel labirinto è di { $size } caselle. Le misure ammesse vanno da 2×2 a { $largest }.
maze_import_at = Il disegno non si può leggere alla riga { $line }, colonna { $column }: { $flaw }.
maze_flaw_unexpected = «{ $letter }» non può stare qui
maze_flaw_goals = ci sono più di { $most } mete

## Help

maze_help_arrows_or = Frecce o { $keys }
maze_help_or_backspace = { $key } o Backspace

## Other texts and labels

maze_import_hint = Un link a un labirinto, o un labirinto a quadrati in forma di testo: a linee, come +--+, cornici o trattini bassi, oppure a blocchi di un segno qualsiasi, come # o 1. S indica il via e G la meta.
maze_import_none = Nessun labirinto trovato. Serve un link, o un disegno a linee come +--+ o a blocchi come #.
maze_flaw_short = questa riga è più corta delle altre
maze_flaw_long = questa riga è più lunga delle altre
maze_flaw_post = manca un angolo, + oppure o
maze_flaw_wall = questo muro è disegnato solo in parte
maze_flaw_bottom = sotto questa riga manca il muro di fondo
maze_flaw_gap = il muro esterno ha un’apertura di troppo; chiudila, oppure segna il via con S e la meta con G
maze_flaw_start = il via è già segnato
maze_flaw_same = il via e la meta sono nella stessa casella
maze_copy_solved = Una copia con la soluzione conta come aiuto, quindi questo labirinto non varrà per i record.
maze_copy_clear = Una copia non ha la nebbia e conta come aiuto, quindi questo labirinto non varrà per i record.
maze_with_solution = Con la soluzione
maze_writing = Creazione del file
maze_format = Formato
maze_format_svg = Immagine SVG
maze_format_png = Immagine PNG
maze_format_plus = Testo con +--+
maze_format_micromouse = Testo micromouse
maze_format_blocks = Testo a blocchi di #
maze_rings = Anelli
maze_algorithm = Algoritmo
maze_loops = Scorciatoie (%)
maze_seed = Seme
maze_fog = Nebbia
maze_time_limit = A tempo
maze_count = Labirinti
maze_lines = Linee (mm)
maze_own = Il labirinto in corso
maze_shape_label = Forma
maze_own_level = A tua scelta

## Help: headings, then each input and what it does

maze_help_about = Guida la pedina dal via alla meta. La tua scia è gialla, e diventa tratteggiata dove torni indietro. Una porta, disegnata come un lucchetto, si apre quando hai la sua chiave, che si trova da qualche parte prima della porta.
maze_help_records = Se usi un consiglio o la soluzione, anche stampata o scaricata, oppure rigiochi un labirinto generato, la partita non vale per i record. Il labirinto del giorno allunga la serie, con o senza aiuti. Il tempo parte al primo passo; se apri una finestra, si ferma fino al passo successivo.
maze_help_squares = Con quadrati e triangoli
maze_help_hexagons = Con gli esagoni
maze_help_circles = Con i cerchi
maze_help_other = Altri tasti
maze_help_pointer = Mouse e tocco
maze_help_step = Vai su, a sinistra, giù o a destra
maze_help_step_up = Vai su a sinistra, su o su a destra
maze_help_step_down = Vai giù a sinistra, giù o giù a destra
maze_help_slant = Vai in quella direzione; sinistra e destra prendono la diagonale libera
maze_help_passage = Prendi il passaggio che sullo schermo va in quella direzione
maze_help_fork = A un bivio, vai su a sinistra, su a destra, giù a sinistra o giù a destra
maze_help_pad = Tastierino numerico
maze_help_pad_does = Vai in qualsiasi direzione
maze_help_shift = Maiusc e un passo
maze_help_shift_does = Corri fino al prossimo incrocio; in «Impostazioni» puoi scegliere di farlo sempre
maze_help_undo = Annulla un passo o un «Da capo»
maze_help_locate = Scopri dove sei e dov’è la meta
maze_help_another = Un altro labirinto di questo tipo
maze_help_drag = Trascina la pedina
maze_help_drag_does = Segui il corridoio
maze_help_tap = Tocca una casella vicina o scorri col dito
maze_help_tap_does = Fai un passo
maze_help_pan = Trascina altrove
maze_help_pan_does = Esplora un labirinto grande
maze_help_pinch = Due dita o rotellina

## Share, Print and Settings

maze_share = Questo link apre lo stesso labirinto, dall’inizio.
maze_setting_run = Corri fino al prossimo incrocio
maze_print = Stampa le schede
maze_making_sheets = Creazione dei labirinti
maze_reprint = Link per ristampare queste schede

## The result card, and the pictures of the grids

maze_result_won = Tesoro trovato!
maze_result_late = Tempo scaduto
maze_shared_won = Risolto in { form_steps } e { $time }.
maze_grid = Griglia

maze_outline = Sagoma
maze_word = Parola o nome
maze_weave = Incroci (sopra e sotto): { $weave }
maze_with_weave = incroci a { $weave }
maze_too_fine = La sagoma è troppo sottile per queste dimensioni. Serve almeno { $size }.
maze_use_size = Usa { $size }
maze_picture_choose = Scegli un’immagine
maze_picture_hint = L’ideale è una forma netta su uno sfondo uniforme. L’immagine resta su questo dispositivo: un link contiene solo la sua sagoma.
maze_picture_missing = Prima scegli un’immagine.
maze_picture_unreadable = Il file è danneggiato, o non è un’immagine che questo browser sa leggere. Prova con un PNG o un JPEG.
maze_picture_too_large = L’immagine è troppo grande: { $size } pixel. Il limite è di { $most } milioni.
maze_picture_blank = In questa immagine nessuna forma spicca sullo sfondo.
maze_pad = Caselle da colorare
maze_pad_hint = Trascina per colorare, o parti da una casella colorata per cancellare. Con la tastiera: le frecce spostano, Spazio colora, Maiusc e una freccia continuano il tratto.
maze_pad_clear = Cancella
maze_pad_blank = Prima colora almeno due caselle.
maze_pad_painted = { $place }: colorata
maze_pad_empty = { $place }: vuota
maze_help_crossings = In un labirinto a incroci, un passo attraversa l’incrocio in linea retta, sopra o sotto il ponte. Lì non si può svoltare.
maze_text_drops_keys = Il testo non può mostrare chiavi e porte: il file avrà solo i muri. Un’immagine o un link le conserva.

maze_book = Un libro sempre più difficile
maze_book_difficulty = Difficoltà alla fine del libro
maze_codes = Codici QR per giocare
maze_new_set = Nuova serie
maze_prints_own = Stampa il labirinto in gioco: { $kind }.
maze_prints_own_first = Stampa { $count } labirinti, e il primo è quello in gioco: { $kind }.
maze_prints_others = { $count ->
        [one] Stampa un altro labirinto: { $kind }.
       *[other] Stampa altri { $count } labirinti: { $kind }.
    }
maze_too_large_for_paper = A questo livello la sagoma è troppo grande per la carta. Scegli un livello più facile, o una parola più corta.
maze_prints_too_large = Il labirinto in gioco è troppo grande per la carta.
maze_prints_book = { $count ->
        [one] Stampa un libro con un labirinto e la copertina.
       *[other] Stampa un libro di { $count } labirinti, dal più facile al più difficile. Scegli quante griglie e sagome vuoi.
    }
maze_caution_keys = Chiavi e porte saranno troppo piccole per vederle.
maze_caution_narrow = I corridoi saranno troppo stretti per una matita.
maze_advice_fewer = Metti meno labirinti per pagina, o scegli un livello più facile.
maze_advice_easier = Scegli un livello più facile.
maze_caution_codes = Labirinti senza codice QR, perché il link è troppo lungo per queste dimensioni: { $count }.
sheet_cover = Copertina
sheet_contents = { $count ->
        [one] { $count } labirinto
       *[other] { $count } labirinti, dal facile al difficile
    }
