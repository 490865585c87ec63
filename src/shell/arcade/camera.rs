//! Screenshots, clips and replays written as files, in the background so that play goes on.

use super::Services;
use crate::canvas::Canvas;
use crate::pack::Pack;
use crate::replay::{self, CLIP_TICKS, Packer};
use crate::run::{Recording, Run};
use crate::terminal::{self, at};
use crate::workers::Task;
use std::error::Error;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

const MOST_AT_ONCE: usize = 3;

type Written = Result<(), Box<dyn Error>>;

pub struct Camera {
    data: PathBuf,
    tasks: Vec<Task<Result<PathBuf, String>>>,
}

impl Camera {
    pub fn new(data: PathBuf) -> Camera {
        Camera { data, tasks: Vec::new() }
    }

    pub fn screenshot(
        &mut self,
        subject: &str,
        canvas: Canvas,
        services: &Services,
    ) -> Result<(), String> {
        let path = self.new_path("pictures", subject, "png", services);
        self.start(path, services, move |file| Ok(canvas.write_png(file)?))
    }

    pub fn clip(&mut self, run: &Run, services: &Services) -> Result<(), String> {
        if crate::IN_BROWSER {
            // There are no threads, so the page has a second host make the clip from a replay.
            return self.write_replay(
                "clips",
                &run.recipe().files.id,
                &run.excerpt(CLIP_TICKS),
                services,
            );
        }
        // A run belongs to its thread, so the clip's crosses over as a parcel.
        let parcel = Packer::default().pack(&run.excerpt(CLIP_TICKS));
        let path = self.new_path("pictures", &run.recipe().files.id, "gif", services);
        self.start(path, services, move |file| {
            replay::write_gif(parcel.unpack()?.recording, file, |_, _| {})
        })
    }

    pub fn share(&mut self, run: &Run, services: &Services) -> Result<(), String> {
        self.write_replay("replays", &run.recipe().files.id, &run.whole_recording(), services)
    }

    pub(super) fn write_pack(&mut self, pack: &Pack, services: &Services) -> Result<(), String> {
        // It is for giving away, so it has a plain name if that is free.
        let name = pack.name().replace(|c: char| !c.is_alphanumeric() && c != '_', "-");
        let (mut path, bytes) = (self.data.join(format!("packs/{name}.arcade")), pack.to_bytes());
        if path.exists() {
            path = self.new_path("packs", &name, "arcade", services);
        }
        self.start(path, services, move |mut file| {
            file.write_all(&bytes)?;
            Ok(file.flush()?)
        })
    }

    fn write_replay(
        &mut self,
        folder: &str,
        subject: &str,
        recording: &Recording,
        services: &Services,
    ) -> Result<(), String> {
        let packed = replay::pack(recording)?;
        let path = self.new_path(folder, subject, "replay", services);
        self.start(path, services, move |mut file| {
            file.write_all(&packed.seal())?;
            Ok(file.flush()?)
        })
    }

    fn new_path(
        &self,
        folder: &str,
        subject: &str,
        extension: &str,
        services: &Services,
    ) -> PathBuf {
        // A replay's game may be called anything.
        let subject = subject.replace(|c: char| !c.is_alphanumeric(), "_");
        let moment =
            services.clock.now().strftime("%Y-%m-%d-%H%M%S%.3f").to_string().replace('.', "-");
        self.data.join(folder).join(format!("{subject}-{moment}.{extension}"))
    }

    fn start(
        &mut self,
        path: PathBuf,
        services: &Services,
        write: impl FnOnce(BufWriter<File>) -> Written + Send + 'static,
    ) -> Result<(), String> {
        if self.tasks.len() == MOST_AT_ONCE {
            return Err("The last files are still being written".into());
        }
        self.tasks.push(services.workers.start(move || {
            create(&path).and_then(write).map_err(at(&path))?;
            Ok(path)
        }));
        Ok(())
    }

    /// A file that has been written since this was last asked, or why it couldn't be.
    pub fn take_finished(&mut self) -> Option<Result<PathBuf, String>> {
        let mut tasks = self.tasks.iter().enumerate();
        let (index, result) = tasks.find_map(|(index, task)| Some((index, task.poll()?)))?;
        self.tasks.remove(index);
        Some(result)
    }
}

fn create(path: &Path) -> Result<BufWriter<File>, Box<dyn Error>> {
    std::fs::create_dir_all(path.parent().unwrap_or(path))?;
    Ok(BufWriter::new(File::create_new(path)?))
}

impl Drop for Camera {
    fn drop(&mut self) {
        for task in self.tasks.drain(..) {
            if let Some(Err(why)) = task.wait() {
                terminal::warn(why);
            }
        }
    }
}
