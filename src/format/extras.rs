//! Where a snapshot keeps its `Extras`.
//!
//! A run's hash covers only the plain copy of `state`. So the extras are encoded by themselves, and
//! stand as a string in one more entry of the root table, which the hash skips.

use super::v1;
use crate::value::{Extras, Item, Scalar, Table, Value};
use std::borrow::Cow;

const ENTRY: &str = "extras";

/// `beyond` has the tables and boards that only the extras refer to, numbered on from `value`'s.
pub fn pack_extras(value: &mut Value, extras: &Extras, beyond: &Value) {
    if extras.order.is_empty() && extras.notes.is_empty() {
        return;
    }
    let stored = (v1::Extras::from(extras), v1::value(beyond));
    let bytes = postcard::to_stdvec(&stored).unwrap_or_default();
    value.tables[0].insert(ENTRY.into(), Item::Scalar(Scalar::Text(bytes.into())));
}

/// The value with all that its extras refer to, and the extras. Gives nothing if they are damaged.
pub fn unpack_extras(value: &Value) -> Option<(Cow<'_, Value>, Extras)> {
    let mut whole = Cow::Borrowed(value);
    let Some(Item::Scalar(Scalar::Text(bytes))) = value.tables.first()?.get(&ENTRY.into()) else {
        return Some((whole, Extras::default()));
    };
    let (extras, beyond): (v1::Extras, v1::Value) = postcard::from_bytes(bytes).ok()?;
    let (extras, beyond) = (Extras::from(extras), Value::from(beyond));
    if !beyond.tables.is_empty() || !beyond.boards.is_empty() {
        whole.to_mut().tables.extend(beyond.tables);
        whole.to_mut().boards.extend(beyond.boards);
        if !whole.is_valid() {
            return None;
        }
    }
    extras.fit(&whole).then_some((whole, extras))
}

/// A copy in which the extras are ordinary entries, so that they can be compared and shown.
pub fn spell_out_extras(value: &Value) -> Value {
    let Some((whole, extras)) = unpack_extras(value) else { return value.clone() };
    let mut whole = whole.into_owned();
    whole.tables[0] = plain_root(value);
    whole.spell_out(&extras);
    whole
}

/// The root table, as it is without the extras.
pub fn plain_root(value: &Value) -> Table {
    let mut root = value.tables.first().cloned().unwrap_or_default();
    root.entries.retain(|(key, _)| *key != ENTRY.into());
    root
}
