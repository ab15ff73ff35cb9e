//! Edits of the walls.

use glam::{DVec2, dvec2};

use super::limit::{check_room, rounded_point};
use super::stage::Stage;
use crate::math::Segment;
use crate::playground::selection::Selection;
use crate::scene::limits::MAX_WALLS;

const NEW_WALL_HALF: DVec2 = dvec2(0.0, 150.0);

#[derive(Clone, Copy)]
pub enum WallEdit {
    Add,
    Delete(usize),
    /// Moves the whole wall so that its middle is there.
    Middle(usize, DVec2),
    From(usize, DVec2),
    To(usize, DVec2),
}

impl WallEdit {
    pub(in crate::playground) fn apply(self, stage: &mut Stage<'_>) -> Result<(), String> {
        let count = stage.scene.setup.walls.len();
        let walls = &mut stage.scene.setup.walls;
        match self {
            Self::Add => {
                check_room(count, MAX_WALLS, "walls")?;
                let middle = stage.free_spot();
                stage
                    .scene
                    .setup
                    .walls
                    .push(rounded(Segment::new(middle - NEW_WALL_HALF, middle + NEW_WALL_HALF)));
                *stage.selection = Some(Selection::Wall(count));
            }
            Self::Delete(index) | Self::Middle(index, _) | Self::From(index, _) | Self::To(index, _)
                if index >= count => {}
            Self::Delete(index) => {
                walls.remove(index);
                *stage.selection = None;
            }
            Self::Middle(index, middle) => {
                // By whole centimetres, so that the ends stay round numbers.
                walls[index] = rounded(walls[index].translated((middle - walls[index].midpoint()).trunc()));
            }
            Self::From(index, end) => walls[index].from = rounded_point(end, 2),
            Self::To(index, end) => walls[index].to = rounded_point(end, 2),
        }
        Ok(())
    }
}

fn rounded(wall: Segment) -> Segment {
    Segment::new(rounded_point(wall.from, 2), rounded_point(wall.to, 2))
}
