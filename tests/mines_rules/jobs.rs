use caselle::base::job::{Job, run_encoded};
use caselle::mines::import::{Found, ImportJob};
use caselle::mines::jobs::{Loss, MinesAnswer, MinesJob};
use caselle::mines::rules::{Mode, Spec, generate, hint, odds, verdict};

use crate::support::position;

fn through_the_worker(job: &MinesJob, progress: &mut dyn FnMut(u8)) -> MinesAnswer {
    postcard::from_bytes(&run_encoded::<MinesJob>(&postcard::to_allocvec(job).unwrap(), None, progress).unwrap())
        .unwrap()
}

#[test]
fn jobs_and_answers_survive_their_encoding() {
    let position = position("H1H1HHHH", 2);
    let pairs = [
        (MinesAnswer::Odds(odds(&position)), MinesJob::Odds(position.clone())),
        (MinesAnswer::Hint(hint(&position)), MinesJob::Hint(position.clone())),
        (MinesAnswer::Loss(verdict(&position, 2).map(Loss::Judged)), MinesJob::Loss { position, mine: 2 }),
    ];
    for (answer, job) in pairs {
        assert_eq!(through_the_worker(&job, &mut |_| {}), answer);
    }
}

#[test]
fn an_attached_file_is_what_gets_imported() {
    let mut job = ImportJob(Vec::new());
    job.attach(b"4x3:401".to_vec());
    assert!(matches!(job.run(&mut |_| {}), Ok(Found::Board(_))));
}

#[test]
fn hard_generation_reports_its_progress() {
    let spec = Spec::new(30, 16, 170, Mode::NoGuess, None, 1).unwrap();
    let mut reports = Vec::new();
    let answer = through_the_worker(&MinesJob::Generate { spec, start: 0 }, &mut |percent| reports.push(percent));
    assert_eq!(answer, MinesAnswer::Generated(generate(&spec, 0, &mut |_| {})));
    assert!(reports.is_sorted() && matches!(reports.last(), Some(75..=100)));
}
