#![no_main]

include!("guns-modules.rs");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fuzz::certificate(bytes));
