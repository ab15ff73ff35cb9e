//! A bundle as one file to save.

use std::io::Write as _;

use rawzip::time::UtcDateTime;
use rawzip::{Error, ZipArchiveWriter};

use super::file::File;

/// 2 January 1980, so that a scene always gives the same bytes. A zip holds no earlier year, and needs some date.
const DATE: i64 = 315_619_200;

/// The files go under `folder`, uncompressed: they are small, and a compressor would add to the download.
pub fn zip(folder: &str, files: &[File]) -> Result<Vec<u8>, Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for File { path, text } in files {
        let path = format!("{folder}/{path}");
        let (mut entry, config) =
            archive.new_file(&path).last_modified(UtcDateTime::from_unix(DATE)).start()?;
        let mut writer = config.wrap(&mut entry);
        writer.write_all(text.as_bytes())?;
        let (_, descriptor) = writer.finish()?;
        entry.finish(descriptor)?;
    }
    archive.finish()
}
