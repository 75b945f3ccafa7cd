//! Taking over the terminal, waiting for events, and giving it back whatever happens.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, Event};
use ratatui::crossterm::terminal::{
    self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::crossterm::{cursor, execute, style};

use super::events::{Keyboard, mouse_input};
use super::{Flow, Input, Screen, Theme};
use crate::settings::Palette;

/// The most characters of a paste that are looked at.
const MAX_PASTE: usize = 2000;
/// Room for a whole frame, so that the terminal gets it in one write and does not flicker.
const FRAME_BYTES: usize = 1 << 16;

/// Whether the terminal is in the program's modes.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// What ends the wait between two frames.
enum Wake {
    Input(Input),
    Paste(String),
    Resize,
    /// The terminal is gone.
    Closed,
    #[cfg(unix)]
    Signal(i32),
}

pub struct Terminal {
    /// Its own clean-up writes to stderr, and so panics when the terminal has hung up.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    wakes: Receiver<Wake>,
    theme: Theme,
    /// Whether nobody can be asked anything any more, after a signal or a hang-up.
    pub is_lost: bool,
    /// The signal that is ending the program.
    #[cfg(unix)]
    fatal_signal: Option<i32>,
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
    // Buttons and the wheel only. Reports of motion would wake the program for nothing.
    #[cfg(unix)]
    return execute!(
        io::stdout(),
        style::Print("\x1b[?1000h\x1b[?1006h"),
        event::EnableBracketedPaste
    );
    #[cfg(not(unix))]
    return execute!(io::stdout(), event::EnableMouseCapture);
}

fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        #[cfg(unix)]
        let _ = execute!(io::stdout(), event::DisableBracketedPaste);
        let reset = style::SetAttribute(style::Attribute::Reset);
        let _ = execute!(
            io::stdout(),
            event::DisableMouseCapture,
            reset,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

impl Terminal {
    pub fn open(palette: Palette) -> io::Result<Self> {
        let (sender, wakes) = mpsc::channel();
        #[cfg(unix)]
        forward_signals(sender.clone())?;
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        let output = BufWriter::with_capacity(FRAME_BYTES, io::stdout());
        let screen = ratatui::Terminal::new(CrosstermBackend::new(output))?;
        let terminal = Self {
            screen: ManuallyDrop::new(screen),
            wakes,
            theme: Theme::chosen(palette),
            is_lost: false,
            #[cfg(unix)]
            fatal_signal: None,
        };
        take_over()?;
        std::thread::Builder::new().spawn(move || read_events(&sender))?;
        Ok(terminal)
    }

    pub fn set_palette(&mut self, palette: Palette) {
        self.theme = Theme::chosen(palette);
    }

    /// Runs a screen until it is left or the program is to end.
    pub fn run(&mut self, screen: &mut dyn Screen) -> io::Result<Flow> {
        loop {
            let wait = screen.tick();
            self.screen.draw(|frame| {
                if let Some(position) = screen.draw(frame.buffer_mut(), &self.theme) {
                    frame.set_cursor_position(position);
                }
            })?;
            let wake = match wait {
                Some(wait) => self.wakes.recv_timeout(wait),
                None => self.wakes.recv().map_err(RecvTimeoutError::from),
            };
            let flow = match wake {
                Err(RecvTimeoutError::Timeout) => Flow::Stay,
                Ok(wake) => self.respond(wake, screen)?,
                Err(RecvTimeoutError::Disconnected) => self.respond(Wake::Closed, screen)?,
            };
            if flow != Flow::Stay {
                return Ok(flow);
            }
        }
    }

    fn respond(&mut self, wake: Wake, screen: &mut dyn Screen) -> io::Result<Flow> {
        #[cfg(unix)]
        use signal_hook::consts::{SIGCONT, SIGTSTP};
        match wake {
            Wake::Input(Input::Ctrl('c' | 'q')) => return Ok(Flow::Quit),
            Wake::Closed => {
                self.is_lost = true;
                return Ok(Flow::Quit);
            }
            #[cfg(unix)]
            Wake::Signal(SIGTSTP) | Wake::Input(Input::Ctrl('z')) => {
                screen.set_suspended(true);
                give_back();
                signal_hook::low_level::emulate_default_handler(SIGTSTP)?;
                screen.set_suspended(false);
                self.redraw()?;
            }
            #[cfg(unix)]
            Wake::Signal(SIGCONT) => self.redraw()?,
            #[cfg(unix)]
            Wake::Signal(signal) => {
                self.fatal_signal = Some(signal);
                self.is_lost = true;
                return Ok(Flow::Quit);
            }
            Wake::Resize | Wake::Input(Input::Ctrl('l')) => self.redraw()?,
            Wake::Paste(text) => screen.paste(blanks::text::printable(&text).trim()),
            Wake::Input(input) => return Ok(screen.handle(input)),
        }
        Ok(Flow::Stay)
    }

    /// Forgets what is on the screen, so that the next frame is drawn in full.
    fn redraw(&mut self) -> io::Result<()> {
        if TAKEN.load(Ordering::SeqCst) {
            execute!(io::stdout(), Clear(ClearType::All))?
        } else {
            take_over()?
        }
        self.screen.swap_buffers();
        Ok(())
    }

    /// Gives the terminal back and prints the last messages. After a signal it dies of that signal.
    pub fn close(self, messages: &[String]) {
        give_back();
        for message in messages {
            say!("{message}");
        }
        let _ = io::stdout().flush();
        #[cfg(unix)]
        if let Some(signal) = self.fatal_signal {
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Wake>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT])?;
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            if sender.send(Wake::Signal(signal)).is_err() {
                break;
            }
        }
    })?;
    Ok(())
}

/// Passes on the terminal's events until it is gone, or nobody is listening.
fn read_events(sender: &Sender<Wake>) -> Result<(), mpsc::SendError<Wake>> {
    let mut keyboard = Keyboard::new();
    loop {
        match event::read() {
            Ok(Event::Key(key)) => {
                for input in keyboard.inputs(key) {
                    sender.send(Wake::Input(input))?;
                }
            }
            Ok(Event::Mouse(mouse)) => {
                if let Some(input) = mouse_input(mouse) {
                    sender.send(Wake::Input(input))?;
                }
            }
            Ok(Event::Paste(text)) => {
                sender.send(Wake::Paste(text.chars().take(MAX_PASTE).collect()))?
            }
            Ok(Event::Resize(..)) => sender.send(Wake::Resize)?,
            Ok(_) => {}
            Err(_) => return sender.send(Wake::Closed),
        }
    }
}
