use std::collections::BTreeSet;
use std::fs;

use caselle::chess::learn::course::{LESSONS, Problem};
use caselle::chess::rules::{GameTree, NodeId};
use caselle::i18n::Language;
use cozy_chess::util::parse_san_move;
use cozy_chess::{Board, Color, Move, Piece};

use crate::goals::{deserves, meets, sequel};
use crate::search::{MATE, after, can_mate, is_capture, is_stalemate, material, moves, secured};
use crate::tactics::{TACTICS, shows};

/// How many plies after a tactic's first move are searched in full.
const PLIES: i32 = 4;

fn problems() -> impl Iterator<Item = &'static Problem> {
    LESSONS.iter().flat_map(|lesson| lesson.problems)
}

fn nodes(tree: &GameTree) -> impl Iterator<Item = NodeId> {
    (1..).map_while(|index| tree.id(index))
}

/// The position at a node, as cozy-chess plays to it.
fn board(tree: &GameTree, id: NodeId) -> Board {
    match tree.parent(id) {
        Some(parent) => after(&board(tree, parent), step(tree, id)),
        None => tree.start().fen().parse().unwrap(),
    }
}

fn step(tree: &GameTree, id: NodeId) -> Move {
    parse_san_move(&board(tree, tree.parent(id).unwrap()), &tree.san(id)).unwrap()
}

fn accepted(tree: &GameTree, id: NodeId) -> impl Iterator<Item = NodeId> {
    tree.children(id).filter(move |&child| tree.next(id) == Some(child) || tree.notes(child).nags == [1])
}

#[track_caller]
fn assert_accepts_just(tree: &GameTree, id: NodeId, is_right: impl Fn(&Board, Move) -> bool) {
    let board = board(tree, id);
    let right = moves(&board).into_iter().filter(|&step| is_right(&board, step));
    let right: BTreeSet<_> = right.map(|step| step.to_string()).collect();
    let accepted: BTreeSet<_> = accepted(tree, id).map(|child| step(tree, child).to_string()).collect();
    assert!(!right.is_empty(), "{board} has no answer");
    assert_eq!(accepted, right, "{board}");
}

#[test]
fn the_problems_are_many_distinct_and_for_both_sides() {
    let count = problems().count();
    assert!(count >= 72 && LESSONS.iter().all(|lesson| lesson.problems.len() >= 4));
    assert_eq!(problems().map(|problem| problem.id).collect::<BTreeSet<_>>().len(), count);
    let starts: Vec<_> = problems().map(|problem| board(&problem.tree(), NodeId::ROOT)).collect();
    assert_eq!(starts.iter().map(Board::hash).collect::<BTreeSet<_>>().len(), count);
    for side in Color::ALL {
        assert!(starts.iter().filter(|start| start.side_to_move() == side).count() >= count / 4);
    }
}

#[test]
fn every_line_is_legal_and_never_reaches_a_dead_draw() {
    for tree in problems().map(Problem::tree) {
        for id in nodes(&tree).chain([NodeId::ROOT]) {
            let board = board(&tree, id);
            let can_win = [Piece::Pawn, Piece::Rook, Piece::Queen].iter().any(|&piece| !board.pieces(piece).is_empty());
            assert!(can_win, "{board}");
            // A check whose every answer is stalemate would end the game as a dead position before the reply.
            assert!(tree.ending(id).is_none() || moves(&board).is_empty(), "{board}");
        }
    }
}

#[test]
fn every_key_has_its_words_in_every_language_and_none_is_spare() {
    let slugs: BTreeSet<_> = LESSONS.iter().map(|lesson| lesson.slug.to_owned()).collect();
    assert_eq!(slugs.len(), LESSONS.len());
    let tasks = problems().map(|problem| problem.task.to_owned()).collect();
    let mut remarks = BTreeSet::new();
    for tree in problems().map(Problem::tree) {
        remarks.extend(nodes(&tree).map(|id| tree.notes(id).comment.clone()).filter(|key| !key.is_empty()));
    }
    // The compiled texts have lost the key of each default, so this reads their source.
    for tag in Language::all().map(Language::tag) {
        let file = format!("{}/locales/{tag}/chess_learn-course.ftl", env!("CARGO_MANIFEST_DIR"));
        let source = fs::read_to_string(file).unwrap();
        for (name, keys) in [("lesson_name", &slugs), ("lesson_idea", &slugs), ("task", &tasks), ("remark", &remarks)] {
            let message = source.split_once(&format!("chess_{name} = ")).unwrap().1.split_once('}').unwrap().0;
            let written = message.split('[').skip(1).map(|variant| variant.split_once(']').unwrap().0.to_owned());
            assert_eq!(&written.collect::<BTreeSet<_>>(), keys, "{tag}: {name}");
        }
    }
}

#[test]
fn no_mate_cuts_a_task_short() {
    for problem in problems().filter(|problem| problem.task != "mate") {
        let tree = problem.tree();
        let second_turns = nodes(&tree).filter(|&id| tree.ply(id) == 2 && problem.task != "mate-two");
        for id in second_turns.chain([NodeId::ROOT]) {
            assert!(!can_mate(&board(&tree, id)), "{}", problem.id);
        }
    }
}

#[test]
fn the_accepted_moves_are_just_those_that_meet_the_goal() {
    for problem in problems().filter(|problem| !TACTICS.contains(&problem.task)) {
        let tree = problem.tree();
        assert_accepts_just(&tree, NodeId::ROOT, |board, step| meets(problem.task, board, step));
        for first in accepted(&tree, NodeId::ROOT) {
            if let Some(task) = sequel(problem.task) {
                let reply = tree.next(first).unwrap();
                assert_accepts_just(&tree, reply, |board, step| meets(task, board, step));
                assert!(tree.children(reply).all(|last| tree.next(last).is_none()), "{}", problem.id);
            } else if problem.task == "offer" {
                assert!(is_stalemate(&board(&tree, tree.line_end(first))), "{}", problem.id);
            } else {
                assert_eq!(tree.next(first), None, "{}", problem.id);
            }
        }
    }
}

#[test]
fn the_lessons_on_mate_have_one_first_move() {
    for (slug, task) in [("mate-in-one", "mate"), ("mate-in-two", "mate-two")] {
        for problem in LESSONS.iter().find(|lesson| lesson.slug == slug).unwrap().problems {
            assert_eq!((problem.task, accepted(&problem.tree(), NodeId::ROOT).count()), (task, 1), "{}", problem.id);
        }
    }
}

#[test]
fn a_tactic_wins_material_against_every_defence_and_no_other_move_does_as_well() {
    for problem in problems().filter(|problem| TACTICS.contains(&problem.task)) {
        let tree = problem.tree();
        let [first, reply, _] = tree.main_line().collect::<Vec<_>>()[..] else { panic!("{}", problem.id) };
        let (start, key) = (board(&tree, NodeId::ROOT), step(&tree, first));
        let lead = secured(&start, key, PLIES);
        assert!(shows(problem.task, &start, key), "{} is no {}", problem.id, problem.task);
        assert!((material(&start) + 2..MATE).contains(&lead), "{} ends {lead} ahead", problem.id);
        assert_accepts_just(&tree, NodeId::ROOT, |board, step| secured(board, step, PLIES) >= lead);
        let defence = secured(&board(&tree, first), step(&tree, reply), PLIES - 1);
        assert_eq!(defence, -lead, "{} has a better defence", problem.id);
        assert_accepts_just(&tree, reply, |board, step| {
            is_capture(board, step) && secured(board, step, PLIES - 2) >= lead
        });
    }
}

#[test]
fn just_the_mistakes_have_a_remark_and_it_is_true() {
    for problem in problems() {
        let tree = problem.tree();
        for id in nodes(&tree) {
            let (parent, remark) = (tree.parent(id).unwrap(), &tree.notes(id).comment);
            assert_eq!(remark.is_empty(), accepted(&tree, parent).any(|right| right == id), "{}", problem.id);
            assert!(remark.is_empty() || deserves(remark, &board(&tree, parent), step(&tree, id)), "{}", problem.id);
        }
    }
}
