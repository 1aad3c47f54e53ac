use super::*;

fn kinds(piece: &str) -> Vec<Kind> {
    let (names, mut tokens) = (PegNames::letters(3), Vec::new());
    Lexer::new(&names).cut(piece, 1, &mut String::new(), &mut tokens);
    tokens.iter().map(|token| token.kind).collect()
}

#[test]
fn markup_and_other_scripts_make_no_difference() {
    let plain = kinds("A -> C");
    for piece in ["**A** → `C`", "\x1b[1mA\x1b[0m =&gt; <b>C</b>", "[12:00:01.5] A \\to C", "甲 ⇒ 丙"] {
        assert_eq!(kinds(piece), plain, "{piece}");
    }
}

#[test]
fn a_number_that_can_be_no_peg_is_kept_as_one() {
    for piece in ["1 -3", "1 0.25", "1 99999999999"] {
        assert_eq!(kinds(piece).last(), Some(&Kind::Slot(Slot::Number(BAD_NUMBER))), "{piece}");
    }
}

#[test]
fn a_missing_line_end_hides_no_peg() {
    assert_eq!(kinds("to BMove"), kinds("to B Move"));
}

#[test]
fn a_tag_that_is_only_named_is_no_mark() {
    let marks = |piece| kinds(piece).iter().filter(|kind| matches!(kind, Kind::Mark(_))).count();
    assert_eq!(["<answer>A</answer>", "in `<answer>`", "in <answer></answer> tags"].map(marks), [2, 0, 0]);
}
