#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| _ = gridflow_fuzz::knightmare_protocol(bytes));
