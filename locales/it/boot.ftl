### The loading and failure screens.

boot_language = Italiano
boot_loading = Caricamento…
boot_cancel = Interrompi
boot_slow = Ci vuole più del solito. Controlla la connessione.
boot_try_again = Riprova
boot_home = Pagina iniziale
boot_not_loaded = Impossibile caricare Caselle
boot_not_loaded_why = Alcuni file non sono arrivati. Controlla la connessione e riprova. Le tue partite sono al sicuro.
boot_crashed = Qualcosa è andato storto
boot_crashed_why = Caselle si è dovuto fermare. La tua partita è salvata fino all’ultima mossa.
boot_back_to_game = Torna alla partita
boot_no_wasm = Caselle ha bisogno di WebAssembly
boot_no_wasm_why = Questo browser è troppo vecchio, oppure lo ha disattivato, come fa la modalità di isolamento. Attivalo per questo sito, o usa Safari 16, Chrome 110, Firefox 115 o successivi.
boot_too_old = Caselle ha bisogno di un browser più recente
boot_too_old_why = Questo browser è troppo vecchio per Caselle. Aggiornalo, o usa Safari 16, Chrome 110, Firefox 115 o successivi.
