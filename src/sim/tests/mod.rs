mod blending;
mod character;
mod enemies;
mod tuning;
mod world;
