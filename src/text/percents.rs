//! Weights as whole percentages that add up.

use super::percent;

/// One text for each weight. Rounding each alone would give 80% and 21%, so the points that rounding down leaves
/// over go to the weights that lost the most by it.
pub fn percents(weights: impl IntoIterator<Item = f64>) -> Vec<String> {
    let weights: Vec<f64> = weights.into_iter().collect();
    // In millionths of a point, so that equal weights tie exactly and the spare point does not flicker between them.
    let exact: Vec<u64> = weights.iter().map(|weight| (weight * 1e8).round() as u64).collect();
    let mut points: Vec<u64> = exact.iter().map(|exact| exact / 1_000_000).collect();
    let total = (weights.iter().sum::<f64>() * 100.0).round() as u64;
    // Three thirds stay 33% each, or one of them would look larger than the others.
    let thirds = weights.iter().filter(|&&weight| (weight - 1.0 / 3.0).abs() < 1e-4).count() == 3;
    let spare = if thirds { 0 } else { total.saturating_sub(points.iter().sum()) };
    let mut by_loss: Vec<usize> = (0..weights.len()).collect();
    by_loss.sort_by_key(|&index| std::cmp::Reverse(exact[index] % 1_000_000));
    for index in by_loss.into_iter().take(spare as usize) {
        points[index] += 1;
    }
    let text = |(points, weight): (u64, f64)| match points {
        0 if weight > 0.0 => "<1%".to_owned(),
        100 => percent(weight),
        _ => format!("{points}%"),
    };
    points.into_iter().zip(weights).map(text).collect()
}
