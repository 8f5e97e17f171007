//! A limit on how much is drawn in one task, so that a large change does not freeze the page.

pub struct RenderBudget {
    /// What may still be spent, in the caller's own unit, such as cells.
    left: usize,
    has_refused: bool,
}

impl RenderBudget {
    pub fn new(limit: usize) -> Self {
        Self { left: limit, has_refused: false }
    }

    /// Whether something of this cost may be drawn now. The last thing allowed may overspend, so that even one that
    /// costs more than the limit gets its turn.
    pub fn allows(&mut self, cost: usize) -> bool {
        let is_allowed = cost == 0 || self.left > 0;
        self.has_refused |= !is_allowed;
        self.spend(cost);
        is_allowed
    }

    /// Counts something that is drawn whatever is left.
    pub fn spend(&mut self, cost: usize) {
        self.left = self.left.saturating_sub(cost);
    }

    /// Whether anything has to wait for a later task.
    pub fn has_refused(&self) -> bool {
        self.has_refused
    }
}
