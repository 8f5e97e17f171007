//! Beside the field: the result card, the review in a line or two, and during the replay all of it.

use std::rc::Rc;

use yew::prelude::*;

use super::{style, words};
use crate::base::job::Pending;
use crate::browser::worker::{Answered, use_job};
use crate::i18n::{intl, language, t};
use crate::mines::game::past::Statistics;
use crate::mines::game::{Input, Minesweeper, Reviewed};
use crate::mines::learn::Lesson;
use crate::mines::review::{Kind, Review, ReviewJob};
use crate::mines::view::dialogs::result::GameResult;
use crate::mines::view::learn::links;
use crate::mines::view::messages::explain::locate;
use crate::ui::button::Button;
use crate::ui::callback::Sending;
use crate::ui::icon::Icon;
use crate::ui::page::{figures, scroll_to_top};
use crate::ui::result::ResultProps;
use crate::ui::session::Session;
use crate::ui::style::use_class;
use crate::ui::words::{precise_time, worker_failure};

pub fn view(session: &Session<Minesweeper>) -> Html {
    // Keyed, so that each game gets a job of its own.
    let last = session.game.history.last().map_or(0, |last| last.time);
    let key = format!("{} {} {last}", session.generation, session.game.history.count());
    html! { <Panel {key} session={session.clone()} /> }
}

#[component]
fn Panel(ResultProps { session }: &ResultProps<Minesweeper>) -> Html {
    let Session { game, interaction, input, .. } = session;
    let (class, failure) = (use_class(style::sheet), use_state(|| None));
    // The statistics go over the whole field, and a replay renders the page at every click.
    let (job, statistics) = &*use_memo((), |()| {
        let job =
            game.field.layout().map(|layout| ReviewJob { layout: Rc::clone(layout), history: game.history.clone() });
        (job.map(Pending::new), game.statistics())
    });
    let onanswer = {
        let (input, failure) = (input.clone(), failure.setter());
        move |(_, answer): Answered<ReviewJob>| match answer {
            Ok(review) => input.emit(Input::Reviewed(Reviewed(Rc::new(review)))),
            Err(why) => failure.set(Some(why)),
        }
    };
    let review = interaction.review.as_ref().map(|reviewed| &*reviewed.0);
    // The loss is explained first, so that one worker does both.
    use_job(job.clone().filter(|_| review.is_none() && failure.is_none() && game.pending.is_none()), onanswer.into());
    let summary = use_memo((interaction.review.clone(), *failure, language()), |_| match (review, *failure) {
        (Some(review), _) => summary(review),
        (None, why) => why.map_or(t!(mines_thinking), worker_failure).into(),
    });
    let is_open = interaction.replay.is_some();
    let content = html! {
        <>
            { review.filter(|_| is_open).map(|review| stepper(session, review)).unwrap_or_default() }
            <p class="summary">{ Rc::unwrap_or_clone(summary) }</p>
            { statistics.map(|statistics| figures_of(statistics, review, is_open)).unwrap_or_default() }
            { review.filter(|_| is_open).map(|review| lists(session, review)).unwrap_or_default() }
        </>
    };
    // Both boxes stay, because the card between them may be empty.
    let class = classes!("review", class);
    let (before, after) = if is_open { (content, Html::default()) } else { (Html::default(), content) };
    html! {
        <>
            <div class={class.clone()}>{ before }</div>
            <GameResult session={session.clone()} />
            <div {class}>{ after }</div>
        </>
    }
}

fn summary(review: &Review) -> Html {
    let costliest = review.costliest.map(|(lesson, index)| {
        let cause = match (review.findings[index].kind, lesson) {
            (Kind::Pause(_), _) => "pause",
            (_, Lesson::Numbers | Lesson::Flags) => lesson.slug(),
            _ => "pattern",
        };
        html! { <>{ " " }{ t!(mines_review_costliest, cause) }{ " " }{ lesson_link(lesson) }</> }
    });
    html! { <>{ words::summary(review) }{ costliest }</> }
}

fn lesson_link(lesson: Lesson) -> Html {
    links::to_lesson(lesson, "", links::name(lesson).into())
}

/// Steps from the finding on show, or else from the replay's place.
fn stepper(Session { interaction, input, .. }: &Session<Minesweeper>, review: &Review) -> Html {
    let (count, clicks) = (review.findings.len(), interaction.replay.map_or(0, |replay| replay.clicks));
    let passed =
        interaction.finding.unwrap_or_else(|| review.findings.partition_point(|finding| finding.clicks < clicks));
    let later = Some(passed + usize::from(interaction.finding.is_some())).filter(|&index| index < count);
    let step = |label, icon, index: Option<usize>| {
        let button = Button::new(label, input.sending(Input::ShowFinding(index.unwrap_or(0))));
        button.icon_only(icon).disabled(index.is_none()).view()
    };
    let place = match interaction.finding {
        Some(index) => t!(mines_review_place, number = index + 1, count),
        None => t!(mines_review_marks, count),
    };
    let lesson = interaction.shown_finding().and_then(|finding| finding.lesson);
    html! {
        <div class="stepper">
            { step(t!(mines_review_earlier), Icon::PREVIOUS, passed.checked_sub(1)) }
            <p><b>{ place }</b>if let Some(lesson) = lesson { <small>{ t!(mines_review_lesson) }{ " " }{ lesson_link(lesson) }</small> }</p>
            { step(t!(mines_review_later), Icon::NEXT, later) }
        </div>
    }
}

fn figures_of(statistics: Statistics, review: Option<&Review>, in_full: bool) -> Html {
    let (cleared, total) = (statistics.three_bv.cleared, statistics.three_bv.total);
    let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "–".to_owned());
    let mut rows = vec![
        (t!(time), precise_time(statistics.time)),
        (t!(mines_three_bv), if cleared == total { total.to_string() } else { format!("{cleared}/{total}") }),
        (t!(mines_speed), or_dash(statistics.speed().map(|speed| intl::hundredths(speed as usize)))),
        (t!(mines_clicks), intl::number(statistics.clicks)),
        (t!(mines_efficiency), intl::percent(statistics.efficiency())),
    ];
    if in_full {
        rows.extend([
            (t!(mines_zini), or_dash(review.map(|review| intl::number(review.zini)))),
            (t!(mines_left_clicks), intl::number(statistics.left)),
            (t!(mines_right_clicks), intl::number(statistics.right)),
            (t!(mines_chord_clicks), intl::number(statistics.chords)),
        ]);
        rows.extend(statistics.estimated_time().map(|time| (t!(mines_estimated_time), precise_time(time))));
    }
    figures(&rows)
}

/// The findings by kind, each kind folded away. They are also the key to the timeline's marks.
fn lists(Session { game, interaction, input, .. }: &Session<Minesweeper>, review: &Review) -> Html {
    let show = input.reform(|index| {
        // On a phone, the lists are far below the field.
        scroll_to_top();
        Input::ShowFinding(index)
    });
    let list = |class| {
        let heading = words::count(review, class)?;
        let own = review.findings.iter().enumerate().filter(|(_, finding)| words::class(finding.kind) == class);
        let buttons = own.map(|(index, finding)| {
            let (row, column) = locate(&game.field, finding.cell);
            let label = t!(mines_finding_at, click = finding.clicks + 1, row, column);
            Button::new(label, show.sending(index)).pressed(interaction.finding == Some(index)).view()
        });
        Some(html! { <details><summary><i {class} />{ heading }</summary>{ for buttons }</details> })
    };
    html! { <div>{ for words::CLASSES.into_iter().filter_map(list) }</div> }
}
