#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    gridflow_fuzz::knightmare_protocol(bytes);
});
