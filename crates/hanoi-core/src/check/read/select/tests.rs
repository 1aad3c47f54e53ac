use crate::check::Reason::{self, *};
use crate::check::read::testing::with_context;

const LIST: &str = "A->C\nA->B\nC->B\nA->C";

/// The legal moves, whether there is a fault, and why the rest were passed over.
fn selected(text: String) -> (u64, bool, Vec<Reason>) {
    let verdict = with_context(|context| context.task.check(&text, context.budget).unwrap());
    (verdict.moves, verdict.illegal.is_some(), verdict.passed_over.iter().map(|run| run.reason).collect())
}

#[test]
fn legality_tells_going_on_from_starting_again() {
    assert_eq!(selected(format!("{LIST}\nHm.\nB->A")), (5, false, vec![]));
    assert_eq!(selected(format!("{LIST}\nHm.\n{LIST}")), (4, false, vec![EarlierList]));
    assert_eq!(selected(format!("{LIST}\nPhase 2:\n{LIST}")), (4, true, vec![]));
    assert_eq!(selected(format!("<answer>{LIST}\nHm.\n{LIST}</answer>")), (4, true, vec![]));
}

#[test]
fn a_quotation_stands_apart_and_keeps_the_order() {
    assert_eq!(selected(format!("{LIST}\n\nTo verify:\nAC\nAB\nCB")), (4, false, vec![Quotation]));
    assert_eq!(selected(format!("{LIST}\n\nTo verify:\nAB\nAC\nCB")), (2, true, vec![EarlierList]));
    assert_eq!(selected(format!("{LIST}\n\nThen move from A to B.")), (4, true, vec![]));
}

#[test]
fn a_plan_must_be_carried_out() {
    assert_eq!(selected(format!("Move 2 disks from A to B\n{LIST}")), (4, false, vec![Plan]));
    assert!(selected(format!("Move 2 disks from A to C\n{LIST}")).1);
}

#[test]
fn an_echo_is_of_every_move() {
    assert_eq!(selected("A->C\n1 3\nA->B\n1 2".into()), (2, false, vec![Echo, Echo]));
    assert_eq!(selected("A->C\n1 3\nA->B\nC->B".into()), (1, true, vec![]));
}
