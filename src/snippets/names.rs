//! A user's names, made safe as paths, as identifiers and inside comments.

use std::collections::BTreeSet;

/// Windows limits a whole path to 260.
const MOST_LETTERS: usize = 48;
const NAMELESS: &str = "Unnamed";

/// Gives each name once. Twins get a number, and so do names that differ only in case, as on Windows and macOS.
#[derive(Default)]
pub struct UniqueNames(BTreeSet<String>);

impl UniqueNames {
    /// One step of a path, on a disk or in a scene tree: letters, digits, `-`, `_` and single spaces.
    pub fn path_part(&mut self, name: &str) -> String {
        let words = name.split(|letter: char| !letter.is_alphanumeric() && !matches!(letter, '-' | '_'));
        let joined = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let short: String = joined.chars().take(MOST_LETTERS).collect();
        match short.trim_end() {
            "" => self.numbered(NAMELESS, " "),
            device if is_windows_device(device) => self.numbered(&format!("{device}_"), " "),
            plain => self.numbered(plain, " "),
        }
    }

    /// ASCII words with capitals, such as `HeavyTank2`. The capital keeps it from being a keyword of C#, C++ or GDScript.
    pub fn identifier(&mut self, name: &str) -> String {
        let words =
            name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let capitalised = |word: &str| word[..1].to_ascii_uppercase() + &word[1..];
        let mut joined: String = words.map(capitalised).collect();
        if !joined.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
            joined.insert_str(0, NAMELESS);
        }
        joined.truncate(MOST_LETTERS);
        // A name in capitals may be a macro or a constant, such as `PI` or `NULL`.
        if !joined.contains(|letter: char| letter.is_ascii_lowercase()) {
            joined[1..].make_ascii_lowercase();
        }
        self.numbered(&joined, "")
    }

    fn numbered(&mut self, name: &str, gap: &str) -> String {
        let (mut unique, mut number) = (name.to_owned(), 1);
        while !self.0.insert(unique.to_lowercase()) {
            number += 1;
            unique = format!("{name}{gap}{number}");
        }
        unique
    }
}

fn is_windows_device(name: &str) -> bool {
    let name = name.to_ascii_uppercase();
    let port = name.strip_prefix("COM").or_else(|| name.strip_prefix("LPT"));
    matches!(&*name, "CON" | "PRN" | "AUX" | "NUL")
        || port.is_some_and(|number| number.chars().count() == 1 && number.starts_with(char::is_numeric))
}

/// On one line, with nothing that ends a comment, carries it on to the next line, or reorders the text around it.
pub fn in_comment(name: &str) -> String {
    let is_unsafe = |letter: char| {
        letter.is_control() || matches!(letter, '\\' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    name.replace(is_unsafe, " ").replace("*/", "* /").replace("/*", "/ *").replace("??/", "?? /")
}

#[cfg(test)]
mod tests {
    use super::{UniqueNames, in_comment};

    #[test]
    fn any_name_is_one_step_of_a_path() {
        let mut names = UniqueNames::default();
        for (name, safe) in [
            ("Heavy tank", "Heavy tank"),
            ("heavy TANK", "heavy TANK 2"),
            ("../x", "x"),
            ("C:\\a\"b", "C a b"),
            ("con", "con_"),
            ("COM1.", "COM1_"),
            ("🙂", "Unnamed"),
            ("..", "Unnamed 2"),
            ("Größe 敵", "Größe 敵"),
            ("Target", "Target"),
            ("target", "target 2"),
        ] {
            assert_eq!(names.path_part(name), safe);
        }
        assert!(names.path_part(&"𠀀".repeat(200)).len() < 255);
    }

    #[test]
    fn any_name_is_an_identifier() {
        let mut names = UniqueNames::default();
        for (name, safe) in [
            ("class", "Class"),
            ("Class", "Class2"),
            ("speed x", "SpeedX"),
            ("2 fast", "Unnamed2Fast"),
            ("🙂", "Unnamed"),
            ("NULL", "Null"),
            ("a\"*/b", "Ab"),
        ] {
            assert_eq!(names.identifier(name), safe);
        }
    }

    #[test]
    fn no_name_leaves_its_comment() {
        assert_eq!(in_comment("a*/b\nc\u{2028}d\\"), "a* /b c d ");
    }
}
