//! A person at a terminal, who sees the board, has no time limit, and may retry after a typing
//! error.

use std::collections::VecDeque;
use std::io::{self, Write};

use gridflow::contest::{warn, Fault};
use gridflow::tool::picture::Window;
use itertools::Itertools;

use crate::referee::piped::early_end;
use crate::referee::{Player, Record};
use crate::show::{sketch, PICTURES};
use crate::solve::{Side, Square};

#[derive(Default)]
pub struct Human {
    typed: VecDeque<String>,
    has_left: bool,
}

impl Player for Human {
    fn tell(&mut self, lines: &str) {
        let _ = io::stdout().write_all(lines.as_bytes());
    }

    fn begin_turn(&mut self, game: &Record, side: Option<Side>) {
        let position = game.end();
        let board = Window::whole(position.board, PICTURES.numbering);
        if board.check_size().is_ok() {
            warn(format_args!("\n{}", sketch(game, &board).render()));
        }
        warn(match side {
            None => "Which side do you take? White moves first. Type WHITE or BLACK.".into(),
            Some(side) => format!(
                "You are {side}, on {}, and your target is {}. Type a row and a column:\n{}",
                Square(position.knight(side)),
                Square(position.target(side)),
                position.moves().format_with(", ", |to, f| f(&format_args!("{:#}", Square(to))))
            ),
        });
    }

    fn listen(&mut self, what: &str) -> Result<String, Fault> {
        loop {
            if let Some(word) = self.typed.pop_front() {
                return Ok(word);
            }
            let mut line = String::new();
            self.has_left = !matches!(io::stdin().read_line(&mut line), Ok(1..));
            if self.has_left {
                return Err(early_end(what));
            }
            let words = line.split(|c: char| c.is_whitespace() || "(,)".contains(c));
            self.typed.extend(words.filter(|word| !word.is_empty()).map(str::to_uppercase));
        }
    }

    fn may_retry(&mut self, fault: &Fault) -> bool {
        self.typed.clear();
        if !self.has_left {
            warn(format_args!("{fault}. Try again, or quit with Ctrl-C."));
        }
        !self.has_left
    }
}
