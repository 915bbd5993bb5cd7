//! A placement and its proof: in words, as a certificate and in pictures.

mod bonus;
mod lists;
mod overview;
mod pairs;
mod scene;
mod svg;
mod text;

use gridflow::tool::picture::Numbering;
use gridflow::tool::Pictures;

pub use pairs::Paired;

pub const PICTURES: Pictures =
    Pictures { numbering: Numbering { first: 0, is_row_first: true }, key: overview::KEY };
