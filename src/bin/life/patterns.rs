//! The boards that have a name.

/// As RLE. The named patterns have a dead margin, so that the border does not touch them at once.
pub const BUILT_IN: [(&str, &str); 9] = [
    ("example1", "x = 3, y = 4\nbo$2bo$3o!"),
    ("example2", "x = 2, y = 2\n2o$o!"),
    ("block", "x = 4, y = 4\n$b2o$b2o!"),
    ("blinker", "x = 5, y = 5\n2$b3o!"),
    ("glider", "x = 8, y = 8\n$2bo$3bo$b3o!"),
    ("r-pentomino", "x = 5, y = 5\n$2b2o$b2o$2bo!"),
    ("acorn", "x = 9, y = 5\n$2bo$4bo$b2o2b3o!"),
    ("diehard", "x = 10, y = 5\n$7bo$b2o$2bo3b3o!"),
    (
        "gosper-gun",
        "x = 38, y = 20\n$25bo$23bobo$13b2o6b2o12b2o$12bo3bo4b2o12b2o$b2o8bo5bo3b2o$\n\
         b2o8bo3bob2o4bobo$11bo5bo7bo$12bo3bo$13b2o!",
    ),
];
