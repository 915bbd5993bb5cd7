//! What must hold for any bytes. `xtask/fuzz` runs these for minutes, and the tests for a moment.

use gridflow::contest::{Cases, Input};
use gridflow::tool::generate::assert_sound_reading;

use crate::cave::Cave;
use crate::{check, validate};

/// Whatever is read prints and reads back, and whatever is valid is read whole.
pub fn input(bytes: &[u8]) {
    assert_sound_reading(bytes, Cases::<Cave>::new, validate::rules);
}

/// No certificate proves a wrong answer to the judge's second sample.
pub fn certificate(bytes: &[u8]) {
    let sample = Input::new("1  3 4 5 1  0 2 1 1 1 2 2 2 1 3".as_bytes());
    let cave = Cases::<Cave>::new(sample).next().unwrap().unwrap().case;
    if let Ok(certificate) = serde_json::from_slice(bytes) {
        assert_eq!(check::verify(&cave, &certificate).unwrap_or(4), 4);
    }
}

#[test]
fn garbled_inputs_and_certificates_do_no_harm() {
    let proof = br#"{"answer":4,"routes":[{"start":[1,1],"moves":"NN"},{"start":[0,2],"moves":"W"},
        {"start":[2,2],"moves":"E"},{"start":[1,3],"moves":"S"}],"cut":{"knights":[[1,1]],
        "intersections":[[0,2],[2,2],[1,3]],"hallways":[]}}"#;
    let mut random = gridflow::tool::generate::Random::new(1);
    for _ in 0..20_000 {
        input(&random.garble(b"2\n3 4 3 2\n0 2 1 1 1 2\n0 5 0 1\n\n"));
        certificate(&random.garble(proof));
    }
}
