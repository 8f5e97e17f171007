### The loading and failure screens. Every language's are in every page, so keep them short. They take no facts.

# The language's own name, as Settings lists it.
boot_language = English
boot_loading = Loading…
boot_cancel = Cancel
boot_slow = This is taking long. Check the connection.
boot_try_again = Try again
boot_home = Home
boot_not_loaded = Caselle could not load
boot_not_loaded_why = Some of its files did not arrive. Check the connection, and try again. Your games are safe.
boot_crashed = Something went wrong
boot_crashed_why = Caselle had to stop. Your game is saved up to its last move.
boot_back_to_game = Back to your game
boot_no_wasm = Caselle needs WebAssembly
boot_no_wasm_why = This browser is too old for it, or has it turned off, as Lockdown Mode does. Allow it for this site, or use Safari 16, Chrome 110, Firefox 115 or later.
boot_too_old = Caselle needs a newer browser
boot_too_old_why = This browser is too old for Caselle. Update it, or use Safari 16, Chrome 110, Firefox 115 or later.
