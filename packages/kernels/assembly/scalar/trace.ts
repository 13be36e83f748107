// The scalar path reports its steps to JavaScript through these imports, while `Fetch.tracing` is set.

/** Reports the layer after clamping, and the face if the texture is a cubemap. */
export declare function traceSlice(layer: i32, face: i32): void;

/** Levels and the anisotropy's log2 are in 256ths. */
export declare function traceLevel(wanted: i32, chosen: i32, log2Anisotropy: i32): void;

/** `position` is the first tap's index, in 256ths. */
export declare function traceAxis(axis: i32, level: i32, coordinate: f64, texelSpace: f64, position: f64): void;

/** Reports one tap. During the call, the tap's own value is in the fetch's result. */
export declare function traceTap(x: i32, y: i32, z: i32, level: i32, weight: f64, border: bool): void;
