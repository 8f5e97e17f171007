maze_learn_start = Inizia il primo livello
maze_learn_lead = Quaranta livelli, dal primo labirinto a uno difficile. Meno strade sbagli, più stelle ottieni, e non c’è fretta.
maze_learn_level = Livello { $number }
maze_next_level = Prossimo livello
maze_wrong_turns = Strade sbagliate
maze_learn_won = Hai raggiunto la meta! Strade sbagliate: { $turns }. { $stars }.
maze_learn_idea = { $novelty ->
        [outline] Un labirinto può avere una forma.
        [hex] Un esagono ha sei lati.
        [keys] Prima prendi la chiave.
        [circle] Questo gira in tondo.
        [word] Un ponte unisce le lettere.
        [triangle] Un triangolo ha tre lati.
        [weave] Passa sopra o sotto i ponti.
        [fog] La nebbia si alza mentre cammini.
       *[seed] Trascina il tuo amico fino al tesoro.
    }

maze_watch = Come nascono i labirinti
maze_watch_lead = Per i più grandi: guarda ogni algoritmo scavare un labirinto, e una ricerca risolverlo.
maze_watch_play = Avvia
maze_watch_step = Avanti
maze_watch_back = Indietro
maze_watch_ready = Tutti i muri sono in piedi. Avvia, o procedi un passo alla volta.
maze_watch_carving = Scavo del labirinto…
maze_watch_searching = Una ricerca in ampiezza si allarga dal tesoro finché incontra il via…
maze_watch_solved = Risolto. Ogni casella ricorda da dove è arrivata la ricerca: quella è la strada.
maze_watch_opens = Si apre un passaggio da { $place }: { $way }.
maze_watch_wanders = Il cammino vaga da { $place }: { $way }.
maze_watch_reaches = La ricerca raggiunge { $place }.
maze_watch_follows = La strada prosegue da { $place }: { $way }.
maze_watch_idea = { $algorithm ->
        [hunt-and-kill] Scava a caso finché si blocca. Poi cerca, riga per riga, una casella nuova accanto al labirinto e riparte da lì.
        [kruskal] Prende i muri in ordine casuale e apre quelli che separano due parti non ancora unite.
        [prim] Cresce da una casella. Ogni volta si aggiunge una casella a caso del bordo: ne nascono tanti vicoli corti.
        [wilson] Un cammino vaga a caso e dimentica i propri anelli, finché incontra il labirinto e ne fa parte. Ogni labirinto possibile ha la stessa probabilità.
        [eller] Costruisce una riga alla volta e dà a ogni parte della riga almeno una discesa. L’ultima riga le unisce tutte.
        [sidewinder] Scava un tratto lungo la riga e da un punto del tratto apre una salita. La prima riga è un solo corridoio.
        [binary-tree] Ogni casella si apre in alto oppure a destra. Così la prima riga e l’ultima colonna sono corridoi.
        [division] Divide una stanza in due e lascia una sola porta nel taglio. Poi fa lo stesso in ogni metà.
       *[backtracker] Scava a caso finché si blocca, poi torna all’ultima casella da cui si può proseguire. I corridoi sono lunghi e tortuosi.
    }
