use super::bitmap::{Bitmap, Column, Padded};
use super::outline::Outline;
use super::{Field, MAX_WIDTH, Move, Movement, Place, Shape};

pub type Small = Generator<u16, 16>;
pub type Large = Generator<u64, MAX_WIDTH>;

pub fn placements(field: &Field, shape: &Shape, start: Place, movement: Movement) -> Vec<Place> {
    let height = field.rows().iter().rposition(|&row| row != 0).map_or(0, |y| y + 1);
    let mut small = Small::new(field, shape, start, movement);
    let mut places = if small.can_search(height) {
        small.list(field, shape)
    } else {
        Large::new(field, shape, start, movement).list(field, shape)
    };
    places.sort_by_key(|place| (place.turn, place.x, place.y));
    places
}

pub struct Form<C, const N: usize> {
    outline: Outline,
    pub picture: Padded<C, N>,
    cells: Vec<(usize, usize)>,
    first_turn: usize,
    inside: Bitmap<C, N>,
    fits: Padded<C, N>,
    wanted: Bitmap<C, N>,
    reached: Padded<C, N>,
}

struct Turn<C, const N: usize> {
    form: usize,
    reached: Padded<C, N>,
}

struct Turning {
    from: usize,
    to: usize,
    tries: Vec<(i32, i32)>,
}

pub struct Generator<C, const N: usize> {
    forms: Vec<Form<C, N>>,
    turns: Vec<Turn<C, N>>,
    turnings: Vec<Turning>,
    start: (usize, Bitmap<C, N>),
    instant: bool,
    sky_below: usize,
    holds_field: bool,
    stack: Padded<C, N>,
}

impl<C: Column, const N: usize> Generator<C, N> {
    pub fn new(field: &Field, shape: &Shape, start: Place, movement: Movement) -> Self {
        let (width, height) = (field.width(), field.height());
        let mut forms: Vec<Form<C, N>> = Vec::new();
        let mut turns = Vec::new();
        for (turn, mask) in shape.turns().iter().enumerate() {
            let (outline, _) = Outline::of(mask);
            let form = forms.iter().position(|form| form.outline == outline).unwrap_or_else(|| {
                forms.push(Form {
                    outline,
                    picture: Padded::new(outline.cells().collect()),
                    cells: outline.cells().collect(),
                    first_turn: turn,
                    inside: Bitmap::rectangle(
                        (width + 1).saturating_sub(outline.width()),
                        (height + 1).saturating_sub(outline.height()),
                    ),
                    fits: Padded::EMPTY,
                    wanted: Bitmap::EMPTY,
                    reached: Padded::EMPTY,
                });
                forms.len() - 1
            });
            turns.push(Turn { form, reached: Padded::EMPTY });
        }
        let mut turnings = Vec::new();
        let mut reach = 0;
        for from in 0..turns.len() {
            for steps in movement.moves().filter_map(Move::steps) {
                let to = shape.turn_after(from, steps);
                let (_, (left, bottom)) = Outline::of(&shape.turns()[from]);
                let offsets = [(0, 0)].iter().chain(shape.kicks(from, to));
                let tries: Vec<_> = offsets
                    .map(|&(x, y)| {
                        let (_, x, y) =
                            Outline::at(shape, Place { turn: to, x, y }.shifted(-left, -bottom));
                        (x, y)
                    })
                    .filter(|&(x, y)| {
                        (x.unsigned_abs() as usize) < width && (y.unsigned_abs() as usize) < height
                    })
                    .collect();
                let (low, high) =
                    tries.iter().fold((0, 0), |(low, high), &(_, y)| (y.min(low), y.max(high)));
                reach = reach.max(high - low);
                turnings.push(Turning { from, to, tries });
            }
        }
        let empty = Field::new(width, height);
        let mut sky = C::ROWS as i32;
        for turn in 0..turns.len() {
            let place = Place { turn, ..start };
            sky =
                sky.min(if empty.fits(shape, place) { Outline::at(shape, place).2 + 1 } else { 0 });
        }
        let sky_below = if movement.instant || width > N {
            0
        } else {
            (sky + 1 - reach.max(1)).max(0) as usize
        };
        let (_, x, y) = Outline::at(shape, start);
        Generator {
            forms,
            turns,
            turnings,
            start: (start.turn, [(x as usize, y as usize)].into_iter().collect()),
            instant: movement.instant,
            sky_below,
            holds_field: width <= N && height <= C::ROWS,
            stack: Padded::EMPTY,
        }
    }

    pub fn can_search(&self, height: usize) -> bool {
        height < self.sky_below || self.holds_field
    }

    fn list(&mut self, field: &Field, shape: &Shape) -> Vec<Place> {
        let mut places = Vec::new();
        let stack = Bitmap::of(field);
        self.search(stack, stack.height(), |turn, _, corners| {
            let (_, (left, bottom)) = Outline::of(&shape.turns()[turn]);
            corners.for_each(|x, y| {
                places.push(Place { turn, x: x as i32 - left, y: y as i32 - bottom })
            });
        });
        places
    }

    #[inline(always)]
    pub fn search(
        &mut self,
        stack: Bitmap<C, N>,
        height: usize,
        mut found: impl FnMut(usize, &Padded<C, N>, Bitmap<C, N>),
    ) {
        self.stack.set(stack);
        for form in &mut self.forms {
            form.survey(&self.stack);
        }
        if height < self.sky_below {
            let mut done = true;
            for form in &mut self.forms {
                let fits = form.fits.get();
                form.reached.set((fits | !form.inside).open_to_sky() & fits);
                while !(form.wanted & !form.reached.get()).is_empty() {
                    if !slide(&mut form.reached, fits, false) {
                        done = false;
                        break;
                    }
                }
                found(form.first_turn, &form.picture, form.wanted & form.reached.get());
                form.wanted = form.wanted & !form.reached.get();
            }
            if done {
                return;
            }
            for form in &mut self.forms {
                while slide(&mut form.reached, form.fits.get(), false) {}
            }
            for turn in &mut self.turns {
                turn.reached.set(self.forms[turn.form].reached.get());
            }
        } else {
            for turn in &mut self.turns {
                turn.reached.set(Bitmap::EMPTY);
            }
            let (turn, start) = self.start;
            self.enter(turn, start & self.forms[self.turns[turn].form].fits.get(), &mut found);
        }
        self.kick(&mut found);
    }

    #[inline(never)]
    fn kick(&mut self, found: &mut impl FnMut(usize, &Padded<C, N>, Bitmap<C, N>)) {
        let mut grown = u32::MAX;
        while grown != 0 {
            let sources = std::mem::take(&mut grown);
            for index in 0..self.turnings.len() {
                let Turning { from, to, ref tries } = self.turnings[index];
                let fits = &self.forms[self.turns[to].form].fits;
                let reached = self.turns[to].reached.get();
                if sources >> from & 1 == 0 || (fits.get() & !reached).is_empty() {
                    continue;
                }
                let mut stuck = self.turns[from].reached.get();
                let mut arrived = Bitmap::EMPTY;
                for &(dx, dy) in tries {
                    let room = fits.shifted(-dx, -dy);
                    self.stack.set(stuck & room);
                    arrived = arrived | self.stack.shifted(dx, dy);
                    stuck = stuck & !room;
                }
                if !(arrived & !reached).is_empty() && self.enter(to, arrived, found) {
                    if self.forms.iter().all(|form| form.wanted.is_empty()) {
                        return;
                    }
                    grown |= 1 << to;
                }
            }
        }
    }

    fn enter(
        &mut self,
        turn: usize,
        arrived: Bitmap<C, N>,
        found: &mut impl FnMut(usize, &Padded<C, N>, Bitmap<C, N>),
    ) -> bool {
        let Turn { form, reached } = &mut self.turns[turn];
        let form = &mut self.forms[*form];
        if !add(reached, arrived, form.fits.get(), self.instant) {
            return false;
        }
        while slide(reached, form.fits.get(), self.instant) {}
        found(turn, &form.picture, form.wanted & reached.get());
        form.wanted = form.wanted & !reached.get();
        true
    }
}

#[inline(always)]
fn slide<C: Column, const N: usize>(
    reached: &mut Padded<C, N>,
    fits: Bitmap<C, N>,
    instant: bool,
) -> bool {
    add(reached, (reached.slid(-1) | reached.slid(1)) & fits, fits, instant)
}

#[inline(always)]
fn add<C: Column, const N: usize>(
    reached: &mut Padded<C, N>,
    arrived: Bitmap<C, N>,
    fits: Bitmap<C, N>,
    instant: bool,
) -> bool {
    let mut fallen = arrived.fallen_through(fits);
    if instant {
        fallen = fallen & fits.floors();
    }
    let before = reached.get();
    reached.set(before | fallen);
    !(fallen & !before).is_empty()
}

impl<C: Column, const N: usize> Form<C, N> {
    #[inline(always)]
    fn survey(&mut self, stack: &Padded<C, N>) {
        let mut blocked = Bitmap::EMPTY;
        for &(dx, dy) in &self.cells {
            blocked = blocked | stack.slid(-(dx as i32)).lowered(dy);
        }
        let fits = self.inside & !blocked;
        self.fits.set(fits);
        self.wanted = fits.floors();
    }
}
