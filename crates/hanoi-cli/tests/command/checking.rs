use serde_json::{Value, json};

use crate::support::*;

#[test]
fn the_exit_status_is_the_verdict() {
    let status = |line, answer| with_input(&words(line), answer).status;
    assert_eq!(status("check --disks 1", "A->B B->C"), 0);
    assert_eq!(status("check --disks 1 --require-optimal", "A->B B->C"), 1);
    assert_eq!(status("check --disks 2", "A->B"), 1);
    assert_eq!(status("check --disks 1 --strict --format text", "A->C"), 1);
    assert_eq!(status("check --disks 1", "\0\0\0\0\0"), 2);
    assert_eq!(hanoi("check no-such-file").status, 2);
}

#[test]
fn whatever_solve_prints_reads_back() {
    for options in [
        "--json",
        "--show",
        "--show --peg-names 1,2,3",
        "--show=words",
        "--explain",
        "--explain --pegs 4",
        "--explain --method alternating",
        "--explain --show",
        "--json --show --explain",
    ] {
        for disks in ["1", "2", "3", "6"] {
            let printed = hanoi(&format!("solve {disks} {options}")).out;
            let pegs = if options.contains("--pegs") { "4" } else { "3" };
            let run = with_input(&["check", "--disks", disks, "--pegs", pegs, "--require-optimal"], &printed);
            assert_eq!(run.status, 0, "solve {disks} {options}: {}", run.out);
        }
    }
    for bytes in [
        utf16("\u{feff}A→B\r\nA→C\r\nB→C"),
        utf16("1 2\r\n1 3\r\n2 3"),
        b"D\xe9place A vers B\rD\xe9place A vers C\rD\xe9place B vers C".to_vec(),
    ] {
        assert_eq!(with_input(&words("check --disks 2 --json"), bytes).json()["verdict"], "optimal");
    }
}

#[test]
fn a_batch_answers_every_line_in_order() {
    let good = |id: usize| {
        json!({"id": id, "disks": 1, "answer": if id.is_multiple_of(3) { "A->C" } else { "A->B" }, "model": "x"})
            .to_string()
    };
    let odd = [
        r#"{"id": 1.50, "from": [[2], [1], []], "answer": ["2 from A to C", "1 from B to C"]}"#,
        r#"{"id": "no disks", "answer": ""}"#,
        "not json",
        r#"{"from": "@Cargo.toml", "answer": ""}"#,
    ];
    let lines: Vec<String> = odd.map(String::from).into_iter().chain((0..10_000).map(good)).collect();
    let run = with_input(&words("check --batch"), lines.join("\r\n") + "\n\n");
    assert!(run.status == 2 && run.out.starts_with(r#"{"id":1.50,"verdict":"optimal""#));
    let verdicts: Vec<Value> = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(verdicts.len(), lines.len());
    assert!(
        verdicts[1..4].iter().all(|verdict| verdict["error"].is_string()) && verdicts[1]["id"] == "no disks"
    );
    assert!(verdicts[3]["error"].as_str().unwrap().contains("no peg"));
    assert!(
        verdicts[4..]
            .iter()
            .enumerate()
            .all(|(id, verdict)| verdict["id"] == id && verdict["solved"] == (id % 3 == 0))
    );
}

#[test]
fn generated_puzzles_are_a_batch_once_answered() {
    let mut batch = String::new();
    for line in
        hanoi("generate 5 --pegs 4 --rules star --count 12 --length 6..7 --prompt --peg-names 0,1,2,3")
            .out
            .lines()
    {
        let mut case: Value = serde_json::from_str(line).unwrap();
        let [from, to] = ["from", "to"].map(|field| case[field].as_str().unwrap().to_owned());
        // Only the first six moves are given, so only the shorter puzzles are solved.
        let moves =
            hanoi(&format!("solve --rules star --peg-names 0,1,2,3 --from {from} --to {to} --take 6")).out;
        case["answer"] = format!("{}\n<answer>\n{moves}</answer>", case["prompt"].as_str().unwrap()).into();
        batch += &format!("{case}\n");
    }
    let summary = with_input(&words("check --batch --summary --by length --json"), batch).json();
    let groups: Vec<_> = summary["groups"]
        .as_array()
        .unwrap()
        .iter()
        .map(|group| (group["length"].clone(), group["accuracy"].clone()))
        .collect();
    assert_eq!(groups, [(json!("6"), json!(1.0)), (json!("7"), json!(0.0))]);
}

#[test]
fn a_batch_takes_other_names_for_the_ends_and_warns_once_of_a_near_miss() {
    let lines = [
        r#"{"start": "BA", "goal": "B", "From": "A", "answer": "B->C, A->B, C->B \ud83d"}"#,
        r#"{"disks": 1, "from": "B", "start": "A", "From": "A", "model": "x", "answer": "B->C \ud83d\ude00 \\ud83d"}"#,
        r#"{"from": "112", "to": "113", "largest_first": true, "answer": "disk 3 from B to C"}"#,
    ];
    let run = with_input(&words("check --batch"), lines.join("\n"));
    assert_eq!((run.status, run.out.matches(r#""verdict":"optimal""#).count()), (0, 3), "{run:?}");
    assert_eq!(run.err, "hanoi: the field \"From\" is ignored. Did you mean \"from\"?\n");
}

#[test]
fn a_batch_says_that_it_ignores_what_would_make_it_stricter() {
    let line = r#"{"disks": 1, "answer": "A->B, B->C", "strict": true, "format": "triples"}"#;
    let run = with_input(&words("check --batch --require-optimal"), line);
    assert_eq!((run.status, &run.json()["verdict"]), (0, &json!("solved")));
    for warning in ["--require-optimal changes nothing in a batch", r#"the field "strict" is ignored"#] {
        assert!(run.err.contains(warning), "{run:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_batch_of_huge_puzzles_keeps_to_its_memory() {
    let line = r#"{"disks":1000000,"answer":"A->B"}"#;
    let run = shell(&format!(
        "ulimit -d 300000; for _ in {{1..40}}; do echo '{line}'; done | $HANOI check --batch --memory 100MB | wc -l"
    ));
    assert_eq!((run.status, run.out.trim()), (0, "40"), "{}", run.err);
}

#[test]
fn a_format_says_how_pegs_are_numbered() {
    let status = |options| {
        with_input(&words(&format!("check --disks 1 --from B {options}")), "So: [[1, 1, 2]]").status
    };
    assert_eq!([status(""), status("--format triples"), status("--strict --format triples")], [1, 0, 1]);
}
