### The names of boards, and a saved game's line.

## Maze

maze_classic = Labirinto classico
maze_daily = Labirinto del giorno
maze_figure = { $figure ->
        [heart] Cuore
        [star] Stella
        [fish] Pesce
        [cat] Gatto
        [rocket] Razzo
        [tree] Albero
        [house] Casa
        [car] Auto
        [boat] Barca
        [butterfly] Farfalla
        [moon] Luna
        [duck] Papera
        [word] Parola
        [picture] Immagine
        [painted] Disegna
       *[box] Riquadro
    }
maze_in_figure = { $figure } · { $kind }
maze_imported = Labirinto importato, { $size }
maze_level = { $level ->
        [easy] Facile
        [medium] Medio
        [hard] Difficile
        [expert] Esperto
       *[huge] Enorme
    }
form_level = { $level ->
        [easy] facile
        [medium] medio
        [hard] difficile
        [expert] per esperti
       *[huge] enorme
    }
form_level_plural = { $level ->
        [easy] facili
        [medium] medi
        [hard] difficili
        [expert] per esperti
       *[huge] enormi
    }
maze_of_level = { $shape ->
        [hex] Esagoni { form_level_plural }
        [triangle] Triangoli { form_level_plural }
        [circle] Cerchio { form_level }
       *[square] Labirinto { form_level }
    }
maze_of_size = { $shape ->
        [hex] Esagoni
        [triangle] Triangoli
       *[square] Labirinto
    }, { $size }
maze_of_rings = Cerchio, { $rings ->
        [one] { $rings } anello
       *[other] { $rings } anelli
    }
form_steps = { $steps ->
        [one] { $steps } passo
       *[other] { $steps } passi
    }
maze_title = { $state ->
        [won] { $name }, meta raggiunta in { form_steps }
        [late] { $name }, tempo scaduto dopo { form_steps }
       *[underway] { $name }, { form_steps }
    }

## Chess

chess_side = { $side ->
        [white] Bianco
       *[black] Nero
    }
chess_title_underway = { $white } – { $black }, mossa { $number }
chess_title_finished = { $white } – { $black }, { $score }

## Minesweeper

mines_daily = Sfida del giorno
mines_analysis = Analisi
mines_set_board = Campo preparato, { $size }
mines_imported_replay = Registrazione, { $size }
mines_level = { $level ->
        [beginner] Principiante
        [intermediate] Intermedio
        [expert] Esperto
       *[classic] Classico
    }
mines_with_logic = { $name } ({ $logic ->
        [basic] logica di base
        [patterns] schemi
        [deep] logica profonda
       *[noguess] solo logica
    })
form_mines = { $mines ->
        [one] { $mines } mina
       *[other] { $mines } mine
    }
form_mines_left = { $mines ->
        [one] { $mines } mina rimasta
       *[other] { $mines } mine rimaste
    }
mines_title = { $state ->
        [won] { $name }, vittoria
        [lost] { $name }, sconfitta
       *[underway] { $name }, { form_mines_left }
    }
