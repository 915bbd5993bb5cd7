//! Defences that react to the position, for when the referee's knight cannot force a win.
//!
//! The referee imagines a player who picks one of its candidate moves at random, and chooses the
//! move after which that player is least likely to keep its win. This is an expectimax search, up
//! to three moves deep. It uses only whole numbers, so a game is the same on every machine.

use std::collections::BTreeMap;

use gridflow::{knight_distance, Point};

use super::race::forced_winner;
use crate::solve::{Side, State, Tactic};

/// A probability of 1. Every number of moves up to 8 divides it three times.
const CERTAIN: u64 = 840 * 840 * 840;
/// A knight this many moves from its target is in the endgame, where the search goes deeper.
const ENDGAME: usize = 4;

/// The chances that one search has found, by the knights' squares and the depth left. Many orders of
/// moves lead to the same position.
type Known = BTreeMap<([Point; 2], usize), u64>;

pub fn choose(tactic: Tactic, position: &State) -> Point {
    let us = position.mover;
    let player = us.other();
    let is_endgame = knight_distance(position.knight(us), position.target(us)) <= ENDGAME;
    let mut known = Known::new();
    let cost = |&square: &Point| {
        let next = position.after(square);
        let to_goal = match tactic {
            Tactic::Guard => knight_distance(square, position.target(player)),
            Tactic::Sacrifice if !is_endgame => distance_to_sacrifice(&next, us),
            _ => 0,
        };
        let chance = chance_of_player(tactic, &next, if is_endgame { 3 } else { 1 }, &mut known);
        (to_goal, chance, knight_distance(square, position.target(us)))
    };
    position.moves().min_by_key(cost).expect("a knight has a move on every legal board")
}

/// How far the knight of `side` is from the best squares to offer itself on. They are one move from
/// its target, and a blocker that leaves that target for its own does not pass them.
pub fn distance_to_sacrifice(position: &State, side: Side) -> usize {
    let theirs = position.target(side.other());
    let y = if side == Side::Black { theirs.y + 2 } else { theirs.y - 2 };
    let distance = |x| knight_distance(position.knight(side), Point::new(x, y));
    distance(theirs.x - 2).min(distance(theirs.x + 2))
}

/// The probability that the imagined player, who is to move, keeps its win for `depth` moves.
fn chance_of_player(tactic: Tactic, position: &State, depth: usize, known: &mut Known) -> u64 {
    let key = (position.knights, depth);
    if position.winner().is_some() {
        return CERTAIN;
    } else if let Some(&chance) = known.get(&key) {
        return chance;
    }
    let after = |square: Point| {
        let next = position.after(square);
        if forced_winner(&next) != position.mover {
            0
        } else if depth == 1 || next.winner().is_some() {
            CERTAIN
        } else {
            let replies = next.moves().map(|reply| next.after(reply));
            replies
                .map(|it| chance_of_player(tactic, &it, depth - 1, known))
                .min()
                .unwrap_or(CERTAIN)
        }
    };
    // Against a sacrifice, the imagined player makes no mistake, except that it overlooks captures.
    let is_candidate = |&square: &Point| {
        let next = position.after(square);
        tactic != Tactic::Sacrifice || !next.is_capture() && forced_winner(&next) == position.mover
    };
    let candidates = || position.moves().filter(is_candidate);
    let chance = match candidates().count() as u64 {
        0 => chance_of_accident(position, depth),
        count => candidates().map(after).sum::<u64>() / count,
    };
    known.insert(key, chance);
    chance
}

/// The probability that a player who must capture does so only because it is going there anyway.
fn chance_of_accident(position: &State, depth: usize) -> u64 {
    let player = position.mover;
    let victim = position.knight(player.other());
    let to_home = |from| knight_distance(from, position.target(player));
    if to_home(victim) < to_home(position.knight(player)) {
        CERTAIN
    } else if victim == position.target(player.other()) {
        // A blocker goes there first and then leaves, so a later offer is the better one.
        CERTAIN / 840 * depth as u64
    } else {
        0
    }
}
