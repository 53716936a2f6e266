//! `cargo bench --bench window` compares the game's window with a bare one, and
//! `cargo bench --bench window -- soak` runs the kiosk for 500 games. Both need a display.

fn main() -> std::io::Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    transwarp::bench::window(&arguments, tempfile::tempdir()?.path())
}
