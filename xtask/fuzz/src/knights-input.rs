#![no_main]

include!("knights-modules.rs");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fuzz::input(bytes));
