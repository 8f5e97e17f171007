//! An item for each message of `locales/en`, which the build writes, and these tables:
//!
//! - `LANGUAGES`: each language's tag and its own name. English is first.
//! - `PARTS`: the name of each part of the texts, and how many messages it has. `NAMES` names them.
//! - `FILES`: each language's parts. A release's page does not link them, and downloads those that it needs.

// An item is spelt as in the Fluent files, so that one search finds both.
#![allow(non_camel_case_types, non_upper_case_globals)]

use super::message::Message;
use super::pattern::Fact;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
