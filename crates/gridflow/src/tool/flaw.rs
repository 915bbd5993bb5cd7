//! Why an answer is not accepted.

use std::collections::TryReserveError;

use crate::scan::InputError;
use crate::Error;

#[derive(Debug, PartialEq, Eq)]
pub enum Flaw {
    Wrong(String),
    /// The checker itself failed.
    Unchecked(String),
}

impl From<Error> for Flaw {
    fn from(error: Error) -> Self {
        Self::Unchecked(error.to_string())
    }
}

impl From<TryReserveError> for Flaw {
    fn from(error: TryReserveError) -> Self {
        Error::from(error).into()
    }
}

impl From<InputError> for Flaw {
    fn from(error: InputError) -> Self {
        let is_unreadable = error.cause().starts_with("cannot read");
        (if is_unreadable { Self::Unchecked } else { Self::Wrong })(error.cause().into())
    }
}

/// Returns a [`Flaw`] with the formatted reason, unless the condition holds.
#[macro_export]
#[doc(hidden)]
macro_rules! require {
    ($condition:expr, $($reason:tt)+) => {
        if !$condition {
            return Err($crate::tool::Flaw::Wrong(format!($($reason)+)));
        }
    };
}
