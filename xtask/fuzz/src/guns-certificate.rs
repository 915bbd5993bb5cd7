#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    gridflow_fuzz::guns_certificate(bytes);
});
