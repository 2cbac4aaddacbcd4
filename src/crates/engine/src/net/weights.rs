//! The network's weights and their file format.

use std::sync::{Arc, OnceLock};

use wuziqi_rules::{Rule, Side};

use super::{
    features::{FEATURES, INPUTS, features_of_inputs},
    simd::Block,
};

/// Channels that describe a point as one side sees it.
pub const POINT_WIDTH: usize = 16;
/// Channels that describe a line as one side sees it.
pub const LINE_WIDTH: usize = 8;
/// One side's vector for a feature: its share of a point's channels and of its signal, and a gate.
pub const WIDTH: usize = POINT_WIDTH + 2 * LINE_WIDTH;
/// Where the signals are among the blocks of [`side_by_side`].
pub const SIGNAL: usize = 2;
/// Where the gates are among those blocks.
pub const GATE: usize = 3;
/// Channels that describe a region as one side sees it.
pub const REGION_WIDTH: usize = 8;
/// Both sides' channels for points, for lines and for regions.
pub const SUMMARY: usize = 2 * (POINT_WIDTH + LINE_WIDTH + REGION_WIDTH);
/// Where the lines are among the blocks of a summary.
pub const LINES: usize = 2;
/// Where the regions are among those blocks.
pub const REGIONS: usize = 3;
/// Units in the hidden layer that value and policy share.
pub const HIDDEN: usize = 64;
/// Units in the value's own hidden layer.
pub const HEAD: usize = 32;
/// What that layer gives: the value, then a low and a high guess at what a search would say.
pub const OUTPUTS: usize = 3;
/// Biases of the first layer: for a side whose overlines win, and for one whose do not.
pub const CONTEXTS: usize = 2;
/// The integer that stands for 1.0 in a channel. It is small so that a crowded board's sum fits.
pub const CHANNEL_ONE: i32 = 64;
/// The integer that stands for 1.0 in a signal.
pub const SIGNAL_ONE: i32 = 1024;
/// The integer that stands for 1.0 in a gate.
pub const GATE_ONE: i32 = 4096;
/// The integer that stands for 1.0 in a line, which receives signals times gates.
pub const LINE_ONE: i32 = (SIGNAL_ONE * GATE_ONE) >> 15;
/// The integer that stands for 1.0 in what a plot gives its regions, before that is rounded.
pub const PLOT_ONE: i32 = 512;
/// The integer that stands for 1.0 in a region.
pub const REGION_ONE: i32 = 128;
/// The integer that stands for 1.0 in an activation or a bias.
pub const ACTIVATION_ONE: i32 = 256;
/// The integer that stands for 1.0 in a layer's weight.
pub const WEIGHT_ONE: i32 = 1024;

/// A file of weights inside the program, which is read at its first use.
pub(crate) struct Embedded {
    pub bytes: &'static [u8],
    read: OnceLock<Arc<Weights>>,
}

impl Embedded {
    const fn new(bytes: &'static [u8]) -> Self {
        Self {
            bytes,
            read: OnceLock::new(),
        }
    }

    fn weights(&self) -> Arc<Weights> {
        let read = || Weights::from_bytes(self.bytes).expect("embedded weights match the engine");
        Arc::clone(self.read.get_or_init(|| Arc::new(read())))
    }
}

/// The strongest weights of each [`Family`].
pub(crate) static STRONGEST: [Embedded; 3] = [
    Embedded::new(include_bytes!("weights/gomoku.bin")),
    Embedded::new(include_bytes!("weights/renju.bin")),
    Embedded::new(include_bytes!("weights/caro.bin")),
];
static RATED_GOMOKU: Embedded = Embedded::new(include_bytes!("weights/rated-gomoku.bin"));
static RATED_RENJU: Embedded = Embedded::new(include_bytes!("weights/rated-renju.bin"));

const MAGIC: [u8; 4] = *b"WZQN";
/// The version and the sizes. The number of views follows them.
const HEADER: [u16; 4] = [6, FEATURES as u16, WIDTH as u16, HIDDEN as u16];

/// The rules that one file of weights serves. Fouls and blocks each give every shape another worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Freestyle and standard.
    Gomoku,
    /// Renju alone.
    Renju,
    /// Both rules of Caro.
    Caro,
}

impl Family {
    /// The family that `rule` belongs to.
    pub fn of(rule: Rule) -> Self {
        match rule {
            Rule::Renju => Self::Renju,
            _ if rule.counts_blocks() => Self::Caro,
            _ => Self::Gomoku,
        }
    }

    /// Its tables of feature vectors: one for both sides, or one for each.
    pub fn views(self) -> usize {
        match self {
            Self::Renju => 2,
            Self::Gomoku | Self::Caro => 1,
        }
    }

    /// The engine's strongest weights for it.
    pub fn weights(self) -> Arc<Weights> {
        STRONGEST[self as usize].weights()
    }
}

/// The first layer's bias under `rule` with `to_move` to move.
pub fn context(rule: Rule, to_move: Side) -> usize {
    usize::from(!rule.counts_overlines(to_move))
}

/// Both sides' vectors for one input.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Joined(pub [Block; 4]);

/// A vector for each input, padded so that a masked index needs no bounds check.
pub type InputVectors = [Joined; INPUTS.next_power_of_two()];

/// A layer's weights. Inputs come in pairs, since one instruction multiplies and adds two.
#[repr(align(64))]
pub struct Matrix<const PAIRS: usize, const UNITS: usize>(pub [[[i16; 2]; UNITS]; PAIRS]);

impl Matrix<POINT_WIDTH, REGION_WIDTH> {
    /// Black's units as they are, and White's with the two sides' inputs exchanged.
    fn for_both_sides(&self) -> Matrix<POINT_WIDTH, { 2 * REGION_WIDTH }> {
        Matrix(std::array::from_fn(|pair| {
            std::array::from_fn(|unit| {
                let shift = unit / REGION_WIDTH * POINT_WIDTH / 2;
                self.0[(pair + shift) % POINT_WIDTH][unit % REGION_WIDTH]
            })
        }))
    }
}

/// A trained network.
pub struct Weights {
    views: usize,
    pub(super) vectors: Box<InputVectors>,
    pub(super) line_bias: Block,
    pub(super) region_bias: Block,
    /// From both sides' channels in a plot to both sides' in a region.
    pub(super) region: Matrix<POINT_WIDTH, { 2 * REGION_WIDTH }>,
    pub(super) first: Matrix<{ SUMMARY / 2 }, HIDDEN>,
    pub(super) first_bias: [[i16; HIDDEN]; CONTEXTS],
    pub(super) second: Matrix<{ HIDDEN / 2 }, HEAD>,
    pub(super) second_bias: [i16; HEAD],
    pub(super) outputs: [[i16; HEAD]; OUTPUTS],
    pub(super) output_bias: [i16; OUTPUTS],
    pub(super) policy: Matrix<{ HIDDEN / 2 }, SUMMARY>,
    pub(super) policy_bias: [i16; SUMMARY],
}

/// The bytes are not weights that this engine can use.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    /// The file does not start as weights do.
    #[error("not a file of wuziqi weights")]
    NotWeights,
    /// The header names another version or other layer sizes.
    #[error("the weights have version and sizes {0:?}, and this engine needs {HEADER:?}")]
    OtherVersion([u16; 4]),
    /// The file is cut short or goes on past the last weight.
    #[error("the file's length does not match its header")]
    WrongLength,
}

impl Weights {
    /// The strongest weights for `rule`.
    pub fn strongest(rule: Rule) -> Arc<Self> {
        Family::of(rule).weights()
    }

    /// The weights that the levels were rated with.
    pub(crate) fn rated(rule: Rule) -> Arc<Self> {
        match Family::of(rule) {
            Family::Renju => RATED_RENJU.weights(),
            Family::Gomoku | Family::Caro => RATED_GOMOKU.weights(),
        }
    }

    /// As in [`Family::views`].
    pub fn views(&self) -> usize {
        self.views
    }

    /// A file of `numbers`, in the order that [`Self::from_bytes`] reads them.
    pub fn encode(views: usize, numbers: impl IntoIterator<Item = i16>) -> Vec<u8> {
        let header = HEADER.into_iter().chain([views as u16]);
        let words = header.chain(numbers.into_iter().map(i16::cast_unsigned));
        (MAGIC.into_iter().chain(words.flat_map(u16::to_le_bytes))).collect()
    }

    /// The numbers of a file, as [`Self::encode`] was given them.
    pub fn decode(bytes: &[u8]) -> Result<Vec<i16>, WeightsError> {
        Self::from_bytes(bytes)?;
        let words = &bytes[MAGIC.len()..].as_chunks().0[HEADER.len() + 1..];
        Ok(words.iter().copied().map(i16::from_le_bytes).collect())
    }

    /// Reads a header and then little-endian 16-bit numbers. Matrices come input by input.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let mut reader = Reader(bytes.strip_prefix(&MAGIC).ok_or(WeightsError::NotWeights)?);
        let header = reader.array()?.map(i16::cast_unsigned);
        if header != HEADER {
            return Err(WeightsError::OtherVersion(header));
        }
        let [views @ (1 | 2)] = reader.array()? else {
            return Err(WeightsError::NotWeights);
        };
        let views = views as usize;
        let halves = (0..views * FEATURES).map(|_| reader.array());
        let weights = Self {
            views,
            vectors: join(&halves.collect::<Result<Vec<_>, _>>()?),
            line_bias: reader.bias_of_both_sides()?,
            region_bias: reader.bias_of_both_sides()?,
            region: reader.matrix()?.for_both_sides(),
            first: reader.matrix()?,
            first_bias: [reader.array()?, reader.array()?],
            second: reader.matrix()?,
            second_bias: reader.array()?,
            outputs: [reader.array()?, reader.array()?, reader.array()?],
            output_bias: reader.array()?,
            policy: reader.matrix()?,
            policy_bias: reader.array()?,
        };
        if reader.0.is_empty() {
            Ok(weights)
        } else {
            Err(WeightsError::WrongLength)
        }
    }
}

/// Black's view, which is the first, beside White's, which is the last.
fn join(views: &[[i16; WIDTH]]) -> Box<InputVectors> {
    let white = &views[views.len() - FEATURES..];
    let joined = features_of_inputs()
        .map(|[own, swapped]| Joined(side_by_side(&views[own], &white[swapped])));
    let padded = joined.chain(std::iter::repeat(Joined([[0; 16]; 4])));
    let vectors: Box<[Joined]> = padded.take(INPUTS.next_power_of_two()).collect();
    (vectors.try_into()).unwrap_or_else(|_| unreachable!("the length was just chosen"))
}

/// Blocks of Black's point channels, of White's, of both signals and of both gates.
#[inline(always)]
pub fn side_by_side<T: Copy>(black: &[T; WIDTH], white: &[T; WIDTH]) -> [[T; 16]; 4] {
    let mut blocks = [[black[0]; 16]; 4];
    for (side, vector) in [black, white].into_iter().enumerate() {
        let (point, line) = vector.split_at(POINT_WIDTH);
        blocks[side].copy_from_slice(point);
        blocks[SIGNAL][side * LINE_WIDTH..][..LINE_WIDTH].copy_from_slice(&line[..LINE_WIDTH]);
        blocks[GATE][side * LINE_WIDTH..][..LINE_WIDTH].copy_from_slice(&line[LINE_WIDTH..]);
    }
    blocks
}

/// Turns a summary with Black's channels first into one with the mover's first, or back.
#[inline(always)]
pub fn swap_sides_for<T>(to_move: Side, mut summary: [T; SUMMARY]) -> [T; SUMMARY] {
    if to_move == Side::White {
        let (points, rest) = summary.split_at_mut(2 * POINT_WIDTH);
        let (lines, regions) = rest.split_at_mut(2 * LINE_WIDTH);
        for both in [points, lines, regions] {
            let (black, white) = both.split_at_mut(both.len() / 2);
            black.swap_with_slice(white);
        }
    }
    summary
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn array<const N: usize>(&mut self) -> Result<[i16; N], WeightsError> {
        let (bytes, rest) = self
            .0
            .split_at_checked(2 * N)
            .ok_or(WeightsError::WrongLength)?;
        self.0 = rest;
        Ok(std::array::from_fn(|index| {
            i16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]])
        }))
    }

    fn bias_of_both_sides(&mut self) -> Result<Block, WeightsError> {
        let bias = self.array::<8>()?;
        Ok(std::array::from_fn(|lane| bias[lane % bias.len()]))
    }

    fn matrix<const P: usize, const O: usize>(&mut self) -> Result<Matrix<P, O>, WeightsError> {
        let mut pairs = [[[0; 2]; O]; P];
        for pair in &mut pairs {
            let (even, odd) = (self.array::<O>()?, self.array::<O>()?);
            *pair = std::array::from_fn(|output| [even[output], odd[output]]);
        }
        Ok(Matrix(pairs))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damaged_weights_are_refused_by_cause() {
        let good = STRONGEST[0].bytes;
        let error = |bytes: &[u8]| Weights::from_bytes(bytes).err();
        assert_eq!(error(good), None);
        assert_eq!(error(b"hello"), Some(WeightsError::NotWeights));
        assert_eq!(
            error(&good[..good.len() - 1]),
            Some(WeightsError::WrongLength)
        );
        assert_eq!(
            error(&[good, &[0, 0][..]].concat()),
            Some(WeightsError::WrongLength)
        );
        let newer = [b"WZQN\xff", &good[5..]].concat();
        assert!(matches!(
            error(&newer),
            Some(WeightsError::OtherVersion([255, ..]))
        ));
    }
}
