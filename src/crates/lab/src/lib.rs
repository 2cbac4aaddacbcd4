//! Matches, self-play, training and puzzle mining for wuziqi.
