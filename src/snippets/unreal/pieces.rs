//! The two places that Unreal's code goes to.

pub struct Pieces {
    /// Declarations, for the header.
    pub members: String,
    /// Statements to run in each frame.
    pub update: String,
}

/// A member that the Details panel shows and a Blueprint can set.
pub fn editable(category: &str, declaration: &str) -> String {
    format!("UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = \"{category}\")\n{declaration}\n")
}
