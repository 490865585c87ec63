//! The colours of one frame of a GIF, which can have only 256.

use rustc_hash::FxHashMap;

/// The index that lets the frame before show through. No colour ever has it.
pub const CLEAR: u8 = 0;
const MOST_COLOURS: usize = 255;

/// Colours are `0xRRGGBB`.
pub struct Palette {
    /// By index.
    entries: Vec<u32>,
    /// The index that stands for each colour that was asked for.
    indices: FxHashMap<u32, u8>,
}

impl Palette {
    /// Exact if these distinct colours fit. If not, the most varied group of them is halved until
    /// there is a group for each entry, so a rare colour that is unlike the rest keeps its own.
    pub fn of(colours: Vec<u32>) -> Palette {
        let mut groups = Vec::new();
        if !colours.is_empty() {
            groups.push(Group::new(colours));
        }
        while groups.len() < MOST_COLOURS
            && let Some(widest) = (0..groups.len()).max_by_key(|&index| groups[index].spread())
            && groups[widest].spread() > 0
        {
            let halves = groups.swap_remove(widest).halves();
            groups.extend(halves);
        }
        let mut palette = Palette { entries: vec![0], indices: FxHashMap::default() };
        for (group, index) in groups.iter().zip(1..=u8::MAX) {
            palette.entries.push(group.middle());
            palette.indices.extend(group.colours.iter().map(|&colour| (colour, index)));
        }
        palette
    }

    /// The index for a colour. One that is new gets an entry of its own, while there is room.
    pub fn index_for(&mut self, colour: u32) -> Option<u8> {
        if let Some(&index) = self.indices.get(&colour) {
            return Some(index);
        }
        let index = u8::try_from(self.entries.len()).ok()?;
        self.entries.push(colour);
        self.indices.insert(colour, index);
        Some(index)
    }

    pub fn colour(&self, index: u8) -> u32 {
        self.entries[usize::from(index)]
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.entries.iter().flat_map(|&colour| channels(colour)).collect()
    }
}

/// Colours that share an entry, and the least and most of red, green and blue among them.
struct Group {
    colours: Vec<u32>,
    least: [u8; 3],
    most: [u8; 3],
}

impl Group {
    fn new(colours: Vec<u32>) -> Group {
        let (mut least, mut most) = ([u8::MAX; 3], [0; 3]);
        for &colour in &colours {
            for (channel, level) in channels(colour).into_iter().enumerate() {
                least[channel] = least[channel].min(level);
                most[channel] = most[channel].max(level);
            }
        }
        Group { colours, least, most }
    }

    fn widest_channel(&self) -> usize {
        (0..3).max_by_key(|&channel| self.most[channel] - self.least[channel]).unwrap_or(0)
    }

    fn spread(&self) -> u8 {
        let channel = self.widest_channel();
        self.most[channel] - self.least[channel]
    }

    fn middle(&self) -> u32 {
        let [red, green, blue] =
            [0, 1, 2].map(|channel| self.least[channel].midpoint(self.most[channel]));
        u32::from_be_bytes([0, red, green, blue])
    }

    fn halves(self) -> [Group; 2] {
        let channel = self.widest_channel();
        let middle = channels(self.middle())[channel];
        let (low, high) =
            self.colours.into_iter().partition(|&colour| channels(colour)[channel] <= middle);
        [Group::new(low), Group::new(high)]
    }
}

fn channels(colour: u32) -> [u8; 3] {
    let [_, red, green, blue] = colour.to_be_bytes();
    [red, green, blue]
}
