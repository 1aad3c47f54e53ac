//! The ways back to Canvas and Moodle.

use super::downloads::{save_zip, wrong};
use super::*;

struct Returned {
    gradebook: String,
    pages: Vec<String>,
    notes: String,
}

fn send_back(files: &[(&str, &str)], assignment: &str, export: &str) -> Returned {
    let folder = tempfile::tempdir().unwrap();
    save_zip(&folder.path().join("class.zip"), files);
    save(folder.path(), "lab.toml", assignment);
    save(folder.path(), "export.csv", export);
    let options = "--disks 1..3 --assignment lab.toml --gradebook export.csv --feedback back.zip";
    let notes = shell(&format!("cd {:?}; $HANOI grade class.zip {options}", folder.path())).err;
    assert_eq!(fs::read_to_string(folder.path().join("export.csv")).unwrap(), export);
    let zip = zip::ZipArchive::new(fs::File::open(folder.path().join("back.zip")).expect(&notes)).unwrap();
    let pages = zip.file_names().map(|name| name.unwrap().into()).collect();
    Returned { gradebook: fs::read_to_string(folder.path().join("export-marked.csv")).unwrap(), pages, notes }
}

const CANVAS: &str = "\u{feff}Student,ID,SIS Login ID,Section,Lab 5 (50),Lab 6 (60),Current Score\r
,,,,,Manual Posting,\r
    Points Possible,,,,5.00,10.00,(read only)\r
\"Doe, Ada\",1,=ada,A,4.50,{ada},90\r
\"Doe, Bo\",2,bo,A,EX,{bo},\r
\"Doe, Cy\",3,cy,A,,,\r
\"Doe, Di\",4,di,A,,7.00,\r
\"Doe, Ed\",6,ed,A,,EX,\r
";

#[test]
fn a_canvas_export_changes_only_in_its_column() {
    let wrong = wrong();
    let files = [
        ("doeada_1_71_h.py", RIGHT),
        ("doebo_LATE_2_72_h.py", &wrong),
        ("doecy_3_text.html", ""),
        ("doeed_6_76_h.py", RIGHT),
        ("new_5_75_h.py", RIGHT),
    ];
    let export = |ada, bo| CANVAS.replace("{ada}", ada).replace("{bo}", bo);
    let back =
        send_back(&files, "title = 'lab 6'\npoints = 10\n[deductions]\nlate = 0.5", &export("", "1.00"));
    assert_eq!(back.gradebook, export("10", "5.5"));
    assert_eq!(
        back.pages,
        [
            "doeada_1_71_feedback.html",
            "doebo_2_72_feedback.html",
            "doecy-3.html",
            "doeed_6_76_feedback.html",
            "new_5_75_feedback.html"
        ]
    );
    for note in [
        r#"which is now replaced: "Doe, Bo"."#,
        r#"left for you to mark: "Doe, Cy" and "Doe, Ed"."#,
        r#"no submission: "Doe, Di"."#,
        "not found in the gradebook: new.",
        "to a student: doecy.",
    ] {
        assert!(back.notes.contains(note), "{}", back.notes);
    }
}

#[test]
fn a_canvas_column_is_added_but_never_guessed() {
    let export = "Student;ID;Section;Lab 4 (4);Lab 5 (5)\nPoints Possible;;;1,00;1,00\nDoe, Ada;1;A;;\n";
    let back = send_back(&[("doeada_1_71_h.py", RIGHT)], "title = 'Lab 6'\npoints = 8", export);
    assert_eq!(
        back.gradebook,
        "Student;ID;Section;Lab 4 (4);Lab 5 (5);Lab 6\nPoints Possible;;;1,00;1,00;8\nDoe, Ada;1;A;;;8\n"
    );

    let folder = tempfile::tempdir().unwrap();
    for (text, cause) in [
        (export, "\"Lab 4 (4)\" and \"Lab 5 (5)\""),
        ("a,b\nc,d", "neither a Canvas export"),
        ("", "neither"),
        ("Student,ID,Section,Lab (4)\nAda,1,A,\n", "gives no points"),
    ] {
        save(folder.path(), "export.csv", text);
        let run = hanoi(&format!("grade {0} --gradebook {0}/export.csv", folder.path().display()));
        assert!(run.status == 2 && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn a_moodle_worksheet_is_read_in_any_language_and_on_its_own_scale() {
    let export = |zoe: &str, bo: &str| {
        format!(
            "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)\n\
             Teilnehmer/in51,Zoë O'Hara,Abgegeben,{zoe},\"2,50\",-\nTeilnehmer/in52,Bo Doe,Abgegeben,{bo},\"2,50\",-\n"
        )
    };
    let wrong = wrong();
    let files = [
        ("Zoë OHara_51_assignsubmission_file/h.py", RIGHT),
        ("Bo Doe_52_assignsubmission_file_/h.py", &wrong),
    ];
    let back = send_back(&files, "points = 10", &export("", ""));
    assert_eq!(back.gradebook, export("\"2,5\"", "\"1,5\""));
    assert_eq!(
        back.pages,
        [
            "Bo Doe_52_assignsubmission_file_/feedback.html",
            "Zoë OHara_51_assignsubmission_file_/feedback.html"
        ]
    );
    assert!(back.notes.contains("scaled to 2.5"));
}

#[test]
fn a_worksheet_that_a_spreadsheet_has_saved_is_still_matched() {
    let export = |zoe: &str| {
        format!(
            "Identificador;Nombre completo;Estado;Calificación;Calificación máxima\n\
             Participante 51;Zoë Ruiz;Enviado;{zoe};10\nParticipante 52;Bo Doe;Enviado;;10\n"
        )
    };
    let files = [
        ("Zoe\u{308} Ruiz_51_assignsubmission_file/h.py", RIGHT),
        ("Team Red_52_assignsubmission_file/h.py", RIGHT),
    ];
    let back = send_back(&files, "", &format!("Lab 6, autumn;;;;\n{}", export("")));
    assert_eq!(back.gradebook, export("10"));
    assert!(back.notes.contains("not found in the gradebook: Team Red."), "{}", back.notes);
}

#[test]
fn a_teams_number_is_no_participants() {
    let export = |red: &str, other: &str| {
        format!(
            "Identifier,Full name,Status,Group,Grade,Maximum Grade\nParticipant 1,Ada,Submitted,Red,{red},10.00\n\
             Participant 2,Bo,Submitted,Red,{red},10.00\nParticipant 7,Cy,Submitted,Default group,{other},10.00\n"
        )
    };
    let wrong = wrong();
    let files =
        [("Red_7_assignsubmission_file/h.py", RIGHT), ("Default group_assignsubmission_file/h.py", &wrong)];
    let back = send_back(&files, "", &export("", ""));
    assert_eq!(back.gradebook, export("10", "6"));
    assert_eq!(
        back.pages.iter().map(|page| page.split("_assign").next().unwrap()).collect::<Vec<_>>(),
        ["Default group_7", "Red_1", "Red_2"]
    );
}
