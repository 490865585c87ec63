//! `math.sin` and its like, with the same bits on every machine.

use super::error::refuse;
use mlua::{Lua, Result, Table};

/// The C library's last bit differs between platforms, and would fork a replay.
pub fn install(lua: &Lua) -> Result<()> {
    type Formula = fn(f64, Option<f64>) -> f64;
    let formulas: [(&str, Formula); 8] = [
        ("sin", |x, _| libm::sin(x)),
        ("cos", |x, _| libm::cos(x)),
        ("tan", |x, _| libm::tan(x)),
        ("asin", |x, _| libm::asin(x)),
        ("acos", |x, _| libm::acos(x)),
        ("atan", |y, x| libm::atan2(y, x.unwrap_or(1.0))),
        ("exp", |x, _| libm::exp(x)),
        ("log", |x, base| match base {
            None => libm::log(x),
            Some(2.0) => libm::log2(x),
            Some(10.0) => libm::log10(x),
            Some(base) => libm::log(x) / libm::log(base),
        }),
    ];
    let math: Table = lua.globals().get("math")?;
    for (name, formula) in formulas {
        let function = move |_: &Lua, (x, y): (Option<f64>, Option<f64>)| match x {
            Some(x) => Ok(formula(x, y)),
            None => refuse(format!("math.{name} needs a number, not nil")),
        };
        math.set(name, lua.create_function(function)?)?;
    }
    Ok(())
}
