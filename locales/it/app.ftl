### What every page needs.

## The games, and their pages' titles

game_maze = Labirinto
game_maze_pitch = Di ogni forma e misura, da giocare o da stampare.
game_maze_learn = Impara i labirinti
game_chess = Scacchi
game_chess_pitch = In due, su una scacchiera o via link.
game_chess_learn = Impara gli scacchi
game_mines = Campo minato
game_mines_pitch = Campi di sola logica e consigli che spiegano.
game_mines_daily = Campo minato del giorno
game_mines_learn = Impara Campo minato
page_title = { $page } · Caselle

## Amounts

seconds_short = { $seconds } s
past_day = { $date } · giorno passato

## Errors

form_link = Il link non è stato aperto:
link_bad_number = { form_link } «{ $name }» deve essere un numero intero da { $least } a { $most }.
link_bad_choice = { form_link } «{ $name }» deve essere { $choices }.
file_too_large = Il file è troppo grande: il limite è { $megabytes } MB.
storage_earlier_daily = Questa è la sfida di oggi. Quella del giorno { $date }, che non hai finito, è in «Partite recenti».
migration_failed = Le tue vecchie partite sono al sicuro, ma non si vedono ancora: non è stato possibile spostarle nel nuovo archivio. { $cause }
migration_offline = Controlla la connessione e ricarica la pagina.
part_failed = Impossibile scaricare una parte di Caselle. La tua partita è al sicuro.
worker_download = Impossibile scaricare il processo in background. Controlla la connessione e riprova.
worker_memory = Il processo in background ha esaurito la memoria. Chiudi altre schede o prova con qualcosa di più piccolo.
worker_file = Il browser non è riuscito a leggere il file. Forse è stato spostato o modificato: sceglilo di nuovo.
worker_exited = Il processo in background si è fermato all’improvviso. Riprova.
worker_fault = Il processo in background si è fermato per un errore di Caselle. Non hai perso nulla.

## Buttons and labels

# It stops work in progress. "Annulla" is undo, which can be on the same page.
cancel = Interrompi
loading = Caricamento…
try_again = Riprova
more = Altro
dismiss = Chiudi l’avviso
import = Importa
share = Condividi
help = Guida
records = Record
level = Livello
time = Tempo

## The header, alerts and the choice of language

reload = Ricarica
back_up_now = Fai subito un backup
new_release = È pronta una nuova versione di Caselle. Le tue partite restano salvate.
storage_full = Lo spazio è esaurito. Le tue mosse saranno salvate quando ne avrai liberato un po’ o avrai eliminato qualche partita recente.
storage_blocked = Questo browser blocca i salvataggi, quindi le partite non vengono conservate. Puoi giocare finché non chiudi o ricarichi la pagina.
storage_damaged = Un salvataggio è danneggiato e non si può aprire. È stato messo da parte così com’è.
storage_newer = Un salvataggio viene da una versione più recente di Caselle e non si può aprire. È stato messo da parte così com’è.
storage_forked = Questa partita è cambiata anche in un’altra scheda. Restano entrambe le versioni: l’altra è in «Partite recenti».
link_no_such_save = { form_link } «resume» deve indicare una partita salvata in questo browser.
link_bad_date = { form_link } «date» deve essere oggi o un giorno passato, per esempio 2026-12-01.
header_games = Giochi
recent_games = Partite recenti
settings = Impostazioni
page_title_home = Caselle: labirinto, scacchi e campo minato
not_found = Pagina non trovata
language_failed = Impossibile scaricare la lingua «{ $language }». Controlla la connessione e riprova.
language = Lingua
language_automatic = Come il browser

## Buttons and labels of several games

undo = Annulla
hint = Consiglio
past_puzzles = Sfide passate
print = Stampa
download = Scarica
zoom_out = Rimpicciolisci
zoom_in = Ingrandisci
resume = Riprendi
pause = Pausa
new_game = Nuova partita
new_best_time = È il tuo nuovo record!

## The More menu’s headings, and a link’s time to beat

more_play = Gioca
more_share = Stampa o condividi
more_learn = Impara
time_to_beat = Tempo da battere: { $time }
link_bad_beat = { form_link } «beat» deve essere un tempo in millisecondi, per esempio 12340.

## Lessons

lessons_start = Inizia la prima lezione
lessons_continue = Continua: { $name }
next_lesson = Prossima lezione
stars = Stelle: { $count } su { $most }
