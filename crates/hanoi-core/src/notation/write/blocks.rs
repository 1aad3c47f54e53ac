//! The rendered text of small towers.

use std::array;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::{Counter, Style};
use crate::puzzle::{Disk, Peg, Position};
use crate::solve::{Route, Tower};

/// Large enough to spread the cost of a write, and small enough that those in use stay in the cache.
const BLOCK_BYTES: usize = 256 << 10;

/// Where a move's text depends on the disks below, a tower has hundreds of texts, so they are smaller.
const BLOCK_BYTES_WITH_SUPPORTS: usize = 24 << 10;

const CACHE_BYTES: usize = 6 << 20;

/// About what a block takes in the cache, beside its text.
const BLOCK_OVERHEAD: usize = 128;

/// Numbers are filled in four digits at a time, so shorter ones are left to the plain path.
const FILL_WIDTH: usize = 4;

/// Unused bytes before a block's text. A large allocation begins at the start of a page, and in a pipe's page it
/// lands just after a lone move. AMD's processors copy at half speed when the target is so little ahead of the source.
const LEAD: usize = 256;

struct Block {
    text: Vec<u8>,
    /// Where the low digits of each move number end.
    number_ends: Vec<u32>,
}

pub(super) struct Blocks<'a> {
    route: &'a Route,
    style: &'a Style,
    /// By tower and, if the style names them, by the disks that it stands on.
    rendered: FxHashMap<(Tower, Vec<Option<Disk>>), Block>,
    bytes: usize,
    /// The high digits and the width of the numbers that the blocks have room for.
    number_shape: (String, usize),
    four_digits: Vec<[u8; FILL_WIDTH]>,
}

impl<'a> Blocks<'a> {
    pub(super) fn new(route: &'a Route, style: &'a Style) -> Self {
        let digits =
            |number: u16| array::from_fn(|place| b'0' + (number / [1000, 100, 10, 1][place] % 10) as u8);
        let four_digits =
            if style.numbers_per_line() > 0 { (0..10_000).map(digits).collect() } else { Vec::new() };
        Self {
            route,
            style,
            rendered: FxHashMap::default(),
            bytes: 0,
            number_shape: Default::default(),
            four_digits,
        }
    }

    /// The most moves in a block that starts at move `number`. It is 0 where no block can be used.
    pub(super) fn most_moves(&self, number: &Counter) -> u64 {
        let bytes = if self.style.names_supports() { BLOCK_BYTES_WITH_SUPPORTS } else { BLOCK_BYTES };
        let most = (bytes / self.style.longest_line(number)) as u64;
        match self.style.numbers_per_line() {
            0 => most,
            _ if number.low_width() < FILL_WIDTH => 0,
            _ => most.min(number.steady_moves()),
        }
    }

    /// The text of `tower`, played from `position` with its first move numbered `number`.
    pub(super) fn text(&mut self, tower: Tower, position: &Position, number: &Counter) -> &[u8] {
        let numbers_per_line = self.style.numbers_per_line();
        let (high_digits, width) = (&number.high_digits, number.low_width());
        if self.bytes > CACHE_BYTES
            || numbers_per_line > 0 && (&self.number_shape.0, self.number_shape.1) != (high_digits, width)
        {
            self.rendered.clear();
            self.bytes = 0;
            self.number_shape = (high_digits.clone(), width);
        }
        let supports = if self.style.names_supports() { supports(tower, position) } else { Vec::new() };
        let block = match self.rendered.entry((tower, supports)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let block = render(self.route, self.style, tower, position.clone(), number);
                self.bytes += block.text.capacity() + size_of_val(&block.number_ends[..]) + BLOCK_OVERHEAD;
                place.insert(block)
            }
        };
        if numbers_per_line > 0 {
            fill_numbers(block, numbers_per_line, number, &self.four_digits);
        }
        &block.text[LEAD..]
    }
}

/// For each peg, the top disk that is no part of `tower`.
fn supports(tower: Tower, position: &Position) -> Vec<Option<Disk>> {
    let bottom = Disk::from_index(tower.disks().end - 1);
    Peg::all(position.pegs())
        .map(|peg| if peg == tower.from { position.below(bottom) } else { position.top(peg) })
        .collect()
}

fn render(route: &Route, style: &Style, tower: Tower, mut position: Position, number: &Counter) -> Block {
    let (mut text, mut number_ends) = (vec![0; LEAD], Vec::new());
    for next in route.moves_of_tower(tower) {
        text.extend(style.separator().bytes());
        style.render(next, &position, &mut text, |text| {
            text.extend(number.high_digits.bytes().chain(std::iter::repeat_n(b'0', number.low_width())));
            number_ends.push(text.len() as u32);
        });
        position.apply(next);
    }
    text.shrink_to_fit();
    number_ends.shrink_to_fit();
    Block { text, number_ends }
}

/// Writes the moves' numbers over those that the block had last time.
fn fill_numbers(
    block: &mut Block,
    numbers_per_line: usize,
    first: &Counter,
    four_digits: &[[u8; FILL_WIDTH]],
) {
    let width = first.low_width();
    let (mut number, mut ends) = (first.low as usize, &block.number_ends[..]);
    while !ends.is_empty() {
        // In each run of ten thousand only the last four digits change.
        let lows = &four_digits[number % 10_000..];
        // With a width of 6, 123456 is written as "1200", and then "3456" over its last two digits.
        let mut leading = four_digits[number / 10_000];
        leading.rotate_left((2 * FILL_WIDTH - width) % FILL_WIDTH);
        let run;
        (run, ends) = ends.split_at(ends.len().min(lows.len() * numbers_per_line));
        let mut fill = |end: u32, low: &[u8; FILL_WIDTH]| {
            let digits = &mut block.text[end as usize - width..end as usize];
            digits[..FILL_WIDTH].copy_from_slice(&leading);
            digits[width - FILL_WIDTH..].copy_from_slice(low);
        };
        if numbers_per_line == 1 {
            run.iter().zip(lows).for_each(|(&end, low)| fill(end, low));
        } else {
            run.iter().enumerate().for_each(|(index, &end)| fill(end, &lows[index / numbers_per_line]));
        }
        number += lows.len();
    }
}
