//! Keeps count of the benchmark's targets, to name those that are missed.

#[derive(Default)]
pub struct Targets {
    missed: Vec<String>,
}

impl Targets {
    pub fn at_most(&mut self, name: &str, measured: f64, most: f64) {
        if measured > most || measured.is_nan() {
            self.missed.push(format!("MISSED: {name} is {measured:.3}, and the target is at most {most}"));
        }
    }

    pub fn verdict(&self) -> String {
        if self.missed.is_empty() { "Every target is met.".to_owned() } else { self.missed.join("\n") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_verdict_names_each_missed_target() {
        let mut targets = Targets::default();
        targets.at_most("the size", 1.75, 1.75);
        assert_eq!(targets.verdict(), "Every target is met.");
        targets.at_most("the wait", 1.3, 1.25);
        targets.at_most("the ratio", f64::NAN, 0.8);
        let verdict = targets.verdict();
        assert!(
            verdict.contains("the wait") && verdict.contains("the ratio") && !verdict.contains("the size")
        );
    }
}
