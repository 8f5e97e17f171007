### The chess course.

chess_lesson_name = { $lesson ->
        [rook] La torre
        [bishop] L’alfiere
        [queen] La donna
        [king] Il re
        [knight] Il cavallo
        [pawn] Il pedone
        [check] Lo scacco
        [escape] Parare lo scacco
        [castling] L’arrocco
        [en-passant] En passant
        [promotion] La promozione
        [stalemate] Lo stallo
        [mate-in-one] Matto in una
        [mate-in-two] Matto in due
        [fork] La forchetta
        [pin] L’inchiodatura
        [skewer] L’infilata
       *[discovery] L’attacco di scoperta
    }
chess_lesson_idea = { $lesson ->
        [rook] La torre si muove di quante case vuole in orizzontale o in verticale, ma non salta. Cattura un pezzo avversario prendendone il posto.
        [bishop] L’alfiere si muove di quante case vuole in diagonale, ma non salta. Resta sempre su case dello stesso colore.
        [queen] La donna si muove di quante case vuole in orizzontale, in verticale o in diagonale. Non può saltare.
        [king] Il re fa un passo in qualsiasi direzione. Non può mai andare dove potrebbe essere catturato.
        [knight] Il cavallo si muove a L: due case dritto, poi una di lato. Salta qualsiasi pezzo.
        [pawn] Il pedone avanza di una casa, o di due alla sua prima mossa, se la strada è libera. Cattura di una casa in diagonale, in avanti.
        [check] Un attacco al re si chiama scacco. L’avversario deve pararlo subito.
        [escape] Ci sono tre modi di parare uno scacco. Sposta il re, metti un pezzo in mezzo o cattura chi attacca.
        [castling] Sposta il re di due case verso una torre, e la torre lo scavalca. Nessuno dei due deve essersi già mosso, e tra loro non deve esserci nulla. Il re non può essere sotto scacco, né attraversare una casa attaccata o finirci.
        [en-passant] Se un pedone avanza di due case e arriva accanto al tuo, il tuo può catturarlo come se fosse avanzato di una. Puoi farlo solo alla mossa subito dopo.
        [promotion] Un pedone che arriva in fondo diventa donna, torre, alfiere o cavallo. La donna è quasi sempre la scelta migliore.
        [stalemate] Chi non è sotto scacco ma non ha mosse legali è in stallo. La partita è patta: evitalo se stai vincendo e cercalo se stai perdendo.
        [mate-in-one] Uno scacco che non si può parare è scacco matto. Chi lo dà vince la partita.
        [mate-in-two] Trova una mossa dopo la quale dai matto, qualunque sia la risposta. Prova prima gli scacchi, anche quelli che regalano un pezzo.
        [fork] La forchetta attacca due pezzi insieme. Solo uno può scappare.
        [pin] Un pezzo è inchiodato quando muovendosi scoprirebbe il re o un pezzo più importante. È bloccato, quindi è facile catturarlo.
        [skewer] L’infilata attacca un pezzo importante che ne ha un altro dietro. Quando il primo si sposta, cattura il secondo.
       *[discovery] Sposta un pezzo, e quello che gli sta dietro attacca. Se minacciano tutti e due, è difficile fermarli.
    }
chess_task = { $task ->
        [take] Cattura un pezzo o un pedone avversario.
        [free] Cattura qualcosa che non è difeso.
        [hunt] Cattura il pedone in due mosse.
        [step] Muovi un pedone.
        [leap] Muovi un pedone di due case.
        [check] Dai scacco.
        [safe-check] Dai scacco con un pezzo che poi non possa essere catturato.
        [flee] Sposta il re per toglierlo dallo scacco.
        [block] Para lo scacco mettendo un pezzo in mezzo.
        [remove] Cattura il pezzo che dà scacco.
        [escape] Trova l’unico modo di parare lo scacco.
        [castle] Arrocca dal lato in cui le regole lo permettono.
        [passant] Cattura il pedone che è appena avanzato di due case.
        [queen] Promuovi a donna.
        [safe-queen] Promuovi a donna dove non possa essere catturata.
        [stalemate] Salva la partita: lascia l’avversario senza mosse.
        [offer] Salva la partita: dai scacco in modo che, se il tuo pezzo viene catturato, sia stallo.
        [mate] Dai scacco matto in una mossa.
        [mate-two] Dai scacco matto in due mosse.
        [fork] Guadagna un pezzo: fai una forchetta, poi cattura.
        [pin] Guadagna un pezzo: inchiodalo, poi cattura.
        [pinned] Attacca ancora il pezzo inchiodato, poi catturalo.
        [skewer] Guadagna un pezzo: fai un’infilata, poi cattura.
       *[discovery] Guadagna un pezzo: attacca di scoperta, poi cattura.
    }
chess_remark = { $remark ->
        [guarded] Quella casa è difesa: il tuo pezzo potrebbe essere catturato.
        [stalemate] È stallo: niente scacco e nessuna mossa, quindi è solo patta.
       *[knight] Da lì la donna non dà scacco. Quale pezzo lo darebbe?
    }
