//! Why there is no window.

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NoWindow {
    #[error("the window could not be opened: {0}.\nYou can still play in this terminal: transwarp text skirmish")]
    NotOpened(String),
    #[error("the graphics driver failed during play.\nStart Transwarp again, and Continue picks the game up")]
    GraphicsLost,
    #[error("the self-test failed: {0}")]
    FailedTest(String),
}

impl NoWindow {
    /// Bevy and winit report a failure to start only by panicking.
    pub(super) fn from_panic(message: &str) -> Self {
        let mut words = message.split(|letter: char| letter.is_whitespace() || "/():\"".contains(letter));
        Self::NotOpened(match words.find(|word| word.starts_with("lib") && word.contains(".so")) {
            Some(library) => format!("the system library {library} could not be loaded"),
            None if message.contains("event loop") => "there is no display to connect to".into(),
            None if message.contains("GPU") || message.contains("surface") => {
                "there is no working graphics driver (Vulkan, Metal or DirectX 12)".into()
            }
            None => message.lines().next().unwrap_or_default().into(),
        })
    }
}
