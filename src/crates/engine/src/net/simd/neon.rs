//! The vector operations in NEON, which every aarch64 target that we build for has.

use std::{arch::aarch64::*, mem::transmute};

use super::{Block, Simd};

#[derive(Clone, Copy)]
pub struct Neon;

impl Neon {
    pub fn detect() -> Option<Self> {
        Some(Self)
    }

    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// An operation on both halves of two values.
macro_rules! halves {
    ($($name:ident: $intrinsic:ident),*) => {$(
        #[inline(always)]
        fn $name(self, a: Self::Narrow, b: Self::Narrow) -> Self::Narrow {
            // SAFETY: the target has NEON.
            unsafe { [$intrinsic(a[0], b[0]), $intrinsic(a[1], b[1])] }
        }
    )*};
}

impl Simd for Neon {
    const NAME: &str = "NEON";
    type Narrow = [int16x8_t; 2];
    type Wide = [int32x4_t; 2];

    halves!(add: vaddq_s16, subtract: vsubq_s16, saturating_add: vqaddq_s16, scale: vqrdmulhq_s16);

    #[inline(always)]
    fn load(self, block: &Block) -> Self::Narrow {
        // SAFETY: both types are 32 bytes of plain integers.
        unsafe { transmute(*block) }
    }

    #[inline(always)]
    fn store(self, lanes: Self::Narrow) -> Block {
        // SAFETY: both types are 32 bytes of plain integers.
        unsafe { transmute(lanes) }
    }

    #[inline(always)]
    fn repeat_pair(self, pair: [i16; 2]) -> Self::Narrow {
        // SAFETY: the target has NEON, and both types are four bytes of plain integers.
        [unsafe { vreinterpretq_s16_s32(vdupq_n_s32(transmute::<[i16; 2], i32>(pair))) }; 2]
    }

    #[inline(always)]
    fn rectify(self, a: Self::Narrow) -> Self::Narrow {
        // SAFETY: the target has NEON.
        unsafe { [vmaxq_s16(a[0], vdupq_n_s16(0)), vmaxq_s16(a[1], vdupq_n_s16(0))] }
    }

    #[inline(always)]
    fn zero(self) -> Self::Wide {
        // SAFETY: the target has NEON.
        [unsafe { vdupq_n_s32(0) }; 2]
    }

    /// With the even lanes apart from the odd ones, each product goes straight into its sum.
    #[inline(always)]
    fn multiply_add(self, sum: Self::Wide, a: Self::Narrow, b: Self::Narrow) -> Self::Wide {
        // SAFETY: the target has NEON.
        unsafe {
            let (a, b) = (vuzpq_s16(a[0], a[1]), vuzpq_s16(b[0], b[1]));
            let low = vmlal_s16(sum[0], vget_low_s16(a.0), vget_low_s16(b.0));
            let high = vmlal_high_s16(sum[1], a.0, b.0);
            [vmlal_s16(low, vget_low_s16(a.1), vget_low_s16(b.1)), vmlal_high_s16(high, a.1, b.1)]
        }
    }

    #[inline(always)]
    fn store_wide(self, lanes: Self::Wide) -> [i32; 8] {
        // SAFETY: both types are 32 bytes of plain integers.
        unsafe { transmute(lanes) }
    }
}
