### The dialogs that are no one game's.

field_out_of_range = In «{ $field }» serve un numero intero da { $least } a { $most }.
close = Chiudi

## Import and Share

import_nothing = Prima incolla un testo o scegli un file.
import_paste = Incolla
import_choose = Oppure scegli un file
import_load = Carica
import_reading = Lettura in corso
share_link = Link
share_copied = Copiato.
share_copy_by_hand = Seleziona il testo e copialo a mano.
share_copy = Copia

## The calendar of daily puzzles

calendar_day = { $date }{ $today ->
        [yes] , oggi
       *[no] {""}
    }{ $solved ->
        [on_day] , sfida risolta il giorno stesso
        [later] , sfida risolta in seguito
       *[never] {""}
    }
calendar_streak = Serie: { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
calendar = Calendario delle sfide
calendar_on_day = Risolta il giorno stesso
calendar_later = Risolta in seguito
calendar_previous = Mese precedente
calendar_next = Mese successivo
calendar_note = Si allunga solo con le sfide risolte il giorno stesso.

## Records

records_summary = { $wins ->
        [one] { $wins } vittoria
       *[other] { $wins } vittorie
    }, da { $first_time } ({ $first_date }) a { $last_time } ({ $last_date })
records_averaged = Ogni punto è la media di { $wins } vittorie
records_none = Non hai ancora finito partite a questo livello. Le partite con aiuti e i secondi tentativi non valgono per i record.
records_best = Migliore
records_average = Media
records_played = Partite
records_win_rate = Vittorie
records_streak = Serie
records_best_streak = Serie migliore
records_best_times = Tempi migliori
date = Data
records_chart = Tempi delle vittorie

## Moving games from an earlier release

migration_progress = Spostamento delle tue partite… { $percent }
migration_cancelled = Hai interrotto lo spostamento. Ricarica la pagina per continuare; «Esporta tutto» le include.
migration_full = Lo spazio è esaurito. Liberane un po’ e ricarica la pagina; «Esporta tutto» le include.
migration_blocked = Questo browser lo impedisce. «Esporta tutto» le include.
migration_not_removed = Non è stato possibile eliminare le vecchie copie.

## Recent games

recent_deleted = Partita eliminata: { $title }
recent_puzzle_of = sfida del giorno { $date }
show_more = Mostra altre
search = Cerca
recent_all = Tutte
recent_all_games = Tutti
recent_game = Gioco
recent_show = Mostra
recent_underway = In corso
recent_set_aside = Messe da parte
recent_finished = Finite
recent_no_match = Nessuna partita corrisponde alla ricerca.
recent_none = Ancora nessuna partita. Ogni partita che giochi resta qui, anche se ne inizi un’altra.
recent_not_deleted = La partita non è stata eliminata: questo browser blocca l’accesso ai salvataggi.
recent_newer = Di una versione più recente di Caselle
recent_damaged = Danneggiata, conservata così com’è
recent_resume = Riprendi
recent_open = Apri
recent_delete = Elimina
recent_delete_for_good = Elimina per sempre
recent_keep = Tieni

## Settings

theme = Tema
theme_system = Di sistema
theme_light = Chiaro
theme_dark = Scuro
theme_contrast = Contrasto elevato
sound = Suoni

## Backup

megabytes = { $amount } MB
backup_imported = Hai importato { $things }.
backup_games = { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }
backup_records = { $count } record
backup_unreadable = { $count ->
        [one] { $count } salvataggio illeggibile
       *[other] { $count } salvataggi illeggibili
    }
backup_settings = le impostazioni
backup_updated = { $count ->
        [one] È stata aggiornata { backup_games } che era andata avanti.
       *[other] Sono state aggiornate { backup_games } che erano andate avanti.
    }
backup_both_kept = Restano entrambe le versioni di { backup_games } che non { $count ->
        [one] coincideva
       *[other] coincidevano
    }.
backup_nothing = Non è stato importato nulla: { $cause }.
backup_rest = Il resto non è stato importato: { $cause }.
backup_cause_position = il file è danneggiato alla riga { $line }, colonna { $column }
backup_cause_entry = il file è danneggiato alla voce «{ $key }»
backup_exported = Dati esportati in { $files }.
backup_cause_full = non c’è spazio per tutto. Liberane un po’ su questo dispositivo e importa di nuovo il file
backup_cause_blocked = questo browser blocca i salvataggi
backup_cause_other_file = questo file non è stato creato con «Esporta tutto»
backup_cause_newer = il file viene da una versione più recente di Caselle
backup_cause_cut = il file è danneggiato, perché manca la parte finale
backup_settings_differ = Le impostazioni del file sono diverse: restano le tue.
backup_all_here = Tutte le partite e i record del file sono già qui.
backup_partial = C’è quello che hai giocato qui, ma questo browser blocca i dati che aveva salvato.
backup_several = Conservali tutti e importali in quest’ordine.
backup = Backup
backup_importing = Importazione in corso
backup_exporting = Esportazione in corso
backup_cancelled = Operazione interrotta.
backup_import_cancelled = Importazione interrotta. I dati già importati restano; importa di nuovo il file per aggiungere gli altri.
backup_settings_adopted = Ora sono attive le impostazioni del file.
backup_adopt_settings = Usa le impostazioni del file
backup_export = Esporta tutto
backup_import = Importa tutto
backup_heading = I tuoi dati
backup_lead = Partite, record e impostazioni restano in questo browser. Basta un file per portare tutto in un altro.
backup_about = Il file contiene tutto, anche le mosse non salvate. Si apre con «Importa tutto», in «Impostazioni».
usage_never = Mai
usage_safe = Questo browser ha promesso di non cancellare da solo i tuoi dati.
usage_refused = Questo browser non ha promesso di conservare i tuoi dati. Spesso lo fa se installi Caselle come app.
usage_unsafe = Questo browser può cancellare i tuoi dati se gli manca spazio, quindi tieni un backup.
usage_games = Partite salvate
usage_space = Spazio usato
usage_last_backup = Ultimo backup
usage_ask = Chiedi al browser di conservarli

## Fields and help that several games have

width = Larghezza
height = Altezza
custom = Su misura
help_arrows = Frecce
help_zoom = Zoom
start = Inizia
records_daily = Del giorno
help_enter = Invio, Spazio

## Any game's Import

import_not_text = Impossibile leggere il testo del file: è danneggiato, oppure ha una codifica che Caselle non conosce. Salvalo in UTF-8.

## The result card

result = Risultato
result_record = Nuovo record!
result_beaten = Tempo battuto!
result_not_beaten = Non battuto
result_in_a_row = { $wins } di fila!
result_next = Avanti
result_share = Condividi risultato
result_copied = Copiato, con il link.
result_lines = Testo da condividere
result_first_win = La tua prima vittoria a questo livello.
result_ahead = { $by } meno del tuo record precedente.
result_behind = A { $by } dal tuo record.
result_claim_beaten = Hai battuto di { $by } il tempo del link!
result_claim_missed = Il tempo del link resiste, per { $by }.
result_step_up = Vittorie di fila: { $wins }. È ora di salire di livello!
result_with_help = Con aiuti.
result_dare = Sai fare di meglio?
result_dare_lost = Tu ci riesci?

## QR codes, pictures and vibration

qr_code = Codice QR
qr_picture = Un codice per la fotocamera del telefono
qr_too_long = Questo link è troppo lungo per un codice QR: la lunghezza è { $length } e il limite è { $most }. Puoi copiarlo.
difficulty = Difficoltà
difficulty_to_play = Difficoltà: scegli e gioca
vibration = Vibrazione

## Turning pages

place_of = { $place } di { $count }
first_page = Prima pagina
previous_page = Pagina precedente
next_page = Pagina successiva
last_page = Ultima pagina
