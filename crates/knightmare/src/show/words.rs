//! A whole game from a start, in words.

use gridflow::tool::text::{paragraph, plural};
use itertools::Itertools;

use crate::referee::race::{Plan, Race};
use crate::referee::table::MAX_SQUARES;
use crate::referee::Record;
use crate::solve::{Side, Square, State};

/// A longer list of moves would push the reasoning off the screen.
const LISTED_TURNS: usize = 8;

/// `is_shortest` says that the game comes from the exact table.
pub fn describe(game: &Record, is_shortest: bool) -> String {
    let Record { start, moves } = game;
    let turns = (1..).zip(moves.chunks(2).take(LISTED_TURNS)).map(|(number, turn)| {
        // No-break spaces keep a turn on one line.
        format!("{number}.\u{a0}{}", turn.iter().copied().map(Square).format("\u{a0}"))
    });
    let rest = match moves.len().saturating_sub(2 * LISTED_TURNS) {
        0 => String::new(),
        count => format!(" and {}, which --json lists", plural(count, "more move")),
    };
    let heading = match is_shortest {
        true => "Best play for both sides".into(),
        false => format!("One game (best play is known up to {MAX_SQUARES} squares)"),
    };
    let lines = [
        format!("{}.", game.result().unwrap_or_default()),
        who_can_capture(start),
        race(game),
        format!("{heading}, as (row, column): {}{rest}.", turns.format(" ")),
    ];
    lines.map(|line| paragraph(&line)).concat()
}

fn who_can_capture(start: &State) -> String {
    let hunter = Race::new(start).hunter;
    let colours = if hunter == Side::White { "different colours" } else { "the same colour" };
    format!("The knights start on {colours}, so {hunter} hunts: only it can ever capture.")
}

fn race(game: &Record) -> String {
    let race = Race::new(&game.start);
    let hunter = race.hunter;
    let prey = hunter.other();
    let numbers = format!(
        "{hunter} needs {} to its own target and {} to {prey}'s. {prey} needs {} to its own.",
        plural(race.hunter_home, "move"),
        race.hunter_block,
        race.prey_home
    );
    // The shortest game may not need all of the plan, and the words tell only what it shows.
    let mut visited = game.moves_of(hunter).chain([game.start.knight(hunter)]);
    let has_blocked = visited.any(|square| square == game.start.target(prey));
    let is_capture = game.end().is_capture();
    let order = ["White moves first, so White", "White moves first, but Black"][hunter as usize];
    let verdict = match race.plan {
        Plan::Capture => format!("But {hunter} attacks {prey} already, and captures at once."),
        Plan::Outrun if is_capture => {
            format!("{order} would be home first. It captures {prey} even sooner.")
        }
        Plan::Outrun => format!("{order} is home first."),
        Plan::Block if has_blocked => format!(
            "So {hunter} would lose a race, but can guard {prey}'s target in time. From that \
             square it is three moves from home, and {prey} is no nearer, or is captured."
        ),
        Plan::Block => format!(
            "So {hunter} would lose a race, but {prey} cannot run straight home without being \
             captured. {}",
            match is_capture {
                true => "In this game it is captured.".into(),
                false => format!("While it keeps away, {hunter} gets home."),
            }
        ),
        Plan::Escape => {
            format!("So {prey} is home before {hunter} is, and before it can be stopped.")
        }
    };
    format!("{numbers} {verdict}")
}
