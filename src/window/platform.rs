//! What the desktop must be told, or have undone, before the window is the game's own.

/// For as long as the program runs. A desktop that cannot be asked is left to blank as it likes.
pub(super) fn keep_screen_on() {
    // On a thread of its own, since the desktop may be slow to answer, and Windows ties the request to its thread.
    std::thread::spawn(|| {
        let mut request = keepawake::Builder::default();
        let _awake =
            request.display(true).reason("Open house").app_name("Transwarp").app_reverse_domain("transwarp").create();
        loop {
            std::thread::park();
        }
    });
}

/// Started from Explorer, the program is given a console that it has no use for.
#[cfg(windows)]
pub(super) fn close_own_console() {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetConsoleProcessList(processes: *mut u32, room: u32) -> u32;
        safe fn FreeConsole() -> i32;
    }
    // SAFETY: the list has the room that the call is told of.
    if unsafe { GetConsoleProcessList([0; 2].as_mut_ptr(), 2) } == 1 {
        FreeConsole();
    }
}

/// The standard menu's Cmd+Q and Cmd+H would let a visitor end or hide the kiosk.
#[cfg(target_os = "macos")]
pub(super) fn remove_menu(_main_thread: bevy::ecs::system::NonSendMarker) {
    if let Some(main_thread) = objc2_foundation::MainThreadMarker::new() {
        objc2_app_kit::NSApplication::sharedApplication(main_thread).setMainMenu(None);
    }
}
