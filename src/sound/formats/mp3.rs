//! MP3 files, which have no header of their own: they are runs of frames, with tags around them.

use std::ops::Range;

/// A cover picture has bytes that look like one frame, but not like this many in a row.
const CONVINCING_RUN: usize = 3;
const TAG_HEADER: usize = 10;

/// In thousands, by the number in a frame's header.
const MPEG1_BIT_RATES: [usize; 15] =
    [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const MPEG2_BIT_RATES: [usize; 15] = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
/// MPEG 2 has half of each, and MPEG 2.5 a quarter.
const MPEG1_SAMPLE_RATES: [usize; 3] = [44_100, 48_000, 32_000];

struct Frame {
    size: usize,
    sample_rate: usize,
    is_mono: bool,
    /// Whether it is the Xing or Info frame with which an encoder begins a file.
    begins_a_file: bool,
}

/// Where each run of like frames is. Files that were joined end to end make a run each.
pub fn runs(file: &[u8]) -> Vec<Range<usize>> {
    let mut runs = Vec::new();
    let mut at = skip_tags(file, 0);
    while at < file.len() {
        match run_at(file, at) {
            Some(run) => {
                at = run.end;
                runs.push(run);
            }
            None => at += 1,
        }
        at = skip_tags(file, at);
    }
    runs
}

/// The first place from `at` on that is not inside an ID3v2 tag.
pub fn skip_tags(file: &[u8], mut at: usize) -> usize {
    while let Some([b'I', b'D', b'3', 2..=4, _, _, size @ ..]) = file.get(at..at + TAG_HEADER) {
        // Only seven bits of each byte count.
        let size = size.iter().fold(0, |size, byte| size << 7 | usize::from(byte & 0x7f));
        if size > file.len() - at - TAG_HEADER {
            break;
        }
        at += TAG_HEADER + size;
    }
    at
}

fn run_at(file: &[u8], start: usize) -> Option<Range<usize>> {
    let first = frame_at(file, start)?;
    let (mut end, mut count) = (start + first.size, 1);
    while let Some(frame) = frame_at(file, end)
        && (frame.sample_rate, frame.is_mono) == (first.sample_rate, first.is_mono)
        && !frame.begins_a_file
    {
        end += frame.size;
        count += 1;
    }
    let is_a_tiny_file = count > 1 && end == file.len();
    (count >= CONVINCING_RUN || is_a_tiny_file).then_some(start..end)
}

/// The whole Layer III frame that begins here, if one does.
fn frame_at(file: &[u8], at: usize) -> Option<Frame> {
    let header = u32::from_be_bytes(*file.get(at..)?.first_chunk()?);
    let bits = |lowest: u32, count: u32| (header >> lowest & ((1 << count) - 1)) as usize;
    let (is_synced, is_layer_3) = (bits(21, 11) == 0x7ff, bits(17, 2) == 0b01);
    if !is_synced || !is_layer_3 {
        return None;
    }
    let (bit_rates, rate_divisor, samples) = match bits(19, 2) {
        0b11 => (&MPEG1_BIT_RATES, 1, 1152),
        0b10 => (&MPEG2_BIT_RATES, 2, 576),
        0b00 => (&MPEG2_BIT_RATES, 4, 576),
        _ => return None,
    };
    let bit_rate = 1000 * bit_rates.get(bits(12, 4)).filter(|&&rate| rate > 0)?;
    let sample_rate = MPEG1_SAMPLE_RATES.get(bits(10, 2))? / rate_divisor;
    let (padding, is_mono) = (bits(9, 1), bits(6, 2) == 0b11);
    let size = samples / 8 * bit_rate / sample_rate + padding;
    let frame = file.get(at..at + size)?;
    // The mark follows the header and the side information, whose size depends on the kind of frame.
    let mut words = [13, 21, 36].iter().filter_map(|&place| frame.get(place..place + 4));
    let begins_a_file = words.any(|word| word == b"Xing" || word == b"Info");
    Some(Frame { size, sample_rate, is_mono, begins_a_file })
}
