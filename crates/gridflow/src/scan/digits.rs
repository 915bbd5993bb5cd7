//! Parses a short decimal number with a few word operations, instead of one step per digit.

/// A number at the start of some text.
pub struct ShortNumber {
    /// The number itself.
    pub value: u64,
    /// The number of digits.
    pub length: usize,
}

impl ShortNumber {
    /// Parses the digits from `text[1]` on, if there are one to six of them. The caller checks the
    /// bytes before and after them.
    #[inline(always)]
    pub fn parse(text: &[u8]) -> Option<Self> {
        let bytes: [u8; 8] = text.get(..8)?.try_into().ok()?;
        let digits = (u64::from_le_bytes(bytes) >> 8) ^ 0x3030_3030_3030_3030;
        // Adding 0x76 sets the high bit of every byte that is above 9.
        let others = (digits.wrapping_add(0x7676_7676_7676_7676) | digits) & 0x8080_8080_8080_8080;
        let length = others.trailing_zeros() as usize / 8;
        if !(1..7).contains(&length) {
            return None;
        }
        // Each multiplication joins neighbouring groups of digits: ones, then twos, then fours.
        let digits = digits << (64 - 8 * length);
        let twos = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
        let fours = twos.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
        Some(Self { value: fours.wrapping_mul(10_000 << 32 | 1) >> 32, length })
    }
}
