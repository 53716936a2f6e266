//! What the desktop must be told, or have undone, before the window is the game's own.

/// For as long as the program runs. A desktop that cannot be asked is left to sleep as it likes.
pub(super) fn keep_awake() {
    // On a thread of its own, since the desktop may be slow to answer, and Windows ties the request to its thread.
    std::thread::spawn(|| {
        let ask = |keeps_system| {
            let mut request = keepawake::Builder::default();
            request.display(true).idle(keeps_system).reason("Open house").app_name("Transwarp");
            request.app_reverse_domain("transwarp").create()
        };
        // On Linux the screen and the system are two services' business, and the second may be missing.
        let _awake = ask(true).or_else(|_| ask(false));
        loop {
            std::thread::park();
        }
    });
}

/// Without a graphics card the driver frees megabytes after each frame. glibc would hand them back to the system,
/// and fault them in again for the next, which makes a frame a sixth longer.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub(super) fn keep_freed_memory() {
    // SAFETY: it takes no pointer, and locks what it changes.
    unsafe {
        libc::mallopt(libc::M_TRIM_THRESHOLD, 16 << 20);
        // Setting either stops both from adapting. A sky is larger than this, and is still handed back.
        libc::mallopt(libc::M_MMAP_THRESHOLD, 2 << 20);
    }
}

#[cfg(windows)]
pub use windows::{close_own_console, show_without_terminal};

/// Elsewhere, a program that was started by a double click has a terminal that stays open, or a log.
#[cfg(not(windows))]
pub fn show_without_terminal(_failure: &str) {}

#[cfg(windows)]
mod windows {
    use std::io::IsTerminal;
    use std::sync::LazyLock;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetConsoleProcessList(processes: *mut u32, room: u32) -> u32;
        safe fn FreeConsole() -> i32;
    }

    #[link(name = "user32")]
    unsafe extern "system" {
        fn MessageBoxW(owner: isize, text: *const u16, title: *const u16, style: u32) -> i32;
    }

    /// Started from Explorer, the program is given a console of its own, which closes with it.
    static WAS_DOUBLE_CLICKED: LazyLock<bool> = LazyLock::new(|| {
        // SAFETY: the list has the room that the call is told of.
        std::io::stderr().is_terminal() && unsafe { GetConsoleProcessList([0; 2].as_mut_ptr(), 2) } == 1
    });

    pub fn close_own_console() {
        if *WAS_DOUBLE_CLICKED {
            FreeConsole();
        }
    }

    pub fn show_without_terminal(failure: &str) {
        const MB_ICONERROR: u32 = 0x10;
        let [text, title] = [failure, "Transwarp"].map(|text| text.encode_utf16().chain([0]).collect::<Vec<_>>());
        if *WAS_DOUBLE_CLICKED {
            // SAFETY: both texts end in a zero, and outlast the call.
            unsafe { MessageBoxW(0, text.as_ptr(), title.as_ptr(), MB_ICONERROR) };
        }
    }
}

/// The standard menu's Cmd+Q and Cmd+H would let a visitor end or hide the kiosk.
#[cfg(target_os = "macos")]
pub(super) fn remove_menu(_main_thread: bevy::ecs::system::NonSendMarker) {
    if let Some(main_thread) = objc2_foundation::MainThreadMarker::new() {
        objc2_app_kit::NSApplication::sharedApplication(main_thread).setMainMenu(None);
    }
}
