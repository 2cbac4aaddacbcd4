//! The few vector operations that the network needs, portable and in AVX2.
//!
//! All of it is integer arithmetic, so both give the same result to the bit.

/// Sixteen 16-bit numbers.
pub type Block = [i16; 16];

/// A set of vector instructions. Holding a value proves that the processor has them.
pub trait Lanes: Copy {
    /// Sixteen 16-bit lanes.
    type Narrow: Copy;
    /// Eight 32-bit lanes.
    type Wide: Copy;

    fn load(self, block: &Block) -> Self::Narrow;
    fn store(self, lanes: Self::Narrow) -> Block;
    fn repeat_pair(self, pair: [i16; 2]) -> Self::Narrow;
    fn add(self, a: Self::Narrow, b: Self::Narrow) -> Self::Narrow;
    fn subtract(self, a: Self::Narrow, b: Self::Narrow) -> Self::Narrow;
    fn saturating_add(self, a: Self::Narrow, b: Self::Narrow) -> Self::Narrow;
    /// The rounded product over 2¹⁵.
    fn scale(self, a: Self::Narrow, b: Self::Narrow) -> Self::Narrow;
    fn rectify(self, a: Self::Narrow) -> Self::Narrow;
    fn zero(self) -> Self::Wide;
    /// Adds to each wide lane the products of two neighbouring narrow lanes.
    fn multiply_add(self, sum: Self::Wide, a: Self::Narrow, b: Self::Narrow) -> Self::Wide;
    fn store_wide(self, lanes: Self::Wide) -> [i32; 8];

    #[inline(always)]
    fn total(self, lanes: Self::Wide) -> i32 {
        self.store_wide(lanes)
            .into_iter()
            .fold(0, i32::wrapping_add)
    }
}

/// Whatever every processor of the target has.
#[derive(Clone, Copy)]
pub struct Portable;

impl Lanes for Portable {
    type Narrow = wide::i16x16;
    type Wide = wide::i32x8;

    fn load(self, block: &Block) -> Self::Narrow {
        Self::Narrow::from_array(*block)
    }

    fn store(self, lanes: Self::Narrow) -> Block {
        lanes.to_array()
    }

    fn repeat_pair(self, pair: [i16; 2]) -> Self::Narrow {
        Self::Narrow::from_array(std::array::from_fn(|lane| pair[lane % 2]))
    }

    fn add(self, a: Self::Narrow, b: Self::Narrow) -> Self::Narrow {
        a + b
    }

    fn subtract(self, a: Self::Narrow, b: Self::Narrow) -> Self::Narrow {
        a - b
    }

    fn saturating_add(self, a: Self::Narrow, b: Self::Narrow) -> Self::Narrow {
        a.saturating_add(b)
    }

    fn scale(self, a: Self::Narrow, b: Self::Narrow) -> Self::Narrow {
        a.mul_scale_round(b)
    }

    fn rectify(self, a: Self::Narrow) -> Self::Narrow {
        a.max(Self::Narrow::ZERO)
    }

    fn zero(self) -> Self::Wide {
        Self::Wide::ZERO
    }

    fn multiply_add(self, sum: Self::Wide, a: Self::Narrow, b: Self::Narrow) -> Self::Wide {
        sum + a.dot(b)
    }

    fn store_wide(self, lanes: Self::Wide) -> [i32; 8] {
        lanes.to_array()
    }
}

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::{arch::x86_64::*, mem::transmute};

    use super::{Block, Lanes};

    /// Proof that the processor has AVX2.
    #[derive(Clone, Copy)]
    pub struct Avx2(());

    impl Avx2 {
        pub fn detect() -> Option<Self> {
            is_x86_feature_detected!("avx2").then_some(Self(()))
        }

        /// Compiles `work`, which must be inlined, for AVX2.
        #[inline(always)]
        pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
            #[target_feature(enable = "avx2")]
            fn enabled<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: `self` exists only where AVX2 was detected.
            unsafe { enabled(work) }
        }
    }

    impl Lanes for Avx2 {
        type Narrow = __m256i;
        type Wide = __m256i;

        #[inline(always)]
        fn load(self, block: &Block) -> __m256i {
            // SAFETY: both types are 32 bytes of plain integers.
            unsafe { transmute(*block) }
        }

        #[inline(always)]
        fn store(self, lanes: __m256i) -> Block {
            // SAFETY: both types are 32 bytes of plain integers.
            unsafe { transmute(lanes) }
        }

        #[inline(always)]
        fn repeat_pair(self, [low, high]: [i16; 2]) -> __m256i {
            // SAFETY: `self` proves AVX2.
            unsafe { _mm256_set1_epi32(i32::from(high) << 16 | i32::from(low.cast_unsigned())) }
        }

        #[inline(always)]
        fn add(self, a: __m256i, b: __m256i) -> __m256i {
            // SAFETY: `self` proves AVX2.
            unsafe { _mm256_add_epi16(a, b) }
        }

        #[inline(always)]
        fn subtract(self, a: __m256i, b: __m256i) -> __m256i {
            // SAFETY: `self` proves AVX2.
            unsafe { _mm256_sub_epi16(a, b) }
        }

        #[inline(always)]
        fn saturating_add(self, a: __m256i, b: __m256i) -> __m256i {
            // SAFETY: `self` proves AVX2.
            unsafe { _mm256_adds_epi16(a, b) }
        }

        #[inline(always)]
        fn scale(self, a: __m256i, b: __m256i) -> __m256i {
            // SAFETY: `self` proves AVX2.
            unsafe { _mm256_mulhrs_epi16(a, b) }
        }

        #[inline(always)]
        fn rectify(self, a: __m256i) -> __m256i {
            // SAFETY: `self` proves AVX2.
            unsafe { _mm256_max_epi16(a, self.zero()) }
        }

        #[inline(always)]
        fn zero(self) -> __m256i {
            self.load(&[0; 16])
        }

        #[inline(always)]
        fn multiply_add(self, sum: __m256i, a: __m256i, b: __m256i) -> __m256i {
            // SAFETY: `self` proves AVX2.
            unsafe { _mm256_add_epi32(sum, _mm256_madd_epi16(a, b)) }
        }

        #[inline(always)]
        fn store_wide(self, lanes: __m256i) -> [i32; 8] {
            // SAFETY: both types are 32 bytes of plain integers.
            unsafe { transmute(lanes) }
        }
    }
}
