//! A quicker way to the record that `lex` and `outline` would give.
//!
//! A piece of text that gave one record is compiled into a pattern: its bytes, with holes where its
//! digits and lone capitals stood. Those two stages go by how slots are written and not by their values,
//! so any piece that fits the pattern gives the same record with other values. Once a list is under way, the
//! form's decoder is compiled in too. `--explain` reads without patterns, which is how tests compare the two ways.

use std::ops::{Range, RangeInclusive};

use super::form::{Act, Layout, PegScheme, Place};
use super::lex::{BAD_NUMBER, Kind, Slot, Token};
use super::outline::{Record, Setting};
use super::select::Style;
use crate::check::claim::{Claim, End};
use crate::check::context::Context;
use crate::puzzle::{Disk, Peg};

/// Enough for three pegs whose names differ in length, and disks of one digit or two.
const MOST_PATTERNS: usize = 12;
const LONGEST_PATTERN: usize = 256;
/// Numbers of more digits may not fit in a slot.
const MOST_DIGITS: usize = 9;
/// The capitals that may stand for one another. Between these, "I" may be a word and "N" a number of disks.
const CAPITALS: [RangeInclusive<u8>; 2] = [b'A'..=b'H', b'O'..=b'Z'];

/// Bytes are compared this many at a time, which compiles to a few vector instructions.
const CHUNK: usize = 16;

/// For each byte of a chunk, the least value that fits and how many more do.
struct Chunk {
    least: [u8; CHUNK],
    more: [u8; CHUNK],
}

pub(super) struct Pattern {
    chunks: Vec<Chunk>,
    length: usize,
    /// For each of the record's values, the bytes that give it, unless it is fixed.
    holes: Vec<Option<Range<usize>>>,
    record: Record,
    pub(super) ends_line: bool,
    /// The text to quote.
    pub(super) quoted: Range<usize>,
    /// Its decoder, for as long as the later stages would do nothing with its record but play the move.
    pub(super) decoder: Option<Box<ByteDecoder>>,
}

/// A form's decoder and a list's scheme, as places in a piece and what each byte there means.
pub(super) struct ByteDecoder {
    ends: [(usize, [Option<Peg>; 256]); 2],
    /// The disk's digits, and the number of the smallest disk.
    disk: Option<(Range<usize>, u32)>,
    label: Option<Range<usize>>,
    /// The record's columns of the disk and the two pegs.
    columns: (Option<u8>, u8, u8),
    pub(super) style: Style,
}

#[derive(Default)]
pub(super) struct Matcher {
    setting: Option<Setting>,
    patterns: Vec<Pattern>,
}

impl Matcher {
    pub(super) fn has_patterns_for(&self, setting: Option<Setting>) -> bool {
        setting.is_some() && setting == self.setting
    }

    pub(super) fn learn(&mut self, setting: Setting, pattern: Pattern) {
        if self.setting.replace(setting) != Some(setting) {
            self.patterns.clear();
        }
        self.patterns.truncate(MOST_PATTERNS - 1);
        self.patterns.insert(0, pattern);
    }

    pub(super) fn forget_decoders(&mut self) {
        for pattern in &mut self.patterns {
            pattern.decoder = None;
        }
    }

    /// The pattern that `bytes` start with, and how many bytes it takes.
    #[inline(always)]
    pub(super) fn find(&mut self, bytes: &[u8]) -> Option<(&mut Pattern, usize)> {
        let mut patterns = self.patterns.iter().enumerate();
        let (mut index, length) = patterns.find_map(|(index, pattern)| Some((index, pattern.fit(bytes)?)))?;
        // The commonest patterns drift to the front.
        if index > 0 {
            self.patterns.swap(index, index - 1);
            index -= 1;
        }
        Some((&mut self.patterns[index], length))
    }
}

/// A piece with its line's end, and room after it for whole chunks. `None` if it is too long for any pattern.
pub(super) fn padded(piece: &[u8], ends_line: bool) -> Option<[u8; LONGEST_PATTERN + 1]> {
    let mut padded = [0; LONGEST_PATTERN + 1];
    *padded.get_mut(piece.len())? = if ends_line { b'\n' } else { 0 };
    padded[..piece.len()].copy_from_slice(piece);
    Some(padded)
}

impl Pattern {
    /// The pattern of a piece that gave these tokens and this record, which is quoted as `quoted`.
    pub(super) fn new(
        piece: &[u8],
        ends_line: bool,
        tokens: &[Token],
        record: Record,
        quoted: &[u8],
    ) -> Option<Self> {
        let start = memchr::memmem::find(piece, quoted).filter(|_| piece.len() <= LONGEST_PATTERN)?;
        // Of two places with the same text, only one is the move's.
        memchr::memmem::rfind(piece, quoted).filter(|&last| last == start)?;
        let mut ranges: Vec<_> = piece.iter().map(|&byte| byte..=byte).collect();
        let mut holes = vec![None; record.values().len()];
        for token in tokens {
            let Some(range) = bytes_like(token, piece) else { continue };
            ranges[token.start..token.end].fill(range);
            for (hole, value) in holes.iter_mut().zip(record.values()) {
                // A pair of digits is one token, but two values.
                let at = value.at as usize;
                let is_split = record.values().iter().any(|other| other.at as usize == token.start + 1);
                if (token.start..token.end).contains(&at) {
                    *hole = Some(at..if is_split { at + 1 } else { token.end });
                }
            }
        }
        ranges.resize(piece.len().next_multiple_of(CHUNK), 0..=u8::MAX);
        let chunk = |ranges: &[RangeInclusive<u8>]| Chunk {
            least: std::array::from_fn(|index| *ranges[index].start()),
            more: std::array::from_fn(|index| ranges[index].end() - ranges[index].start()),
        };
        let (chunks, quoted) = (ranges.chunks(CHUNK).map(chunk).collect(), start..start + quoted.len());
        Some(Self { chunks, length: piece.len(), holes, record, ends_line, quoted, decoder: None })
    }

    /// How many bytes it takes from the start of `bytes`, a line's end included, if they fit.
    #[inline(always)]
    fn fit(&self, bytes: &[u8]) -> Option<usize> {
        let length = match (self.ends_line, bytes.get(self.length..)?) {
            (false, _) => self.length,
            (true, [b'\n', ..]) => self.length + 1,
            (true, [b'\r', b'\n', ..]) => self.length + 2,
            (true, _) => return None,
        };
        let whole = bytes.as_chunks::<CHUNK>().0.get(..self.chunks.len())?;
        let fits = |(chunk, bytes): (&Chunk, &[u8; CHUNK])| {
            let excess = |index: usize| {
                bytes[index].wrapping_sub(chunk.least[index]).saturating_sub(chunk.more[index])
            };
            std::array::from_fn::<u8, CHUNK, _>(excess) == [0; CHUNK]
        };
        self.chunks.iter().zip(whole).all(fits).then_some(length)
    }

    /// The record of a piece that fits.
    pub(super) fn record(&self, piece: &[u8]) -> Record {
        let mut record = self.record;
        for (value, hole) in record.values_mut().iter_mut().zip(&self.holes) {
            value.slot = hole.clone().map_or(value.slot, |hole| slot(&piece[hole]));
        }
        record
    }

    /// The move of a piece that fits, as it is written.
    pub(super) fn act(&self, decoder: &ByteDecoder, piece: &[u8]) -> Act {
        let value = |column: u8| match &self.holes[usize::from(column)] {
            Some(hole) => slot(&piece[hole.clone()]),
            None => self.record.value(column).slot,
        };
        let (disk, from, to) = decoder.columns;
        Act::Move { disk: disk.map(value), from: Place::Peg(value(from)), to: Place::Peg(value(to)) }
    }

    /// Any record of its form.
    pub(super) fn example(&self) -> &Record {
        &self.record
    }

    /// Compiles a decoder whose moves are two pegs of a byte each, and perhaps a disk's number.
    pub(super) fn compile(
        &self,
        layout: Layout,
        scheme: PegScheme,
        style: Style,
        context: Context,
    ) -> Option<Box<ByteDecoder>> {
        let [label, disk, from, to] = layout.plain_columns(&self.record)?;
        let hole = |column: u8| self.holes[usize::from(column)].clone();
        let end = |column: u8| match hole(column) {
            None => Some((0, [scheme.peg(self.record.value(column).slot, context); 256])),
            Some(hole) if hole.len() == 1 => {
                let is_number = self.record.value(column).slot.number().is_some();
                let mut pegs = [None; 256];
                for byte in if is_number { b'0'..=b'9' } else { b'A'..=b'Z' } {
                    pegs[usize::from(byte)] = scheme.peg(slot(&[byte]), context);
                }
                Some((hole.start, pegs))
            }
            Some(_) => None,
        };
        let columns = (disk, from?, to?);
        let disk = match disk.filter(|_| !scheme.ignores_disks) {
            Some(column) if self.record.value(column).slot.number().is_none() => return None,
            Some(column) => Some((hole(column)?, scheme.number_of_smallest_disk()?)),
            None => None,
        };
        let label = match label {
            Some(column) => Some(hole(column)?),
            None => None,
        };
        Some(Box::new(ByteDecoder { ends: [end(from?)?, end(to?)?], disk, label, columns, style }))
    }
}

impl ByteDecoder {
    /// What a piece that fits claims, and its number in the list; `None` if it names no such peg or disk.
    #[inline(always)]
    pub(super) fn decode(&self, piece: &[u8]) -> Option<(Claim, Option<u32>)> {
        let peg = |(at, pegs): &(usize, [Option<Peg>; 256])| pegs[usize::from(piece[*at])].map(End::Peg);
        let disk = match &self.disk {
            Some((digits, smallest)) => Some(Disk::new(number(&piece[digits.clone()]) + 1 - smallest)?),
            None => None,
        };
        let claim = Claim::Move { disk, from: peg(&self.ends[0])?, to: peg(&self.ends[1])? };
        Some((claim, self.label.clone().map(|digits| number(&piece[digits]))))
    }
}

#[inline(always)]
fn number(digits: &[u8]) -> u32 {
    match digits {
        [digit] => u32::from(digit - b'0'),
        _ => digits.iter().fold(0, |number, digit| 10 * number + u32::from(digit - b'0')),
    }
}

fn slot(text: &[u8]) -> Slot {
    if text[0].is_ascii_digit() { Slot::Number(number(text)) } else { Slot::Letter(text[0]) }
}

/// The bytes that could stand in a token's place, if there are others that would be read in the same way.
fn bytes_like(token: &Token, piece: &[u8]) -> Option<RangeInclusive<u8>> {
    let joins = |byte: Option<&u8>| byte.is_some_and(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii());
    let is_alone = !joins(piece[..token.start].last()) && !joins(piece.get(token.end));
    match (token.kind, &piece[token.start..token.end]) {
        (Kind::Slot(Slot::Number(BAD_NUMBER)), _) => None,
        (Kind::Slot(Slot::Number(_)), digits) if digits.len() <= MOST_DIGITS => {
            digits.iter().all(u8::is_ascii_digit).then_some(b'0'..=b'9')
        }
        (Kind::Slot(Slot::Letter(_)), [letter]) if is_alone => {
            CAPITALS.into_iter().find(|range| range.contains(letter))
        }
        _ => None,
    }
}
