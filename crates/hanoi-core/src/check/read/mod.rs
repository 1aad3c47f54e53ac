//! Finds the answer in any text, and accounts for every line. `docs/checking.md` states its rules.
//!
//! A new wording of a move goes in `lex/words`, or in `outline/grammar.rs` if its words are known and its order is not.
//!
//! ```text
//! text --lex--> tokens --outline--> items --form--> what each says --select--> the answer, replayed
//!   '-------------matcher-------------^
//! ```
//!
//! Each stage hands on what it is sure of, and holds back a bounded number of items while it is not. So a
//! list of any length is read in the same way, and in bounded memory.

mod form;
mod held;
pub(crate) mod lex;
pub(crate) mod line;
mod matcher;
mod notes;
mod outline;
mod select;
mod summary;
#[cfg(test)]
mod testing;

use form::{Decoder, Entry, Forms};
use held::Held;
use matcher::{ByteDecoder, Matcher, Pattern};
use outline::{Gather, Item, Outline};
use select::Selector;

use super::context::Context;
use super::error::CheckError;
use super::lines::{PieceReader, Progress};
use super::reading::Reading;
use super::replay::Source;

/// The stages that an item of the outline goes through.
struct Stages<'a> {
    context: Context<'a>,
    gather: Gather<'a>,
    forms: Forms<'a>,
    selector: Selector<'a>,
}

impl Stages<'_> {
    /// A pattern's decoder, if pushing any of its records would do nothing but play the move.
    fn steady_decoder(&self, pattern: &Pattern) -> Option<Box<ByteDecoder>> {
        let (record, list) = (pattern.example(), self.selector.list.as_ref()?);
        let decoder = self.forms.ready_decoder(record).filter(|_| self.gather.lets_through(record))?;
        let Decoder::Move(layout) = decoder else { return None };
        self.selector
            .plays_at_once(&self.forms.said(record, decoder)?)
            .then(|| pattern.compile(layout, list.scheme, self.selector.style_of(record), self.context))?
    }

    /// Takes the next item, or with `None` ends the text.
    fn push(&mut self, next: Option<(&Item, Source)>) {
        let Self { context, gather, forms, selector } = self;
        let mut select = |entry: Entry, source: Source| {
            notes::of_form(*context, &entry, source.line);
            selector.push(entry, source);
        };
        let mut decode = |item: &Item, source: Source| {
            notes::of_outline(*context, item, source.line);
            forms.push(item, source, &mut select);
        };
        match next {
            Some((item, source)) => gather.push(item, source, &mut decode),
            None => {
                gather.finish(&mut decode);
                forms.finish(&mut select);
            }
        }
    }
}

pub(super) struct Reader<'a> {
    outline: Outline<'a>,
    matcher: Matcher,
    stages: Stages<'a>,
    /// The latest item is a move that is not whole.
    ends_in_a_move: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn new(context: Context<'a>) -> Self {
        let stages = Stages {
            context,
            gather: Gather::new(context),
            forms: Forms::new(context),
            selector: Selector::new(context),
        };
        Self { outline: Outline::new(context), matcher: Matcher::default(), stages, ends_in_a_move: false }
    }

    fn pass_items_on(&mut self) {
        for held in self.outline.take_items() {
            match &held.item {
                Item::Record(record) => self.ends_in_a_move = record.breaks_off,
                Item::Blank | Item::Stub(_) => {}
                _ => self.ends_in_a_move = false,
            }
            self.stages.push(Some((&held.item, held.source())));
        }
    }
}

impl<'a> PieceReader<'a> for Reader<'a> {
    fn piece(&mut self, line: u64, piece: &str, ends_line: bool) -> Result<(), CheckError> {
        let (context, before) = (self.stages.context, self.outline.setting());
        // A text's last pieces have too little after them to have been tried.
        if self.matcher.has_patterns_for(before)
            && let Some(padded) = matcher::padded(piece.as_bytes(), ends_line)
            && self.known_pieces(line, &padded).bytes > 0
        {
            return Ok(());
        }
        self.outline.read(piece, line, ends_line)?;
        let (tokens, text) = self.outline.latest_tokens();
        notes::of_lex(context, tokens, text, line);
        let is_repeatable =
            before == self.outline.setting() && text == piece && self.outline.ignored_values();
        if let Some(setting) = before.filter(|_| is_repeatable && !context.is_explaining())
            && let [Held { item: Item::Record(record), text: quoted, .. }] = self.outline.items()
            && let Some(pattern) = Pattern::new(piece.as_bytes(), ends_line, tokens, *record, quoted)
                .filter(|_| !record.is_vague)
        {
            self.matcher.learn(setting, pattern);
        }
        self.pass_items_on();
        Ok(())
    }

    fn known_pieces(&mut self, line: u64, bytes: &[u8]) -> Progress {
        let mut progress = Progress::default();
        if !self.matcher.has_patterns_for(self.outline.setting()) {
            return progress;
        }
        let (stages, mut ends_line) = (&mut self.stages, None);
        self.matcher.forget_decoders();
        while let Some((pattern, length)) = self.matcher.find(&bytes[progress.bytes..]) {
            let piece = &bytes[progress.bytes..];
            let source = Source { line: line + progress.lines, text: &piece[pattern.quoted.clone()] };
            progress.bytes += length;
            progress.lines += u64::from(pattern.ends_line);
            ends_line = Some(pattern.ends_line);
            // A decoder pays for itself only in a run of such pieces.
            if pattern.decoder.is_none() && progress.bytes > 2 * length {
                pattern.decoder = stages.steady_decoder(pattern);
            }
            if let (Some(decoder), Some(list)) = (&pattern.decoder, &mut stages.selector.list)
                && let Some((claim, number)) = decoder.decode(piece)
            {
                if !list.is_long() {
                    list.acts.push(pattern.act(decoder, piece));
                }
                stages.forms.count(pattern.example());
                list.play_move(&claim, number, decoder.style, source);
            } else {
                stages.push(Some((&Item::Record(pattern.record(piece)), source)));
                self.matcher.forget_decoders();
            }
        }
        if let Some(ends_line) = ends_line {
            self.outline.skipped(ends_line);
            self.ends_in_a_move = false;
        }
        progress
    }

    fn finish(mut self: Box<Self>) -> Reading<'a> {
        let ends_in_brackets = self.outline.finish();
        self.pass_items_on();
        let ends_in_a_move = self.ends_in_a_move || self.stages.gather.is_mid_move();
        self.stages.push(None);
        let mut selection = self.stages.selector.finish();
        selection.is_cut_off |= ends_in_brackets || ends_in_a_move;
        summary::reading(selection, self.outline.unknown_names(), self.stages.context)
    }
}
