//! The move generator: it tests, slides, drops and kicks every place of a piece at once.

use super::bitmap::Bitmap;
use super::collision::Collision;
use super::kicks::Kicks;
use super::outline::Outline;
use super::plan::Plan;

/// A bit for each turn.
type Turns = u32;

/// Finds one piece's resting places on any stack, in bitmaps of `W` words and `R` rows.
pub struct Generator<const W: usize, const R: usize> {
    forms: Vec<Form<W, R>>,
    turns: Vec<Turn<W, R>>,
    start_turn: usize,
    start: Bitmap<W, R>,
    instant: bool,
    /// Empty if every search must begin at the start.
    sky: Bitmap<W, R>,
    /// A stack with a cell here is searched from the start too.
    too_high: Bitmap<W, R>,
}

/// What the turns with one outline share.
struct Form<const W: usize, const R: usize> {
    turns: Turns,
    collision: Collision<W, R>,
    fits: Bitmap<W, R>,
    /// Where it gets from the sky without turning.
    under_sky: Bitmap<W, R>,
    /// The resting places that no turn has reached yet.
    wanted: Bitmap<W, R>,
}

struct Turn<const W: usize, const R: usize> {
    form: usize,
    entries: Vec<Kicks<W, R>>,
    /// The turns that this one leads to.
    exits: Turns,
    reached: Bitmap<W, R>,
}

impl<const W: usize, const R: usize> Generator<W, R> {
    pub fn new(plan: &Plan) -> Self {
        let mut outlines = Vec::new();
        for outline in &plan.outlines {
            if !outlines.contains(outline) {
                outlines.push(*outline);
            }
        }
        let above = |row| Bitmap::rectangle(0..plan.width, row..plan.height);
        let sky = plan.sky(R);
        Generator {
            forms: outlines.iter().map(|&outline| Form::new(plan, outline)).collect(),
            turns: (0..plan.outlines.len()).map(|turn| Turn::new(plan, turn, &outlines)).collect(),
            start_turn: plan.start.turn,
            start: Bitmap::of([(plan.start.x, plan.start.y)]),
            instant: plan.instant,
            sky: sky.map_or(Bitmap::EMPTY, |sky| above(sky.row)),
            too_high: sky.map_or(Bitmap::EMPTY, |sky| above(sky.highest_stack)),
        }
    }

    /// Gives `found` the resting places, some of one turn at a time, and no set of cells twice. The
    /// stack must be within `Plan::highest_stack`.
    #[inline(always)]
    pub fn search(&mut self, stack: Bitmap<W, R>, mut found: impl FnMut(usize, Bitmap<W, R>)) {
        let sky = if (stack & self.too_high).is_empty() { self.sky } else { Bitmap::EMPTY };
        let (mut unfinished, mut unexplored) = (0, 0);
        for form in &mut self.forms {
            form.fits = form.collision.fits(stack);
            form.under_sky = spread(sky & form.fits, form.fits, false);
            form.wanted = form.fits.floors() - form.under_sky;
            unfinished |= if form.wanted.is_empty() { 0 } else { form.turns };
            unexplored |= if (form.fits - form.under_sky).is_empty() { 0 } else { form.turns };
            found(form.turns.trailing_zeros() as usize, form.fits.floors() & form.under_sky);
        }
        if unfinished != 0 {
            self.explore(unfinished, unexplored, sky.is_empty(), found);
        }
    }

    /// Turns the piece wherever it has got to, until no resting place is wanted or nothing is new.
    /// A turn that wants none may still have `unexplored` places that lead to another's.
    #[inline(always)]
    fn explore(
        &mut self,
        mut unfinished: Turns,
        unexplored: Turns,
        from_start: bool,
        mut found: impl FnMut(usize, Bitmap<W, R>),
    ) {
        for turn in &mut self.turns {
            turn.reached = self.forms[turn.form].under_sky;
        }
        let mut waiting = unexplored;
        while waiting != 0 && unfinished != 0 {
            let index = waiting.trailing_zeros() as usize;
            waiting &= waiting - 1;
            let form = &mut self.forms[self.turns[index].form];
            let is_start = from_start && index == self.start_turn;
            let mut arrived = if is_start { self.start & form.fits } else { Bitmap::EMPTY };
            for kicks in &self.turns[index].entries {
                arrived = arrived | kicks.arrivals(|from| self.turns[from].reached, form.fits);
            }
            let turn = &mut self.turns[index];
            if (arrived - turn.reached).is_empty() {
                continue;
            }
            let new = spread(arrived, form.fits, self.instant) - turn.reached;
            found(index, form.wanted & new);
            (turn.reached, form.wanted) = (turn.reached | new, form.wanted - new);
            unfinished &= if form.wanted.is_empty() { !form.turns } else { !0 };
            waiting |= if new.is_empty() { 0 } else { turn.exits & unexplored };
        }
    }
}

/// All that a piece reaches from the places where it `arrived`, by falling and sliding.
#[inline(always)]
fn spread<const W: usize, const R: usize>(
    mut arrived: Bitmap<W, R>,
    fits: Bitmap<W, R>,
    instant: bool,
) -> Bitmap<W, R> {
    let floors = fits.floors();
    let stops = |passed| if instant { passed & floors } else { passed };
    let mut untried = fits;
    loop {
        let passed = arrived.fallen_to(floors);
        untried = untried - passed;
        arrived = stops(passed).beside() & untried;
        if arrived.is_empty() {
            return stops(fits - untried);
        }
    }
}

impl<const W: usize, const R: usize> Form<W, R> {
    fn new(plan: &Plan, outline: Outline) -> Self {
        let turns = (0..plan.outlines.len()).filter(|&turn| plan.outlines[turn] == outline);
        Form {
            turns: turns.map(|turn| 1 << turn).sum(),
            collision: Collision::new(outline, plan.width, plan.height),
            fits: Bitmap::EMPTY,
            under_sky: Bitmap::EMPTY,
            wanted: Bitmap::EMPTY,
        }
    }
}

impl<const W: usize, const R: usize> Turn<W, R> {
    fn new(plan: &Plan, turn: usize, forms: &[Outline]) -> Self {
        let entries: Vec<_> = plan.turnings.iter().filter(|turning| turning.to == turn).collect();
        let exits = plan.turnings.iter().filter(|turning| turning.from == turn);
        Turn {
            form: forms.iter().take_while(|&&form| form != plan.outlines[turn]).count(),
            entries: Kicks::pair_up(&entries),
            exits: exits.fold(0, |exits, turning| exits | 1 << turning.to),
            reached: Bitmap::EMPTY,
        }
    }
}
