//! `cargo xtask bench`: whole processes on the same input, as a judge would run them.
//!
//! Only ratios from one run mean anything. So the solver and the fastest peer run in turn, a few
//! times each, and the best times count.

mod boards;
mod chart;
mod inputs;
mod measure;
mod networks;
mod peers;
mod table;
mod volumes;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{ensure, Context, Result};
use clap::Args;
use gridflow::tool::replace_file;

use crate::workspace::{succeed, Programs};
use measure::{measure, Run};
use peers::Peer;
use table::{Row, Table, Time};

/// Each table's name starts with that of its solver.
const TABLES: [&str; 6] = ["knights", "guns", "guns-small", "boards", "nile", "weighted"];

/// A peer is stopped when it has taken as long as the fastest before it, but no sooner than this.
const MIN_TIME_LIMIT: Duration = Duration::from_secs(2);
const MAX_TIME_LIMIT: Duration = Duration::from_secs(120);
/// A program is run again until it has used this much time, or has had its rounds.
const REPEAT_FOR: Duration = Duration::from_millis(1500);
const ROUNDS: usize = 4;

/// Race the solvers against other libraries
#[derive(Args)]
pub struct Bench {
    /// [default: all]
    #[arg(value_parser = TABLES)]
    problem: Option<String>,
    /// The side of a square grid [default: 2000 for guns, 1500 for boards, or else 1000]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// The seed of the inputs
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Race only the inputs whose name contains this
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,
    /// Also draw the ratios, as an SVG chart
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// Write the input that --only names in full, instead of racing
    #[arg(long, value_name = "FILE", requires_all = ["problem", "only"])]
    write: Option<PathBuf>,
}

impl Bench {
    pub fn run(&self) -> Result<()> {
        let chosen = self.problem.as_deref().unwrap_or_default();
        let only = self.only.as_deref().unwrap_or_default();
        let programs = Programs::build(&["--release"])?;
        let solver_of =
            |title: &str| programs.find(solver_name(title)).context("the solver was not built");
        let size_of = |title: &str| {
            self.size.unwrap_or(match title {
                "guns" => 2000,
                "boards" => 1500,
                _ => 1000,
            })
        };
        if let Some(path) = &self.write {
            let recipe =
                inputs::recipes(chosen, size_of(chosen)).into_iter().find(|it| it.name == only);
            let recipe = recipe.with_context(|| format!("{chosen} has no input named {only:?}"))?;
            let input = recipe.input(solver_of(chosen)?, size_of(chosen), self.seed)?;
            return Ok(replace_file(path, input)?);
        }
        let scratch = temp_dir::TempDir::new()?;
        let input = scratch.path().join("input");
        let mut tables = Vec::new();
        for title in TABLES.into_iter().filter(|title| title.starts_with(chosen)) {
            let size = size_of(title);
            let mut recipes = inputs::recipes(title, size);
            recipes.retain(|recipe| recipe.name.contains(only));
            if recipes.is_empty() {
                continue;
            }
            let peers = peers::build(solver_name(title), &programs, scratch.path())?;
            if peers.is_empty() {
                continue;
            }
            let mut table = Table::begin(format!("{title}, {size}×{size}"), &peers);
            for recipe in recipes {
                // A child's peak memory starts from ours, so another process writes the input.
                let mut writer = Command::new(std::env::current_exe()?);
                writer.args(["bench", title, "--only", &recipe.name, "--write"]).arg(&input);
                succeed(writer.args([format!("--size={size}"), format!("--seed={}", self.seed)]))?;
                table.add(
                    race(&recipe.name, solver_of(title)?, &peers, &input).context(recipe.name)?,
                );
            }
            table.end();
            tables.push(table);
        }
        ensure!(!tables.is_empty(), "no input matches --only, or no peer could be built");
        Ok(self.chart.iter().try_for_each(|path| replace_file(path, chart::draw(&tables)))?)
    }
}

fn solver_name(title: &str) -> &str {
    title.trim_end_matches("-small")
}

fn race(name: &str, solver: &Path, peers: &[Peer], input: &Path) -> Result<Row> {
    let finish = |program: &Path, arguments: &[&str]| -> Result<Run> {
        measure(program, arguments, input, MAX_TIME_LIMIT)?.context("a run took too long")
    };
    let read = || finish(Path::new("wc"), &["-l"]);
    let mut ours = finish(solver, &[])?;
    let mut reading = read()?;
    let mut times = Vec::new();
    let mut fastest = None::<(usize, Run)>;
    for (index, peer) in peers.iter().enumerate() {
        let limit =
            fastest.as_ref().map_or(MAX_TIME_LIMIT, |(_, run)| run.wall.max(MIN_TIME_LIMIT));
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
        reading.improve(&read()?);
        if ours.spent < REPEAT_FOR {
            ours.improve(&finish(solver, &[])?);
        }
        if theirs.spent < REPEAT_FOR {
            theirs.improve(&finish(&peers[index].program, &peers[index].arguments)?);
        }
    }
    times[index] = Time::Took(theirs.cpu);
    Ok(Row { name: name.into(), times, reading, ours, theirs })
}
