//! The runtime's one sort.
//!
//! The standard library's is compiled anew for each place that calls it, which every user's build
//! would pay for. Here it sorts indices, so it is compiled once.

use std::cmp::Ordering;

use smallvec::SmallVec;

/// Sorts `items`, and keeps those with equal keys in their order.
pub(crate) fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let compare = |a: usize, b: usize| key(&items[a]).cmp(&key(&items[b]));
    let order = sorted_indices(items.len(), &compare);
    arrange(order, &mut |a, b| items.swap(a, b));
}

fn sorted_indices(
    length: usize,
    compare: &dyn Fn(usize, usize) -> Ordering,
) -> SmallVec<[usize; 8]> {
    let mut order: SmallVec<_> = (0..length).collect();
    order.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    order
}

/// Brings the item at `order[place]` to each `place`, one cycle of moves at a time.
fn arrange(mut order: SmallVec<[usize; 8]>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..order.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut order[place], place);
            if source == start || source == place {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    proptest::proptest! {
        #[test]
        fn agrees_with_the_stable_sort_of_the_standard_library(mut items: Vec<(u8, u32)>) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0 % 8);
            super::by_key(&mut items, |item| item.0 % 8);
            assert_eq!(items, expected);
        }
    }
}
