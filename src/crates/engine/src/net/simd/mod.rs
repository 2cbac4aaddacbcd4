//! The few vector operations that the network needs, portable and for each family of processors.
//!
//! All of it is integer arithmetic, so all give the same result to the bit.

cfg_select! {
    target_arch = "x86_64" => {
        mod avx2;
        pub use avx2::Avx2 as Native;
    }
    all(target_arch = "aarch64", target_feature = "neon") => {
        mod neon;
        pub use neon::Neon as Native;
    }
    _ => {
        pub use Portable as Native;

        impl Portable {
            pub fn detect() -> Option<Self> {
                None
            }

            pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
                work()
            }
        }
    }
}

/// Sixteen 16-bit numbers.
pub type Block = [i16; 16];

/// A set of vector instructions. Holding a value proves that the processor has them.
pub trait Simd: Copy {
    const NAME: &str;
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
    /// The rounded product over 2¹⁵. The sets differ only where both factors are −2¹⁵.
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

impl Simd for Portable {
    const NAME: &str = "portable";
    type Narrow = wide::i16x16;
    type Wide = wide::i32x8;

    fn load(self, block: &Block) -> Self::Narrow {
        Self::Narrow::new(*block)
    }

    fn store(self, lanes: Self::Narrow) -> Block {
        lanes.to_array()
    }

    fn repeat_pair(self, pair: [i16; 2]) -> Self::Narrow {
        Self::Narrow::new(std::array::from_fn(|lane| pair[lane % 2]))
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

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

    use super::*;

    fn results<S: Simd>(simd: S, [first, second]: &[Block; 2]) -> ([Block; 6], [i32; 8]) {
        let (a, b) = (simd.load(first), simd.load(second));
        let narrow = [
            simd.add(a, b),
            simd.subtract(a, b),
            simd.saturating_add(a, b),
            simd.scale(a, b),
            simd.rectify(a),
            simd.repeat_pair([first[0], first[1]]),
        ];
        let sum = simd.multiply_add(simd.multiply_add(simd.zero(), a, b), b, b);
        (narrow.map(|it| simd.store(it)), simd.store_wide(sum))
    }

    #[test]
    fn the_tuned_set_computes_what_the_portable_one_does() {
        let Some(native) = Native::detect() else {
            return;
        };
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..1000 {
            let blocks = [[0; 16]; 2].map(|it| it.map(|_| rng.random_range(-i16::MAX..=i16::MAX)));
            assert_eq!(results(native, &blocks), results(Portable, &blocks));
        }
    }
}
