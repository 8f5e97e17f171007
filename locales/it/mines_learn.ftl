### Minesweeper's lessons.

mines_lesson_name = { $lesson ->
        [numbers] I numeri
        [flags] Le bandiere
        [chords] Apertura rapida
        [one-one] 1-1
        [one-two] 1-2
        [one-two-one] 1-2-1
        [one-two-two-one] 1-2-2-1
        [reducing] Ridurre uno schema
        [chains] Catene di indizi
        [total] Il totale delle mine
        [guess] Il tentativo migliore
       *[mixed] Tutto insieme
    }
mines_lesson_idea = { $lesson ->
        [numbers] Alcune caselle coperte sono mine, e si vince aprendo tutte le altre. Un numero conta le mine nelle otto caselle intorno. Qui ogni bandiera è su una mina. Quando un numero tocca altrettante bandiere, le altre caselle vicine sono sicure.
        [flags] Se un numero tocca solo tante caselle coperte quante ne indica, sono tutte mine. Metti una bandiera con il tasto destro, tenendo premuto o con il tasto F, oppure attiva «Bandiera» e premi la casella.
        [chords] Quando un numero ha tutte le sue bandiere, premi il numero stesso. È l’apertura rapida: apre in un colpo tutte le altre caselle vicine.
        [one-one] Cerca due 1 affiancati. Se ogni casella coperta del primo tocca anche il secondo, hanno una mina in comune. Quindi le altre caselle del secondo sono sicure.
        [one-two] Cerca un 1 accanto a un 2. Nelle caselle in comune c’è al massimo una mina. Se il 2 ha una sola casella tutta sua, quella è una mina, e le caselle che toccano solo l’1 sono sicure.
        [one-two-one] 1-2-1 lungo una parete è un 1-2 da entrambi i lati. Le mine sono di fronte ai due 1, e la casella di fronte al 2 è sicura.
        [one-two-two-one] 1-2-2-1 lungo una parete sono due 1-2 schiena contro schiena. Le mine sono di fronte ai due 2, e le caselle di fronte agli 1 sono sicure.
        [reducing] Togli a ogni numero le sue bandiere. Un 3 con due bandiere vale come un 1, e un 2-3 con una bandiera ciascuno vale come un 1-2. Poi cerca gli schemi che conosci.
        [chains] A volte due numeri non bastano. Immagina una mina in una casella e segui, di numero in numero, che cosa ne consegue. Se un numero non torna, quella casella è sicura.
        [total] Verso la fine anche il contatore delle mine è un indizio. Conta quante mine servono ai numeri come minimo. Se esauriscono il contatore, tutte le altre caselle sono sicure.
        [guess] Quando non si può dimostrare niente, scegli il rischio minore. Un 1 tra cinque caselle coperte è circa una su cinque; tra due, è testa o croce. Le mine che avanzano si dividono tra le caselle che non toccano numeri.
       *[mixed] Un campo vero non annuncia i suoi schemi. Prova un numero alla volta, poi le coppie, poi le catene e per ultimo il contatore.
    }

## The list of lessons

mines_learn_lead = Dal primo numero al livello Esperto. Una lezione si supera con tre esercizi senza errori né consigli.
mines_learn_done = Hai superato tutte le lezioni. Gli esercizi non finiscono mai.
mines_learn_fields = Verso il livello Esperto
mines_learn_fields_lead = Campi interi, sempre più difficili. In nessuno serve indovinare.

## A drill

mines_task_open = Apri una casella che è di certo sicura.
mines_task_flag = Metti una bandiera su ogni mina certa. Da trovare: { $mines }.
mines_task_chord = Premi un numero che ha tutte le sue bandiere.
mines_task_guess = Nessuna casella è di certo sicura. Apri la meno rischiosa.
mines_drill_other_task = Quella casella è sicura, ma l’esercizio chiede altro.
mines_drill_look = Guarda alla { form_cell }.
mines_drill_chord_here = Il numero evidenziato, alla { form_cell }, ha tutte le sue bandiere. Premi quel numero.
mines_drill_flag_instead = Sì, quella è una mina, quindi non aprirla. Attiva «Bandiera» e premila di nuovo, oppure tieni premuto o usa il tasto destro.
mines_drill_reduced = Tolte le sue mine, questo { $shown } vale come { $reduced }.
mines_drill_used_up = Mine ancora da trovare: { $left }. Ai numeri ne servono almeno altrettante, quindi la casella con la spunta, che non tocca numeri, è sicura.
mines_drill_mine = Sbagliato: quella è una mina.
mines_drill_safe = Sbagliato: lì non c’è una mina.
mines_drill_unproved = Sbagliato: era un azzardo (rischio di mina: { $chance }). Le mine ora disegnate rispettano ogni numero, e una è sulla tua casella. Riprova.
mines_drill_unproved_flag = Sbagliato: era un azzardo. Le mine ora disegnate rispettano ogni numero, e nessuna è sulla tua casella. Riprova.
mines_drill_risky = Sbagliato: lì il rischio di mina è { $chance }.
mines_drill_safest = Il rischio minore è { $chance }, come alla { form_cell }.
mines_drill_right = Giusto!
mines_drill_star = Giusto, ecco una stella!
mines_drill_passed = Giusto! Hai superato questa lezione.
mines_drill_lowest = Nessuna casella aveva un rischio minore del suo ({ $chance }).
mines_drill_idea = L’idea: { $name }.
mines_new_drill = Altro esercizio
mines_learn_keys = Con la tastiera: le frecce spostano, Invio apre, F mette una bandiera e N dà un altro esercizio.
mines_drill_link = Link all’esercizio { $seed }
