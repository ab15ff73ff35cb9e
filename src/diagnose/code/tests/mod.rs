mod godot;
mod limits;
mod verdicts;
