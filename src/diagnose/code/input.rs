//! The user's code, their say in how it is read, and its keys in a link.

use super::checked::check_size;
use super::inputs::Trial;
use super::meaning::Choices;
use crate::named::Named as _;
use crate::scene::value::{COORDINATE, Codec as _, Read, choice, quoted, read_fields, write_fields};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CodeInput {
    pub text: String,
    pub choices: Choices,
    /// The input in the picture. Until the user picks one, it follows the fault.
    pub trial: Option<Trial>,
}

impl CodeInput {
    pub fn to_pairs(&self) -> Vec<(&'static str, String)> {
        let mut pairs = vec![("code", self.text.clone())];
        pairs.extend(self.choices.goal.map(|goal| ("code-goal", goal.key().to_owned())));
        let bindings = self.choices.bindings.iter();
        pairs.extend(bindings.map(|(name, meaning)| ("bind", format!("{name},{}", meaning.key()))));
        pairs.extend(self.trial.map(|Trial { heading, yaw, pitch, vertical_speed }| {
            ("try", write_fields(&COORDINATE, &[heading, yaw, pitch, vertical_speed]))
        }));
        pairs
    }

    /// Passes over a key that is not the code's.
    pub fn read_pair(&mut self, key: &str, value: &str) -> Read<()> {
        match key {
            "code" => {
                check_size(value).map_err(|cause| cause.trim_end_matches('.').to_owned())?;
                value.clone_into(&mut self.text);
            }
            "code-goal" => self.choices.goal = Some(choice().read(value)?),
            "bind" => {
                let (name, meaning) = value
                    .rsplit_once(',')
                    .ok_or_else(|| format!("{} is not a name, a comma and a meaning", quoted(value)))?;
                self.choices.bindings.insert(name.to_owned(), choice().read(meaning)?);
            }
            "try" => {
                let [heading, yaw, pitch, vertical_speed] =
                    read_fields(&COORDINATE, value, "heading,yaw,pitch,vertical")?;
                self.trial = Some(Trial { heading, yaw, pitch, vertical_speed });
            }
            _ => {}
        }
        Ok(())
    }
}
