//! Rebuilds the program when a file that it embeds is added or edited.

fn main() {
    println!("cargo::rerun-if-changed=assets/course");
    println!("cargo::rerun-if-changed=assets/locales");
}
