mod blending;
mod character;
mod enemies;
mod layouts;
mod tuning;
mod world;
