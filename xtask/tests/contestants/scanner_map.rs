use gridflow::scan::Scanner;
fn main() { let [a, b] = Scanner::new(&b"..#\n#.."[..]).map(b".#").unwrap(); let n: Vec<_> = [a, b].iter().map(|s| s.len()).collect(); println!("{n:?} {}", Scanner::new(&b"x"[..]).number("n").unwrap_err()); }
