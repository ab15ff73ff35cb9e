//! Stable sorts that share one copy of the algorithm.
//!
//! The standard library compiles its sort afresh for each call, and each copy adds to the download.

use std::cmp::Ordering;

pub fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    rearrange(items, sorted_places(keys.len(), &|a, b| keys[a].cmp(&keys[b])));
}

pub fn by_number<T>(items: &mut [T], number: impl Fn(&T) -> f64) {
    by(items, |a, b| number(a).total_cmp(&number(b)));
}

pub fn by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let places = sorted_places(items.len(), &|a, b| compare(&items[a], &items[b]));
    rearrange(items, places);
}

fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&a, &b| compare(a, b));
    places
}

/// Each place gets the item that was at `sources[place]`.
fn rearrange<T>(items: &mut [T], mut sources: Vec<usize>) {
    for start in 0..items.len() {
        // Follows one cycle of the order, marking each place that is done as its own source.
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start || source == place {
                break;
            }
            items.swap(place, source);
            place = source;
        }
    }
}

#[test]
fn it_agrees_with_the_standard_stable_sort() {
    let mut random = fastrand::Rng::with_seed(1);
    for count in 0..200 {
        let mut items: Vec<(u8, usize)> = (0..count).map(|place| (random.u8(..20), place)).collect();
        let (mut expected, mut by_numbers) = (items.clone(), items.clone());
        expected.sort_by_key(|item| item.0);
        by_key(&mut items, |item| item.0);
        by_number(&mut by_numbers, |item| item.0.into());
        assert_eq!((&items, &by_numbers), (&expected, &expected));
    }
}
