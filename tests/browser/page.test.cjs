// Every scenario, in one run of the browser. `tests/cli/explain.rs` starts this.
"use strict";

require("./teaching.cjs");
require("./keeping.cjs");
require("./layout.cjs");
require("./recording.cjs");
require("./languages.cjs");
require("./truth.cjs");
