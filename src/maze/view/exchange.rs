//! The dialogs that read a maze from a file and write one to a file.

use std::rc::Rc;

use yew::prelude::*;

use crate::base::job::Pending;
use crate::browser::files;
use crate::browser::worker::{self, use_job};
use crate::maze::jobs::{Answer, Fault, Format, MazeJob};
use crate::maze::rules::drawing::MAX_GOALS;
use crate::maze::rules::grid::{MAX_LENGTH, Shape};
use crate::maze::rules::setup::Setup;
use crate::maze::rules::text::{Flaw, MAX_MEGABYTES, Position, ReadError, Style};
use crate::ui::dialog::{alert, dialog, progress};
use crate::ui::fields;
use crate::ui::reader::Reader;

const HINT: &str = "A square maze as text: drawn with +--+ and |, in the micromouse form with o posts, or in # blocks. \
                    S marks the start and G the goal.";

/// Each format's name, file name and media type. The pictures come first, because only they suit every grid.
const FORMATS: [(Format, &str, &str, &str); 5] = [
    (Format::Svg, "SVG picture", "maze.svg", "image/svg+xml"),
    (Format::Png, "PNG picture", "maze.png", "image/png"),
    (Format::Text(Style::Plus), "Text with +--+", "maze.txt", "text/plain"),
    (Format::Text(Style::Micromouse), "Micromouse text", "maze.txt", "text/plain"),
    (Format::Text(Style::Blocks), "Text with # blocks", "maze.txt", "text/plain"),
];
const PICTURES: usize = 2;

pub const READER: Reader<MazeJob, Setup> = Reader {
    hint: HINT,
    megabytes: MAX_MEGABYTES,
    job: || MazeJob::Import(Default::default()),
    found: |answer| match answer {
        Answer::Imported(drawing) => Some(drawing.map(Setup::Imported).map_err(explain)),
        _ => None,
    },
};

/// Where a download has got to.
#[derive(Clone, PartialEq)]
enum Work {
    Idle,
    Busy(Pending<MazeJob>),
    Failed,
}

fn explain(error: ReadError) -> String {
    let (Position { line, column }, flaw) = match error {
        ReadError::At(position, flaw) => (position, flaw),
        ReadError::TooLong => return format!("That file is too large: the limit is {MAX_MEGABYTES} MB."),
        ReadError::NoDrawing => return "No maze was found. It must be drawn with +--+, o---o or #.".to_owned(),
        ReadError::NoRoute => return super::words::fault(Fault::NoRoute).to_owned(),
        ReadError::Size { width, height } => {
            return format!("That maze is {width}×{height} cells. The limit is from 2×2 to {MAX_LENGTH}×{MAX_LENGTH}.");
        }
    };
    let what = match flaw {
        Flaw::Unexpected(letter) => &format!("“{letter}” does not belong here"),
        Flaw::ShortLine => "this line is shorter than the others",
        Flaw::LongLine => "this line is longer than the others",
        Flaw::MissingPost => "a corner post, + or o, is missing",
        Flaw::BrokenWall => "this wall is only partly drawn",
        Flaw::MissingBottom => "the bottom wall is missing below this line",
        Flaw::SpareGap => "the outer wall has one gap too many; close it, or mark the start with S and the goal with G",
        Flaw::SecondStart => "the start is already marked",
        Flaw::TooManyGoals => &format!("there are more than {MAX_GOALS} goals"),
        Flaw::StartIsGoal => "the start and the goal are the same cell",
    };
    format!("The drawing cannot be read at line {line}, column {column}: {what}.")
}

#[derive(PartialEq, Properties)]
pub struct DownloadProps {
    pub setup: Rc<Setup>,
    pub onclose: Callback<()>,
}

#[component]
pub fn Download(DownloadProps { setup, onclose }: &DownloadProps) -> Html {
    let (chosen, solved, work) = (use_state_eq(|| 0), use_state_eq(|| false), use_state_eq(|| Work::Idle));
    let set = work.setter().to_callback();
    let (close, fail) = (onclose.clone(), set.clone());
    let onanswer = move |(job, answer): (Pending<MazeJob>, _)| {
        let asked =
            FORMATS.iter().find(|known| matches!(job.job(), MazeJob::Export { format, .. } if *format == known.0));
        let (Some(Answer::Exported(Some(bytes))), Some((_, _, name, media_type))) = (answer, asked) else {
            return fail.emit(Work::Failed);
        };
        files::download(name, media_type, &bytes);
        close.emit(());
    };
    let pending = if let Work::Busy(job) = &*work { Some(job.clone()) } else { None };
    let percent = use_job(pending, onanswer.into());

    let offered = if setup.shape() == Shape::Square { FORMATS.len() } else { PICTURES };
    let (setup, format, with_solution) = (Rc::clone(setup), FORMATS[*chosen].0, *solved);
    let onsubmit = set.reform(move |()| {
        Work::Busy(Pending::new(MazeJob::Export { setup: Rc::clone(&setup), format, solved: with_solution }))
    });
    let content = [
        fields::select_index(
            "Format",
            &FORMATS.map(|format| format.1)[..offered],
            Some(*chosen),
            chosen.setter().to_callback(),
        ),
        if *chosen < PICTURES {
            fields::switch("With the solution", *solved, solved.setter().to_callback())
        } else {
            Html::default()
        },
        match *work {
            Work::Idle => Html::default(),
            Work::Busy(_) => progress("Writing", percent, set.reform(|()| Work::Idle)),
            Work::Failed => alert(Some(worker::FAILED)),
        },
    ];
    dialog("Download", onclose, fields::form("Download", onsubmit, content.into_iter().collect()))
}
