## The dialogs

chess_paper_sheets = Scheda di diagrammi
chess_paper_first = Dal diagramma
chess_paper_last = Al diagramma
chess_paper_codes = Codici QR che aprono gli esercizi
chess_paper_most = Diagrammi in tutto: { $total }. Se ne stampano fino a { $most } per volta.
chess_paper_nothing = Non ci sono posizioni da stampare.
chess_paper_drawing = Disegno dei diagrammi
chess_paper_no_codes = Nessun codice QR, perché la linea è troppo lunga per essere letta a questa grandezza: { $numbers }. Con meno diagrammi per pagina i codici sono più grandi.
chess_paper_plain_codes = Nel codice QR entra solo la linea principale, senza commenti né altre mosse giuste: { $numbers }.
chess_paper_most_figures = Vengono stampati solo i primi { $most } diagrammi.
chess_paper_plain = Bianco e nero
chess_paper_download = Scarica { $format }
chess_paper_no_png = Questo browser non è riuscito a creare il PNG. Puoi scaricare l’SVG.

## On the paper

chess_paper_title = Esercizi di scacchi
chess_paper_diagram = Diagramma { $number }
chess_paper_turn = { $side ->
        [white] Muove il Bianco
       *[black] Muove il Nero
    }
chess_paper_round = Turno { $round }
chess_paper_annotator = Commenti: { $name }
