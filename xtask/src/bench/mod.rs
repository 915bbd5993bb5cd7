//! `cargo xtask bench`: whole processes on the same input, as a judge would run them.
//!
//! Only ratios from one run mean anything. So the solver and the fastest peer run in turn, a few
//! times each, and the best times count.

mod chart;
mod inputs;
mod measure;
mod peers;
mod table;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{bail, ensure, Context, Result};
use clap::{value_parser, Arg, ArgMatches};

use crate::workspace::{succeed, Problem, Programs};
use measure::{measure, Run};
use peers::Peer;
use table::{Row, Table, Time};

/// A peer is stopped when it has taken this many times as long as the fastest before it.
const HOPELESS: u32 = 2;
/// But none is stopped sooner than this.
const LEAST_PATIENCE: Duration = Duration::from_secs(2);
const MOST_PATIENCE: Duration = Duration::from_secs(120);
/// A program is run again until it has used this much time, or has had its rounds.
const REPEAT_FOR: Duration = Duration::from_millis(1500);
const ROUNDS: usize = 4;

pub fn flags() -> [Arg; 5] {
    let option =
        |name, value, help: &'static str| Arg::new(name).long(name).value_name(value).help(help);
    [
        Arg::new("PROBLEM")
            .value_parser(value_parser!(Problem))
            .help("knights or guns [default: both]"),
        option("size", "N", "The side of a square grid [default: 1000 for knights, 2000 for guns]")
            .value_parser(value_parser!(usize)),
        option("seed", "S", "The seed of the inputs").default_value("1"),
        option("only", "TEXT", "Race only the inputs whose name contains this"),
        option("chart", "FILE", "Also draw the ratios, as an SVG chart")
            .value_parser(value_parser!(PathBuf)),
    ]
}

pub fn run(flags: &ArgMatches) -> Result<()> {
    let [seed, only] = ["seed", "only"].map(|name| flags.get_one(name).map_or("", String::as_str));
    let problems = match flags.get_one("PROBLEM").copied() {
        Some(Problem::Knightmare) => {
            bail!("knightmare needs constant time per move, and has no peers")
        }
        Some(problem) => vec![problem],
        None => vec![Problem::Knights, Problem::Guns],
    };
    let programs = Programs::build(&["--release"])?;
    let scratch = tempfile::tempdir()?;
    let (input, mut tables) = (scratch.path().join("input"), Vec::new());
    for problem in problems {
        let (solver, peers) =
            (programs.of(problem), peers::build(problem, &programs, scratch.path())?);
        let size = flags.get_one("size").copied().unwrap_or(if problem == Problem::Guns {
            2000
        } else {
            1000
        });
        let mut table = Table::begin(format!("{}, {size}×{size}", problem.name()), &peers);
        for recipe in inputs::recipes(problem, size).iter().filter(|it| it.name.contains(only)) {
            let mut generate = Command::new(solver);
            generate.arg("gen").args(recipe.arguments.split(' ')).arg(format!("--seed={seed}"));
            succeed(generate.stdout(File::create(&input)?))?;
            table.add(race(&recipe.name, solver, &peers, &input).context(recipe.name.clone())?);
        }
        table.end();
        tables.push(table);
    }
    ensure!(tables.iter().any(|table| !table.rows.is_empty()), "no input matches --only");
    Ok(flags
        .get_one::<PathBuf>("chart")
        .iter()
        .try_for_each(|path| fs::write(path, chart::draw(&tables)))?)
}

fn race(name: &str, solver: &Path, peers: &[Peer], input: &Path) -> Result<Row> {
    let finish = |program: &Path, arguments: &[&str]| -> Result<Run> {
        measure(program, arguments, input, MOST_PATIENCE)?.context("a run took too long")
    };
    let mut ours = finish(solver, &[])?;
    let (mut times, mut fastest) = (Vec::new(), None::<(usize, Run)>);
    for (index, peer) in peers.iter().enumerate() {
        let limit = fastest
            .as_ref()
            .map_or(MOST_PATIENCE, |(_, run)| (HOPELESS * run.wall).max(LEAST_PATIENCE));
        let Some(run) = measure(&peer.program, &peer.arguments, input, limit)? else {
            times.push(Time::Over(limit));
            continue;
        };
        let [our_answer, answer] = [&ours.output, &run.output].map(|text| text.trim());
        ensure!(answer == our_answer, "we answer {our_answer}, but {} answers {answer}", peer.name);
        times.push(Time::Took(run.cpu));
        if fastest.as_ref().is_none_or(|(_, best)| run.cpu < best.cpu) {
            fastest = Some((index, run));
        }
    }
    let (index, mut theirs) = fastest.context("no peer finished")?;
    for _ in 0..ROUNDS {
        if ours.spent < REPEAT_FOR {
            ours.improve(&finish(solver, &[])?);
        }
        if theirs.spent < REPEAT_FOR {
            theirs.improve(&finish(&peers[index].program, &peers[index].arguments)?);
        }
    }
    times[index] = Time::Took(theirs.cpu);
    Ok(Row { name: name.into(), times, ours, theirs })
}
