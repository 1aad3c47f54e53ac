//! The first byte picks a puzzle and a way to read; the rest is the list.
#![no_main]

use hanoi_core::Budget;
use hanoi_core::check::Task;
use hanoi_core::notation::{Format, PuzzleText};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, bytes)) = data.split_first() else { return };
    let puzzles = [
        PuzzleText::new().disks(3),
        PuzzleText::new(),
        PuzzleText::new().disks(2).pegs(4).peg_names("0,1,2,3").largest_first(choice >= 128),
        PuzzleText::new().from("BA").rules("cyclic").peg_names("é,left one,B"),
    ];
    let task = Task::inferring_disks(&puzzles[usize::from(choice % 4)]).expect("the puzzle is sound");
    let strict = Format::ALL.get(usize::from(choice / 4)).copied();
    let (task, budget) = (strict.into_iter().fold(task, Task::with_strict_format), Budget::default());

    let answer = String::from_utf8_lossy(bytes);
    let Ok(verdict) = task.check(&answer, &budget) else { return };
    let mut position = verdict.puzzle.start().clone();
    for &played in &verdict.opening {
        position.play(verdict.puzzle.rules(), played).expect("the moves that were counted are legal");
    }
    assert_eq!(verdict.solved, verdict.illegal.is_none() && position == *verdict.puzzle.goal());
    // An explanation is made without the matcher, and must come to the same.
    let explained = task.explain(&answer, &budget).map(|explanation| explanation.verdict.to_string());
    assert_eq!(explained, Ok(verdict.to_string()));
    let mut checker = task.checker(&budget);
    let fed = answer.as_bytes().chunks(7).try_for_each(|read| checker.feed(read));
    assert_eq!(
        fed.and_then(|()| checker.finish()).map(|verdict| verdict.to_string()),
        Ok(verdict.to_string())
    );
});
