//! Tables whose copies share every page until one of them writes to it.

use std::sync::Arc;

/// Items in a page. An edit copies a page and the list of pages, so this keeps both small.
pub(super) const PAGE: usize = 2048;

#[derive(Clone, Debug)]
pub(super) struct Pages<T>(Arc<Vec<Arc<Vec<T>>>>);

impl<T> Default for Pages<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T: Copy> Pages<T> {
    /// The index after the last item.
    pub fn end(&self) -> usize {
        let last = self.0.last();
        last.map_or(0, |last| (self.0.len() - 1) * PAGE + last.len().min(PAGE))
    }

    /// The items from `index` to the end of its page.
    pub fn from(&self, index: u32) -> &[T] {
        &self.0[index as usize / PAGE][index as usize % PAGE..]
    }

    pub fn at_mut(&mut self, index: u32) -> &mut [T] {
        &mut self.page_mut(index as usize / PAGE)[index as usize % PAGE..]
    }

    /// Whether `count` more items would go on the last page.
    pub fn has_room(&self, count: usize) -> bool {
        (self.0.last()).is_some_and(|last| last.len() + count <= PAGE)
    }

    /// Adds items side by side, and returns where. More than a page of them get a longer page.
    pub fn push(&mut self, items: &[T]) -> u32 {
        if !self.has_room(items.len().max(1)) {
            Arc::make_mut(&mut self.0).push(Arc::default());
        }
        let start = u32::try_from(self.end()).expect("fewer than 2^32 items");
        self.page_mut(self.0.len() - 1).extend_from_slice(items);
        start
    }

    pub fn shares_page(&self, other: &Self, page: usize) -> bool {
        Arc::ptr_eq(&self.0[page], &other.0[page])
    }

    fn page_mut(&mut self, page: usize) -> &mut Vec<T> {
        Arc::make_mut(&mut Arc::make_mut(&mut self.0)[page])
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Span {
    start: u32,
    length: u32,
    room: u32,
}

/// Many short lists without an allocation for each. List 0 is the empty one.
#[derive(Clone, Debug)]
pub(super) struct Lists<T> {
    spans: Pages<Span>,
    items: Pages<T>,
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Self {
            spans: Pages::default(),
            items: Pages::default(),
        }
    }
}

impl<T: Copy> Lists<T> {
    pub fn get(&self, list: u32) -> &[T] {
        if list == 0 {
            return &[];
        }
        let span = self.spans.from(list - 1)[0];
        &self.items.from(span.start)[..span.length as usize]
    }

    /// Replaces a list's items, and returns its number, which is new if it was 0.
    #[must_use]
    pub fn set(&mut self, list: u32, items: &[T]) -> u32 {
        if list != 0 {
            self.spans.at_mut(list - 1)[0].length = 0;
        }
        self.extend(list, items)
    }

    /// Adds to a list, and returns its number, which is new if it was 0.
    #[must_use]
    pub fn extend(&mut self, list: u32, more: &[T]) -> u32 {
        let Some(&filler) = more.first() else {
            return list;
        };
        if list == 0 {
            let (start, length) = (self.items.push(more), more.len() as u32);
            let span = Span {
                start,
                length,
                room: length,
            };
            return self.spans.push(&[span]) + 1;
        }
        let span = &mut self.spans.at_mut(list - 1)[0];
        let (old, new) = (span.length as usize, span.length as usize + more.len());
        let is_last = span.start as usize + old == self.items.end();
        if new <= span.room as usize {
            self.items.at_mut(span.start)[old..new].copy_from_slice(more);
        } else if is_last && span.start as usize % PAGE + new <= PAGE && self.items.has_room(1) {
            self.items.push(more);
            span.room = new as u32;
        } else {
            // Room to spare, so that a list which keeps growing seldom moves.
            let mut moved = [&self.items.from(span.start)[..old], more].concat();
            moved.resize(new + old, filler);
            (span.start, span.room) = (self.items.push(&moved), moved.len() as u32);
        }
        span.length = new as u32;
        list
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_grow_past_a_page_in_any_order_and_leave_their_copies_alone() {
        let (mut lists, mut numbers) = (Lists::default(), [0; 5]);
        let mut expected = [const { Vec::new() }; 5];
        let mut copies = Vec::new();
        for step in 0..900_usize {
            let (which, more) = (step * step / 70 % 5, vec![step; step * 7 % 90]);
            if step % 211 == 0 {
                numbers[which] = lists.set(numbers[which], &more);
                expected[which] = more;
            } else {
                numbers[which] = lists.extend(numbers[which], &more);
                expected[which].extend(more);
            }
            if step % 29 == 0 {
                copies.push((lists.clone(), numbers, expected.clone()));
            }
        }
        assert!(expected.iter().any(|list| list.len() > 2 * PAGE));
        for (lists, numbers, expected) in copies {
            assert_eq!(numbers.map(|list| lists.get(list).to_vec()), expected);
        }
    }
}
