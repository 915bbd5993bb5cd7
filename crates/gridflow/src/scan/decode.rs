//! From bytes to UTF-8, by the byte-order mark. Without one, the bytes pass as they are.
//!
//! A bundle may use only `std`, so it gets a module that passes all bytes as they are.

use std::io::Read;

pub type Decoded<R> = encoding_rs_io::DecodeReaderBytes<R, Vec<u8>>;

pub fn decoded<R: Read>(reader: R) -> Decoded<R> {
    encoding_rs_io::DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(reader)
}
