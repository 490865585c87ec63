//! Where one press takes a number: in small steps while it is small, and larger ones as it grows.

pub struct Numbers {
    pub low: f64,
    pub high: f64,
    pub is_whole: bool,
}

impl Numbers {
    /// The next one up (1) or down (-1). It never skips `written`, so a change can be taken back.
    pub fn next(&self, now: f64, direction: f64, written: Option<f64>) -> f64 {
        // Just past `now`, so that 100 goes down by the step of 99.
        let onward = now + direction * now.abs().max(1e-6) * 1e-6;
        let finest = match written {
            _ if self.is_whole => 1.0,
            Some(written) if written != 0.0 => step_near(written * 0.999),
            _ => 0.1,
        };
        let step = step_near(onward).max(finest);
        let steps = onward / step;
        let next = if direction > 0.0 { steps.ceil() } else { steps.floor() } * step;
        match written {
            Some(written)
                if (written - now) * direction > 0.0 && (next - written) * direction > 0.0 =>
            {
                written
            }
            // Twelve digits leave out the error of counting in tenths.
            _ => format!("{next:.11e}").parse().unwrap_or(next).max(self.low).min(self.high),
        }
    }
}

/// 1 from 10 to 30, 5 from there to 100, and likewise for each power of ten.
fn step_near(number: f64) -> f64 {
    let size = number.abs().max(1e-9);
    let power = 10_f64.powf(size.log10().floor());
    if size < 3.0 * power { power / 10.0 } else { power / 2.0 }
}
