//! From sample positions and an input point to weights, by any of the methods.

use std::fmt;

use glam::{DVec2, UVec2};

use super::stored::{GridNode, StoredWeights};
use super::triangles::{Mesh, TieBreak};
use super::{bands, directional};
use crate::math::{Bounds, Segment};

/// A weight below this is rounding noise, not a clip that plays.
const NEGLIGIBLE: f64 = 1e-5;
/// Squares of coordinates must stay finite.
const LARGEST_COORDINATE: f64 = 1e12;
/// An axis shorter than this has no length.
const SHORTEST_AXIS: f64 = 1e-9;

/// A way to turn a point into weights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Unreal's default, as documented: clamp to the range, scale both axes to 0..1, and take barycentric
    /// weights in a Delaunay triangle, or at the closest point of the hull.
    #[default]
    Triangles,
    /// [`Self::Triangles`] at the points of a grid, mixed bilinearly.
    Grid,
    /// Godot 3's BlendSpace2D: triangles on the unscaled coordinates, with no clamp.
    #[doc(alias("BlendSpace2D"))]
    UnscaledTriangles,
    /// The nearest sample alone: Godot's discrete modes.
    #[doc(alias("BLEND_MODE_DISCRETE"))]
    Nearest,
    /// Rune Skovbo Johansen's gradient bands, the basis of Unity's Freeform Cartesian.
    #[doc(alias("FreeformCartesian2D"))]
    CartesianBands,
    /// Gradient bands on length and angle, the basis of Unity's Freeform Directional.
    #[doc(alias("FreeformDirectional2D"))]
    PolarBands,
    /// The two angular neighbours and a centre sample, after Unity's Simple Directional.
    #[doc(alias("SimpleDirectional2D"))]
    SimpleDirectional,
    /// Godot 4's BlendSpace2D: [`Self::UnscaledTriangles`], with the other diagonal where four samples
    /// lie on one circle.
    #[doc(alias("BlendSpace2D"))]
    Godot4Triangles,
}

/// The settings of a [`WeightMap`]. The default is triangles, on a range that fits the samples.
///
/// Triangles and grids clamp the input to the range, as Unreal does to a blend space's axes.
///
/// ```
/// use yawlab::blend::{Options, WeightMap};
/// use yawlab::glam::dvec2;
/// let (idle, run) = (dvec2(0.0, 0.0), dvec2(0.0, 600.0));
/// let mut options = Options::default();
/// options.max.y = 300.0;
/// assert_eq!(WeightMap::new(&[idle, run], options)?.weights(run), [0.5, 0.5]);
/// # Ok::<(), yawlab::blend::LayoutError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// How a point becomes weights.
    pub method: Method,
    /// The low end of both axes. −∞, the default, stands for the lowest sample.
    pub min: DVec2,
    /// The high end of both axes. +∞, the default, stands for the highest sample.
    pub max: DVec2,
    /// The number of cells along each axis, for [`Method::Grid`].
    pub grid_cells: UVec2,
    /// Sample indices to use in place of a Delaunay triangulation, for Godot's two methods.
    pub triangles: Vec<[usize; 3]>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            method: Method::default(),
            min: DVec2::NEG_INFINITY,
            max: DVec2::INFINITY,
            grid_cells: UVec2::splat(4),
            triangles: Vec::new(),
        }
    }
}

impl Options {
    /// The default options, with their range written out: the smallest that holds the samples.
    /// An axis on which they are all at one place, as in a 1D space, reaches 1 to each side of it.
    ///
    /// ```
    /// use yawlab::blend::Options;
    /// use yawlab::glam::dvec2;
    /// let options = Options::fitting(&[dvec2(-90.0, 300.0), dvec2(90.0, 300.0)]);
    /// assert_eq!((options.min, options.max), (dvec2(-90.0, 299.0), dvec2(90.0, 301.0)));
    /// ```
    #[must_use]
    pub fn fitting(samples: &[DVec2]) -> Self {
        Self::default().fitted_to(samples)
    }

    /// Takes each end of the range that was not set from the samples.
    fn fitted_to(self, samples: &[DVec2]) -> Self {
        let Some(&first) = samples.first() else { return self };
        let bounds = samples.iter().copied().fold(Bounds::new(first, first), Bounds::including);
        let (fits_min, fits_max) = (self.min.cmpeq(DVec2::NEG_INFINITY), self.max.cmpeq(DVec2::INFINITY));
        // An end that was set may lie beyond all of the samples.
        let low = DVec2::select(fits_min, bounds.min.min(self.max), self.min);
        let high = DVec2::select(fits_max, bounds.max.max(self.min), self.max);
        let margin = (high - low).map(|length| if length < SHORTEST_AXIS { 1.0 } else { 0.0 });
        let largest = DVec2::splat(LARGEST_COORDINATE);
        let min = DVec2::select(fits_min, (low - margin).max(-largest), low);
        let max = DVec2::select(fits_max, (high + margin).min(largest), high);
        Self { min, max, ..self }
    }
}

/// Why samples and options make no [`WeightMap`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LayoutError {
    /// There are no samples.
    NoSamples,
    /// A coordinate is NaN, or beyond ±1e12.
    BadCoordinate,
    /// An axis has no length, or the grid no cells.
    EmptyRange,
    /// A triangle names a sample that does not exist.
    BadTriangle,
}

impl fmt::Display for LayoutError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::NoSamples => "the blend space has no samples",
            Self::BadCoordinate => "a coordinate is not a number within ±1e12",
            Self::EmptyRange => "an axis has no length, or the grid has no cells",
            Self::BadTriangle => "a triangle names a sample that does not exist",
        })
    }
}

impl std::error::Error for LayoutError {}

/// Sample positions, prepared to give weights. One that exists is valid.
///
/// ```
/// use yawlab::blend::{Options, WeightMap};
/// use yawlab::glam::dvec2;
/// let (forward, right, back, left) = (dvec2(0.0, 1.0), dvec2(1.0, 0.0), dvec2(0.0, -1.0), dvec2(-1.0, 0.0));
/// let map = WeightMap::new(&[forward, right, back, left], Options::default())?;
/// assert_eq!(map.weights(back), [0.0, 0.0, 1.0, 0.0]);
/// assert_eq!(map.weights(dvec2(0.5, 0.5)), [0.5, 0.5, 0.0, 0.0]);
/// # Ok::<(), yawlab::blend::LayoutError>(())
/// ```
#[derive(Clone, Debug)]
#[doc(alias("BlendSpace", "BlendSpace1D", "BlendTree"))]
pub struct WeightMap {
    options: Options,
    /// The distinct positions.
    places: Vec<DVec2>,
    /// For each sample, its index in `places` and how many samples are at that position.
    sample_places: Vec<(usize, usize)>,
    mesh: Option<Mesh>,
    /// Empty where the grid is worked out from the mesh.
    stored_grid: Vec<GridNode>,
}

impl WeightMap {
    /// Prepares samples in any layout: one alone, on a line, or several at one place.
    ///
    /// # Errors
    /// See [`LayoutError`].
    pub fn new(samples: &[DVec2], options: Options) -> Result<Self, LayoutError> {
        let options = options.fitted_to(samples);
        check(samples, &options)?;
        let size = options.max - options.min;
        let mut places: Vec<DVec2> = Vec::new();
        let place_of: Vec<usize> = samples
            .iter()
            .map(|&sample| {
                let same = |place: &DVec2| ((*place - sample) / size).length() < 1e-9;
                places.iter().position(same).unwrap_or_else(|| {
                    places.push(sample);
                    places.len() - 1
                })
            })
            .collect();
        let mesh = match options.method {
            Method::Triangles | Method::Grid => {
                let scaled = places.iter().map(|&place| (place - options.min) / size).collect();
                Some(Mesh::delaunay(scaled, TieBreak::Mirrored { unscaled: &places }))
            }
            Method::UnscaledTriangles if options.triangles.is_empty() => {
                Some(Mesh::delaunay(places.clone(), TieBreak::LatestPoint))
            }
            Method::Godot4Triangles if options.triangles.is_empty() => {
                Some(Mesh::delaunay(places.clone(), TieBreak::EarliestPoints))
            }
            Method::UnscaledTriangles | Method::Godot4Triangles => {
                let stored = options.triangles.iter().map(|corners| corners.map(|sample| place_of[sample]));
                Some(Mesh::from_triangles(places.clone(), stored.collect()))
            }
            _ => None,
        };
        let sharing = |place: usize| place_of.iter().filter(|&&other| other == place).count();
        let sample_places = place_of.iter().map(|&place| (place, sharing(place))).collect();
        Ok(Self { options, places, sample_places, mesh, stored_grid: Vec::new() })
    }

    /// Uses an asset's own triangles or grid, where they suit the method and fit the samples.
    pub(crate) fn with_stored(mut self, stored: &StoredWeights) -> Self {
        let Options { method, min, max, grid_cells, .. } = self.options;
        let count = self.sample_places.len();
        if method == Method::Triangles && !stored.triangles.is_empty() && stored.triangles_fit(count) {
            let scaled = self.places.iter().map(|&place| (place - min) / (max - min)).collect();
            let place_of = |sample: usize| self.sample_places[sample].0;
            let triangles = stored.triangles.iter().map(|corners| corners.map(place_of)).collect();
            self.mesh = Some(Mesh::from_triangles(scaled, triangles));
        } else if method == Method::Grid && stored.grid_fits(count, grid_cells) {
            self.stored_grid.clone_from(&stored.grid);
        }
        self
    }

    /// One weight for each sample, in their order. They are never negative and sum to 1.
    /// Samples at one place share its weight equally. A NaN coordinate counts as zero.
    #[must_use]
    pub fn weights(&self, point: DVec2) -> Vec<f64> {
        let usable = |value: f64| {
            if value.is_nan() { 0.0 } else { value.clamp(-LARGEST_COORDINATE, LARGEST_COORDINATE) }
        };
        let point = point.map(usable);
        let mut weights = self.place_weights(point);
        if !normalise(&mut weights) {
            weights = nearest(&self.places, point);
        }
        self.sample_places.iter().map(|&(place, sharing)| weights[place] / sharing as f64).collect()
    }

    fn place_weights(&self, point: DVec2) -> Vec<f64> {
        let Options { method, min, max, .. } = self.options;
        let scaled = (point.clamp(min, max) - min) / (max - min);
        match (method, &self.mesh) {
            (Method::Triangles, Some(mesh)) => mesh.weights(scaled),
            (Method::Grid, Some(mesh)) => self.grid_weights(mesh, scaled),
            (_, Some(mesh)) => mesh.weights(point),
            (Method::CartesianBands, _) => bands::cartesian(&self.places, point),
            (Method::PolarBands, _) => bands::polar(&self.places, point),
            (Method::SimpleDirectional, _) => directional::weights(&self.places, point),
            _ => nearest(&self.places, point),
        }
    }

    fn grid_weights(&self, mesh: &Mesh, scaled: DVec2) -> Vec<f64> {
        let cells = self.options.grid_cells.as_dvec2();
        let cell = (scaled * cells).floor().min(cells - 1.0);
        let within = scaled * cells - cell;
        let mut mixed = vec![0.0; mesh.point_count()];
        for corner in [DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::ONE] {
            let share = (1.0 - (within - corner).abs()).element_product();
            let node = cell + corner;
            if let Some(stored) = self.stored_grid.get((node.y * (cells.x + 1.0) + node.x) as usize) {
                for &(sample, weight) in stored {
                    mixed[self.sample_places[sample].0] += share * weight;
                }
            } else {
                for (sum, weight) in mixed.iter_mut().zip(mesh.weights(node / cells)) {
                    *sum += share * weight;
                }
            }
        }
        mixed
    }

    /// As sample indices. Of samples at one place, the first stands for all.
    pub(crate) fn triangles(&self) -> Vec<[usize; 3]> {
        let sample_at =
            |place| self.sample_places.iter().position(|&(at, _)| at == place).unwrap_or_default();
        self.mesh.iter().flat_map(Mesh::triangles).map(|corners| corners.map(sample_at)).collect()
    }

    /// The lines along which samples are joined, on the space's own axes.
    pub(crate) fn edges(&self) -> impl Iterator<Item = Segment> {
        self.mesh
            .iter()
            .flat_map(Mesh::edges)
            .map(|[from, to]| Segment::new(self.places[from], self.places[to]))
    }
}

fn check(samples: &[DVec2], options: &Options) -> Result<(), LayoutError> {
    let usable = |point: &DVec2| point.abs().cmple(DVec2::splat(LARGEST_COORDINATE)).all();
    if samples.is_empty() {
        Err(LayoutError::NoSamples)
    } else if !samples.iter().all(usable) {
        Err(LayoutError::BadCoordinate)
    } else if (options.max - options.min).min_element() < SHORTEST_AXIS
        || options.grid_cells.min_element() == 0
    {
        Err(LayoutError::EmptyRange)
    } else if !usable(&options.min) || !usable(&options.max) {
        Err(LayoutError::BadCoordinate)
    } else if options.triangles.iter().flatten().any(|&corner| corner >= samples.len()) {
        Err(LayoutError::BadTriangle)
    } else {
        Ok(())
    }
}

/// Makes the weights sum to 1, or returns false if they hold nothing usable.
fn normalise(weights: &mut [f64]) -> bool {
    let floor = weights.iter().sum::<f64>() * NEGLIGIBLE;
    for weight in weights.iter_mut().filter(|weight| **weight <= floor.max(0.0)) {
        *weight = 0.0;
    }
    let total: f64 = weights.iter().sum();
    for weight in weights {
        *weight /= total;
    }
    total.is_normal()
}

fn nearest(places: &[DVec2], point: DVec2) -> Vec<f64> {
    let distance = |index: &usize| places[*index].distance_squared(point);
    let winner = (0..places.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
    (0..places.len()).map(|index| f64::from(Some(index) == winner)).collect()
}
