//! The choice between closed forms and search.

use super::classic::{self, Plan};
use super::effort::Effort;
use super::hops::Hops;
use super::piece::Scheme;
use super::recall::Recall;
use super::tables::Tables;
use super::{Budget, Interruption, Limit, Piece, Proof, Route, SolveError, Tower};
use super::{best_effort, bounds, frame_stewart, searched};
use crate::Count;
use crate::puzzle::{Move, Peg, Position, Puzzle, Rules};

/// Between mixed positions on three pegs in a row or a circle, the length is a sum with a term for
/// each disk, so its cost grows with the square of their number.
const MOST_MIXED_DISKS_BY_HOPS: usize = 100_000;

/// The length of a route, and how sure it is that none is shorter.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Distance {
    /// The number of moves.
    pub length: Count,
    /// How sure it is that no route is shorter.
    pub proof: Proof,
    /// Unless the length is proven: no route has fewer moves than this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lower_bound: Option<Count>,
}

impl From<&Route> for Distance {
    fn from(route: &Route) -> Self {
        let lower_bound = (route.proof() != Proof::Proven).then(|| route.lower_bound().clone());
        Self { length: route.length().clone(), proof: route.proof(), lower_bound }
    }
}

/// Finds shortest routes. It remembers the latest that took a search, so keep one for a whole game.
///
/// On three pegs under classic rules, two routes can tie. It then gives the one in which the largest
/// disk that must move does so once.
///
/// ```
/// use hanoi_core::notation::PuzzleText;
/// use hanoi_core::{Proof, Solver};
///
/// // Here the largest disk moves twice. Moving it once would take 7 moves.
/// let puzzle = PuzzleText::new().from("[[3],[],[2,1]]").to("[[2,1],[],[3]]").read()?.puzzle;
/// let route = Solver::new().route(&puzzle)?;
/// assert_eq!(route.moves().count(), 5);
/// assert_eq!(route.proof(), Proof::Proven);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solver {
    budget: Budget,
    prove: bool,
    best_effort: bool,
    recall: Recall,
    tables: Tables,
}

impl Solver {
    /// A solver with the default [`Budget`].
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets what each search may spend.
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Whether to settle by search a length that would otherwise be [`Proof::Presumed`].
    pub fn with_proof(self, prove: bool) -> Self {
        Self { prove, ..self }
    }

    /// Whether to give a legal route, with [`Proof::Unknown`], when the budget runs out.
    pub fn with_best_effort(self, best_effort: bool) -> Self {
        Self { best_effort, ..self }
    }

    /// A shortest route. Its [`proof`](Route::proof) says how sure that is.
    pub fn route(&mut self, puzzle: &Puzzle) -> Result<Route, SolveError> {
        if let Some(route) = self.without_search(puzzle)? {
            return Ok(route);
        }
        let route = searched::route(puzzle, &self.budget).or_else(|error| self.past_budget(puzzle, error))?;
        self.recall.remember(&route);
        Ok(route)
    }

    /// The length of the route, which a search finds sooner than the route itself.
    pub fn distance(&mut self, puzzle: &Puzzle) -> Result<Distance, SolveError> {
        if let Some(route) = self.without_search(puzzle)? {
            return Ok((&route).into());
        }
        match searched::distance(puzzle, &self.budget) {
            Ok(length) => Ok(Distance { length, proof: Proof::Proven, lower_bound: None }),
            Err(error) => Ok((&self.past_budget(puzzle, error)?).into()),
        }
    }

    /// The proven distance from `position` to the puzzle's goal; `None` if there is no route.
    pub(crate) fn proven_distance(
        &mut self,
        puzzle: &Puzzle,
        position: &Position,
    ) -> Result<Option<Count>, SolveError> {
        if puzzle.is_three_peg_classic() || position == puzzle.goal() {
            return Ok(Some(Count(classic::distance(position.as_indices(), puzzle.goal().as_indices()))));
        }
        if let Some(table) = self.tables.get(puzzle, self.budget.memory()) {
            return Ok(table
                .distance(table.number(position.as_indices()))
                .map(|moves| u64::from(moves).into()));
        }
        let Ok(from_here) = puzzle.from_start(position.clone()) else { return Ok(None) };
        let settings = (std::mem::replace(&mut self.prove, true), std::mem::take(&mut self.best_effort));
        let distance = self.distance(&from_here);
        (self.prove, self.best_effort) = settings;
        match distance {
            Err(SolveError::NoRoute) => Ok(None),
            distance => Ok(Some(distance?.length)),
        }
    }

    /// The first move of a shortest route from `position` to the puzzle's goal.
    pub(crate) fn best_move(
        &mut self,
        puzzle: &Puzzle,
        position: &Position,
    ) -> Result<Option<Move>, SolveError> {
        if puzzle.is_three_peg_classic() {
            return Ok(Plan::new(position.as_indices(), puzzle.goal().as_indices())
                .and_then(|plan| plan.errands(position.as_indices()).last()));
        }
        if let Some(table) = self.tables.get(puzzle, self.budget.memory()) {
            let best = table.best_move(table.number(position.as_indices()));
            return Ok(best.and_then(|(step, _)| searched::with_disks(position.clone(), &[step]).pop()));
        }
        let Ok(from_here) = puzzle.from_start(position.clone()) else { return Ok(None) };
        Ok(self.route(&from_here)?.moves().next())
    }

    pub(crate) fn set_budget(&mut self, budget: &Budget) {
        self.budget.clone_from(budget);
    }

    fn without_search(&mut self, puzzle: &Puzzle) -> Result<Option<Route>, SolveError> {
        let is_enough = |route: &Route| match route.proof() {
            Proof::Proven => true,
            Proof::Presumed => !self.prove,
            Proof::Unknown => self.best_effort,
        };
        if let Some(route) = closed_form(puzzle)?.filter(is_enough) {
            // Off a tower's route, more pegs need a search; on it they should not.
            if puzzle.pegs() > 3 {
                self.recall.remember(&route);
            }
            return Ok(Some(route));
        }
        if let Some(route) = self.recall.route(puzzle).filter(is_enough) {
            return Ok(Some(route));
        }
        // With many pegs there is room to spare, and the plainest route may be as short as can be.
        let at_least = Count::from(bounds::disk_by_disk(puzzle)?);
        let has_room = puzzle.rules().is_classic() && puzzle.unsettled().0.len() < 2 * puzzle.pegs();
        Ok(has_room.then(|| best_effort::plain(puzzle)).flatten().filter(|route| *route.length() == at_least))
    }

    /// What can still be said when a search has failed with `error`.
    fn past_budget(&self, puzzle: &Puzzle, error: SolveError) -> Result<Route, SolveError> {
        let SolveError::OverBudget { limit, at_least, .. } = &error else { return Err(error) };
        if *limit == Limit::Interrupted(Interruption::Cancelled) {
            return Err(error);
        }
        let effort = if self.best_effort { Effort::best } else { Effort::brief }(&self.budget);
        let at_least = bounds::group_by_group(puzzle, effort)?.max(at_least.clone());
        let route = match closed_form(puzzle)? {
            Some(presumed) => {
                let at_least = presumed.lower_bound().max(&at_least).clone();
                Some(presumed.bounded(Proof::Presumed, at_least))
            }
            None => best_effort::route(puzzle, effort)
                .map(|route| route.bounded(Proof::Unknown, at_least.clone())),
        };
        match route {
            // Work that was cut short must not be remembered as the best effort.
            _ if !effort.is_wanted() => Err(SolveError::over(Limit::Interrupted(Interruption::Cancelled))),
            Some(route) if self.best_effort || route.proof() == Proof::Proven => Ok(route),
            Some(route) => {
                let (at_least, at_most) = (route.lower_bound().clone(), Some(route.length().clone()));
                Err(SolveError::OverBudget { limit: *limit, at_least, at_most })
            }
            None => Err(SolveError::OverBudget { limit: *limit, at_least, at_most: None }),
        }
    }
}

/// Whether a formula gives the route between any two positions.
pub(crate) fn has_closed_forms(rules: &Rules) -> bool {
    rules.pegs() == 3 && (rules.is_classic() || Hops::new(rules).is_some_and(|hops| hops.is_exact()))
}

/// The route, if a formula gives it.
fn closed_form(puzzle: &Puzzle) -> Result<Option<Route>, SolveError> {
    let (start, goal) = puzzle.unsettled();
    let (Some(&from), Some(&to)) = (start.last(), goal.last()) else {
        return Ok(Some(Route::listed(puzzle, Vec::new())));
    };
    if puzzle.is_three_peg_classic() {
        return Ok(Plan::new(start, goal).map(|plan| Route::classic(puzzle, plan)));
    }
    let (disks, pegs) = (start.len(), puzzle.pegs() as u32);
    let is_tower = start.iter().all(|&peg| peg == from) && goal.iter().all(|&peg| peg == to);
    let tower = || vec![Piece::Tower(Tower::of_smallest(disks, Peg(from), Peg(to), (1 << pegs) - 1))];
    let at_most = |most| if disks <= most { Ok(()) } else { Err(SolveError::over(Limit::Disks { most })) };

    if is_tower && puzzle.rules().is_classic() {
        at_most(frame_stewart::MAX_DISKS)?;
        let route = Route::of_pieces(puzzle, Scheme::FrameStewart, tower());
        return Ok(Some(match frame_stewart::lower_bound(disks as u32, pegs) {
            Some(lower_bound) => route.bounded(Proof::Presumed, lower_bound.into()),
            None => route,
        }));
    }
    let Some(hops) = (pegs == 3).then(|| Hops::new(puzzle.rules())).flatten().filter(Hops::is_exact) else {
        return Ok(None);
    };
    let pieces = if is_tower {
        tower()
    } else {
        at_most(MOST_MIXED_DISKS_BY_HOPS).map(|()| hops.pieces(start, goal))?
    };
    Ok(Some(Route::of_pieces(puzzle, Scheme::Hops(hops.into()), pieces)))
}
