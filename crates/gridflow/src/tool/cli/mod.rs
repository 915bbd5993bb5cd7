//! The one command line: from the arguments to the module that serves them.

mod grammar;

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{ArgMatches, Command};

pub use grammar::{option, switch};

use super::explain::{self, Selection, View};
use super::output::verdict;
use super::problem::{About, Game, Kind, Order, Problem};
use super::process::Solution;
use super::text::plural;
use super::{check, generate, stress};
use crate::contest::strict::Lines;
use crate::contest::{answer_all, exit_status, warn, Failure, Input};
use grammar::{grammar, Parts};

/// The whole program of a problem.
pub fn main<P: Problem>() -> ExitCode {
    // On a judge's small files, setting up the argument parser would show in the time.
    let is_bare = std::env::args_os().len() == 1;
    exit_status(P::ABOUT.name, if is_bare { solve(&P::default(), None) } else { run::<P>() })
}

fn solve<P: Problem>(problem: &P, file: Option<&Path>) -> Result<ExitCode, Failure> {
    match P::KIND {
        Kind::Answers(solver) => answer_all(Input::open(file)?, |case| solver(problem, case)),
        Kind::Game(game) => (game.play)(Input::open(file)?),
    }
}

fn run<P: Problem>() -> Result<ExitCode, Failure> {
    let parts = Parts {
        is_game: matches!(P::KIND, Kind::Game(_)),
        has_proofs: P::PROVER.is_some(),
        limits: P::VALIDATOR.map(|validator| validator.limits),
    };
    let Some(matches) = parse(grammar(&P::ABOUT, &parts, P::add_flags))? else {
        return Ok(ExitCode::SUCCESS);
    };
    let (name, flags) = matches.subcommand().unwrap_or(("", &matches));
    let (problem, flags) = (P::with_flags(flags), Flags(flags));
    match (name, P::KIND, P::PROVER, P::VALIDATOR) {
        ("explain" | "draw", _, Some(prover), _) => {
            explain::run(&problem, prover, &flags.selection(), flags.view(name))?;
        }
        ("validate", _, _, Some(validator)) => {
            let cases = Lines::validate(Input::open(flags.path("FILE"))?, validator.rules)?;
            return verdict(true, &format_args!("valid: {}", plural(cases, "case")));
        }
        ("check", Kind::Answers(solver), ..) => {
            return check::run(&problem, solver, &flags.files())
        }
        ("judge", Kind::Game(game), ..) => return judge::<P>(&game, &flags),
        ("gen", ..) => generate::run::<P>(&flags.order(&P::ABOUT), flags.seed())?,
        ("stress", ..) => {
            return stress::run::<P>(
                &flags.solution(),
                flags.seed(),
                flags.given::<PathBuf>("save"),
            )
        }
        _ => return solve(&problem, flags.path("FILE")),
    }
    Ok(ExitCode::SUCCESS)
}

/// `None` if help or the version was asked for. A wrong call ends the program with status 2.
fn parse(grammar: Command) -> Result<Option<ArgMatches>, Failure> {
    match grammar.try_get_matches() {
        Ok(matches) => Ok(Some(matches)),
        Err(mistake) if mistake.use_stderr() => mistake.exit(),
        Err(help) => Ok(help.print().map(|()| None)?),
    }
}

fn judge<P: Problem>(game: &Game<P::Case>, flags: &Flags) -> Result<ExitCode, Failure> {
    let (selection, player) = (flags.selection(), flags.solution());
    if !player.command.is_empty() {
        let trial = (game.referee)(&selection.only::<P>()?.case, &player)?;
        return verdict(
            trial.fault.is_none(),
            &format_args!("{}\n{}", trial.details, trial.summary),
        );
    } else if selection.file.unwrap_or(Path::new("-")) == Path::new("-") {
        return Err(Failure::refusal("name a position file: standard input is the player's"));
    }
    (game.host)(&selection.only::<P>()?.case, player.timeout)
}

/// The flags of one subcommand, as the values that its module takes.
struct Flags<'a>(&'a ArgMatches);

impl Flags<'_> {
    /// The value of a flag that is required or has a default.
    fn given<T: Clone + Send + Sync + 'static>(&self, name: &str) -> &T {
        self.0.get_one(name).expect("the grammar sees to it")
    }

    fn path(&self, name: &str) -> Option<&Path> {
        self.0.get_one::<PathBuf>(name).map(PathBuf::as_path)
    }

    fn selection(&self) -> Selection<'_> {
        Selection { file: self.path("FILE"), case: self.0.get_one("case").copied() }
    }

    fn view(&self, subcommand: &str) -> View {
        match subcommand {
            "explain" if self.0.get_flag("json") => View::Certificate,
            "explain" => View::Words,
            _ if self.0.get_flag("svg") => View::Figure,
            _ => View::Sketch,
        }
    }

    fn files(&self) -> check::Files<'_> {
        let [input, output] = ["INPUT", "OUTPUT"].map(|name| self.given::<PathBuf>(name));
        check::Files { input, output, jury: self.path("ANSWER") }
    }

    fn order(&self, about: &About) -> Order<'_> {
        let name = self.given::<String>("FAMILY");
        let family = about.families.iter().take_while(|family| family.name != name).count();
        let size = self.0.get_one("size").copied();
        Order { family, size, cases: *self.given("cases"), flags: self.0 }
    }

    fn solution(&self) -> Solution {
        let command = self.0.get_many::<OsString>("COMMAND").unwrap_or_default();
        Solution { command: command.cloned().collect(), timeout: *self.given("timeout") }
    }

    /// The user's seed, or a fresh one that the user is told.
    fn seed(&self) -> u64 {
        self.0.get_one("seed").copied().unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(std::process::id()) % 1_000_000_000;
            warn(format_args!("seed {seed}"));
            seed
        })
    }
}
