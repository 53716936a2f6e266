//! `cargo bench --bench window` compares the game's window with a bare one. With `-- home` it times the menus in a
//! very large home, and with `-- soak` it runs the kiosk for 500 games. Each needs a display.

fn main() -> std::io::Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    transwarp::bench::window(&arguments, tempfile::tempdir()?.path())
}
