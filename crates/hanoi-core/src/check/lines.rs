//! Bytes, cut into pieces: lines, and within a line each item in brackets, since JSON often has one line.

use memchr::memchr3_iter;

use super::{CheckError, Reading};

pub(super) const LONGEST_LINE: usize = 1_000_000;
pub(super) const DEEPEST_NESTING: usize = 100;

/// Text has few control characters, or none.
const MOST_CONTROL_CHARACTERS: usize = 16;

#[derive(Default)]
pub(super) struct Progress {
    pub(super) bytes: usize,
    pub(super) lines: u64,
}

/// Something that makes claims out of text.
pub(super) trait PieceReader<'a> {
    /// Reads a piece of line `line`. One that does not end its line ends in a bracket and a comma.
    fn piece(&mut self, line: u64, text: &str, ends_line: bool) -> Result<(), CheckError>;

    /// Reads whole pieces from the start of `bytes`, which is on line `line`, if it has a quicker way to.
    fn known_pieces(&mut self, _line: u64, _bytes: &[u8]) -> Progress {
        Progress::default()
    }

    fn finish(self: Box<Self>) -> Reading<'a>;
}

#[derive(Default)]
pub(super) struct Lines {
    /// The start of a piece whose end has not arrived.
    partial: Vec<u8>,
    ended: u64,
    follows_carriage_return: bool,
}

impl Lines {
    pub(super) fn feed(&mut self, mut bytes: &[u8], reader: &mut dyn PieceReader) -> Result<(), CheckError> {
        while !bytes.is_empty() {
            if std::mem::take(&mut self.follows_carriage_return) {
                bytes = bytes.strip_prefix(b"\n").unwrap_or(bytes);
            }
            if self.partial.is_empty() {
                let progress = reader.known_pieces(self.ended + 1, bytes);
                bytes = &bytes[progress.bytes..];
                self.ended += progress.lines;
            }
            let before =
                |index: usize| index.checked_sub(1).map_or(self.partial.last(), |last| bytes.get(last));
            let ends_piece = |&index: &usize| {
                bytes[index] != b',' || before(index).is_some_and(|last| b"])}".contains(last))
            };
            let Some(end) = memchr3_iter(b'\n', b'\r', b',', bytes).find(ends_piece) else {
                self.partial.extend_from_slice(bytes);
                return if self.partial.len() > LONGEST_LINE { self.check() } else { Ok(()) };
            };
            let ends_line = bytes[end] != b',';
            self.follows_carriage_return = bytes[end] == b'\r';
            self.partial.extend_from_slice(&bytes[..end + usize::from(!ends_line)]);
            self.hand_over(ends_line, reader)?;
            bytes = &bytes[end + 1..];
        }
        Ok(())
    }

    /// Ends the last line.
    pub(super) fn finish(&mut self, reader: &mut dyn PieceReader) -> Result<(), CheckError> {
        self.hand_over(true, reader)
    }

    fn hand_over(&mut self, ends_line: bool, reader: &mut dyn PieceReader) -> Result<(), CheckError> {
        self.check()?;
        reader.piece(self.ended + 1, &String::from_utf8_lossy(&self.partial), ends_line)?;
        self.partial.clear();
        self.ended += u64::from(ends_line);
        Ok(())
    }

    fn check(&self) -> Result<(), CheckError> {
        let line = self.ended + 1;
        let weight = |&byte: &u8| match byte {
            0 => MOST_CONTROL_CHARACTERS + 1,
            1..=6 | 14..=26 | 28..=31 => 1,
            _ => 0,
        };
        if self.partial.iter().take(LONGEST_LINE).map(weight).sum::<usize>() > MOST_CONTROL_CHARACTERS {
            return Err(CheckError::Binary { line });
        }
        if self.partial.len() > LONGEST_LINE { Err(CheckError::LongLine { line }) } else { Ok(()) }
    }
}
