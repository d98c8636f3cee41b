//! Many short lists in one array, for the predecessors of numbered states.

/// A list for each number from 0.
#[derive(Clone, Debug)]
pub struct Lists<T> {
    /// List `n` is `items[bounds[n]..bounds[n + 1]]`.
    bounds: Vec<usize>,
    items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    /// Sorts `(number, item)` pairs into `len` lists. It goes through them twice: once to count
    /// each list, and once to fill it from its end.
    pub fn group(len: usize, pairs: impl Iterator<Item = (u32, T)> + Clone) -> Self {
        let mut bounds = vec![0; len + 1];
        let counted = pairs.clone();
        counted.for_each(|(number, _)| bounds[number as usize] += 1);
        let mut total = 0;
        for bound in &mut bounds {
            total += *bound;
            *bound = total;
        }
        let mut items = vec![T::default(); total];
        pairs.for_each(|(number, item)| {
            let bound = &mut bounds[number as usize];
            *bound -= 1;
            items[*bound] = item;
        });
        Self { bounds, items }
    }

    /// The list with this number.
    #[inline]
    pub fn get(&self, number: u32) -> &[T] {
        let number = number as usize;
        &self.items[self.bounds[number]..self.bounds[number + 1]]
    }
}

impl Lists<u32> {
    /// The depth of a number that no list leads to.
    pub const UNREACHED: u32 = u32::MAX;

    /// Breadth-first search: by number, the fewest steps along the lists from one of `firsts`.
    pub fn depths(&self, firsts: Vec<u32>) -> Vec<u32> {
        let mut depths = vec![Self::UNREACHED; self.bounds.len() - 1];
        for &first in &firsts {
            depths[first as usize] = 0;
        }
        let (mut queue, mut expanded) = (firsts, 0);
        while let Some(&number) = queue.get(expanded) {
            expanded += 1;
            let depth = depths[number as usize] + 1;
            for &next in self.get(number) {
                if depths[next as usize] == Self::UNREACHED {
                    depths[next as usize] = depth;
                    queue.push(next);
                }
            }
        }
        depths
    }
}
