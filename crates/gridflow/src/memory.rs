//! Allocation that reports a refusal instead of aborting, for whatever grows with the input.

use std::collections::TryReserveError;

/// `vec![value; len]`.
pub fn filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>, TryReserveError> {
    let mut items = Vec::new();
    items.try_reserve_exact(len)?;
    items.resize(len, value);
    Ok(items)
}

/// `items.push(item)`.
#[inline]
pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), TryReserveError> {
    if items.len() == items.capacity() {
        items.try_reserve(1)?;
    }
    items.push(item);
    Ok(())
}

/// `items.collect()`.
pub fn collect<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>, TryReserveError> {
    let (mut items, mut all) = (items.into_iter(), Vec::new());
    let (least, most) = items.size_hint();
    all.try_reserve_exact(least)?;
    if most == Some(least) {
        all.extend(items);
    } else {
        items.try_for_each(|item| push(&mut all, item))?;
    }
    Ok(all)
}

/// `items.sort_by_key(key)`. The library's sorts all come down to one of plain numbers, because
/// each type that `std` sorts is thousands of lines for the compiler.
pub fn sort_by_key<T: Copy>(
    items: &mut Vec<T>,
    key: impl Fn(&T) -> u32,
) -> Result<(), TryReserveError> {
    let rank = |(index, item): (usize, &T)| u64::from(key(item)) << 32 | index as u64;
    let mut ranks = collect(items.iter().enumerate().map(rank))?;
    ranks.sort_unstable();
    *items = collect(ranks.iter().map(|&rank| items[rank as u32 as usize]))?;
    Ok(())
}
