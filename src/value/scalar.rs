//! Booleans, numbers and strings, and paths made of them.

use crate::spelling::shorten;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::fmt;
use std::rc::Rc;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Scalar {
    Bool(bool),
    Int(i64),
    Float(f64),
    /// Lua's strings are bytes.
    Text(Rc<[u8]>),
}

impl Scalar {
    pub fn number(&self) -> Option<f64> {
        match *self {
            Scalar::Int(whole) => Some(whole as f64),
            Scalar::Float(number) => Some(number),
            _ => None,
        }
    }

    /// Every NaN becomes the same one, since processors disagree on its other bits.
    pub fn float(number: f64) -> Scalar {
        Scalar::Float(if number.is_nan() { f64::NAN } else { number })
    }

    /// A whole number where it is one, as Lua treats `10 / 2` in a key.
    pub fn from_number(number: f64) -> Scalar {
        let whole = number as i64;
        if whole as f64 == number { Scalar::Int(whole) } else { Scalar::Float(number) }
    }

    pub fn text_len(&self) -> usize {
        if let Scalar::Text(bytes) = self { bytes.len() } else { 0 }
    }

    /// For messages: short, with quotes around text.
    pub fn quoted(&self) -> String {
        match self {
            Scalar::Text(_) => format!("{:?}", shorten(&self.to_string(), 60)),
            _ => self.to_string(),
        }
    }

    fn rank(&self) -> u8 {
        match self {
            Scalar::Int(1..) => 0,
            Scalar::Int(_) => 1,
            Scalar::Float(_) => 2,
            Scalar::Text(_) => 3,
            Scalar::Bool(_) => 4,
        }
    }
}

/// The order of `pairs`. List positions come first, so that stepping along a list never has to look
/// at the other keys.
impl Ord for Scalar {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank()).then_with(|| match (self, other) {
            (Scalar::Int(a), Scalar::Int(b)) => a.cmp(b),
            (Scalar::Float(a), Scalar::Float(b)) => a.total_cmp(b),
            // Most keys differ in their first byte, which is quicker to compare than to call `memcmp`.
            (Scalar::Text(a), Scalar::Text(b)) => a.first().cmp(&b.first()).then_with(|| a.cmp(b)),
            (Scalar::Bool(a), Scalar::Bool(b)) => a.cmp(b),
            _ => Ordering::Equal,
        })
    }
}

impl PartialOrd for Scalar {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Scalar {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Scalar {}

impl From<&str> for Scalar {
    fn from(text: &str) -> Scalar {
        Scalar::Text(text.as_bytes().into())
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Scalar::Bool(yes) => write!(f, "{yes}"),
            Scalar::Int(whole) => write!(f, "{whole}"),
            Scalar::Float(number) if number.is_nan() => f.write_str("nan"),
            Scalar::Float(number) if *number == 0.0 => f.write_str("0"),
            Scalar::Float(number) => {
                // Fourteen digits, as Lua prints: 0.1 + 0.2 reads 0.3.
                let rounded: f64 = format!("{number:.13e}").parse().unwrap_or(*number);
                if (1e-5..1e15).contains(&rounded.abs()) {
                    write!(f, "{rounded}")
                } else {
                    write!(f, "{rounded:e}")
                }
            }
            Scalar::Text(bytes) => f.write_str(&String::from_utf8_lossy(bytes)),
        }
    }
}

/// The keys that lead from one table to something inside it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Path(pub Vec<Scalar>);

impl Path {
    /// Reads `wells[1].score` or `wells.1.score`.
    pub fn parse(text: &str) -> Path {
        let key = |word: &str| word.parse().map_or_else(|_| word.into(), Scalar::Int);
        Path(text.split(['.', '[', ']']).filter(|word| !word.is_empty()).map(key).collect())
    }

    pub fn join(&self, key: &Scalar) -> Path {
        Path(self.0.iter().chain([key]).cloned().collect())
    }

    /// Whether one of the two leads through the other.
    pub fn overlaps(&self, other: &Path) -> bool {
        self.0.iter().zip(&other.0).all(|(a, b)| a == b)
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, key) in self.0.iter().enumerate() {
            let name = shorten(&key.to_string(), 40);
            match key {
                Scalar::Text(_) if index == 0 => f.write_str(&name)?,
                Scalar::Text(_) => write!(f, ".{name}")?,
                _ => write!(f, "[{name}]")?,
            }
        }
        Ok(())
    }
}
