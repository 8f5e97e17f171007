fn main() {
    caselle::shell::start();
}
