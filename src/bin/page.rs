fn main() {
    caselle::shell::view::start();
}
