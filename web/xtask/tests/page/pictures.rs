//! One stored picture of each screen. `UPDATE_PICTURES=1` stores them afresh.

use std::fs::{self, File};
use std::io::Cursor;
use std::path::{Path, PathBuf};

use crate::lab::Lab;

/// Pictures are stored at half the window's size.
const STORED_SHRINK: usize = 2;
/// They are compared by the mean colours of squares this wide, which evens out anti-aliasing.
const SQUARE: usize = 4;
/// A square has changed if its red, green or blue differs by more than this, out of 255.
const COLOUR_TOLERANCE: u8 = 16;
/// Fewer than a short word covers.
const MOST_CHANGED_SQUARES: usize = 3;

#[derive(Clone)]
struct Picture {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    fn decode(file: &[u8]) -> Self {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        let pixels = bytes.chunks(frame.color_type.samples()).map(|pixel| [pixel[0], pixel[1], pixel[2]]);
        Self { width: frame.width as usize, pixels: pixels.collect() }
    }

    fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    fn save(&self, path: &Path) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let mut encoder =
            png::Encoder::new(File::create(path).unwrap(), self.width as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        encoder.write_header().unwrap().write_image_data(self.pixels.as_flattened()).unwrap();
    }

    /// Each square of `side` pixels becomes one pixel of its mean colour.
    fn shrunk(&self, side: usize) -> Self {
        let (width, height) = (self.width / side, self.height() / side);
        let mean = |square: usize| {
            let corner = (square / width * self.width + square % width) * side;
            let inside =
                (0..side * side).map(|step| self.pixels[corner + step / side * self.width + step % side]);
            [0, 1, 2].map(|channel| {
                let sum: usize = inside.clone().map(|pixel| usize::from(pixel[channel])).sum();
                (sum / (side * side)) as u8
            })
        };
        Self { width, pixels: (0..width * height).map(mean).collect() }
    }

    fn looks_like(&self, other: &Self) -> bool {
        let squares = self.shrunk(SQUARE).pixels.into_iter().zip(other.shrunk(SQUARE).pixels);
        let changed =
            squares.filter(|(a, b)| a.iter().zip(b).any(|(a, b)| a.abs_diff(*b) > COLOUR_TOLERANCE));
        (self.width, self.height()) == (other.width, other.height())
            && changed.count() <= MOST_CHANGED_SQUARES
    }
}

fn stored_path(screen: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/pictures/{screen}.png"))
}

/// The scene after half a second.
fn photograph(lab: &mut Lab) -> Picture {
    lab.eval("yawlab.step(1 / 60, 30)");
    lab.frames(10);
    Picture::decode(&lab.screenshot()).shrunk(STORED_SHRINK)
}

#[track_caller]
fn check(screen: &str, scene: &str) {
    let mut lab = Lab::open(&format!("screen={screen}&{scene}&paused=1"));
    let (seen, stored) = (photograph(&mut lab), stored_path(screen));
    if std::env::var_os("UPDATE_PICTURES").is_some() {
        seen.save(&stored);
    }
    let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{screen}.png"));
    seen.save(&kept);
    assert!(
        seen.looks_like(&Picture::decode(&fs::read(&stored).unwrap())),
        "{} is not like {}. If that is meant, run with UPDATE_PICTURES=1",
        kept.display(),
        stored.display()
    );
}

const CHARACTER: &str = "vel=383,321,0&yaw=-20";
const ENEMIES: &str = "target=-200,900&enemy=100,600,-90&enemy=-500,650,180&enemy=-450,1150,60";

#[test]
fn play() {
    check("play", &format!("{CHARACTER}&{ENEMIES}"));
}

#[test]
fn direction() {
    check("direction", CHARACTER);
}

#[test]
fn blend() {
    check("blend", CHARACTER);
}

#[test]
fn turn() {
    check("turn", ENEMIES);
}

#[test]
fn diagnose() {
    check("diagnose", CHARACTER);
}

#[test]
fn learn() {
    check("learn", CHARACTER);
}

#[test]
fn other_anti_aliasing_passes_but_a_missing_or_moved_button_does_not() {
    let mut lab = Lab::open(&format!("{CHARACTER}&paused=1"));
    let picture = photograph(&mut lab);
    let with_area =
        |columns: std::ops::Range<usize>, rows: std::ops::Range<usize>, paint: &dyn Fn(usize) -> [u8; 3]| {
            let mut changed = picture.clone();
            for at in rows.flat_map(|row| columns.clone().map(move |column| row * picture.width + column)) {
                changed.pixels[at] = paint(at);
            }
            changed
        };
    // As if every edge fell a quarter of a window pixel to the left.
    let smear = |at: usize| {
        let (here, next) = (picture.pixels[at], picture.pixels[at + 1]);
        [0, 1, 2].map(|channel| ((7 * u16::from(here[channel]) + u16::from(next[channel])) / 8) as u8)
    };
    assert!(picture.looks_like(&with_area(0..639, 0..360, &smear)));
    let (share, stored) = (lab.control("Share"), |place: f64| place as usize / STORED_SHRINK);
    let (share_columns, share_rows) =
        (stored(share.left)..stored(share.right), stored(share.top)..stored(share.bottom));
    assert!(!picture.looks_like(&with_area(share_columns.clone(), share_rows.clone(), &|_| [255; 3])));
    assert!(
        !picture
            .looks_like(&with_area(share_columns, share_rows, &|at| picture.pixels[at + 3 * picture.width]))
    );
}
