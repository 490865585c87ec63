//! Lua's `^`, the same to the last bit on every machine.
//!
//! Lua calls the C function `pow`, both as it runs and when it folds constants, and C libraries differ
//! in its last bit. So the program defines that function itself. Replays hold the bits that glibc gives
//! on a processor with fused multiply-add, hence the same method: Szabolcs Nagy's `exp(y * ln x)` by
//! tables. Which steps are fused, and their order, decide the last bit: don't rearrange them.

mod tables;

use libm::fma;
use std::hint::black_box;
use tables::{LOGARITHMS, POWERS_OF_TWO};

const FRACTION_BITS: u32 = 52;
/// The top seven bits of a fraction choose one of a table's 128 rows.
const ROW_SHIFT: u32 = FRACTION_BITS - 7;

/// A number with more precision than a float has: the sum of the two.
struct Wide {
    high: f64,
    low: f64,
}

/// Makes the linker take our `pow`. Nothing else in Rust names it, so it might be left out.
pub fn link() {
    black_box(pow as extern "C" fn(f64, f64) -> f64);
}

// SAFETY: it takes the place of C's function of this name, and has its signature and meaning.
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
extern "C" fn pow(x: f64, y: f64) -> f64 {
    if x.is_nan() && y.abs() % 2.0 == 1.0 {
        return x.abs();
    }
    if x == 0.0 || y == 0.0 || !x.is_finite() || !y.is_finite() {
        // The C standard fixes these results, which are all exact.
        return libm::pow(x, y);
    }
    if x > 0.0 {
        positive_power(x, y)
    } else if y != y.trunc() {
        // The sign shows in `string.format`.
        -f64::NAN
    } else if y % 2.0 == 0.0 {
        positive_power(-x, y)
    } else {
        -positive_power(-x, y)
    }
}

fn positive_power(x: f64, y: f64) -> f64 {
    let ln = logarithm(x);
    let high = y * ln.high;
    exponential(Wide { high, low: fma(y, ln.low, fma(y, ln.high, -high)) })
}

/// Writes `x` as `2^k * c * (1 + r)`, where the table has `ln c`, and `r` is small enough for a series.
fn logarithm(x: f64) -> Wide {
    const FIRST_STEP: i64 = 0x3fe6_9555_0000_0000;
    const LN_2: Wide = Wide { high: 0.6931471805598903, low: 5.497923018708371e-14 };
    const SERIES: [f64; 6] = [
        -0.6666666666666679,
        0.5000000000000007,
        0.7999999995323976,
        -0.6666666663487739,
        -1.142909628459501,
        1.0000415263675542,
    ];

    let bits = if x.is_normal() {
        x.to_bits() as i64
    } else {
        (x * two_to_the(52)).to_bits() as i64 - (52 << FRACTION_BITS)
    };
    let offset = bits - FIRST_STEP;
    let k = offset >> FRACTION_BITS;
    let (inverse, ln_c, ln_c_rest) = LOGARITHMS[(offset >> ROW_SHIFT & 127) as usize];
    let r = fma(f64::from_bits((bits - (k << FRACTION_BITS)) as u64), inverse, -1.0);

    let coarse = fma(k as f64, LN_2.high, ln_c);
    let linear = coarse + r;
    let half = -0.5 * r;
    let square = r * half;
    let sum = linear + square;
    let rounding_errors = fma(k as f64, LN_2.low, ln_c_rest)
        + (coarse - linear + r)
        + fma(half, r, -square)
        + (linear - sum + square);

    let pair = |n: usize| fma(r, SERIES[n + 1], SERIES[n]);
    let series = fma(square, fma(square, pair(4), pair(2)), pair(0));
    let rest = fma(r * square, series, rounding_errors);
    let high = sum + rest;
    Wide { high, low: sum - high + rest }
}

/// Writes `e^x` as `2^(n/128) * e^r`, where the table has the first, and `r` is small enough for a series.
fn exponential(x: Wide) -> f64 {
    const STEPS_PER_UNIT: f64 = 128.0 * std::f64::consts::LOG2_E;
    const STEP: Wide = Wide { high: 0.005415212348111709, low: 1.2864023111638344e-14 };
    const SERIES: [f64; 4] =
        [0.49999999999996786, 0.16666666666665886, 0.0416666808410674, 0.008333335853059549];
    /// A float this large has no fraction, so adding it rounds to a whole number.
    const ROUNDER: f64 = (3u64 << 51) as f64;

    if x.high.abs() >= 1024.0 {
        return if x.high < 0.0 { 0.0 } else { f64::INFINITY };
    }
    let n = fma(x.high, STEPS_PER_UNIT, ROUNDER) - ROUNDER;
    let r = fma(n, -STEP.low, fma(n, -STEP.high, x.high)) + x.low;
    let (exponent, row) = (n as i64 >> 7, n as i64 & 127);
    let (power, shortfall) = POWERS_OF_TWO[row as usize];

    let square = r * r;
    let pair = |n: usize| fma(r, SERIES[n + 1], SERIES[n]);
    let growth = fma(square * square, pair(2), fma(square, pair(0), shortfall + r));

    // Near either end of a float's range, the result is worked out nearer to 1 and scaled last.
    if x.high <= -512.0 {
        return tiny_result(power * two_to_the(exponent + 1022), growth);
    }
    let held_back = if x.high >= 512.0 { 1009 } else { 0 };
    let scale = power * two_to_the(exponent - held_back);
    fma(scale, growth, scale) * two_to_the(held_back)
}

/// `scale * (1 + growth) * 2^-1022`.
fn tiny_result(scale: f64, growth: f64) -> f64 {
    let gain = scale * growth;
    let mut result = scale + gain;
    if result < 1.0 {
        // It will be subnormal. Adding 1 rounds it to the bits that it keeps, so it is rounded once.
        let high = 1.0 + result;
        let low = 1.0 - high + result + (scale - result + gain);
        result = high + low - 1.0;
    }
    result * two_to_the(-1022)
}

fn two_to_the(exponent: i64) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << FRACTION_BITS)
}
