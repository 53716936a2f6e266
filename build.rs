fn main() {
    // Whole folders are compiled in, and Cargo would not notice a new file in one.
    println!("cargo::rerun-if-changed=assets");
}
