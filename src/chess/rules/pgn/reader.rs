//! Building a game's tree from its tokens: the moves, the variations and the notes.

use super::token::{Token, Tokens, unescape};
use super::{GameText, Problem, comment, date};
use crate::chess::rules::written::Wish;
use crate::chess::rules::{
    GameTree, MOST_NESTING, Move, MoveError, NodeId, Notes, PieceLetters, Position, Side, TreeError,
};

const TERMINATION: &str = "Termination";

#[derive(Clone, Copy)]
struct Line<'a> {
    /// The node from which the next move is played.
    at: NodeId,
    has_moves: bool,
    /// The game's text from where the line begins.
    text: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Move(Move),
    /// See [`Reader::is_aside`].
    Aside,
}

#[derive(Clone)]
pub struct Reader<'a> {
    /// Those that have read the game alike so far, the likeliest first.
    pub languages: Vec<PieceLetters>,
    pub tree: GameTree,
    pub tokens: Tokens<'a>,
    line: Line<'a>,
    /// The lines to go back to as the open variations close, the innermost last.
    interrupted: Vec<Line<'a>>,
    /// What came before the first move of the variation.
    early: Notes,
    /// What follows a forfeit's sign, at which `tokens` end.
    postscript: &'a str,
}

impl GameText<'_> {
    pub(super) fn reader(&self, languages: Vec<PieceLetters>) -> Result<Reader<'_>, Problem> {
        let mut tree = GameTree::new(self.start()?);
        if self.depth > MOST_NESTING.into() {
            return Err(Problem::TooDeep);
        }
        tree.result = self.result();
        for (name, value) in &self.tags {
            let value = unescape(value);
            tree.tags_mut().set(name, date::of_tag(name, &value).as_deref().unwrap_or(&value));
        }
        if let Some(forfeit) = self.forfeit().filter(|forfeit| forfeit.outcome == tree.result)
            && self.tag(TERMINATION).is_none_or(|words| words.trim().is_empty())
        {
            tree.tags_mut().set(TERMINATION, forfeit.words());
        }
        let (text, postscript) = self.around_forfeit();
        let (line, tokens) = (Line { at: NodeId::ROOT, has_moves: false, text }, Tokens::new(text));
        Ok(Reader { languages, tree, tokens, line, interrupted: Vec::new(), early: Notes::default(), postscript })
    }
}

impl<'a> Reader<'a> {
    /// The position in which the next move is played.
    #[inline]
    pub fn position(&self) -> &Position {
        self.tree.position(self.line.at)
    }

    pub fn is_in_variation(&self) -> bool {
        !self.interrupted.is_empty()
    }

    fn is_early(&self) -> bool {
        !self.line.has_moves && self.is_in_variation()
    }

    /// Takes in any token but a move.
    #[inline]
    pub fn take(&mut self, token: Token) -> Result<(), Problem> {
        match token {
            Token::Comment(text) if self.is_early() => self.keep_as_text(text),
            Token::Comment(text) => comment::add(&mut self.tree, self.line.at, text),
            Token::Nag(nag) if self.is_early() => self.early.add_nag(nag),
            Token::Nag(nag) if self.line.has_moves => self.tree.notes_mut(self.line.at).add_nag(nag),
            Token::Open => self.open()?,
            Token::Close => self.close(),
            Token::UnclosedComment => return Err(Problem::UnclosedComment),
            _ => {}
        }
        Ok(())
    }

    pub fn finish(mut self) -> GameTree {
        let mut tokens = Tokens::new(self.postscript);
        while let Some(Token::Comment(text)) = tokens.next() {
            self.keep_as_text(text);
        }
        self.tree
    }

    fn open(&mut self) -> Result<(), Problem> {
        let at = self.tree.parent(self.line.at).filter(|_| self.line.has_moves).ok_or(Problem::BrokenVariation)?;
        self.interrupted.push(self.line);
        self.line = Line { at, has_moves: false, text: self.tokens.since_token() };
        Ok(())
    }

    fn close(&mut self) {
        self.line = self.interrupted.pop().unwrap_or(self.line);
        comment::add(&mut self.tree, self.line.at, &std::mem::take(&mut self.early).preface);
    }

    #[inline]
    pub fn meaning(&self, wish: Result<Wish, MoveError>) -> Result<Meaning, MoveError> {
        match wish.and_then(|wish| self.position().grant(wish)) {
            Ok(step) => Ok(Meaning::Move(step)),
            Err(_) if self.is_aside(wish) => Ok(Meaning::Aside),
            Err(error) => Err(error),
        }
    }

    pub fn play(&mut self, meaning: Meaning) -> Result<(), Problem> {
        let Meaning::Move(step) = meaning else { return self.keep_variation_as_text(self.tokens.since_token()) };
        self.line.at = self.tree.append(self.line.at, step).map_err(|error| match error {
            TreeError::TooDeep => Problem::TooDeep,
            _ => Problem::TooLong,
        })?;
        self.line.has_moves = true;
        if !self.early.is_empty() {
            *self.tree.notes_mut(self.line.at) = std::mem::take(&mut self.early);
        }
        Ok(())
    }

    /// Annotators show a threat with a null move, and put in parentheses how play would go on. Neither is a mistake,
    /// but neither fits in a tree of legal alternatives.
    fn is_aside(&self, wish: Result<Wish, MoveError>) -> bool {
        let Some(outer) = self.interrupted.last().map(|line| self.tree.position(line.at)) else { return false };
        let numbered_for_other_side = || {
            let first = Tokens::new(self.line.text).nth(1);
            matches!(first, Some(Token::Number { white, .. }) if white != (outer.turn() == Side::White))
        };
        wish == Err(MoveError::Pass)
            || !self.line.has_moves && wish.is_ok_and(|wish| outer.grant(wish).is_ok()) && !numbered_for_other_side()
    }

    /// Adds to the last move's comment. A clock or an arrow in the text belongs to a later move, so it stays text.
    pub fn keep_as_text(&mut self, text: &str) {
        let notes =
            if self.is_early() { &mut self.early.preface } else { &mut self.tree.notes_mut(self.line.at).comment };
        comment::append(notes, text);
    }

    /// Ends the variation, with what is left of it as a comment. That begins at `from`, or at its start if it has no move.
    pub fn keep_variation_as_text(&mut self, from: &'a str) -> Result<(), Problem> {
        let has_moves = self.line.has_moves;
        let from = if has_moves { from } else { &self.line.text[1..] };
        self.tokens.leave_variation().ok_or(Problem::BrokenVariation)?;
        let text = &from[..from.len() - self.tokens.since_token().len()];
        self.early = Notes::default();
        if has_moves {
            self.keep_as_text(text);
            self.close();
        } else {
            self.close();
            self.keep_as_text(text);
        }
        Ok(())
    }
}
