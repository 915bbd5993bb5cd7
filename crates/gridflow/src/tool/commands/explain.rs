//! `explain` and `draw`.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::{value_parser, Args};
use same_file::Handle;

use crate::contest::{warn, Failure, Format, Input, Numbered};
use crate::tool::output::{output, replace_file};
use crate::tool::picture::{Window, WindowRequest};
use crate::tool::problem::{Problem, Proof};
use crate::tool::text::{paragraph, plural};

/// How far from its focus a large grid is drawn.
const FOCUS_REACH: usize = 6;

// A file, and perhaps the number of one case in it.
#[derive(Args)]
pub struct Selection {
    /// The input [default: standard input]
    file: Option<PathBuf>,
    /// Only case number N, counting from 1
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    case: Option<u64>,
}

impl Selection {
    /// `None` is standard input.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&file| file != Path::new("-"))
    }

    /// Calls `take` with each selected case. The rest of the input is also read, to report its
    /// errors.
    fn for_each<P: Problem>(
        &self,
        take: &mut dyn FnMut(Numbered<P::Case>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut count = 0;
        for next in P::cases(Input::open(self.file())?) {
            let next = next?;
            count = next.number;
            if let Some(warning) = next.case.warning() {
                warn(format_args!("warning: {}", next.error(warning)));
            }
            if self.case.is_none() || self.case == Some(count) {
                take(next)?;
            }
        }
        self.case.filter(|&wanted| wanted > count).map_or(Ok(()), |it| Err(no_such_case(it, count)))
    }

    /// The chosen case, of which there must be just one.
    pub fn only<P: Problem>(&self) -> Result<Numbered<P::Case>, Failure> {
        let mut only = None;
        self.for_each::<P>(&mut |next| match only.replace(next) {
            None => Ok(()),
            Some(_) => {
                Err(Failure::message("the input has several cases: choose one with --case N"))
            }
        })?;
        only.ok_or_else(|| no_such_case(1, 0))
    }
}

fn no_such_case(wanted: u64, count: u64) -> Failure {
    let count = plural(count, "case");
    Failure::message(format_args!("there is no case {wanted}: the input has {count}"))
}

/// Show the solution, and why none is better
#[derive(Args)]
#[command(hide = P::PICTURES.is_none())]
#[command(after_help = format!("Examples:\n  {0} explain input.txt --case 2\n  {0} explain input.txt --json", P::NAME))]
pub struct Explain<P: Problem> {
    #[command(flatten)]
    selection: Selection,
    /// Write a certificate: one JSON object per case
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    problem: P,
}

impl<P: Problem> Explain<P> {
    pub fn run(&self) -> Result<(), Failure> {
        let presentation = if self.json { Presentation::Certificate } else { Presentation::Words };
        presentation.write(&self.problem, &self.selection, None, &mut output())
    }
}

/// Draw the solution, as text, SVG or PNG
#[derive(Args)]
#[command(hide = P::PICTURES.is_none())]
#[command(after_help = format!(
    "{1}\nExamples:\n  {0} draw input.txt --svg > figure.svg\n  \
     {0} draw large.txt --output overview.png\n  {0} draw large.txt --window 20,30,12,12",
    P::NAME,
    legend::<P>()
))]
pub struct Draw<P: Problem> {
    #[command(flatten)]
    selection: Selection,
    /// Write an SVG figure of one case
    #[arg(long)]
    svg: bool,
    /// Write an overview of one case, of any size
    #[arg(long, conflicts_with = "svg")]
    png: bool,
    #[arg(long, value_name = "A,B,M,N", allow_hyphen_values = true, help = window_help::<P>())]
    window: Option<WindowRequest>,
    /// Write to this file instead of standard output. The ending .svg or .png chooses the format
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    problem: P,
}

/// What the colours of an overview mean. A PNG has no text of its own.
fn legend<P: Problem>() -> String {
    paragraph(&format!("In an overview, {}.", P::PICTURES.map_or("", |it| it.key)))
}

fn window_help<P: Problem>() -> String {
    let Some(numbering) = P::PICTURES.map(|it| it.numbering) else { return String::new() };
    let [a, b] = numbering.in_order("column", "row");
    format!("Only M {a}s and N {b}s, from {a} A and {b} B on. Both count from {}", numbering.first)
}

impl<P: Problem> Draw<P> {
    pub fn run(&self) -> Result<(), Failure> {
        let presentation = self.presentation()?;
        self.write(presentation)?;
        if presentation == Presentation::Overview {
            warn(legend::<P>().trim_end());
        }
        Ok(())
    }

    fn write(&self, presentation: Presentation) -> Result<(), Failure> {
        let Some(path) = &self.output else {
            if presentation == Presentation::Overview && io::stdout().is_terminal() {
                return Err(Failure::message(
                    "a PNG is not for a terminal: add `--output overview.png`",
                ));
            }
            return presentation.write(&self.problem, &self.selection, self.window, &mut output());
        };
        let input = self.selection.file().map_or_else(Handle::stdin, Handle::from_path);
        if path.is_file()
            && input.is_ok_and(|input| Handle::from_path(path).is_ok_and(|it| it == input))
        {
            return Err(Failure::message(format_args!("{path:?} is the input; name another file")));
        }
        let mut picture = Vec::new();
        presentation.write(&self.problem, &self.selection, self.window, &mut picture)?;
        replace_file(path, picture)
    }

    /// The presentation that the flags and the ending of the output file ask for.
    fn presentation(&self) -> Result<Presentation, Failure> {
        let path = self.output.clone().unwrap_or_default();
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let refuse = |cause| Err(Failure::message(format_args!("cannot write {path:?}: {cause}")));
        if ["bmp", "eps", "gif", "jpeg", "jpg", "pdf", "tif", "tiff", "webp"].contains(&&*ending) {
            return refuse("a picture is text, .svg or .png");
        }
        match (self.svg || ending == "svg", self.png || ending == "png") {
            (true, true) => refuse("its ending contradicts the flag for the format"),
            (true, false) => Ok(Presentation::Figure),
            (false, true) => Ok(Presentation::Overview),
            (false, false) => Ok(Presentation::Sketch),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Presentation {
    Words,
    Certificate,
    Sketch,
    Figure,
    Overview,
}

impl Presentation {
    fn write<P: Problem>(
        self,
        problem: &P,
        selection: &Selection,
        part: Option<WindowRequest>,
        output: &mut dyn Write,
    ) -> Result<(), Failure> {
        let pictures = P::PICTURES.ok_or(Failure::message("this problem has no explanations"))?;
        let mut gap = "";
        let mut show = |next: Numbered<P::Case>| {
            let whole = Window::whole(next.case.shape(), pictures.numbering);
            let window =
                part.into_iter().try_fold(whole, Window::narrowed).map_err(|it| next.error(it))?;
            if matches!(self, Self::Sketch | Self::Figure) {
                window.check_size().map_err(|cause| next.error(cause))?;
            }
            let proof = problem.prove(&next.case).map_err(|error| next.error(error))?;
            let heading = format!("{}Case {}", std::mem::replace(&mut gap, "\n"), next.number);
            match self {
                Self::Words => write!(output, "{heading}\n{}", explanation(&*proof, window))?,
                Self::Certificate => proof.certify(output).and_then(|()| writeln!(output))?,
                Self::Sketch => write!(output, "{heading}\n{}", proof.sketch(&window).render())?,
                Self::Figure => output.write_all(proof.figure(&window)?.render().as_bytes())?,
                Self::Overview => proof.overview(&window)?.write(output)?,
            }
            Ok(output.flush()?)
        };
        match self {
            Self::Figure | Self::Overview => show(selection.only::<P>()?),
            _ => selection.for_each::<P>(&mut show),
        }
    }
}

/// The proof in words, with a picture of the whole grid or, if that is too large, a close-up.
pub fn explanation(proof: &dyn Proof, whole: Window) -> String {
    let picture = match (whole.check_size(), proof.focus()) {
        (Ok(()), _) => proof.sketch_of_proof(&whole).render(),
        (Err(_), Some(focus)) => {
            let close_up = proof.sketch_of_proof(&whole.around(focus, FOCUS_REACH)).render();
            close_up + "\nThat is a close-up. `draw --png` shows the whole, and `draw --window` any part.\n"
        }
        (Err(cause), None) => paragraph(&format!("No picture: {cause}.")),
    };
    format!("{}\n{picture}", proof.describe())
}
