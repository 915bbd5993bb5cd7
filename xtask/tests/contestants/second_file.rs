mod helper;
fn main() {}
// refused: file not found for module `helper`
