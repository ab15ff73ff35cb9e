mod diagnosis;
mod engines;
mod quiz;
