//! One round on a run of edges that share no cell.

use crate::weighted::amount::Amount;

/// The amounts of 16 bits in a vector of AVX2.
pub const LANES: usize = 16;

/// A round sends the difference of two excesses, less a share of 2^-`shift`. Half of it would make
/// them equal. The first rounds send seven eighths, which carries excess much further: this is
/// *successive over-relaxation*. The last rounds come down to half, so that it settles.
#[derive(Clone, Copy)]
pub struct Damping<T> {
    shift: u32,
    /// Added before the shift, so that the share is rounded to the nearest whole number.
    rounding: T,
}

impl<T: Amount> Damping<T> {
    pub fn new(rounds_left: usize) -> Self {
        // Three rounds send a half, and the three before them send three quarters.
        let shift = (1 + rounds_left as u32 / 3).min(3);
        let half = 1 << (shift - 1);
        // Ties go up and down in turn. Otherwise excess would drift to the south-east.
        let rounding = if rounds_left % 2 == 1 { half } else { half - 1 };
        Self { shift, rounding: T::new(rounding) }
    }

    /// The same without over-relaxation.
    pub fn halving(self) -> Self {
        Self { shift: 1, rounding: self.rounding.min(T::new(1)) }
    }

    /// The flow that evens out a `difference` of excesses.
    #[inline(always)]
    fn flow_for(self, difference: T) -> T {
        difference - (difference.saturating_sub(-self.rounding) >> self.shift)
    }
}

/// Sends flow between each tail and its head. A negative amount goes backward. `spare` is the
/// residual capacity forward, and `total` is that of both directions.
#[inline(always)]
pub fn relax<T: Amount>(
    tails: &mut [T],
    heads: &mut [T],
    spare: &mut [T],
    total: &[T],
    damping: Damping<T>,
) {
    // Whole vectors leave the compiler no remainder to handle, which matters in short rows.
    let ends = tails.chunks_exact_mut(LANES).zip(heads.chunks_exact_mut(LANES));
    let edges = spare.chunks_exact_mut(LANES).zip(total.chunks_exact(LANES));
    for ((tails, heads), (spare, total)) in ends.zip(edges) {
        let mut sent = [T::ZERO; LANES];
        for lane in 0..LANES {
            let wanted = damping.flow_for(tails[lane].saturating_sub(heads[lane]));
            sent[lane] = wanted.min(spare[lane]).max(spare[lane] - total[lane]);
        }
        tails.iter_mut().zip(sent).for_each(|(tail, sent)| *tail -= sent);
        heads.iter_mut().zip(sent).for_each(|(head, sent)| *head += sent);
        spare.iter_mut().zip(sent).for_each(|(spare, sent)| *spare -= sent);
    }
}
