//! What must hold for any bytes. `xtask/fuzz` runs these for minutes, and the tests for a moment.

use gridflow::contest::{Cases, Input};
use gridflow::tool::generate::assert_sound_reading;

use crate::map::Map;
use crate::{check, validate};

/// Whatever is read prints and reads back, and whatever is valid is read whole.
pub fn input(bytes: &[u8]) {
    assert_sound_reading(bytes, Cases::<Map>::new, validate::rules);
}

/// No certificate proves a wrong answer to the judge's second sample.
pub fn certificate(bytes: &[u8]) {
    let sample = Input::new("5 3  FPF FFF FGG PFP FPF".as_bytes());
    let map = Cases::<Map>::new(sample).next().unwrap().unwrap().case;
    if let Ok(certificate) = serde_json::from_slice(bytes) {
        assert_eq!(check::verify(&map, &certificate).unwrap_or(6), 6);
    }
}

#[test]
fn garbled_inputs_and_certificates_do_no_harm() {
    let proof =
        br#"{"answer":6,"guns":[[0,2],[1,0],[1,1],[1,2],[3,1],[4,2]],"pairs":[[[2,0],[4,2]]]}"#;
    let mut random = gridflow::tool::generate::Random::new(1);
    for _ in 0..20_000 {
        input(&random.garble(b"3 4\nFPFP\nPFPP\nGFGF\n1 2\nFG\n0 0\n"));
        certificate(&random.garble(proof));
    }
}
