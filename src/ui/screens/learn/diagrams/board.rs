//! The stage as a teacher's board: a claim, cards, and the marks that the course's diagrams are made of.

use egui::epaint::EllipseShape;
use egui::text::LayoutJob;
use egui::{
    Align, Color32, FontId, Id, Pos2, Rect, Response, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2,
};

use crate::ui::arena::heading;
use crate::ui::arena::labels::{Label, Labels, Priority};
use crate::ui::arena::shapes::{arc_points, arrowhead, fan};
use crate::ui::fonts;
use crate::ui::theme::Palette;
use crate::ui::widgets::paint_card;

/// A stage narrower or lower than this gets smaller type and fewer words.
const ROOM_FOR_ALL: Vec2 = vec2(600.0, 440.0);

pub struct Board<'a> {
    pub ui: &'a Ui,
    pub palette: &'static Palette,
    pub labels: Labels,
    pub is_compact: bool,
}

impl<'a> Board<'a> {
    pub fn new(ui: &'a Ui) -> Self {
        let is_compact = ui.max_rect().width() < ROOM_FOR_ALL.x || ui.max_rect().height() < ROOM_FOR_ALL.y;
        Self { ui, palette: Palette::of(ui), labels: Labels::default(), is_compact }
    }

    pub fn gap(&self) -> f32 {
        if self.is_compact { 6.0 } else { 12.0 }
    }

    /// A size of type, which is smaller on a small stage.
    pub fn size(&self, size: f32) -> f32 {
        if self.is_compact { (0.76 * size).max(fonts::TINY) } else { size }
    }

    /// Paints the floor, the claim above the picture and a remark under it. Returns the room between them.
    pub fn page(&self, claim: &str, remark: &str) -> Rect {
        let stage = self.ui.max_rect();
        self.ui.painter().rect_filled(stage, 0, self.palette.floor);
        let mut room = stage.shrink2(vec2(self.gap(), self.gap() * if self.is_compact { 1.0 } else { 1.5 }));
        self.line_at_top(
            &mut room,
            claim,
            fonts::bold(if self.is_compact { fonts::BODY } else { 20.0 }),
            self.palette.ink,
        );
        self.line_at_bottom(&mut room, remark, fonts::regular(self.size(15.0)), self.palette.ink);
        room.shrink2(vec2(0.0, self.gap() - 3.0))
    }

    pub fn card(&self, rect: Rect) {
        paint_card(self.ui.painter(), rect, self.palette);
    }

    /// Where a press may grab a handle.
    pub fn surface(&self, rect: Rect, name: &str) -> Response {
        let surface = self.ui.interact(rect, Id::unique(name), Sense::CLICK | Sense::DRAG);
        surface.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name));
        surface
    }

    /// Centred and wrapped. Its height is taken off `room`.
    pub fn line_at_top(&self, room: &mut Rect, text: &str, font: FontId, colour: Color32) {
        room.min.y += self.line(*room, Align::Min, text, font, colour);
    }

    pub fn line_at_bottom(&self, room: &mut Rect, text: &str, font: FontId, colour: Color32) {
        room.max.y -= self.line(*room, Align::Max, text, font, colour);
    }

    fn line(&self, room: Rect, end: Align, text: &str, font: FontId, colour: Color32) -> f32 {
        let leading = 0.25 * font.size;
        let job = LayoutJob::simple(text.to_owned(), font, colour, room.width().max(1.0));
        let galley = self.ui.painter().layout_job(LayoutJob { halign: Align::Center, ..job });
        let rect = egui::Align2([Align::Center, end]).align_size_within_rect(galley.size(), room);
        self.ui.painter().galley(rect.center_top(), galley, colour);
        self.announce(rect, text);
        rect.height() + leading
    }

    /// Tells a screen reader of text that was painted.
    pub fn announce(&self, rect: Rect, text: &str) {
        let id = self.ui.scope_id().with((text, rect.left().to_bits(), rect.top().to_bits()));
        self.ui
            .interact(rect, id, Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    }

    /// Beside `anchor`, on the unit vector `toward` if no line is in the way.
    pub fn label(&mut self, anchor: Pos2, toward: Vec2, gap: f32, text: &str, size: f32, colour: Color32) {
        let font = fonts::bold(self.size(size));
        self.labels.add(Label::new(Priority::Name, anchor, toward, gap).line(text, font, colour));
    }

    /// Call when all that the labels must keep clear of has been drawn.
    pub fn place_labels(&mut self, within: Rect) {
        std::mem::take(&mut self.labels).paint(self.ui.painter(), within, self.palette);
    }

    pub fn arrow(&mut self, from: Pos2, tip: Pos2, stroke: Stroke) {
        if let Some(neck) = arrowhead(self.ui.painter(), from, tip, stroke) {
            self.ui.painter().line_segment([from, neck], stroke);
        }
        self.labels.avoid_line(from, tip);
    }

    pub fn dashed(&mut self, from: Pos2, to: Pos2, stroke: Stroke) {
        self.ui.painter().extend(egui::Shape::dashed_line(&[from, to], stroke, 5.0, 4.0));
        self.labels.avoid_line(from, to);
    }

    /// A curved arrow from one yaw through a signed sweep, both in degrees.
    pub fn turn(&mut self, centre: Pos2, radius: f32, from: f64, sweep: f64, stroke: Stroke) {
        let head = f64::from(((5.0 + 3.0 * stroke.width) / radius).to_degrees());
        let head = head.min(sweep.abs()).copysign(sweep);
        let shaft = arc_points(centre, radius, from, sweep - 0.8 * head);
        for point in &shaft {
            self.labels.avoid_disc(*point, 3.0);
        }
        self.ui.painter().line(shaft, stroke);
        let [neck, tip] = [sweep - head, sweep].map(|degrees| centre + heading(from + degrees) * radius);
        arrowhead(self.ui.painter(), neck, tip, stroke);
    }

    /// [`Self::turn`], with the slice under it tinted.
    pub fn filled_turn(&mut self, centre: Pos2, radius: f32, from: f64, sweep: f64, stroke: Stroke) {
        let tint = stroke.color.gamma_multiply(0.14);
        fan(self.ui.painter(), centre, &arc_points(centre, radius, from, sweep), tint);
        self.turn(centre, radius, from, sweep, stroke);
    }

    /// The ring that says a thing can be dragged.
    pub fn handle(&mut self, at: Pos2, colour: Color32, is_hot: bool) {
        let (tint, width) = if is_hot { (0.26, 2.0) } else { (0.11, 1.2) };
        let radius = if self.is_compact { 14.0 } else { 19.0 };
        self.ui.painter().circle(at, radius, colour.gamma_multiply(tint), Stroke::new(width, colour));
        self.labels.avoid_disc(at, 1.2 * radius);
    }

    /// The character from above. `size` is half the width of its shoulders.
    pub fn figure(&mut self, at: Pos2, yaw: f64, size: f32) {
        let (painter, facing) = (self.ui.painter(), heading(yaw));
        let shoulders = EllipseShape::filled(at, vec2(0.45 * size, size), self.palette.ink);
        painter.add(EllipseShape { angle: facing.angle(), ..shoulders });
        let outline = Stroke::new(1.2, self.palette.ink);
        painter.circle(at + facing * 0.14 * size, 0.42 * size, self.palette.panel, outline);
        self.labels.avoid_disc(at, size);
    }
}

/// The yaw of a vector on the screen, in degrees.
pub fn yaw_of(on_screen: Vec2) -> f64 {
    f64::from(on_screen.x.atan2(-on_screen.y).to_degrees())
}

/// Of the largest circle that leaves `margin` free all round.
pub fn radius_in(room: Rect, margin: f32) -> f32 {
    (0.5 * room.size().min_elem() - margin).max(8.0)
}
