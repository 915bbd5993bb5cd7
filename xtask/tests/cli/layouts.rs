//! Students' folders as IDEs, build tools and course templates lay them out.

use itertools::Itertools;

use crate::common::{for_each, Folder};

/// Each folder has a line with its name, its score or `-` for no mark, and a part of its report.
/// Its files follow, each with its path and then its text, in which `\n` and `\r` are line ends.
const CLASS: &str = include_str!("../class/layouts.txt");

/// Words that stand for longer texts. A right program hands over to our solver.
const ABBREVIATIONS: [(&str, &str); 12] = [
    ("C_MAIN", "int main(void) { solve(); return 0; }"),
    (
        "C_RIGHT",
        "#include <unistd.h>\nvoid solve(void) { execl(\"$guns\", \"guns\", (char *) 0); }\n",
    ),
    ("C_WRONG", "void solve(void) {}\n"),
    ("C_DECLARE", "void solve(void);\n"),
    ("JAVA_MAIN", "public static void main(String[] words) throws Exception"),
    ("JAVA_RIGHT", "{ new ProcessBuilder(\"$guns\").inheritIO().start().waitFor(); }"),
    ("PY_RIGHT", "import os\nos.execl('$guns', 'guns')\n"),
    ("RS_RIGHT", "fn main() { std::process::Command::new(\"$guns\").status(); }"),
    ("PACKAGE", "[package]\nname = 'homework'\nversion = '0.1.0'\nedition = '2021'\n"),
    ("JUNIT", "import org.junit.Test; public class AppTest { @Test public void works() {} }"),
    ("\\n", "\n"),
    ("\\r", "\r"),
];

fn contents(text: &str) -> Vec<u8> {
    let text =
        ABBREVIATIONS.iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new));
    let text = crate::common::expand(&text);
    match text.strip_prefix("UTF_16 ") {
        Some(text) => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        // These two bytes are a letter in Shift JIS.
        None => text.split("SHIFT_JIS").map(str::as_bytes).collect_vec().join(&b"\x93\xfa"[..]),
    }
}

#[test]
#[ignore = "slow"]
fn each_folder_gets_its_true_score_or_no_mark() {
    let mut folder = Folder::new();
    let mut expected = Vec::new();
    for block in CLASS.split("\n\n") {
        let heading = block.lines().next().unwrap();
        let (name, score, report) = heading.splitn(3, ' ').collect_tuple().unwrap();
        for line in block.lines().skip(1) {
            let (path, text) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
            folder = folder.with(&format!("class/{name}/{path}"), contents(text));
        }
        expected.push((name, score.trim_matches('-'), report));
    }
    let before = folder.shell("find class").clean();
    let ran = folder.run("guns grade --group small --csv class --reports out", &[], "");
    assert_eq!(ran.stdout.lines().count(), 1 + expected.len(), "{ran:#?}");
    for_each(expected, |(name, score, part)| {
        let report = folder.read(&format!("out/{name}.txt"));
        assert!(ran.stdout.contains(&format!("\nclass/{name},{score},")), "{report}");
        assert!(report.contains(part), "{report}");
    });
    assert_eq!(folder.shell("find class").clean(), before);
}
