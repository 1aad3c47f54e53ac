//! The one place where a user's bytes become text.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use chardetng::EncodingDetector;
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The label, as browsers know it, of the encoding of a file whose first four bytes are `start`.
///
/// Windows tools save UTF-16 with a byte-order mark or without one, and every release has read both.
pub fn encoding_of(start: &[u8]) -> &'static str {
    match start {
        [0xff, 0xfe, ..] | [1..0x80, 0, 1..0x80, 0] => "utf-16le",
        [0xfe, 0xff, ..] | [0, 1..0x80, 0, 1..0x80] => "utf-16be",
        _ => "utf-8",
    }
}

/// Drops a byte-order mark, and turns UTF-16 into UTF-8. Other bytes pass as they are.
pub fn stream<'a>(mut source: impl Read + 'a) -> io::Result<impl Read + 'a> {
    let mut start = Vec::new();
    source.by_ref().take(4).read_to_end(&mut start)?;
    let wide = Encoding::for_label(encoding_of(&start).as_bytes()).filter(|it| !it.is_ascii_compatible());
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok(decoder.encoding(wide).utf8_passthru(true).strip_bom(true).build(Cursor::new(start).chain(source)))
}

/// A part of what [`stream`] gave. A byte that is not UTF-8 becomes U+FFFD.
pub fn part(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode_without_bom_handling(bytes).0
}

/// A whole file. Editors on Windows save in the code page of their user's language, which is worked out.
pub fn text(bytes: &[u8]) -> String {
    let mut unicode = Vec::new();
    // Reading from memory cannot fail.
    _ = stream(bytes).and_then(|mut text| text.read_to_end(&mut unicode));
    String::from_utf8(unicode).unwrap_or_else(|legacy| {
        let mut detector = EncodingDetector::new();
        detector.feed(legacy.as_bytes(), true);
        detector.guess(None, false).decode(legacy.as_bytes()).0.into_owned()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_to_save_a_file_gives_the_same_text() {
        let written = "1. Déplacer le plus petit disque à côté.\r\n";
        let marked = format!("\u{feff}{written}");
        let little = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
        let big = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>();
        let legacy = encoding_rs::WINDOWS_1252.encode(written).0.into_owned();
        let files = [written.into(), marked.clone().into(), legacy];
        for file in files.into_iter().chain([little(written), little(&marked), big(written), big(&marked)]) {
            assert_eq!(text(&file), written);
        }
    }
}
