//! The vector operations in AVX2, which not every x86-64 processor has.

use std::{arch::x86_64::*, mem::transmute};

use super::{Block, Simd};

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

impl Simd for Avx2 {
    const NAME: &str = "AVX2";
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
    fn total(self, lanes: __m256i) -> i32 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let four = _mm_add_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
        }
    }

    #[inline(always)]
    fn store_wide(self, lanes: __m256i) -> [i32; 8] {
        // SAFETY: both types are 32 bytes of plain integers.
        unsafe { transmute(lanes) }
    }
}
