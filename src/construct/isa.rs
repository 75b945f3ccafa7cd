//! Choosing vector instructions at run time.
//!
//! The hot loops are plain Rust that the compiler can vectorise. [`Isa::run`] compiles them once
//! for each instruction set, and all give the same results. `docs/performance.md` has the gain.

/// An instruction set that this processor is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Isa(Level);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Level {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
}

impl Isa {
    pub const PORTABLE: Self = Self(Level::Portable);

    pub fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt")
        {
            return Self(Level::Avx2);
        }
        Self::PORTABLE
    }

    /// Runs `work`, which must be inlined to gain anything.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        match self.0 {
            Level::Portable => work(),
            // SAFETY: only `Isa::best` makes this level, after detecting these three features.
            #[cfg(target_arch = "x86_64")]
            #[allow(unsafe_code)]
            Level::Avx2 => unsafe { with_avx2(work) },
        }
    }
}
