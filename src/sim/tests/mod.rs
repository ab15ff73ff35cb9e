mod blending;
mod character;
mod circle_test;
mod enemies;
mod guns;
mod layouts;
mod tuning;
mod world;
