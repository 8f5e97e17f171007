home_play = Gioca[[ a { $game }]]
home_learn = Impara[[ { $game }]]
home_continue = Continua[[ a giocare a { $game }]]
home_daily = Del giorno[[: { $game }]]
home_daily_solved = Del giorno[[: { $game }, risolto oggi]]
home_streak = Serie di { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
not_found_lead = A questo indirizzo non c’è niente, ma i giochi sono qui.
home_heading = Tre giochi a caselle
home_lead = Senza pubblicità e senza account. Funzionano anche offline e ogni mossa viene salvata.
home_in_progress = In corso
