//! Little-endian values from bytes that cannot be trusted. Every read gives `None` past the end.

/// No name or label in an asset is longer, and the limit keeps each copy of one cheap.
const MAX_STRING_UNITS: usize = 1024;

#[derive(Clone, Copy)]
pub struct Cursor<'a>(&'a [u8]);

impl<'a> Cursor<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    pub fn remaining(&self) -> usize {
        self.0.len()
    }

    pub fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        self.0.split_off(..length)
    }

    pub fn skip(&mut self, length: usize) -> Option<()> {
        self.take(length).map(|_| ())
    }

    /// Skips a field that only some file versions have.
    pub fn skip_if(&mut self, is_present: bool, length: usize) -> Option<()> {
        self.skip(if is_present { length } else { 0 })
    }

    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.take(N)?.try_into().ok()
    }

    pub fn byte(&mut self) -> Option<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn int(&mut self) -> Option<i32> {
        self.array().map(i32::from_le_bytes)
    }

    /// A count, a size or an offset, which cannot be negative.
    pub fn size(&mut self) -> Option<usize> {
        self.int()?.try_into().ok()
    }

    pub fn wide_size(&mut self) -> Option<usize> {
        self.array().map(u64::from_le_bytes)?.try_into().ok()
    }

    /// By way of its shortest decimal, so that the 1.1 that was typed is not read as 1.100000023841858.
    pub fn float(&mut self) -> Option<f64> {
        self.array().map(f32::from_le_bytes)?.to_string().parse().ok()
    }

    pub fn double(&mut self) -> Option<f64> {
        self.array().map(f64::from_le_bytes)
    }

    /// A length, then Latin-1 with a closing zero. A negative length means UTF-16.
    pub fn string(&mut self) -> Option<String> {
        let length = self.int()?;
        let units = Some(length.unsigned_abs() as usize).filter(|&units| units <= MAX_STRING_UNITS)?;
        let text: String = if length < 0 {
            let pairs = self.take(2 * units)?.as_chunks().0;
            String::from_utf16_lossy(&pairs.iter().copied().map(u16::from_le_bytes).collect::<Vec<_>>())
        } else {
            self.take(units)?.iter().copied().map(char::from).collect()
        };
        Some(text.trim_end_matches('\0').to_owned())
    }

    /// Reads `count` items. Each must use some bytes, so a false count fails before it costs time or memory.
    pub fn list<T>(&mut self, count: usize, mut item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        if count > self.remaining() {
            return None;
        }
        (0..count).map(|_| item(self)).collect()
    }
}
