/** A .npy file of little-endian values. */
export function npy(shape, values) {
  const descr = { Float32Array: '<f4', Int32Array: '<i4', Uint16Array: '<u2' }[values.constructor.name];
  const header = `{'descr': '${descr}', 'fortran_order': False, 'shape': (${shape.join(', ')},), }`.padEnd(117);
  return Buffer.concat([Buffer.from(`\x93NUMPY\x01\0\x76\0${header}\n`, 'latin1'), Buffer.from(values.buffer)]);
}
