//! Lists of cells, for people and for certificates.

use gridflow::tool::json::Listed;
use gridflow::tool::text::brief_list_of;
use gridflow::{CellSet, Point};
use serde::Serialize;

use crate::solve::RowColumn;

/// A line that names some of `cells`, if there are any.
pub fn listing(heading: &str, cells: &CellSet) -> Option<String> {
    let list = brief_list_of(cells.len(), cells.iter().map(RowColumn));
    (!cells.is_empty()).then(|| format!("{heading}, as (row, column) from 0: {list}."))
}

pub fn written(cell: Point) -> [usize; 2] {
    [cell.y, cell.x]
}

pub fn all_written(cells: &CellSet) -> impl Serialize + '_ {
    Listed(|| cells.iter().map(written))
}
