#![no_main]

include!("knightmare-modules.rs");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fuzz::input(bytes));
