//! The maze's result card.

use yew::prelude::*;

use crate::base::link::Params;
use crate::browser::address::GameRoute;
use crate::browser::clock::fresh_seed;
use crate::i18n::t;
use crate::maze::game::{Ending, MazeGame, next};
use crate::maze::rules::level::Level;
use crate::maze::rules::setup::Setup;
use crate::maze::rules::spec::Spec;
use crate::maze::view::messages;
use crate::ui::context::use_language;
use crate::ui::result::ResultProps;
use crate::ui::result::puzzle::{self, Report};
use crate::ui::words::{self, precise_time};

#[component]
pub fn GameResult(ResultProps { session }: &ResultProps<MazeGame>) -> Html {
    use_language();
    let (game, setup) = (&session.game, &*session.game.setup);
    let (steps, time) = (game.steps(), precise_time(game.stopwatch.banked()));
    let (headline, summary) = match game.ending {
        Some(Ending::Late) => (t!(maze_result_late), t!(maze_late, steps)),
        _ => (t!(maze_result_won), t!(maze_shared_won, steps, time)),
    };
    let offer = |spec: Spec| {
        let name = name(&spec);
        (
            name,
            session
                .start
                .reform(move |()| MazeGame::new(Setup::Generated(Spec { seed: fresh_seed(), ..spec.clone() }))),
        )
    };
    let report = Report {
        names: vec![messages::name(setup)],
        level: setup.records_name(),
        is_assisted: game.is_assisted,
        headline,
        summary,
        link: address(setup),
        another: offer(next::another(setup)),
        harder: next::step_up(setup).map(offer),
    };
    puzzle::view(session, report)
}

/// Where this maze is on any day.
pub fn address(setup: &Setup) -> (GameRoute, Params) {
    setup.link().map_or((GameRoute::Classic, Params::default()), |params| (GameRoute::Bare, params))
}

fn name(spec: &Spec) -> String {
    let size = || words::size(spec.grid.width(), spec.grid.height());
    Level::of(spec).map_or_else(size, |level| t!(maze_level, level = level.name()))
}
