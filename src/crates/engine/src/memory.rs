//! Hints that bring memory closer. None changes a result.

/// Starts to fetch the cache line that `item` begins in.
#[inline(always)]
pub fn prefetch<T>(item: &T) {
    let address: *const T = item;
    cfg_select! {
        target_arch = "x86_64" => {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            // SAFETY: every x86-64 processor has SSE, and a prefetch has no visible effect.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
        }
        target_arch = "aarch64" => {
            // SAFETY: a prefetch has no visible effect.
            unsafe {
                std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
            }
        }
        _ => { let _ = address; }
    }
}

/// For memory that is read all over, where with small pages most reads miss the TLB as well.
#[cfg(target_os = "linux")]
pub fn ask_for_huge_pages<T>(items: &[T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = items.as_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let length = size_of_val(items).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        // SAFETY: the range lies within `items`, and the advice changes none of its bytes.
        unsafe {
            libc::madvise(
                start.add(skipped).cast_mut().cast(),
                length,
                libc::MADV_HUGEPAGE,
            )
        };
    }
}

#[cfg(not(target_os = "linux"))]
pub fn ask_for_huge_pages<T>(_: &[T]) {}
