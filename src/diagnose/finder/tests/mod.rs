mod game;
mod logs;
mod one_frame;
