//! A placement and its proof: in words, as a certificate and in pictures.

mod bonus;
mod lists;
mod pairs;
mod scene;
mod svg;
mod text;

pub use pairs::Paired;
