//! What must hold for any bytes. `xtask/fuzz` runs these for minutes, and the tests for a moment.

use gridflow::scan::Scanner;
use gridflow::tool::generate::assert_sound_reading;

use crate::opponent::{Defence, Opponent};
use crate::referee::{play, program::Piped};
use crate::rules::Position;
use crate::{file, solve, validate};

/// Whatever is read prints and reads back, and whatever is valid is read whole.
pub fn input(bytes: &[u8]) {
    assert_sound_reading(bytes, file::setups, validate::rules);
}

/// The player ends in order whatever it hears, and the referee lets only Black win a game of Black's.
pub fn protocol(bytes: &[u8]) {
    let mut said = Vec::new();
    let is_refused = solve::play(&mut Scanner::new(bytes), &mut said).is_err();
    assert!(is_refused || said.starts_with(b"WHITE\n") || said.starts_with(b"BLACK\n"));

    let start: Position =
        crate::protocol::read_start(&mut Scanner::new(&b"8 8 1 1 1 3"[..])).unwrap();
    let mut player = Piped::over(bytes, std::io::sink());
    let report = play(start, Opponent::new(None, Defence::Stubborn, &[]), &mut player);
    assert!(report.fault.is_some() || bytes.trim_ascii_start().starts_with(b"BLACK"));
}

#[test]
fn garbled_inputs_and_dialogues_do_no_harm() {
    let mut random = gridflow::tool::generate::Random::new(1);
    for _ in 0..20_000 {
        input(&random.garble(b"6 6\n4 4 2 2\n6 3\n8 10\n2 3 1 8\n"));
        protocol(&random.garble(b"8 8\n1 1 1 3\n2 3\n1 1\n-1 -1\n"));
        protocol(&random.garble(b"BLACK\n2 5\n3 3\n5 4\n"));
    }
}
