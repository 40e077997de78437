//! The files of `solutions/` that each language has.

/// The approaches that are written in every language.
pub const LADDER: [&str; 5] =
    ["copy-buffer", "window-sum", "neighbour-bitmask", "sentinel", "row-buffer"];

/// The stem and the text of each file in a folder of `solutions/`.
macro_rules! solution_files {
    ($folder:literal, $extension:literal, [$($stem:literal),*]) => {
        &[$((
            $stem,
            include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"), "/solutions/", $folder, "/", $stem, ".", $extension
            )),
        )),*]
    };
    ($folder:literal, $extension:literal) => {
        solution_files!($folder, $extension, [
            "naive", "copy_buffer", "window_sum", "neighbour_bitmask", "sentinel", "row_buffer",
            "infinite", "stream", "wrap"
        ])
    };
}
pub(super) use solution_files;
