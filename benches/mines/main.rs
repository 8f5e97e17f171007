//! Minesweeper's half of `rules.js`. As wasm it is the generator that the page runs. Natively it is the referee, which
//! sets the work and checks the answers, and is not timed.

#[cfg(target_family = "wasm")]
mod quick;
#[cfg(not(target_family = "wasm"))]
mod referee;

fn main() {
    #[cfg(not(target_family = "wasm"))]
    referee::main();
}
