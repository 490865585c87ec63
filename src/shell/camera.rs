//! Screenshots, clips and replays written as files, each by a thread of its own so that play goes on.

use crate::canvas::Canvas;
use crate::replay::{self, CLIP_TICKS};
use crate::run::Run;
use crate::terminal::at;
use std::error::Error;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::thread::JoinHandle;

const MOST_AT_ONCE: usize = 3;

type Written = Result<(), Box<dyn Error>>;

pub struct Camera {
    data: PathBuf,
    jobs: Vec<JoinHandle<Result<PathBuf, String>>>,
}

impl Camera {
    pub fn new(data: PathBuf) -> Camera {
        Camera { data, jobs: Vec::new() }
    }

    pub fn screenshot(&mut self, subject: &str, canvas: Canvas) -> Result<(), String> {
        self.start("pictures", subject, "png", move |file| Ok(canvas.write_png(file)?))
    }

    pub fn clip(&mut self, run: &Run) -> Result<(), String> {
        // A run belongs to its thread, so the clip's crosses over as a replay.
        let packed = replay::pack(&run.excerpt(CLIP_TICKS))?;
        self.start("pictures", &run.recipe().files.id, "gif", move |file| {
            replay::write_gif(replay::unpack(&packed.seal())?, file, |_, _| {})
        })
    }

    pub fn share(&mut self, run: &Run) -> Result<(), String> {
        let packed = replay::pack(&run.whole_recording())?;
        self.start("replays", &run.recipe().files.id, "replay", move |mut file| {
            file.write_all(&packed.seal())?;
            Ok(file.flush()?)
        })
    }

    fn start(
        &mut self,
        folder: &str,
        subject: &str,
        extension: &str,
        write: impl FnOnce(BufWriter<File>) -> Written + Send + 'static,
    ) -> Result<(), String> {
        if self.jobs.len() == MOST_AT_ONCE {
            return Err("The last files are still being written".into());
        }
        // A replay's game may be called anything.
        let subject = subject.replace(|c: char| !c.is_alphanumeric(), "_");
        let moment = jiff::ZonedDateTime::now()
            .strftime("%Y-%m-%d-%H%M%S%.3f")
            .to_string()
            .replace('.', "-");
        let folder = self.data.join(folder);
        let path = folder.join(format!("{subject}-{moment}.{extension}"));
        self.jobs.push(std::thread::spawn(move || {
            let file = std::fs::create_dir_all(folder).and_then(|()| File::create_new(&path));
            let written = file.map_err(Into::into).and_then(|file| write(BufWriter::new(file)));
            written.map_err(at(&path)).map(|()| path)
        }));
        Ok(())
    }

    /// A file that has been written since this was last asked, or why it couldn't be.
    pub fn take_finished(&mut self) -> Option<Result<PathBuf, String>> {
        let index = self.jobs.iter().position(JoinHandle::is_finished)?;
        self.jobs.remove(index).join().ok()
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.jobs
            .drain(..)
            .flat_map(JoinHandle::join)
            .filter_map(Result::err)
            .for_each(crate::terminal::warn);
    }
}
