//! The best placement within a narrow window, by dynamic programming. The cells outside it are
//! fixed.
//!
//! ```text
//! . a . a . a      The cells of one colour are taken row by row, one *slot* at a time. The next
//! a . a . a .      cell `x` can complete a three only with cells of the last two rows, so the
//! . a . x . .      state is one bit for each slot `a` of those, with the newest in bit 0.
//! ```
//!
//! Invariant: entry s of table i is the best value of the first i slots that ends in state s,
//! less a constant of that table.

use gridflow::{memory, Error, Move, Point};
use itertools::{iproduct, izip};
use rustc_hash::FxHashMap;

use super::board::{times, Board, Colour, Content, COMPANIONS};
use crate::solve::DIAGONALS;

/// The value of a cell's gun, if prices and tie-breaks are left out. Tables stay within ±10,000.
pub const GUN: i16 = 128;
const IMPOSSIBLE: i16 = i16::MIN;

#[derive(Clone, Copy)]
pub struct Window {
    pub corner: Point,
    /// Even. It may reach off the board.
    pub width: usize,
    pub length: usize,
    /// Whether its rows are the board's columns.
    pub is_turned: bool,
}

impl Window {
    fn slots(self) -> usize {
        self.length * self.width / 2
    }

    fn states(self) -> usize {
        2 << self.width
    }

    /// How many entries its tables have.
    pub fn size(self) -> usize {
        (self.slots() + 1).saturating_mul(2_usize.saturating_pow(self.width as u32 + 1))
    }

    /// Converts between the board's (x, y) and the window's (across, along), in either direction.
    pub fn turn(self, at: Point) -> Point {
        if self.is_turned {
            Point::new(at.y, at.x)
        } else {
            at
        }
    }

    /// The position of `cell` across and along the window. For a cell before the corner, it wraps
    /// to a huge number.
    pub fn place(self, cell: Point) -> Point {
        let Point { x, y } = self.corner;
        self.turn(Point::new(cell.x.wrapping_sub(x), cell.y.wrapping_sub(y)))
    }

    pub fn slot(self, cell: Point) -> Option<usize> {
        let Point { x, y } = self.place(cell);
        (x < self.width && y < self.length).then(|| (y * self.width + x) / 2)
    }

    fn cell(self, slot: usize, colour: Colour) -> Point {
        let at = |place: Point| {
            let offset = self.turn(place);
            Point::new(self.corner.x + offset.x, self.corner.y + offset.y)
        };
        let x = 2 * slot % self.width;
        let y = 2 * slot / self.width;
        at(Point::new(x + colour.steps_from(at(Point::new(x, y))), y))
    }
}

/// For each three through a slot: a gun there is illegal in a state that has all of these bits.
type Bans = [usize; 6];
/// More bits than any state has.
const NO_BAN: usize = usize::MAX;

/// What is known of a slot before any table is.
struct Slot {
    cell: Point,
    value: i16,
    bans: Bans,
}

impl Slot {
    fn new(board: &Board, window: Window, slot: usize, value: impl FnOnce(Point) -> i16) -> Self {
        let cell = window.cell(slot, board.colour);
        if !board.get(cell).is_free() {
            return Self { cell, value: 0, bans: [0; 6] };
        }
        // The state bits that show a gun on another cell of the triple. A triple with a later slot
        // is checked at that slot.
        let bits = |by: Move| {
            let other = board.shape.step(cell, by)?;
            let content = board.beside(cell, by);
            match window.slot(other).filter(|_| content.is_free()) {
                Some(earlier) => (earlier < slot).then(|| 1 << (slot - earlier - 1)),
                None => content.is_gun().then_some(0),
            }
        };
        let threes = iproduct!(&DIAGONALS[..2], COMPANIONS);
        let mut bans = threes.filter_map(|(&step, [one, other])| {
            Some(bits(times(one, step))? | bits(times(other, step))?)
        });
        Self { cell, value: value(cell), bans: [(); 6].map(|()| bans.next().unwrap_or(NO_BAN)) }
    }
}

/// A cell of a window, and what it should hold.
pub struct Choice {
    pub cell: Point,
    pub content: Content,
}

/// The memory for the tables, which serves one window after another.
#[derive(Default)]
pub struct Tables {
    entries: Vec<i16>,
    /// By a slot's bans, then by state: the greatest value of the state with a gun there.
    ceilings: FxHashMap<Bans, Vec<i16>>,
}

impl Tables {
    /// A choice for every free cell of `window`, with the greatest total `value` of guns.
    pub fn solve(
        &mut self,
        board: &Board,
        window: Window,
        mut value: impl FnMut(Point) -> i16,
    ) -> Result<Vec<Choice>, Error> {
        let slots = memory::collect(
            (0..window.slots()).map(|slot| Slot::new(board, window, slot, &mut value)),
        )?;
        self.reserve(window, &slots)?;
        let states = window.states();
        let half = states / 2;
        self.entries[..states].fill(IMPOSSIBLE);
        self.entries[0] = 0;
        for (index, slot) in slots.iter().enumerate() {
            let (table, next) = self.entries[index * states..][..2 * states].split_at_mut(states);
            advance(table, &self.ceilings[&slot.bans][..states], slot.value, next);
        }

        let last = &self.entries[slots.len() * states..][..states];
        let mut state = (0..states).max_by_key(|&state| last[state]).unwrap_or(0);
        let mut choices = Vec::new();
        for (index, slot) in slots.iter().enumerate().rev() {
            let has_gun = state % 2 == 1;
            let young = state / 2;
            let table = &self.entries[index * states..];
            let old = young + half;
            let was_old = table[old] > table[young] && !(has_gun && is_banned(&slot.bans, old));
            state = if was_old { old } else { young };
            if board.get(slot.cell).is_free() {
                let content = if has_gun { Content::AddedGun } else { Content::Empty };
                memory::push(&mut choices, Choice { cell: slot.cell, content })?;
            }
        }
        Ok(choices)
    }

    fn reserve(&mut self, window: Window, slots: &[Slot]) -> Result<(), Error> {
        if self.entries.len() < window.size() {
            self.entries = Vec::new();
            self.entries = memory::filled(0, window.size())?;
        }
        for Slot { bans, .. } in slots {
            if self.ceilings.get(bans).is_none_or(|known| known.len() < window.states()) {
                let ceiling = |state| if is_banned(bans, state) { IMPOSSIBLE } else { i16::MAX };
                self.ceilings.insert(*bans, memory::collect((0..window.states()).map(ceiling))?);
            }
        }
        Ok(())
    }
}

fn is_banned(bans: &Bans, state: usize) -> bool {
    bans.iter().any(|ban| ban & !state == 0)
}

/// Forgets the oldest bit of each state, and appends one for a slot. This is where the time goes,
/// so it is one flat loop that the compiler turns into vector instructions.
#[inline(never)]
fn advance(table: &[i16], ceilings: &[i16], value: i16, next: &mut [i16]) {
    let level = table[0];
    let half = table.len() / 2;
    let (young, old) = table.split_at(half);
    let (young_ceilings, old_ceilings) = ceilings.split_at(half);
    let gain = value - level;
    for (next, &young, &old, &young_ceiling, &old_ceiling) in
        izip!(next.as_chunks_mut().0, young, old, young_ceilings, old_ceilings)
    {
        let allowed = young.min(young_ceiling).max(old.min(old_ceiling));
        *next = [young.max(old).saturating_sub(level), allowed.saturating_add(gain)];
    }
}
