//! The version of each stored format, and the way up from older ones.

/// A format's migrations. The first turns version 1 into version 2, and so on; the present
/// version is the one after the last. A file is migrated as it is read, and written back in the
/// present version only when it next changes.
pub(crate) struct Versions<T: 'static>(pub &'static [fn(&mut T)]);

/// Why a file of some version cannot be read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BadVersion {
    Newer(u64),
    /// It is no number, or is below 1.
    Nonsense,
}

impl<T> Versions<T> {
    pub fn present(&self) -> u64 {
        self.0.len() as u64 + 1
    }

    /// Brings `contents` up from the version that they state.
    pub fn upgrade(&self, stated: Option<u64>, contents: &mut T) -> Result<(), BadVersion> {
        match stated {
            None | Some(0) => Err(BadVersion::Nonsense),
            Some(newer) if newer > self.present() => Err(BadVersion::Newer(newer)),
            Some(version) => {
                self.0[version as usize - 1..]
                    .iter()
                    .for_each(|migrate| migrate(contents));
                Ok(())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_later_migration_runs_once_and_in_order() {
        let versions: Versions<String> = Versions(&[|it| it.push('2'), |it| it.push('3')]);
        let upgraded = |stated| {
            let mut text = String::new();
            versions.upgrade(Some(stated), &mut text).map(|()| text)
        };
        assert_eq!(upgraded(1).as_deref(), Ok("23"));
        assert_eq!(upgraded(2).as_deref(), Ok("3"));
        assert_eq!(upgraded(3).as_deref(), Ok(""));
        assert_eq!(upgraded(4), Err(BadVersion::Newer(4)));
        assert_eq!(upgraded(0), Err(BadVersion::Nonsense));
    }
}
