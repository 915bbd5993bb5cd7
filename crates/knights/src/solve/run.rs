//! The quick way through a line of knights, which is most of the time that a full cave takes.
//!
//! It takes pairs of up to four digits between single spaces. At anything else it stops, and
//! leaves that to the scanner, which can say what is wrong.

use gridflow::escape::Sources;
use gridflow::Point;

/// How much was taken.
pub struct Run {
    pub knights: u64,
    pub bytes: usize,
}

/// Adds up to `most` knights from the start of `text`. Another number is sure to follow them.
pub fn take_run(text: &[u8], most: u64, knights: &mut Sources) -> Run {
    let mut run = Run { knights: 0, bytes: 0 };
    while let Some(next) = text.get(run.bytes..run.bytes + 16).filter(|_| run.knights < most) {
        let Some(x) = Number::leading(next).filter(|_| next[0] == b' ') else { break };
        let Some(y) = Number::leading(&next[x.length + 1..]) else { break };
        let length = x.length + y.length + 2;
        // Two products join the digits of both numbers in pairs, and then the pairs.
        let digits = u64::from(x.digits) | u64::from(y.digits) << 32;
        let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
        let values = pairs.wrapping_mul(100 << 16 | 1) >> 16;
        let start = Point::new((values & 0xffff) as usize, (values >> 32) as usize);
        if !next[length + 1].is_ascii_digit() || knights.add(start).is_err() {
            break;
        }
        run = Run { knights: run.knights + 1, bytes: run.bytes + length };
    }
    run
}

struct Number {
    /// One in each byte, with the last in the highest.
    digits: u32,
    length: usize,
}

impl Number {
    /// The number from the second byte of `text` on, if it is short and a space follows it.
    #[inline(always)]
    fn leading(text: &[u8]) -> Option<Self> {
        let digits = u32::from_le_bytes([text[1], text[2], text[3], text[4]]) ^ 0x3030_3030;
        let others = (digits.wrapping_add(0x7676_7676) | digits) & 0x8080_8080;
        let length = others.trailing_zeros() as usize / 8;
        (length > 0 && text[length + 1] == b' ')
            .then(|| Self { digits: digits << (32 - 8 * length), length })
    }
}
