use crate::*;

fn items() {
    has!(construct::fill::Failure: From<Error>);
    has!(Error: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Display + std::error::Error);
}
