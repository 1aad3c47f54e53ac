use super::*;
use crate::check::read::testing::{items, with_context};

/// The columns of the disk and the two pegs in the text's first form.
fn columns(text: &str) -> Option<(Option<u8>, Option<u8>, u8)> {
    with_context(|context| {
        let items = items(text, context);
        let records = items.iter().filter_map(Item::record).collect();
        match (Sample { context, records, interleaved: 0, worded: 0, others: 0 }).decoder() {
            Decoder::Move(layout) => Some((layout.disk, layout.from, layout.to)),
            _ => None,
        }
    })
}

#[test]
fn the_usual_order_stands_unless_another_is_clearly_better() {
    assert_eq!(columns("1 1 3\n2 1 3\n1 2 3\n3 1 3"), Some((Some(0), Some(1), 2)));
    assert_eq!(columns("1 3 1\n1 2 2\n3 2 1\n1 3 3"), Some((Some(2), Some(0), 1)));
}

#[test]
fn a_column_that_counts_is_no_disk_but_one_that_stays_the_same_is() {
    assert_eq!(columns("1 A C\n2 A B\n3 C B"), Some((None, Some(1), 2)));
    assert_eq!(columns("[1,0,1]\n[1,0,2]\n[1,1,2]"), Some((Some(0), Some(1), 2)));
    assert_eq!(columns("1: A->C\n2: A->B\n1: C->B"), Some((Some(0), Some(1), 2)));
}

#[test]
fn counts_and_three_pegs_are_no_moves() {
    assert_eq!([columns("31"), columns("A B C"), columns("10 2500\n20 3000\n30 3500")], [None; 3]);
}
