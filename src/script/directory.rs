//! Finding a board or a shape by the address of its userdata, which is quicker than asking mlua.

use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::ffi::c_void;
use std::rc::Rc;

type Entries<T> = RefCell<FxHashMap<*const c_void, Rc<T>>>;

pub struct Directory<T>(Rc<Entries<T>>);

/// Keeps one entry in a directory, until it is dropped.
pub struct Listing<T> {
    address: *const c_void,
    entries: Rc<Entries<T>>,
}

impl<T> Directory<T> {
    pub fn new() -> Directory<T> {
        Directory(Rc::default())
    }

    pub fn list(&self, address: *const c_void, item: Rc<T>) -> Listing<T> {
        self.0.borrow_mut().insert(address, item);
        Listing { address, entries: self.0.clone() }
    }

    #[inline]
    pub fn find(&self, address: *const c_void) -> Option<Rc<T>> {
        self.0.borrow().get(&address).cloned()
    }
}

impl<T> Drop for Listing<T> {
    fn drop(&mut self) {
        self.entries.borrow_mut().remove(&self.address);
    }
}
