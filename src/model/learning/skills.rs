//! One estimate for each theme, by Bayesian knowledge tracing: how likely it is that the player
//! has mastered it. A miss counts for as much as it is a surprise at the player's own rating, so
//! hard exercises do not make a theme look weak.

use jiff::civil::Date;
use wuziqi_coach::Theme;

use super::Answered;
use super::diary::Entry;
use crate::model::Rating;

/// What is believed of a theme before any result.
const PRIOR: f64 = 0.75;
/// Without the theme, a right answer is this much as likely as with it.
const HANDICAP: f64 = 0.25;
/// The chance of a right answer to an exercise whose difficulty is unknown.
const USUAL_CHANCE: f64 = 0.75;
/// Anybody can slip, or guess.
const CHANCES: [f64; 2] = [0.05, 0.92];
/// The chance that one exercise teaches its theme, and that the theme is lost again.
const LEARNS: f64 = 0.08;
const FORGETS: f64 = 0.01;
/// What is left after a day of an estimate's distance from the prior.
const FADING: f64 = 0.98;
const WEAK: f64 = 0.5;
/// An estimate has one more of its marks from each of these on. Any result earns the first.
const MARKS: [f64; 5] = [0.0, 0.3, WEAK, 0.8, 0.95];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Skill {
    /// From 0 to 1.
    pub mastery: f64,
    pub right: usize,
    pub tried: usize,
}

impl Skill {
    pub const MOST_MARKS: usize = MARKS.len();

    /// None while it is untried. Each mark after the first takes a right answer, since the estimate
    /// begins high.
    pub fn marks(self) -> usize {
        let reached = MARKS.iter().filter(|&&mark| self.mastery >= mark);
        reached.count().min(self.right + 1) * usize::from(self.tried > 0)
    }

    /// Whether the results speak for it.
    pub fn is_known(self) -> bool {
        self.marks() >= Self::MOST_MARKS - 1
    }

    /// Whether the results speak against it.
    pub fn is_weak(self) -> bool {
        self.mastery < WEAK
    }

    /// The share of right answers that it leaves the player.
    fn share(self) -> f64 {
        self.mastery + (1.0 - self.mastery) * HANDICAP
    }

    /// `chance` is that of a right answer from somebody who has mastered it.
    fn observe(&mut self, is_right: bool, chance: f64) {
        let likelihood = |chance: f64| if is_right { chance } else { 1.0 - chance };
        let with = self.mastery * likelihood(chance);
        let without = (1.0 - self.mastery) * likelihood(chance * HANDICAP);
        let mastery = with / (with + without);
        let taught = mastery * (1.0 - FORGETS) + (1.0 - mastery) * LEARNS;
        // A miss may teach, but only a right answer can show that.
        self.mastery = taught.min(if is_right { 1.0 } else { self.mastery });
        self.right += usize::from(is_right);
        self.tried += 1;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Skills([Skill; Theme::ALL.len()]);

impl Skills {
    /// As they stand `today`, after `results`, which are oldest first.
    pub(super) fn after<'a>(results: impl IntoIterator<Item = &'a Entry>, today: Date) -> Self {
        let untried = Skill {
            mastery: PRIOR,
            right: 0,
            tried: 0,
        };
        let (mut skills, mut rating, mut day) = (Self([untried; _]), Rating::default(), None);
        for result in results {
            if result.day > day {
                skills.fade(day, result.day);
                day = result.day;
            }
            let is_right = result.answered == Answered::Right;
            let difficulty = result.difficulty.map(f64::from);
            let chance = difficulty.map_or(USUAL_CHANCE, |it| rating.chance_against(it));
            skills.observe(
                &result.themes,
                is_right,
                chance.clamp(CHANCES[0], CHANCES[1]),
            );
            rating = difficulty.map_or(rating, |it| rating.after(it, is_right.into()));
        }
        skills.fade(day, Some(today));
        skills
    }

    fn fade(&mut self, from: Option<Date>, to: Option<Date>) {
        let Some((from, to)) = from.zip(to).filter(|(from, to)| from < to) else {
            return;
        };
        let left = FADING.powi((to - from).get_days());
        for skill in &mut self.0 {
            skill.mastery = PRIOR + (skill.mastery - PRIOR) * left;
        }
    }

    /// An exercise needs all its themes, so a miss is blamed most on the weakest.
    fn observe(&mut self, themes: &[Theme], is_right: bool, chance: f64) {
        let shares = Vec::from_iter(themes.iter().map(|&theme| self.of(theme).share()));
        let together: f64 = shares.iter().product();
        for (&theme, share) in themes.iter().zip(shares) {
            self.0[theme as usize].observe(is_right, chance * together / share);
        }
    }

    pub fn of(&self, theme: Theme) -> Skill {
        self.0[theme as usize]
    }

    /// Puts the weakest first, and keeps the order of equals.
    pub fn sort(&self, themes: &mut [Theme]) {
        themes.sort_by(|&a, &b| self.of(a).mastery.total_cmp(&self.of(b).mastery));
    }
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;

    use super::*;

    const DAY: Date = Date::constant(2027, 1, 1);

    fn after(results: &[&str], days: i64) -> Skills {
        let entry = |line| Entry::try_from(format!("{DAY} {line}")).unwrap();
        Skills::after(
            &Vec::from_iter(results.iter().map(entry)),
            DAY + days.days(),
        )
    }

    #[test]
    fn a_miss_counts_for_as_much_as_it_surprises_and_fades_with_time() {
        let five = |result, days| after(&[result], days).of(Theme::Five).mastery;
        let rising = [
            five("wrong 400 five", 0),
            five("wrong 800 five", 0),
            five("wrong 400 five", 100),
            five("wrong 2000 five", 0),
            five("right 800 five", 0),
        ];
        assert!(rising.is_sorted_by(|a, b| a < b), "{rising:?}");
        assert!(five("wrong 2000 five", 0) <= PRIOR);
        assert_eq!(five("helped - five", 0), five("wrong - five", 0));
        assert_eq!(five("wrong 400 open-four", 0), PRIOR);
    }

    #[test]
    fn marks_are_earned_by_right_answers() {
        let marks = |results: &[&str]| after(results, 0).of(Theme::Five).marks();
        assert_eq!(
            [0, 1, 2, 4].map(|it| marks(&vec!["right 800 five"; it])),
            [0, 2, 3, 5]
        );
        assert_eq!(marks(&["wrong 2000 five"]), 1);
    }

    #[test]
    fn a_miss_in_two_themes_is_blamed_on_the_one_that_is_known_to_be_weak() {
        let other = |earlier| {
            let results = [earlier, earlier, "wrong - five open-four"];
            after(&results, 0).of(Theme::OpenFour).mastery
        };
        assert!(other("wrong - five") > other("right - five") + 0.1);
    }
}
