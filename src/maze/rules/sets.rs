//! Disjoint sets of numbers (union-find).

pub struct Sets {
    /// A member's parent; for a root, minus the size of its set.
    parents: Vec<i32>,
}

impl Sets {
    pub fn new(count: usize) -> Self {
        Self { parents: vec![-1; count] }
    }

    #[inline]
    pub fn root(&mut self, mut member: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.parents[member]) {
            let Ok(grandparent) = usize::try_from(self.parents[parent]) else { return parent };
            self.parents[member] = grandparent as i32;
            member = grandparent;
        }
        member
    }

    /// False if the two were in one set already.
    #[inline]
    pub fn join(&mut self, first: usize, second: usize) -> bool {
        let (first, second) = (self.root(first), self.root(second));
        if first == second {
            return false;
        }
        let (large, small) =
            if self.parents[first] <= self.parents[second] { (first, second) } else { (second, first) };
        self.parents[large] += self.parents[small];
        self.parents[small] = large as i32;
        true
    }
}
