mod blending;
mod character;
mod enemies;
mod guns;
mod layouts;
mod tuning;
mod world;
