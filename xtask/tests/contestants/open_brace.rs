fn main() {
// refused: unclosed delimiter
