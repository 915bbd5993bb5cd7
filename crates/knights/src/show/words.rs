//! A proof in words.

use gridflow::contest::Format;
use gridflow::tool::text::{brief_list, brief_list_of, paragraph, plural};
use itertools::Itertools;

use super::escape::{spelled, Escape};
use crate::solve::Cave;
use crate::verify::compass;

/// Longer routes are named by their length.
const LONGEST_SPELLED: usize = 16;

pub fn headline(cave: &Cave, escape: &Escape) -> String {
    let knights = plural(cave.knights.total(), "knight");
    format!("{} of {knights} can escape with C = {}", escape.routes.len(), cave.capacity)
}

pub fn describe(cave: &Cave, escape: &Escape) -> String {
    let mut lines = vec![format!("{}.", headline(cave, escape))];
    if !escape.routes.is_empty() {
        let routes = escape.routes.iter().map(|route| match route.moves.len() {
            ..=LONGEST_SPELLED => format!("{} {}", route.start, spelled(route)),
            length => format!("{} in {length} moves", route.start),
        });
        lines.push(format!("Routes: {}.", brief_list_of(escape.routes.len(), routes)));
    }
    if escape.routes.len() as u64 == cave.knights.total() {
        lines.push("No knight is left, so no more can.".into());
    } else {
        lines.push(format!("Left behind: {}.", brief_list(escape.stayers())));
        lines.extend(bottleneck(cave, escape));
    }
    lines.iter().map(|line| paragraph(line)).collect()
}

/// Why those who are left behind cannot follow.
fn bottleneck(cave: &Cave, Escape { routes, cut, .. }: &Escape) -> Vec<String> {
    let capacity = cave.capacity;
    let outside = cut.sources.len();
    let mut members = Vec::new();
    let mut terms = Vec::new();
    if !cut.cells.is_empty() {
        let count = plural(cut.cells.len(), "intersection");
        members.push(format!("- {count}, of capacity {capacity}: {}.", brief_list(&cut.cells)));
        terms.push(format!("{} × {capacity}", cut.cells.len()));
    }
    if !cut.hallways.is_empty() {
        let names = cut.hallways.iter().map(|&way| compass::name(cave.shape(), way));
        let names =
            brief_list_of(cut.hallways.len(), names.map(|name| name["the ".len()..].to_owned()));
        let count = plural(cut.hallways.len(), "passage");
        members.push(format!("- {count}, of capacity 1: {names}."));
        terms.push(cut.hallways.len().to_string());
    }
    let inside = plural(cave.knights.total() - outside as u64, "knight");
    let mut lines = vec![format!("No more can, as a bottleneck holds {inside} in. It is made of:")];
    lines.extend(members);
    if outside > 0 {
        terms.push(outside.to_string());
        let verb = if outside == 1 { "is" } else { "are" };
        lines.push(format!("Outside it there {verb} only {outside} more."));
    }
    let sum = match &terms[..] {
        [only] if !only.contains('×') => only.clone(),
        _ => format!("{} = {}", terms.iter().format(" + "), routes.len()),
    };
    lines.push(format!("So at most {sum} can get out."));
    lines
}
