// The coordinates of a projective grid, which a batch then reads as columns.

/** @inline */
function storePair(to: usize, values: v128): void {
  v128.store64_lane(to, f32x4.demote_f64x2_zero(values), 0);
}

/**
 * Writes (a u + b v + c w + d) / (p u + q v + r w + s) for `count` cells. The arithmetic is float64, since the two sums
 * cancel near the horizon. Unless `across` is 0, it also writes the derivatives along u and v, by the quotient rule.
 */
export function projectGrid(
  coordinates: usize,
  across: usize,
  down: usize,
  firstCell: f64,
  count: i32,
  width: i32,
  height: i32,
  a: f64,
  b: f64,
  c: f64,
  d: f64,
  p: f64,
  q: f64,
  r: f64,
  s: f64,
): void {
  let row = <u64>firstCell / width;
  let i = <i32>(<u64>firstCell - row * width);
  for (let done = 0; done < count; row++, i = 0) {
    const v = <f64>(row % height) + 0.5;
    const w = <f64>(row / height) + 0.5;
    const dividendStart = f64x2.splat(b * v + c * w + d);
    const divisorStart = f64x2.splat(q * v + r * w + s);
    let u = f64x2.add(f64x2.splat(<f64>i), f64x2(0.5, 1.5));
    let offset: usize = 4 * done;
    done += min(count - done, width - i);
    for (; offset < <usize>(4 * done); offset += 8, u = f64x2.add(u, f64x2.splat(2))) {
      const divisor = f64x2.add(f64x2.mul(f64x2.splat(p), u), divisorStart);
      const quotient = f64x2.div(f64x2.add(f64x2.mul(f64x2.splat(a), u), dividendStart), divisor);
      storePair(coordinates + offset, quotient);
      if (across == 0) continue;
      storePair(across + offset, f64x2.div(f64x2.sub(f64x2.splat(a), f64x2.mul(f64x2.splat(p), quotient)), divisor));
      storePair(down + offset, f64x2.div(f64x2.sub(f64x2.splat(b), f64x2.mul(f64x2.splat(q), quotient)), divisor));
    }
  }
}
