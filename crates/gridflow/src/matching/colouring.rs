//! Two colours for the infinite grid, such that every move changes the colour.
//!
//! A *linear form* is a function `a·x + b·y`. Suppose that its value on every move is an odd
//! integer. Then a move adds an odd number to the form, and also to its floor, so the parity of the
//! floor is a colouring. For a chess knight the form is `x + y`, and for (±2, ±2) it is `x / 2`.
//!
//! To find such a form, keep two forms that are integers on every move, starting with `x` and `y`.
//! Modulo 2, their only non-zero combinations are the two themselves and their sum.
//!
//! 1. If one of these three is odd on every move, it is the answer.
//! 2. If one is even on every move, half of it is still whole on every move. Put that in the place
//!    of one of the two, and start again.
//! 3. Otherwise some move, or some sum of three, is even under both forms. An odd multiple of it is
//!    then twice a sum of moves. So an odd number of moves leads back to the start, and no
//!    colouring exists.

use crate::grid::{word_from_fn, Move, Point};

/// Coefficients have this many binary places, which is all that moves of 32 bits can need.
const PLACES: u32 = 63;

#[derive(Clone, Copy, Debug)]
pub struct Colouring {
    per_column: i128,
    per_row: i128,
}

impl Colouring {
    /// A colouring for `moves`, if they are bipartite.
    pub fn find(moves: &[Move]) -> Option<Self> {
        let mut first = Self { per_column: 1 << PLACES, per_row: 0 };
        let mut second = Self { per_column: 0, per_row: 1 << PLACES };
        for _ in 0..=PLACES {
            let sum = Self {
                per_column: first.per_column + second.per_column,
                per_row: first.per_row + second.per_row,
            };
            let forms = [first, second, sum];
            let values =
                |form: Self| moves.iter().map(move |by| form.at(by.dx.into(), by.dy.into()));
            if let Some(&form) =
                forms.iter().find(|&&form| values(form).all(|value| value % 2 != 0))
            {
                return Some(form);
            }
            // Halving a form that is 0 on all moves would lead nowhere.
            let even = forms.iter().position(|&form| {
                values(form).all(|value| value % 2 == 0) && values(form).any(|value| value != 0)
            })?;
            let Self { per_column, per_row } = forms[even];
            let replaced = if even == 0 { &mut first } else { &mut second };
            *replaced = Self { per_column: per_column / 2, per_row: per_row / 2 };
        }
        None
    }

    #[inline(always)]
    pub fn is_left(self, cell: Point) -> bool {
        // The parity of the floor is bit number `PLACES`, so the higher bits need not be computed.
        let term =
            |coefficient: i128, count: usize| (coefficient as u64).wrapping_mul(count as u64);
        term(self.per_column, cell.x).wrapping_add(term(self.per_row, cell.y)) >> PLACES == 0
    }

    /// The left ones of 64 cells, where bit `i` is the cell `i * spacing` east of `first`.
    #[inline(always)]
    pub fn lefts(self, first: Point, spacing: usize) -> u64 {
        word_from_fn(|bit| self.is_left(Point::new(first.x + bit * spacing, first.y)))
    }

    /// The value of the form, rounded down.
    fn at(self, x: i64, y: i64) -> i128 {
        (self.per_column * i128::from(x) + self.per_row * i128::from(y)) >> PLACES
    }
}
