//! Writes lists of cells as JSON.
//!
//! A certificate has about three numbers per cell of its map, and serde takes longer to write them
//! than the solver takes to find them. Here a number is one load from a table.

use std::io::{self, Write};
use std::sync::LazyLock;

use gridflow::Point;

/// How much text gathers before it is written.
const BATCH: usize = 1 << 16;

/// The digits of each number below 10,000, and in the last byte how many they are.
static DIGITS: LazyLock<Vec<[u8; 8]>> = LazyLock::new(|| {
    let entry = |number: u16| {
        let (text, mut entry) = (number.to_string(), [0; 8]);
        entry[..text.len()].copy_from_slice(text.as_bytes());
        entry[7] = text.len() as u8;
        entry
    };
    (0..10_000).map(entry).collect()
});

pub struct Json<W> {
    output: W,
    text: Vec<u8>,
    digits: &'static [[u8; 8]],
}

impl<W: Write> Json<W> {
    pub fn new(output: W) -> Self {
        Self { output, text: Vec::new(), digits: &DIGITS }
    }

    #[inline(always)]
    pub fn text(&mut self, text: &str) {
        self.text.extend_from_slice(text.as_bytes());
    }

    /// The row, then the column.
    #[inline(always)]
    pub fn cell(&mut self, cell: Point) {
        self.text("[");
        self.number(cell.y);
        self.text(",");
        self.number(cell.x);
        self.text("]");
    }

    #[inline(always)]
    fn number(&mut self, number: usize) {
        let Some(entry) = self.digits.get(number) else { return self.text(&number.to_string()) };
        let end = self.text.len() + usize::from(entry[7]);
        self.text.extend_from_slice(entry);
        self.text.truncate(end);
    }

    pub fn list<T>(
        &mut self,
        items: impl Iterator<Item = T>,
        write: impl Fn(&mut Self, T),
    ) -> io::Result<()> {
        self.text("[");
        items.enumerate().try_for_each(|(index, item)| {
            if index > 0 {
                self.text(",");
            }
            write(self, item);
            if self.text.len() < BATCH {
                Ok(())
            } else {
                self.flush()
            }
        })?;
        self.text("]");
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.output.write_all(&self.text).map(|()| self.text.clear())
    }
}

#[cfg(test)]
pub fn parsed(proof: &impl gridflow::tool::explain::Certify) -> serde_json::Value {
    let mut text = Vec::new();
    proof.write_certificate(&mut text).unwrap();
    serde_json::from_slice(&text).unwrap()
}

#[test]
fn cells_are_written_as_serde_would() {
    let cells = || (0..30_000).map(|number| Point::new(number, number * 3333));
    let mut text = Vec::new();
    let mut json = Json::new(&mut text);
    json.list(cells(), Json::cell).and_then(|()| json.flush()).unwrap();
    let expected: Vec<_> = cells().map(|cell| [cell.y, cell.x]).collect();
    assert!(text == serde_json::to_vec(&expected).unwrap());
}
