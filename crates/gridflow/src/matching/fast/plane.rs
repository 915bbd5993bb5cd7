//! A bit plane: one bit for each cell of a component's lattice, in reading order.
//!
//! A move then adds a constant to every index, so it is a shift of the whole plane. Zero words on
//! both sides make any shift by a move safe to read.

use std::ops::{BitAnd, BitOr, Not, Range};

use crate::grid::Error;
use crate::memory;

/// Enough for four AVX2 registers, so that little time goes into finding the words.
const CHUNK_WORDS: usize = 16;

/// Consecutive words of a plane. The compiler turns each operator into a few vector instructions.
#[derive(Clone, Copy, Default)]
pub struct Chunk([u64; CHUNK_WORDS]);

impl Chunk {
    /// `array::from_fn` would not be inlined, and so would not be compiled for AVX2.
    #[inline(always)]
    fn zip(mut self, other: Self, rule: impl Fn(u64, u64) -> u64) -> Self {
        for index in 0..CHUNK_WORDS {
            self.0[index] = rule(self.0[index], other.0[index]);
        }
        self
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        Self(words[..CHUNK_WORDS].try_into().expect("one chunk"))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }
}

impl BitAnd for Chunk {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, u64::bitand)
    }
}

impl BitOr for Chunk {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, u64::bitor)
    }
}

impl Not for Chunk {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.zip(self, |word, _| !word)
    }
}

#[derive(Clone, Debug)]
pub struct Plane {
    words: Vec<u64>,
    /// Where the cells start, after the zero words. It is the start of a cache line.
    start: usize,
    chunks: usize,
    /// The fewest zero words at each end.
    margin: usize,
}

impl Plane {
    /// An empty plane of `cells` bits, which may be read up to `reach` bits beyond either end.
    pub fn new(cells: usize, reach: usize) -> Result<Self, Error> {
        Self::with_margin(cells.div_ceil(64 * CHUNK_WORDS), reach / 64 + 2)
    }

    /// An empty plane of the same size.
    pub fn cleared(&self) -> Result<Self, Error> {
        Self::with_margin(self.chunks, self.margin)
    }

    fn with_margin(chunks: usize, margin: usize) -> Result<Self, Error> {
        let words = memory::filled(0, chunks * CHUNK_WORDS + 2 * margin + 8)?;
        let start = margin + words[margin..].as_ptr().align_offset(64) % 8;
        Ok(Self { words, start, chunks, margin })
    }

    /// The number of chunks, which is the same for all planes of one size.
    pub fn chunks(&self) -> u32 {
        self.chunks as u32
    }

    /// A view in which bit `i` is bit `i + offset` of the plane.
    #[inline(always)]
    pub fn shifted(&self, offset: isize) -> Shifted<'_> {
        Shifted {
            words: &self.words[self.start.wrapping_add_signed(offset >> 6)..],
            bits: offset as u32 % 64,
        }
    }

    #[inline(always)]
    pub fn chunks_mut(&mut self) -> ChunksMut<'_> {
        ChunksMut(&mut self.words[self.start..])
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn clear(&mut self) {
        self.words.fill(0);
    }

    /// The 64 bits from index `first` on.
    #[inline(always)]
    pub fn window(&self, first: isize) -> u64 {
        let at = self.start.wrapping_add_signed(first >> 6);
        ((u128::from(self.words[at + 1]) << 64 | u128::from(self.words[at])) >> (first & 63)) as u64
    }

    /// Sets those of the 64 bits from index `first` on that are set in `bits`.
    #[inline(always)]
    pub fn insert(&mut self, first: usize, bits: u64) {
        let at = self.start + first / 64;
        let wide = u128::from(bits) << (first % 64);
        self.words[at] |= wide as u64;
        self.words[at + 1] |= (wide >> 64) as u64;
    }
}

/// A plane as numbered chunks. A loop makes this first, so that it finds each chunk at once.
pub struct ChunksMut<'a>(&'a mut [u64]);

impl ChunksMut<'_> {
    #[inline(always)]
    pub fn get(&self, chunk: u32) -> Chunk {
        Chunk::load(&self.0[word_range(chunk, 0)])
    }

    #[inline(always)]
    pub fn set(&mut self, chunk: u32, value: Chunk) {
        self.0[word_range(chunk, 0)].copy_from_slice(&value.0);
    }
}

/// A shifted plane as numbered chunks.
pub struct Shifted<'a> {
    words: &'a [u64],
    bits: u32,
}

impl Shifted<'_> {
    #[inline(always)]
    pub fn get(&self, chunk: u32) -> Chunk {
        let words = &self.words[word_range(chunk, 1)];
        let low = Chunk::load(words);
        let high = &words[1..];
        // A shift by a constant is cheaper, and most moves go at most one column.
        match self.bits {
            0 => low,
            1 => low.zip(Chunk::load(high), |low, high| low >> 1 | high << 63),
            63 => low.zip(Chunk::load(high), |low, high| low >> 63 | high << 1),
            bits => low.zip(Chunk::load(high), |low, high| low >> bits | high << (64 - bits)),
        }
    }
}

#[inline(always)]
fn word_range(chunk: u32, extra: usize) -> Range<usize> {
    chunk as usize * CHUNK_WORDS..(chunk as usize + 1) * CHUNK_WORDS + extra
}
