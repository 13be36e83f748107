export { DeviceKernel, type ArgumentEncoder } from './device-kernel.js';
export { DeviceModule } from './device-module.js';
export { Device, type DeviceOptions } from './device.js';
