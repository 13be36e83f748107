// The scalar path reports its steps to JavaScript through these imports, while `Fetch.tracing` is set.

/** The layer after limiting; the face means something only on a cube. */
export declare function traceSlice(layer: i32, face: i32): void;

/** Levels and the anisotropy's log2 are in 256ths. */
export declare function traceLevel(wanted: i32, chosen: i32, stretch: i32): void;

/** `position` is the first tap's index, in 256ths. */
export declare function traceAxis(axis: i32, level: i32, coordinate: f64, texelSpace: f64, position: f64): void;

/** The tap's own value waits in the fetch's result. */
export declare function traceTap(x: i32, y: i32, z: i32, level: i32, weight: f64, border: bool): void;
