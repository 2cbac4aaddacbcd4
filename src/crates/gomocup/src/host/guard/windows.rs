//! Ends an engine, and whatever it starts, with its host on Windows.
#![expect(unsafe_code, reason = "the standard library has no job objects")]

use std::{
    io,
    os::windows::{
        io::{AsRawHandle, HandleOrNull, OwnedHandle},
        process::CommandExt,
    },
    process::{Child, Command},
    ptr,
};

use windows_sys::Win32::System::{
    JobObjects::{
        AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
        SetInformationJobObject,
    },
    Threading::CREATE_NO_WINDOW,
};

/// A job object, whose processes are killed once it is closed. The system closes it however the
/// host dies.
pub struct Guard(OwnedHandle);

impl Guard {
    /// Starts `engine`, under guard if the system allows it. It gets a hidden console of its own,
    /// and so neither hears our Ctrl-C nor changes our modes.
    pub fn spawn(engine: &mut Command) -> io::Result<(Child, Option<Self>)> {
        // Made first, so that the engine is in it before it has loaded and can start anything.
        let guard = Self::new();
        let child = engine.creation_flags(CREATE_NO_WINDOW).spawn()?;
        // SAFETY: both handles are open.
        let guard = guard.filter(|Self(job)| unsafe {
            AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) != 0
        });
        Ok((child, guard))
    }

    fn new() -> Option<Self> {
        // SAFETY: both arguments may be null, and the result is null or a handle that nothing owns.
        let job =
            unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
        let job = OwnedHandle::try_from(job).ok()?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        // SAFETY: the handle is open, and the pointer is to a live local of the class and size given.
        let success = unsafe {
            SetInformationJobObject(
                job.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            )
        };
        (success != 0).then_some(Self(job))
    }
}
