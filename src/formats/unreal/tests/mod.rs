mod assets;
mod examples;
mod refusals;
mod text;
mod writer;
