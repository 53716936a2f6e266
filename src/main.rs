fn main() -> std::process::ExitCode {
    transwarp::run()
}
